name: Starbase
description: A harbour, a market and a town that never sleeps.
length_m: 2400
shape: starbase
sensor_range_km: 400
