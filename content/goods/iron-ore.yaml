name: Iron ore
description: Heavy red rock on its way to becoming ships.
