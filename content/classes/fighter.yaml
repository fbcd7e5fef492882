name: Fighter
description: All engine and nerve. Turns in a heartbeat.
length_m: 30
shape: fighter
playable: true
sensor_range_km: 200
drives:
  impulse_km_s: 1.6
  impulse_seconds: 2.5
  thrusters_km_s: 0.2
  turn_degrees_s: 80
  turn_seconds: 0.25
  warp_charge_seconds: 0.8
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
