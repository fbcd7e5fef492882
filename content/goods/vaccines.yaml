name: Vaccines
description: Small, cold bottles that keep a whole town well.
