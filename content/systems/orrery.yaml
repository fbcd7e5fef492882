name: Orrery
description: Five worlds in orbits so neat that some say they were arranged.
position_ly: [-15, 0.1, -11]
faction: concord
sky: { seed: 30, nebula: ["#1c7a8c", "#5a48c0"] }
bodies:
  - { name: Orrery, surface: star, radius_km: 690000, colour: "#ffecc0" }
  - name: Prime
    surface: lava
    radius_km: 3000
    orbit: { around: Orrery, distance_km: 37500000, angle: 0 }
  - name: Second
    surface: desert
    radius_km: 4000
    orbit: { around: Orrery, distance_km: 75000000, angle: 72 }
  - name: Tierce
    description: Its forests grow in straight lines, and nobody planted them.
    surface: terran
    radius_km: 6000
    orbit: { around: Orrery, distance_km: 150000000, angle: 144 }
  - name: Quart
    surface: ice
    radius_km: 8000
    rings: true
    orbit: { around: Orrery, distance_km: 300000000, angle: -144 }
  - name: Quint
    surface: ice_giant
    radius_km: 24000
    rings: true
    orbit: { around: Orrery, distance_km: 600000000, angle: -72 }
stations:
  - name: The Dig
    description: Archaeologists have been about to explain it all for sixty years.
    class: bastion
    faction: concord
    orbit: { around: Tierce, distance_km: 20000, angle: -71, tilt: 2 }
ships:
  - { name: Precedent, class: dreadnought, faction: concord, near: The Dig, position: [8, 1, 0], order: { kind: defend, target: The Dig } }
  - { name: Amendment, class: destroyer, faction: concord, near: The Dig, position: [10, 1, 3], order: { kind: escort, target: Precedent } }
