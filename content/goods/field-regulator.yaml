name: Field regulator
description: It keeps a shield or a warp field from wobbling.
repairs: [shields, warp]
