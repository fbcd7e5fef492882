name: Market
description: Piers, stalls and just enough guns to keep the haggling polite.
length_m: 1800
shape: market
sensor_range_km: 300
people: 4200
cargoes: [A little of everything]
stores: { fuel-cell: 36, power-relay: 30, drive-coil: 30, servo: 30, focusing-lens: 24, field-regulator: 24, rations: 40, medical-supplies: 30, seeker-torpedo: 20, tinned-peaches: 12, winter-coats: 8 }
hull: 700
shields: { strength: 160, recharge_seconds: 55 }
beams:
  - { name: North, bearing: 0, arc: 150, range_km: 5, damage: 6, charge_seconds: 4 }
  - { name: East, bearing: 90, arc: 150, range_km: 5, damage: 6, charge_seconds: 4 }
  - { name: South, bearing: 180, arc: 150, range_km: 5, damage: 6, charge_seconds: 4 }
  - { name: West, bearing: -90, arc: 150, range_km: 5, damage: 6, charge_seconds: 4 }
