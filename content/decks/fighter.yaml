teams: 1
containers: 1
passengers: 2
pads: 2
decks:
  - name: Flight deck
    rooms:
      - { name: Cockpit, kind: bridge, at: [18, -2], size: [6, 4], systems: [steering, sensors], stock: { rations: 2, medical-supplies: 1 } }
      - { name: Gun bay, kind: machinery, at: [14, -4], size: [4, 3], systems: [beams, shields] }
      - { name: Locker, kind: hold, at: [14, 1], size: [4, 3], stock: { fuel-cell: 3, power-relay: 1, drive-coil: 1, servo: 1, focusing-lens: 1, field-regulator: 1, rations: 1, medical-supplies: 1, the-post: 1 } }
      - { name: Bunks, kind: quarters, at: [9, -5], size: [5, 4], stock: { rations: 1 } }
      - { name: Transport pad, kind: transporter, at: [9, 1], size: [5, 4] }
      - { name: Reactor, kind: reactor, at: [4, -7], size: [5, 6] }
      - { name: Workbench, kind: workshop, at: [4, 1], size: [5, 6], stock: { power-relay: 1, drive-coil: 1, servo: 1, focusing-lens: 1, field-regulator: 1 } }
      - { name: Engine, kind: machinery, at: [0, -3], size: [4, 6], systems: [impulse, warp] }
      - { name: Aft passage, kind: corridor, at: [4, -1], size: [7, 2] }
      - { name: Fore passage, kind: corridor, at: [11, -1], size: [7, 2] }
