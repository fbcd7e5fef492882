name: Midas
description: A swollen old sun that gilds everything near it. Three fortunes were made here, and thirty lost.
position_ly: [20, 0.6, 6.5]
faction: traders
sky: { seed: 26, nebula: ["#a03448", "#b0782c"] }
bodies:
  - { name: Midas, surface: star, radius_km: 14000000, colour: "#ffa050" }
  - name: Fool's Rest
    surface: barren
    radius_km: 3900
    colour: "#c8a860"
    orbit: { around: Midas, distance_km: 750000000, angle: 60 }
  - name: Sovereign
    surface: gas_giant
    radius_km: 77000
    rings: true
    colour: "#e0c070"
    orbit: { around: Midas, distance_km: 2850000000, angle: -85, tilt: -6 }
  - name: Ingot
    surface: lava
    radius_km: 2100
    orbit: { around: Sovereign, distance_km: 600000, angle: 200, tilt: 2 }
stations:
  - name: Assay Office
    description: Everything is weighed twice, including the staff when they leave.
    class: market
    faction: traders
    orbit: { around: Fool's Rest, distance_km: 13500, angle: -155, tilt: 2 }
fields:
  - name: The Motherlode
    description: One rock in a thousand is worth more than your ship.
    kind: belt
    radius_km: 32
    colour: "#c0a058"
    orbit: { around: Midas, distance_km: 1500000000, angle: -10 }
ships:
  - { name: Heavy Purse, class: freighter, faction: traders, near: Assay Office, position: [8, 0, 3], order: { kind: trade, stops: [The Motherlode, Assay Office] } }
  - { name: Safe Conduct, class: corvette, faction: concord, near: Assay Office, position: [10, 0, 0], order: { kind: escort, target: Heavy Purse } }
