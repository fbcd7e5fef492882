name: Reactor fuel
description: Raw fuel, no use to a ship until it is sealed into cells.
