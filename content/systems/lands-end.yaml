name: Land's End
description: The edge of the charts. Beyond it there are only other galaxies to look at.
position_ly: [-33, 0.9, -29]
sky: { seed: 32, nebula: ["#282c60", "#1c5060"] }
bodies:
  - { name: Land's End, surface: star, radius_km: 450000, colour: "#ffc088" }
  - name: Hearth
    description: A small warm world, settled by people who wanted to be left alone.
    surface: terran
    radius_km: 5200
    orbit: { around: Land's End, distance_km: 75000000, angle: -160 }
  - name: Threshold
    surface: ice
    radius_km: 3100
    orbit: { around: Land's End, distance_km: 15000000000, angle: 40, tilt: 3 }
stations:
  - name: Last Light
    description: A hundred AU from its sun. The keeper logs every visitor, and is on the second page.
    class: market
    faction: traders
    orbit: { around: Threshold, distance_km: 10500, angle: -175, tilt: 2 }
ships:
  - { name: Last Orders, class: courier, faction: traders, near: Last Light, position: [5, 0, 3], order: { kind: trade, stops: [Hearth, Last Light] } }
