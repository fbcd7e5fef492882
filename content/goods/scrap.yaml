name: Scrap
description: Bent metal that somebody will find a use for.
salvage: 3
