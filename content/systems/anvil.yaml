name: Anvil
description: The fleet is built here, from iron that lies about in the sky for the taking.
position_ly: [-4.6, -0.3, 1.8]
faction: alliance
sky: { seed: 22, nebula: ["#b0502c", "#34489c"] }
bodies:
  - { name: Anvil, surface: star, radius_km: 980000, colour: "#f6f4ff" }
  - name: Crucible
    description: The foundries run on its heat, and never close.
    surface: lava
    radius_km: 5200
    orbit: { around: Anvil, distance_km: 105000000, angle: 200 }
  - name: Quench
    surface: ocean
    radius_km: 7400
    orbit: { around: Anvil, distance_km: 345000000, angle: 20, tilt: 2 }
  - name: Bellows
    surface: gas_giant
    radius_km: 72000
    colour: "#c88c6c"
    orbit: { around: Anvil, distance_km: 1200000000, angle: -60, tilt: 3 }
  - name: Clinker
    surface: barren
    radius_km: 1900
    orbit: { around: Bellows, distance_km: 700000, angle: 100 }
stations:
  - name: Anvil Yards
    description: Every frigate in the Alliance first saw the stars from one of these three slips.
    class: starbase
    faction: alliance
    orbit: { around: Crucible, distance_km: 17500, angle: -15, tilt: 2 }
fields:
  - name: The Filings
    description: Nearly pure iron, and so crowded that miners hop from rock to rock.
    kind: belt
    radius_km: 20
    colour: "#a08878"
    orbit: { around: Anvil, distance_km: 660000000, angle: 140 }
ships:
  - { name: Pig Iron, class: freighter, faction: traders, near: Anvil Yards, position: [9, 0, 4], order: { kind: trade, stops: [The Filings, Anvil Yards, Clinker] } }
  - { name: Hammer, class: cruiser, faction: alliance, near: Anvil Yards, position: [-6, 1, 0], order: { kind: defend, target: Anvil Yards } }
