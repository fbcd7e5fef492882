name: Monolith
description: A war machine that nobody told about the armistice.
length_m: 700
shape: monolith
sensor_range_km: 400
cargoes: [Dormant drones, Something that hums]
stores: { power-relay: 4, focusing-lens: 3, field-regulator: 3, scrap: 10 }
drives:
  impulse_km_s: 0.5
  impulse_seconds: 5.5
  thrusters_km_s: 0.1
  turn_degrees_s: 24
  turn_seconds: 0.8
  warp_charge_seconds: 1.8
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 380
shields: { strength: 70, recharge_seconds: 45 }
beams:
  - { name: Fore, bearing: 0, arc: 130, range_km: 8, damage: 20, charge_seconds: 4.5 }
  - { name: Starboard, bearing: 90, arc: 130, range_km: 8, damage: 20, charge_seconds: 4.5 }
  - { name: Aft, bearing: 180, arc: 130, range_km: 8, damage: 20, charge_seconds: 4.5 }
  - { name: Port, bearing: -90, arc: 130, range_km: 8, damage: 20, charge_seconds: 4.5 }
temperament: { style: broadside }
