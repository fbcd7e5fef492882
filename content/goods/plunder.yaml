name: Plunder
description: Other people's things, in a heap.
