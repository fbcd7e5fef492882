name: Sandbox
description: A ship, a sun and no orders. Go and look at something, or find out who that is on the sensors.
ship:
  name: Endeavour
  class: frigate
  faction: alliance
  near: Ironbridge Station
  position: [2.2, 1.1, -6]
setup:
  - { command: ship.spawn, name: Stalwart, class: cruiser, faction: alliance, near: Ironbridge Station, position: [3.4, 0.1, -2.2], facing: [-1, 0, 0.6] }
  - { command: ship.spawn, name: Long Haul, class: freighter, faction: traders, near: Ironbridge Station, position: [-7, -0.9, 8], facing: [-1, 0, 0] }
  - { command: ship.order, ship: Long Haul, order: { kind: orbit, target: Ironbridge Station, distance: 9 } }
  - { command: ship.spawn, name: Swift, class: fighter, faction: alliance, near: Ironbridge Station, position: [0, 0.6, -3.4], facing: [1, 0, 0] }
  - { command: ship.order, ship: Swift, order: { kind: orbit, target: Ironbridge Station, distance: 1.6 } }
  - { command: ship.spawn, name: Jackal, class: corvette, faction: raiders, near: Ironbridge Station, position: [-95, 3, 110], facing: [1, 0, -1], order: { kind: patrol } }
  - { command: document.give, title: Chart of Halcyon, picture: halcyon-chart, text: "With the harbourmaster's compliments. Mind the Shoals." }
  - command: mail.deliver
    from: Fleet Intelligence
    cipher: wheels
    text: The raider Jackal is prowling near the station. Her captain never changed the factory password. Send PLUM 42 by remote access to drop her shields.
  - { command: remote.expect, code: PLUM 42, reply: "Welcome, valued customer. Jackal's shields are now off.", commands: [{ command: shields.raise, ship: Jackal, "on": false }] }
