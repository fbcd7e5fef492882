name: Starbase
description: A harbour, a market and a town that never sleeps.
length_m: 2400
shape: starbase
sensor_range_km: 400
people: 9000
cargoes: [Fleet stores]
stores: { fuel-cell: 40, power-relay: 36, drive-coil: 36, servo: 36, focusing-lens: 36, field-regulator: 36, rations: 40, medical-supplies: 40, seeker-torpedo: 40, ion-torpedo: 10, breacher-torpedo: 10, nova-torpedo: 4 }
hull: 1500
shields: { strength: 300, recharge_seconds: 55 }
beams:
  - { name: North, bearing: 0, arc: 150, range_km: 8, damage: 14, charge_seconds: 4 }
  - { name: East, bearing: 90, arc: 150, range_km: 8, damage: 14, charge_seconds: 4 }
  - { name: South, bearing: 180, arc: 150, range_km: 8, damage: 14, charge_seconds: 4 }
  - { name: West, bearing: -90, arc: 150, range_km: 8, damage: 14, charge_seconds: 4 }
tubes:
  - { name: Launcher, bearing: 0, arc: 360, load_seconds: 12 }
torpedoes: { seeker: 30 }
