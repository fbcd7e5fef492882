name: Dreadnought
description: A wall of guns down each side, and a blind spot astern.
length_m: 900
shape: dreadnought
sensor_range_km: 320
people: 1600
cargoes: [A garrison, Tribute]
stores: { fuel-cell: 10, rations: 14, medical-supplies: 4, focusing-lens: 4, field-regulator: 3 }
drives:
  impulse_km_s: 0.55
  impulse_seconds: 6
  thrusters_km_s: 0.09
  turn_degrees_s: 23
  turn_seconds: 0.8
  warp_charge_seconds: 1.9
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 420
shields: { strength: 110, recharge_seconds: 60 }
beams:
  - { name: Port upper, bearing: -80, arc: 90, range_km: 10, damage: 22, charge_seconds: 6 }
  - { name: Port lower, bearing: -100, arc: 90, range_km: 10, damage: 22, charge_seconds: 6 }
  - { name: Starboard upper, bearing: 80, arc: 90, range_km: 10, damage: 22, charge_seconds: 6 }
  - { name: Starboard lower, bearing: 100, arc: 90, range_km: 10, damage: 22, charge_seconds: 6 }
  - { name: Fore, bearing: 0, arc: 100, range_km: 7, damage: 10, charge_seconds: 4 }
temperament: { style: broadside, caution: 0.6 }
