name: Lumière
description: A fierce blue star, watched day and night by people who find it fascinating.
position_ly: [1.2, 0.8, -6.5]
faction: alliance
sky: { seed: 23, nebula: ["#34489c", "#2c90a8"] }
bodies:
  - { name: Lumière, surface: star, radius_km: 3300000, colour: "#a4c0ff" }
  - name: Étincelle
    surface: lava
    radius_km: 4100
    colour: "#f0c050"
    orbit: { around: Lumière, distance_km: 450000000, angle: 90 }
  - name: Miroir
    description: Ice so smooth that astronomers use the whole of it as a telescope.
    surface: ice
    radius_km: 5600
    rings: true
    orbit: { around: Lumière, distance_km: 3300000000, angle: -30, tilt: 5 }
  - name: Ombre
    surface: ice_giant
    radius_km: 27000
    colour: "#6c78d8"
    orbit: { around: Lumière, distance_km: 9150000000, angle: 170, tilt: -3 }
stations:
  - name: Observatoire
    description: Four hundred scientists, and one very patient cook.
    class: starbase
    faction: alliance
    orbit: { around: Miroir, distance_km: 27000, angle: 115, tilt: 2 }
fields:
  - name: Le Voile
    description: The cloud that Lumière was born from has not quite cleared.
    kind: nebula
    radius_km: 70
    colour: "#58b4f0"
    orbit: { around: Lumière, distance_km: 1800000000, angle: 10, tilt: 4 }
ships:
  - { name: Billet Doux, class: courier, faction: traders, near: Observatoire, position: [5, 0, 3], order: { kind: trade, stops: [Miroir, Observatoire] } }
