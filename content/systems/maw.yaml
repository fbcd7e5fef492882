name: Maw
description: A red, sullen star where the raider clans meet to divide their takings and quarrel.
position_ly: [-8, -0.7, 23]
faction: raiders
sky: { seed: 28, nebula: ["#a03448", "#5c2c88"] }
bodies:
  - { name: Maw, surface: star, radius_km: 380000, colour: "#ff7050" }
  - name: Gullet
    description: It was a garden once.
    surface: lava
    radius_km: 6700
    orbit: { around: Maw, distance_km: 22500000, angle: -70 }
  - name: Fang
    surface: barren
    radius_km: 1500
    orbit: { around: Gullet, distance_km: 80000, angle: 120, tilt: 6 }
  - name: Gristle
    surface: desert
    radius_km: 4400
    colour: "#a85848"
    orbit: { around: Maw, distance_km: 75000000, angle: 150, tilt: 2 }
stations:
  - name: The Gallows
    description: Built from captured ships, some with their names still showing.
    class: hideout
    faction: raiders
    orbit: { around: Gullet, distance_km: 22000, angle: 75, tilt: 2 }
fields:
  - name: The Teeth
    description: All that is left of a moon that got in the way.
    kind: asteroids
    radius_km: 26
    colour: "#7c6058"
    orbit: { around: Gullet, distance_km: 150000, angle: 60 }
ships:
  - { name: Bad Debt, class: marauder, faction: raiders, near: The Gallows, position: [6, 0, 0], order: { kind: defend, target: The Gallows } }
  - { name: Long Knife, class: reaver, faction: raiders, near: The Gallows, position: [-6, 0, 0], order: { kind: escort, target: Bad Debt } }
  - { name: Splinter, class: skiff, faction: raiders, near: The Teeth, position: [0, 20, 0], order: { kind: patrol } }
