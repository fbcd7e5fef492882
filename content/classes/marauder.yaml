name: Marauder
description: A brawler that is deadly from the front and soft from behind.
length_m: 160
shape: marauder
sensor_range_km: 200
people: 26
cargoes: [Stolen ore, Stolen grain, Prisoners, Scrap]
stores: { fuel-cell: 3, rations: 3, power-relay: 1, drive-coil: 1, scrap: 3 }
drives:
  impulse_km_s: 1.1
  impulse_seconds: 3
  thrusters_km_s: 0.14
  turn_degrees_s: 30
  turn_seconds: 0.5
  warp_charge_seconds: 1.3
  warp_km_s: [30, 3000, 300000, 30000000, 12000000000]
hull: 80
shields: { strength: 29, recharge_seconds: 45 }
beams:
  - { name: Port jaw, bearing: -10, arc: 160, range_km: 4.5, damage: 7, charge_seconds: 4 }
  - { name: Starboard jaw, bearing: 10, arc: 160, range_km: 4.5, damage: 7, charge_seconds: 4 }
