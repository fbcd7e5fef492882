name: Cruiser
description: Slow to turn, and hard to argue with.
length_m: 600
shape: cruiser
playable: true
sensor_range_km: 300
drives:
  impulse_km_s: 0.7
  impulse_seconds: 5
  thrusters_km_s: 0.1
  turn_degrees_s: 26
  turn_seconds: 0.7
  warp_charge_seconds: 1.6
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
