name: Breacher torpedo
description: A slow, heavy torpedo for cracking a bare hull.
warhead: breacher
