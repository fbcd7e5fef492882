name: Hideout
description: Dead ships lashed together, with live guns.
length_m: 1300
shape: hideout
sensor_range_km: 300
people: 600
cargoes: [Plunder]
stores: { fuel-cell: 24, power-relay: 22, drive-coil: 26, servo: 28, focusing-lens: 20, field-regulator: 20, rations: 22, medical-supplies: 20, seeker-torpedo: 26, ion-torpedo: 8, scrap: 20 }
hull: 450
shields: { strength: 70, recharge_seconds: 65 }
beams:
  - { name: North, bearing: 0, arc: 150, range_km: 6, damage: 8, charge_seconds: 4.5 }
  - { name: East, bearing: 90, arc: 150, range_km: 6, damage: 8, charge_seconds: 4.5 }
  - { name: South, bearing: 180, arc: 150, range_km: 6, damage: 8, charge_seconds: 4.5 }
  - { name: West, bearing: -90, arc: 150, range_km: 6, damage: 8, charge_seconds: 4.5 }
tubes:
  - { name: Launcher, bearing: 0, arc: 360, load_seconds: 16 }
torpedoes: { seeker: 12, ion: 6 }
