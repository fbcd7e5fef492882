name: Corvette
description: A quick scout with room for a small crew.
length_m: 90
shape: corvette
playable: true
sensor_range_km: 300
drives:
  impulse_km_s: 1.3
  impulse_seconds: 3
  thrusters_km_s: 0.16
  turn_degrees_s: 55
  turn_seconds: 0.35
  warp_charge_seconds: 1
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
