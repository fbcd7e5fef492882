name: Tinned peaches
description: A taste of summer that keeps for years.
