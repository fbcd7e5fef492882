name: Coolant
description: Bright blue, very cold and not for drinking.
