name: Tolliver
description: Halcyon's nearest neighbour and its granary. The harvest convoys leave every morning.
position_ly: [3.1, 0.2, 2.4]
faction: alliance
sky: { seed: 21, nebula: ["#20806a", "#b0782c"] }
bodies:
  - { name: Tolliver, surface: star, radius_km: 640000, colour: "#ffd8a0" }
  - name: Kiln
    surface: lava
    radius_km: 2600
    orbit: { around: Tolliver, distance_km: 45000000, angle: 10, tilt: 1 }
  - name: Barleycorn
    description: Wheat from pole to pole, and one small sea for holidays.
    surface: terran
    radius_km: 6900
    colour: "#a8b060"
    orbit: { around: Tolliver, distance_km: 120000000, angle: -120 }
  - name: Scarecrow
    surface: barren
    radius_km: 1400
    orbit: { around: Barleycorn, distance_km: 190000, angle: 40, tilt: 4 }
  - name: Granary
    surface: gas_giant
    radius_km: 59000
    rings: true
    orbit: { around: Tolliver, distance_km: 600000000, angle: 75, tilt: -4 }
stations:
  - name: Harvest Gate
    description: Half port and half market. The traffic controller also sells pies.
    class: starbase
    faction: alliance
    orbit: { around: Barleycorn, distance_km: 23000, angle: 25, tilt: 2 }
ships:
  - { name: Harvest Home, class: freighter, faction: traders, near: Harvest Gate, position: [14, 0, 9], order: { kind: trade, stops: [Barleycorn, Harvest Gate] } }
  - { name: Gleaner, class: tanker, faction: traders, near: Harvest Gate, position: [-14, 0, 9], order: { kind: trade, stops: [Granary, Kiln] } }
