name: Drive coil
description: A great loop of wire that turns power into speed.
repairs: [impulse, warp]
