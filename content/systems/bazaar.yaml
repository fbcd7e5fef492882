name: Bazaar
description: Where all the trade lanes meet. If it is not for sale here, it does not exist.
position_ly: [14.5, -0.5, -2]
faction: traders
sky: { seed: 25, nebula: ["#7a3cb0", "#c0603c"] }
bodies:
  - { name: Bazaar, surface: star, radius_km: 730000, colour: "#ffe0b0" }
  - name: Saffron
    description: Its dunes are the colour of the spice that they grow.
    surface: desert
    radius_km: 6100
    colour: "#e0a038"
    orbit: { around: Bazaar, distance_km: 127500000, angle: -15 }
  - name: Indigo
    surface: ocean
    radius_km: 7800
    colour: "#3c50b8"
    orbit: { around: Bazaar, distance_km: 210000000, angle: 130, tilt: 1 }
  - name: Abacus
    surface: gas_giant
    radius_km: 64000
    rings: true
    orbit: { around: Bazaar, distance_km: 825000000, angle: -140, tilt: 7 }
  - name: Bead
    surface: ice
    radius_km: 1200
    orbit: { around: Abacus, distance_km: 520000, angle: 30 }
stations:
  - name: The Exchange
    description: Prices are shouted, and docking fees are negotiable.
    class: market
    faction: traders
    orbit: { around: Saffron, distance_km: 20500, angle: 130, tilt: 2 }
  - name: Caravanserai
    description: A bed, a bath and no questions.
    class: market
    faction: traders
    orbit: { around: Abacus, distance_km: 320000, angle: 5, tilt: 2 }
ships:
  - { name: Fair Price, class: freighter, faction: traders, near: The Exchange, position: [8, 0, 3], order: { kind: trade, stops: [Caravanserai, The Exchange] } }
  - { name: Second Helping, class: tanker, faction: traders, near: Caravanserai, position: [8, 0, -3], order: { kind: trade, stops: [Indigo, The Exchange] } }
  - { name: Small Print, class: courier, faction: traders, near: The Exchange, position: [-5, 1, 3], order: { kind: trade, stops: [Saffron, Caravanserai, Abacus] } }
  - { name: Due Process, class: lancer, faction: concord, near: The Exchange, position: [0, 1, -6], order: { kind: defend, target: The Exchange } }
