name: Dispatches
description: News and orders, all marked urgent.
