name: Corvette
description: A quick scout with room for a small crew.
length_m: 90
shape: corvette
playable: true
sensor_range_km: 300
people: 12
cargoes: [Survey probes, Dispatches, Spare parts]
stores: { fuel-cell: 3, rations: 4, power-relay: 1, drive-coil: 1, seeker-torpedo: 1 }
decks: corvette
drives:
  impulse_km_s: 1.3
  impulse_seconds: 3
  thrusters_km_s: 0.16
  turn_degrees_s: 55
  turn_seconds: 0.35
  warp_charge_seconds: 1
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 50
shields: { strength: 22, recharge_seconds: 50 }
beams:
  - { name: Fore, bearing: 0, arc: 150, range_km: 5, damage: 6, charge_seconds: 3.5 }
  - { name: Turret, bearing: 0, arc: 360, range_km: 4, damage: 2.5, charge_seconds: 3.5 }
tubes:
  - { name: Fore, bearing: 0, load_seconds: 10 }
torpedoes: { seeker: 5, ion: 2 }
plant:
  reactors_mw: [28, 28]
  battery_mj: 500
  fuel_minutes: 150
  draw_mw: { impulse: 12, steering: 4, warp: 10, beams: 8, tubes: 2, shields: 8, sensors: 6 }
