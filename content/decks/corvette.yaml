teams: 2
containers: 1
passengers: 16
pads: 6
decks:
  - name: Main deck
    rooms:
      - { name: Bridge, kind: bridge, at: [30, -2], size: [5, 4], systems: [steering] }
      - { name: Sensors, kind: machinery, at: [26, -4], size: [4, 3], systems: [sensors] }
      - { name: Magazine, kind: magazine, at: [26, 1], size: [4, 3], systems: [tubes] }
      - { name: Beam room, kind: machinery, at: [22, -4], size: [4, 3], systems: [beams] }
      - { name: Fore hold, kind: hold, at: [22, 1], size: [4, 3], stock: { fuel-cell: 5, power-relay: 1, focusing-lens: 1, rations: 3, survey-probes: 2 } }
      - { name: Cabins, kind: quarters, at: [18, -5], size: [4, 4] }
      - { name: Galley, kind: mess, at: [18, 1], size: [4, 4], stock: { rations: 4 } }
      - { name: Sickbay, kind: sickbay, at: [14, -5], size: [4, 4], stock: { medical-supplies: 3 } }
      - { name: Transport room, kind: transporter, at: [14, 1], size: [4, 4] }
      - { name: Aft hold, kind: hold, at: [10, -6], size: [4, 5], stock: { seeker-torpedo: 3, ion-torpedo: 3, drive-coil: 1, servo: 1, field-regulator: 1, rations: 5, medical-supplies: 2, dispatches: 2, scrap: 2 } }
      - { name: Workshop, kind: workshop, at: [10, 1], size: [4, 5], stock: { power-relay: 2, drive-coil: 2, servo: 2, focusing-lens: 2, field-regulator: 2 } }
      - { name: Reactor, kind: reactor, at: [5, -6], size: [5, 5] }
      - { name: Field room, kind: machinery, at: [5, 1], size: [5, 5], systems: [warp, shields] }
      - { name: Impulse drive, kind: machinery, at: [0, -3], size: [5, 6], systems: [impulse] }
      - { name: Aft passage, kind: corridor, at: [5, -1], size: [7, 2] }
      - { name: Mid passage, kind: corridor, at: [12, -1], size: [8, 2] }
      - { name: Fore passage, kind: corridor, at: [20, -1], size: [10, 2] }
