name: Focusing lens
description: A polished disc, to be held by the edges only.
repairs: [beams, sensors]
