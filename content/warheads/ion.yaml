name: Ion
description: Strips a shield and scrambles systems, but barely scratches a hull.
damage: 16
effect: { shields: 2.5, hull: 0.15, systems: 3 }
range_km: 12
speed_km_s: 2
turn_degrees_s: 12
