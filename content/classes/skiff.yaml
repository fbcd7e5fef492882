name: Skiff
description: An engine, a gun and a raider with something to prove.
length_m: 24
shape: skiff
sensor_range_km: 200
people: 1
stores: { fuel-cell: 1, rations: 1, drive-coil: 1 }
drives:
  impulse_km_s: 1.7
  impulse_seconds: 2.2
  thrusters_km_s: 0.2
  turn_degrees_s: 85
  turn_seconds: 0.25
  warp_charge_seconds: 0.8
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 13
shields: { strength: 9, recharge_seconds: 55 }
beams:
  - { name: Gun, bearing: 0, arc: 140, range_km: 3, damage: 5, charge_seconds: 3.5 }
temperament: { style: passes }
