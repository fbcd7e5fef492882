teams: 3
containers: 2
passengers: 60
pads: 14
decks:
  - name: Command deck
    rooms:
      - { name: Bridge, kind: bridge, at: [34, -2], size: [5, 4], systems: [steering] }
      - { name: Sensors, kind: machinery, at: [29, -4], size: [5, 3], systems: [sensors] }
      - { name: Chart room, kind: lab, at: [29, 1], size: [5, 3] }
      - { name: Laboratory, kind: lab, at: [24, -5], size: [5, 4], stock: { survey-probes: 1 } }
      - { name: Officers, kind: quarters, at: [24, 1], size: [5, 4] }
      - { name: Sickbay, kind: sickbay, at: [20, -6], size: [4, 5], stock: { medical-supplies: 4 } }
      - { name: Transport room, kind: transporter, at: [20, 1], size: [4, 5] }
      - { name: Mess, kind: mess, at: [14, -6], size: [6, 5], stock: { rations: 4 } }
      - { name: Crew cabins, kind: quarters, at: [14, 1], size: [6, 5] }
      - { name: Upper hold, kind: hold, at: [7, -5], size: [7, 4], stock: { power-relay: 1, servo: 1, focusing-lens: 1, field-regulator: 1, rations: 10, medical-supplies: 4, tinned-peaches: 4, the-post: 2 } }
      - { name: Guest cabins, kind: quarters, at: [7, 1], size: [7, 4] }
      - { name: Garden, kind: lab, at: [2, -4], size: [5, 3] }
      - { name: Air plant, kind: machinery, at: [2, 1], size: [5, 3] }
      - { name: Stern passage, kind: corridor, at: [2, -1], size: [6, 2] }
      - { name: Aft lift 1, kind: lift, at: [8, -1], size: [2, 2] }
      - { name: Cabin passage, kind: corridor, at: [10, -1], size: [8, 2] }
      - { name: Mid passage, kind: corridor, at: [18, -1], size: [8, 2] }
      - { name: Fore lift 1, kind: lift, at: [26, -1], size: [2, 2] }
      - { name: Bridge passage, kind: corridor, at: [28, -1], size: [6, 2] }
  - name: Engine deck
    rooms:
      - { name: Magazine, kind: magazine, at: [34, -2], size: [5, 4], systems: [tubes] }
      - { name: Beam room, kind: machinery, at: [30, -4], size: [4, 3], systems: [beams] }
      - { name: Tool room, kind: machinery, at: [30, 1], size: [4, 3] }
      - { name: Fore hold, kind: hold, at: [26, -5], size: [4, 4], stock: { fuel-cell: 8, power-relay: 1, focusing-lens: 1, rations: 2, fleet-stores: 3 } }
      - { name: Batteries, kind: machinery, at: [26, 1], size: [4, 4] }
      - { name: Shields, kind: machinery, at: [18, -7], size: [8, 3], systems: [shields] }
      - { name: Water tanks, kind: machinery, at: [18, 4], size: [8, 3] }
      - { name: Workshop, kind: workshop, at: [17, -2], size: [7, 4], stock: { power-relay: 2, drive-coil: 2, servo: 2, focusing-lens: 2, field-regulator: 2 } }
      - { name: Aft hold, kind: hold, at: [10, -2], size: [7, 4], stock: { seeker-torpedo: 3, ion-torpedo: 3, breacher-torpedo: 3, drive-coil: 2, servo: 1, field-regulator: 1, fleet-stores: 5, scrap: 4, coolant: 3 } }
      - { name: Pump room, kind: machinery, at: [10, -7], size: [8, 3] }
      - { name: Engineers, kind: quarters, at: [10, 4], size: [8, 3] }
      - { name: Reactor, kind: reactor, at: [3, -3], size: [5, 6] }
      - { name: Impulse drive, kind: machinery, at: [0, -7], size: [8, 4], systems: [impulse] }
      - { name: Warp drive, kind: machinery, at: [0, 3], size: [8, 4], systems: [warp] }
      - { name: Impulse passage, kind: corridor, at: [8, -7], size: [2, 6] }
      - { name: Warp passage, kind: corridor, at: [8, 1], size: [2, 6] }
      - { name: Aft lift 2, kind: lift, at: [8, -1], size: [2, 2] }
      - { name: Port aft passage, kind: corridor, at: [10, -4], size: [6, 2] }
      - { name: Starboard aft passage, kind: corridor, at: [10, 2], size: [6, 2] }
      - { name: Port fore passage, kind: corridor, at: [16, -4], size: [8, 2] }
      - { name: Starboard fore passage, kind: corridor, at: [16, 2], size: [8, 2] }
      - { name: Cross passage, kind: corridor, at: [24, -4], size: [2, 8] }
      - { name: Fore lift 2, kind: lift, at: [26, -1], size: [2, 2] }
      - { name: Bow passage, kind: corridor, at: [28, -1], size: [6, 2] }
