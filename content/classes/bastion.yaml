name: Bastion
description: A star fort, from which the Concord watches everybody.
length_m: 2000
shape: bastion
sensor_range_km: 450
people: 3000
cargoes: [Munitions]
stores: { fuel-cell: 32, power-relay: 36, drive-coil: 22, servo: 30, focusing-lens: 36, field-regulator: 34, rations: 30, medical-supplies: 24, seeker-torpedo: 40, breacher-torpedo: 10 }
hull: 1800
shields: { strength: 380, recharge_seconds: 55 }
beams:
  - { name: North, bearing: 0, arc: 150, range_km: 12, damage: 20, charge_seconds: 5 }
  - { name: East, bearing: 90, arc: 150, range_km: 12, damage: 20, charge_seconds: 5 }
  - { name: South, bearing: 180, arc: 150, range_km: 12, damage: 20, charge_seconds: 5 }
  - { name: West, bearing: -90, arc: 150, range_km: 12, damage: 20, charge_seconds: 5 }
tubes:
  - { name: Launcher, bearing: 0, arc: 360, load_seconds: 14 }
torpedoes: { seeker: 20, breacher: 10 }
