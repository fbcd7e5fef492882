name: Smoulder
description: Thick with gas and dust. Ships that go in do not always show up on the way out.
position_ly: [-18, 0.5, 16]
faction: raiders
sky: { seed: 29, nebula: ["#b0502c", "#a03448"] }
bodies:
  - { name: Smoulder, surface: star, radius_km: 560000, colour: "#ffb070" }
  - name: Ash
    surface: barren
    radius_km: 5000
    colour: "#706c68"
    orbit: { around: Smoulder, distance_km: 75000000, angle: 20 }
  - name: Brimstone
    description: Its storms are yellow, and smell as they look.
    surface: gas_giant
    radius_km: 61000
    colour: "#d8c050"
    orbit: { around: Smoulder, distance_km: 390000000, angle: -130, tilt: 2 }
  - name: Tinder
    surface: lava
    radius_km: 1800
    orbit: { around: Brimstone, distance_km: 420000, angle: 0 }
stations:
  - name: Hideaway
    description: Officially, it is not there.
    class: hideout
    faction: raiders
    orbit: { around: Brimstone, distance_km: 200000, angle: 15, tilt: 2 }
fields:
  - name: The Pall
    description: An ambush needs only patience and eight kilometres of this.
    kind: nebula
    radius_km: 80
    colour: "#e0603c"
    orbit: { around: Brimstone, distance_km: 900000, angle: 50 }
ships:
  - { name: Old Grudge, class: reaver, faction: raiders, near: The Pall, position: [5, 0, 0], order: { kind: patrol } }
  - { name: Cinder Tooth, class: marauder, faction: raiders, near: Hideaway, position: [6, 0, 0], order: { kind: defend, target: Hideaway } }
