name: Servo
description: A small, strong motor that moves exactly as far as it is told.
repairs: [steering, tubes]
