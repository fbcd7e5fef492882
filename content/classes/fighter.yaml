name: Fighter
description: All engine and nerve. Turns in a heartbeat.
length_m: 30
shape: fighter
playable: true
sensor_range_km: 200
people: 2
stores: { fuel-cell: 1, rations: 1, servo: 1 }
decks: fighter
drives:
  impulse_km_s: 1.6
  impulse_seconds: 2.5
  thrusters_km_s: 0.2
  turn_degrees_s: 80
  turn_seconds: 0.25
  warp_charge_seconds: 0.8
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 19
shields: { strength: 17, recharge_seconds: 60 }
beams:
  - { name: Cannon, bearing: 0, arc: 140, range_km: 3, damage: 7, charge_seconds: 3.5 }
temperament: { style: passes }
plant:
  reactors_mw: [14]
  battery_mj: 200
  fuel_minutes: 90
  draw_mw: { impulse: 4, steering: 2, warp: 2, beams: 2, shields: 2, sensors: 1 }
