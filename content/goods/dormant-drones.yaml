name: Dormant drones
description: Fast asleep, and best left that way.
