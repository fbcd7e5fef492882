name: Nova
description: Hits everything within 2 km of the burst, friend or foe.
damage: 34
blast_km: 2
range_km: 18
speed_km_s: 1.7
turn_degrees_s: 9
