name: Destroyer
description: A missile ship that would rather you never got to see it.
length_m: 320
shape: destroyer
sensor_range_km: 350
people: 150
cargoes: [Warheads, Ceremonial banners]
stores: { fuel-cell: 5, rations: 8, servo: 3, power-relay: 2, seeker-torpedo: 4 }
drives:
  impulse_km_s: 0.85
  impulse_seconds: 4.2
  thrusters_km_s: 0.11
  turn_degrees_s: 32
  turn_seconds: 0.55
  warp_charge_seconds: 1.4
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 105
shields: { strength: 32, recharge_seconds: 45 }
beams:
  - { name: Fore, bearing: 0, arc: 260, range_km: 5, damage: 11, charge_seconds: 3.5 }
  - { name: Aft, bearing: 180, arc: 260, range_km: 5, damage: 11, charge_seconds: 3.5 }
tubes:
  - { name: Port cells, bearing: -90, arc: 180, load_seconds: 10 }
  - { name: Starboard cells, bearing: 90, arc: 180, load_seconds: 10 }
torpedoes: { seeker: 8, nova: 2 }
temperament: { style: standoff }
