name: Stolen ore
description: Good ore, with the owner's name painted out.
