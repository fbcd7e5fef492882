name: Seeker torpedo
description: A quick, nimble torpedo for any target.
warhead: seeker
