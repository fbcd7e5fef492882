name: Power relay
description: A stout switch that burns out so that dearer things do not.
repairs: [beams, shields, sensors]
