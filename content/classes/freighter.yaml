name: Freighter
description: A spine of cargo pods with a bridge at one end.
length_m: 420
shape: freighter
playable: true
sensor_range_km: 200
people: 9
cargoes: [Grain, Iron ore, Machine parts, Winter coats, Tinned peaches]
stores: { fuel-cell: 6, rations: 8, drive-coil: 2, servo: 2 }
decks: freighter
drives:
  impulse_km_s: 0.55
  impulse_seconds: 5
  thrusters_km_s: 0.08
  turn_degrees_s: 24
  turn_seconds: 0.8
  warp_charge_seconds: 1.8
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 110
shields: { strength: 24, recharge_seconds: 40 }
beams:
  - { name: Turret, bearing: 0, arc: 360, range_km: 4, damage: 4, charge_seconds: 3.5 }
temperament: { caution: 2 }
plant:
  reactors_mw: [50, 30]
  battery_mj: 500
  fuel_minutes: 480
  draw_mw: { impulse: 22, steering: 9, warp: 22, beams: 5, shields: 10, sensors: 5 }
