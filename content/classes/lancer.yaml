name: Lancer
description: One long gun. Stay out of its line, and close in.
length_m: 240
shape: lancer
sensor_range_km: 320
people: 60
cargoes: [Focusing crystals, Sealed orders]
stores: { fuel-cell: 4, rations: 5, focusing-lens: 3, power-relay: 1 }
drives:
  impulse_km_s: 0.95
  impulse_seconds: 3.8
  thrusters_km_s: 0.12
  turn_degrees_s: 34
  turn_seconds: 0.5
  warp_charge_seconds: 1.3
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 85
shields: { strength: 52, recharge_seconds: 40 }
beams:
  - { name: Lance, bearing: 0, arc: 30, range_km: 13, damage: 30, charge_seconds: 8 }
  - { name: Turret, bearing: 0, arc: 360, range_km: 4, damage: 3, charge_seconds: 3.5 }
