name: Wraith
description: Sensors miss it until it is close enough to strike.
length_m: 110
shape: wraith
sensor_range_km: 250
signature: 0.07
stores: { focusing-lens: 1, field-regulator: 1, scrap: 2 }
drives:
  impulse_km_s: 1.4
  impulse_seconds: 2.8
  thrusters_km_s: 0.17
  turn_degrees_s: 88
  turn_seconds: 0.35
  warp_charge_seconds: 0.9
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 36
shields: { strength: 30, recharge_seconds: 50 }
beams:
  - { name: Sting, bearing: 0, arc: 140, range_km: 5, damage: 10, charge_seconds: 3.5 }
temperament: { style: passes }
