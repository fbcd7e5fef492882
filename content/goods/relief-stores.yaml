name: Relief stores
description: Tents, blankets and stoves for people who need them.
