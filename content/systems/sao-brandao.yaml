name: São Brandão
description: Two ocean worlds and no land to speak of. Its people are born on boats.
position_ly: [11, -0.9, -12]
faction: traders
sky: { seed: 27, nebula: ["#1c7a8c", "#20806a"] }
bodies:
  - { name: São Brandão, surface: star, radius_km: 700000, colour: "#fff0d0" }
  - name: Maré
    description: Tides a kilometre high follow its moon around it.
    surface: ocean
    radius_km: 8000
    orbit: { around: São Brandão, distance_km: 135000000, angle: 100 }
  - name: Farol
    surface: ice
    radius_km: 2500
    orbit: { around: Maré, distance_km: 110000, angle: -20, tilt: 3 }
  - name: Calmaria
    description: Not a breath of wind has been recorded in ninety years.
    surface: ocean
    radius_km: 6600
    colour: "#38b0b0"
    orbit: { around: São Brandão, distance_km: 187500000, angle: -50, tilt: 1 }
  - name: Névoa
    surface: ice_giant
    radius_km: 24000
    rings: true
    orbit: { around: São Brandão, distance_km: 1800000000, angle: 15, tilt: 8 }
stations:
  - name: Porto Alto
    description: Fresh fish in orbit, which is harder than it sounds.
    class: market
    faction: traders
    orbit: { around: Maré, distance_km: 27000, angle: -115, tilt: 2 }
ships:
  - { name: Água Doce, class: tanker, faction: traders, near: Porto Alto, position: [8, 0, 3], order: { kind: trade, stops: [Calmaria, Porto Alto] } }
