name: Sandbox
description: A ship, a sun and no orders. Go and look at something.
ship:
  name: Endeavour
  class: frigate
  faction: alliance
  near: Ironbridge Station
  position: [2.2, 1.1, -6]
setup:
  # Harbour traffic: a ship with its throttle open and its stick held over flies in a circle.
  - { command: ship.spawn, name: Stalwart, class: cruiser, faction: alliance, near: Ironbridge Station, position: [3.4, 0.1, -2.2], facing: [-1, 0, 0.6] }
  - { command: ship.spawn, name: Long Haul, class: freighter, faction: traders, near: Ironbridge Station, position: [-4, -0.9, 5], facing: [-1, 0, 0] }
  - { command: helm.throttle, ship: Long Haul, level: 0.25 }
  - { command: helm.steer, ship: Long Haul, yaw: 0.06 }
  - { command: ship.spawn, name: Swift, class: fighter, faction: alliance, near: Ironbridge Station, position: [0, 0.6, -3.4], facing: [1, 0, 0] }
  - { command: helm.throttle, ship: Swift, level: 0.2 }
  - { command: helm.steer, ship: Swift, yaw: -0.065 }
  - { command: ship.spawn, name: Jackal, class: corvette, faction: raiders, near: Ironbridge Station, position: [-12, 3, 11], facing: [1, 0, -1] }
