name: Halcyon
description: A kind yellow sun and the heart of the Alliance. Every first voyage starts here.
position_ly: [0, 0, 0]
faction: alliance
sky: { seed: 7, nebula: ["#2458b8", "#a8407e"] }
bodies:
  - { name: Halcyon, surface: star, radius_km: 720000 }
  - name: Cinder
    surface: lava
    radius_km: 2900
    orbit: { around: Halcyon, distance_km: 52000000, angle: 120, tilt: 2 }
  - name: Ochre
    surface: desert
    radius_km: 5100
    orbit: { around: Halcyon, distance_km: 104000000, angle: -35, tilt: -1 }
  - name: Haven
    description: Nine hundred million people, and most of them looking up.
    surface: terran
    radius_km: 6400
    orbit: { around: Halcyon, distance_km: 156000000, angle: 52 }
  - name: Lantern
    surface: barren
    radius_km: 1700
    orbit: { around: Haven, distance_km: 210000, angle: -14, tilt: 5 }
  - name: Marrow
    surface: ocean
    radius_km: 8200
    orbit: { around: Halcyon, distance_km: 290000000, angle: 84, tilt: 1 }
  - name: Goliath
    description: Cadets are sent here first, because nobody forgets the rings.
    surface: gas_giant
    radius_km: 68000
    rings: true
    orbit: { around: Halcyon, distance_km: 810000000, angle: 62, tilt: -9 }
  - name: Sling
    surface: ice
    radius_km: 1560
    orbit: { around: Goliath, distance_km: 640000, angle: 60, tilt: 1 }
  - name: Ember
    surface: lava
    radius_km: 1820
    colour: "#e8b03c"
    orbit: { around: Goliath, distance_km: 410000, angle: -110 }
  - name: Sapphire
    surface: ice_giant
    radius_km: 25000
    rings: true
    orbit: { around: Halcyon, distance_km: 2700000000, angle: -70, tilt: 11 }
  - name: Tern
    surface: ice
    radius_km: 1300
    orbit: { around: Sapphire, distance_km: 350000, angle: 200, tilt: 8 }
  - name: Farthing
    surface: ice
    radius_km: 1150
    colour: "#d8c4b4"
    orbit: { around: Halcyon, distance_km: 5600000000, angle: 165, tilt: -6 }
stations:
  - name: Ironbridge Station
    description: Home port, with three berths and a kettle always on.
    class: starbase
    faction: alliance
    orbit: { around: Haven, distance_km: 21000, angle: 196, tilt: 1 }
fields:
  - name: The Shoals
    description: The thickest part of Halcyon's belt, where pilots are taught to thread a needle.
    kind: belt
    radius_km: 24
    orbit: { around: Halcyon, distance_km: 460000000, angle: 30 }
  - name: The Shawl
    description: A wisp of glowing gas. Sensors see only a few kilometres inside it.
    kind: nebula
    radius_km: 45
    colour: "#4c9ae0"
    orbit: { around: Marrow, distance_km: 60000, angle: 250 }
ships:
  - { name: Patience, class: tanker, faction: traders, near: Sling, position: [0, 0, 9000], order: { kind: trade, stops: [Sling, Marrow, Ember] } }
  - { name: Morning Post, class: courier, faction: traders, near: Lantern, position: [0, 0, 7000], order: { kind: trade, stops: [Ochre, Lantern, Ironbridge Station] } }
  - { name: Gnat, class: skiff, faction: raiders, near: The Shoals, position: [30, 1, 0], order: { kind: patrol } }
  - { name: Midge, class: skiff, faction: raiders, near: The Shoals, position: [30, 1, 4], order: { kind: patrol } }
  - { name: Crooked Smile, class: marauder, faction: raiders, near: The Shawl, position: [10, 0, 0], order: { kind: patrol } }
