name: Seeker
description: Quick and nimble, for any target.
damage: 18
range_km: 14
speed_km_s: 2.2
turn_degrees_s: 14
