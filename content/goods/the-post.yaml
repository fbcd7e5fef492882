name: The post
description: Letters and parcels from a long way off.
