name: A little of everything
description: A lucky dip of a crate, packed by a market trader.
