name: Grain
description: Next winter's bread, by the sack.
