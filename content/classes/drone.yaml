name: Drone
description: It has no pilot and no plan to go home.
length_m: 20
shape: drone
sensor_range_km: 200
stores: { scrap: 1 }
drives:
  impulse_km_s: 1.9
  impulse_seconds: 2
  thrusters_km_s: 0.22
  turn_degrees_s: 100
  turn_seconds: 0.2
  warp_charge_seconds: 0.7
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 9
shields: { strength: 10, recharge_seconds: 50 }
beams:
  - { name: Eye, bearing: 0, arc: 140, range_km: 2.5, damage: 4, charge_seconds: 2.5 }
temperament: { style: passes }
