name: Vigil
description: The last Alliance light before raider space. Nobody is posted here for the scenery.
position_ly: [-3.5, 0.4, 11.5]
faction: alliance
sky: { seed: 24, nebula: ["#34489c", "#a03448"] }
bodies:
  - { name: Vigil, surface: star, radius_km: 300000, colour: "#ff9468" }
  - name: Sentry
    description: One face always burns and one always freezes. The garrison lives on the line between.
    surface: desert
    radius_km: 4800
    orbit: { around: Vigil, distance_km: 30000000, angle: 45 }
  - name: Picket
    surface: ice
    radius_km: 2300
    orbit: { around: Vigil, distance_km: 135000000, angle: -100, tilt: 3 }
stations:
  - name: Fort Steadfast
    description: Its guns have been painted more often than fired, and its commander means to keep it so.
    class: starbase
    faction: alliance
    orbit: { around: Sentry, distance_km: 16000, angle: -170, tilt: 2 }
fields:
  - name: The Caltrops
    description: Towed here rock by rock, to make visitors slow down.
    kind: asteroids
    radius_km: 18
    orbit: { around: Sentry, distance_km: 90000, angle: 10 }
ships:
  - { name: Night Watch, class: frigate, faction: alliance, near: Fort Steadfast, position: [6, 0, 0], order: { kind: defend, target: Fort Steadfast } }
  - { name: Wren, class: fighter, faction: alliance, near: Fort Steadfast, position: [7, 0, 2], order: { kind: escort, target: Night Watch } }
