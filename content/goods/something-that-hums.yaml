name: Something that hums
description: Nobody knows what it is, but it holds a tune.
