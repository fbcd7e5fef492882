name: Warheads
description: The noisy ends of torpedoes, without the ends that fly.
