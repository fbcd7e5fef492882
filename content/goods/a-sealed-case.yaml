name: A sealed case
description: It is locked, and nobody has been given the key.
