name: Breacher
description: Slow and heavy. Save it for a shield that is down.
damage: 34
effect: { shields: 0.5 }
range_km: 10
speed_km_s: 1.6
turn_degrees_s: 10
