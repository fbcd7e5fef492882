name: Tanker
description: Four spheres of fuel, and a crew who never run indoors.
length_m: 520
shape: tanker
sensor_range_km: 200
people: 7
cargoes: [Reactor fuel, Fresh water, Coolant]
stores: { fuel-cell: 14, rations: 4, drive-coil: 1, field-regulator: 1 }
drives:
  impulse_km_s: 0.45
  impulse_seconds: 6
  thrusters_km_s: 0.07
  turn_degrees_s: 23
  turn_seconds: 0.8
  warp_charge_seconds: 2
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 130
shields: { strength: 20, recharge_seconds: 40 }
