name: Sealed orders
description: Not to be opened until somebody important says so.
