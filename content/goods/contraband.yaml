name: Contraband
description: The label says turnips, but it is not turnips.
