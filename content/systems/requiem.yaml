name: Requiem
description: A dead star, and the wrecks of the last war circling it. Both sides leave flowers.
position_ly: [6, -0.2, 21]
faction: remnant
sky: { seed: 31, nebula: ["#34489c", "#44506c"] }
bodies:
  - { name: Requiem, surface: star, radius_km: 11000, colour: "#dce8ff" }
  - name: Cenotaph
    description: Every name is carved on it, large enough to read from orbit.
    surface: barren
    radius_km: 3400
    colour: "#c8c8d0"
    orbit: { around: Requiem, distance_km: 6000000, angle: 30 }
  - name: Shroud
    surface: ice_giant
    radius_km: 22000
    rings: true
    colour: "#9ca8b8"
    orbit: { around: Requiem, distance_km: 90000000, angle: -110, tilt: 9 }
stations:
  - name: Armistice
    description: No weapon may be charged within sight of it.
    class: market
    faction: traders
    orbit: { around: Cenotaph, distance_km: 11500, angle: 175, tilt: 2 }
fields:
  - name: The Boneyard
    description: Rock and hull plate, too mixed now to tell apart.
    kind: asteroids
    radius_km: 30
    colour: "#8890a0"
    orbit: { around: Cenotaph, distance_km: 60000, angle: 140 }
ships:
  - { name: Unit Nine, class: monolith, faction: remnant, near: The Boneyard, position: [0, 25, 0], order: { kind: patrol } }
  - { name: Mote One, class: drone, faction: remnant, near: The Boneyard, position: [3, 25, 0], order: { kind: escort, target: Unit Nine } }
  - { name: Mote Two, class: drone, faction: remnant, near: The Boneyard, position: [-3, 25, 0], order: { kind: escort, target: Unit Nine } }
  - { name: Afterthought, class: wraith, faction: remnant, near: The Boneyard, position: [0, 25, 30], order: { kind: patrol } }
