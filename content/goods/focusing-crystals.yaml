name: Focusing crystals
description: Rough gems that may one day be ground into lenses.
