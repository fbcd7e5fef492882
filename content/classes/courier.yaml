name: Courier
description: Unarmed, and faster than anything that might mind.
length_m: 55
shape: courier
sensor_range_km: 200
people: 3
cargoes: [The post, Vaccines, A sealed case, Wedding cake]
stores: { fuel-cell: 2, rations: 2, drive-coil: 1 }
drives:
  impulse_km_s: 1.8
  impulse_seconds: 2.2
  thrusters_km_s: 0.2
  turn_degrees_s: 70
  turn_seconds: 0.3
  warp_charge_seconds: 0.7
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 20
shields: { strength: 12, recharge_seconds: 20 }
