name: Spare parts
description: Odd nuts and bolts, good for trade but no use in a big repair.
