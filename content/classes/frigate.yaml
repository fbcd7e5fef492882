name: Frigate
description: The fleet's all-rounder, and a good first command.
length_m: 180
shape: frigate
playable: true
sensor_range_km: 250
drives:
  impulse_km_s: 1
  impulse_seconds: 3.5
  thrusters_km_s: 0.14
  turn_degrees_s: 42
  turn_seconds: 0.45
  warp_charge_seconds: 1.2
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
