name: Wedding cake
description: Five tiers, this way up.
