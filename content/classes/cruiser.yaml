name: Cruiser
description: Slow to turn, and hard to argue with.
length_m: 600
shape: cruiser
playable: true
sensor_range_km: 300
people: 420
cargoes: [Marines, Relief stores, An admiral and her luggage]
stores: { fuel-cell: 8, rations: 12, medical-supplies: 6, power-relay: 3, field-regulator: 3, seeker-torpedo: 4 }
decks: cruiser
drives:
  impulse_km_s: 0.7
  impulse_seconds: 5
  thrusters_km_s: 0.1
  turn_degrees_s: 26
  turn_seconds: 0.7
  warp_charge_seconds: 1.6
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 260
shields: { strength: 85, recharge_seconds: 50 }
beams:
  - { name: Port, bearing: -90, arc: 110, range_km: 9, damage: 22, charge_seconds: 5 }
  - { name: Starboard, bearing: 90, arc: 110, range_km: 9, damage: 22, charge_seconds: 5 }
  - { name: Fore, bearing: 0, arc: 90, range_km: 8, damage: 9, charge_seconds: 4 }
  - { name: Turret, bearing: 0, arc: 360, range_km: 5, damage: 4, charge_seconds: 3 }
tubes:
  - { name: Port, bearing: -90, load_seconds: 14 }
  - { name: Starboard, bearing: 90, load_seconds: 14 }
torpedoes: { seeker: 8, breacher: 4, nova: 2 }
temperament: { style: broadside, caution: 0.8 }
plant:
  reactors_mw: [120, 120, 120]
  battery_mj: 2600
  fuel_minutes: 240
  draw_mw: { impulse: 52, steering: 26, warp: 64, beams: 80, tubes: 18, shields: 68, sensors: 20 }
