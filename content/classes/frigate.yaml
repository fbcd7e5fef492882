name: Frigate
description: The fleet's all-rounder, and a good first command.
length_m: 180
shape: frigate
playable: true
sensor_range_km: 250
people: 40
cargoes: [Medical supplies, Spare parts, Rations]
stores: { fuel-cell: 4, rations: 6, medical-supplies: 3, power-relay: 2, drive-coil: 1, seeker-torpedo: 2 }
decks: frigate
drives:
  impulse_km_s: 1
  impulse_seconds: 3.5
  thrusters_km_s: 0.14
  turn_degrees_s: 42
  turn_seconds: 0.45
  warp_charge_seconds: 1.2
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 160
shields: { strength: 50, recharge_seconds: 60 }
beams:
  - { name: Port, bearing: -45, arc: 150, range_km: 6, damage: 9, charge_seconds: 4 }
  - { name: Starboard, bearing: 45, arc: 150, range_km: 6, damage: 9, charge_seconds: 4 }
  - { name: Aft, bearing: 180, arc: 140, range_km: 5, damage: 6, charge_seconds: 4 }
tubes:
  - { name: Port, bearing: -15, load_seconds: 12 }
  - { name: Starboard, bearing: 15, load_seconds: 12 }
torpedoes: { seeker: 6, ion: 2, breacher: 2 }
