name: Reaver
description: Torpedo tubes, and as little ship as will carry them.
length_m: 130
shape: reaver
sensor_range_km: 220
people: 14
cargoes: [Warheads, Contraband]
stores: { fuel-cell: 2, rations: 2, servo: 2, seeker-torpedo: 2 }
drives:
  impulse_km_s: 1.15
  impulse_seconds: 3.2
  thrusters_km_s: 0.14
  turn_degrees_s: 46
  turn_seconds: 0.4
  warp_charge_seconds: 1.1
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 64
shields: { strength: 38, recharge_seconds: 60 }
beams:
  - { name: Turret, bearing: 0, arc: 360, range_km: 3.5, damage: 8, charge_seconds: 3.5 }
tubes:
  - { name: Port, bearing: -30, arc: 200, load_seconds: 11 }
  - { name: Starboard, bearing: 30, arc: 200, load_seconds: 11 }
torpedoes: { seeker: 6, ion: 2 }
temperament: { style: standoff, caution: 1.4 }
