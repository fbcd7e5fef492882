name: Tribute
description: Gifts from worlds that were not asked nicely.
