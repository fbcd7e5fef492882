teams: 2
containers: 6
passengers: 30
pads: 24
decks:
  - name: Crew deck
    rooms:
      - { name: Bridge, kind: bridge, at: [36, -3], size: [4, 6], systems: [steering] }
      - { name: Cabins, kind: quarters, at: [30, -5], size: [6, 4] }
      - { name: Galley, kind: mess, at: [30, 1], size: [6, 4], stock: { rations: 4 } }
      - { name: Sickbay, kind: sickbay, at: [23, -5], size: [4, 4], stock: { medical-supplies: 4 } }
      - { name: Guest pod, kind: quarters, at: [23, 1], size: [4, 4] }
      - { name: Pod 1, kind: hold, at: [17, -6], size: [4, 5], stock: { winter-coats: 10, rations: 6, medical-supplies: 4 } }
      - { name: Pod 2, kind: hold, at: [17, 1], size: [4, 5], stock: { tinned-peaches: 12, rations: 6, the-post: 2 } }
      - { name: Garden pod, kind: lab, at: [11, -5], size: [4, 4] }
      - { name: Water pod, kind: machinery, at: [11, 1], size: [4, 4] }
      - { name: Shields, kind: machinery, at: [4, -5], size: [5, 4], systems: [shields] }
      - { name: Workshop, kind: workshop, at: [4, 1], size: [5, 4], stock: { power-relay: 2, drive-coil: 2, servo: 2, focusing-lens: 2, field-regulator: 2 } }
      - { name: Warp drive, kind: machinery, at: [0, -3], size: [4, 6], systems: [warp] }
      - { name: Warp passage, kind: corridor, at: [4, -1], size: [8, 2] }
      - { name: Aft lift 1, kind: lift, at: [12, -1], size: [2, 2] }
      - { name: Upper spine, kind: corridor, at: [14, -1], size: [10, 2] }
      - { name: Fore lift 1, kind: lift, at: [24, -1], size: [2, 2] }
      - { name: Bridge passage, kind: corridor, at: [26, -1], size: [10, 2] }
  - name: Cargo deck
    rooms:
      - { name: Sensors, kind: machinery, at: [36, -2], size: [4, 4], systems: [sensors] }
      - { name: Turret, kind: machinery, at: [30, -5], size: [6, 4], systems: [beams] }
      - { name: Transport room, kind: transporter, at: [30, 1], size: [6, 4] }
      - { name: Pod 3, kind: hold, at: [23, -7], size: [4, 6], stock: { fuel-cell: 10, power-relay: 1, focusing-lens: 1, machine-parts: 10 } }
      - { name: Pod 4, kind: hold, at: [23, 1], size: [4, 6], stock: { grain: 22 } }
      - { name: Pod 5, kind: hold, at: [17, -7], size: [4, 6], stock: { iron-ore: 22 } }
      - { name: Pod 6, kind: hold, at: [17, 1], size: [4, 6], stock: { grain: 14, fresh-water: 8 } }
      - { name: Pod 7, kind: hold, at: [11, -7], size: [4, 6], stock: { drive-coil: 1, servo: 1, field-regulator: 1, machine-parts: 12, scrap: 6 } }
      - { name: Pod 8, kind: hold, at: [11, 1], size: [4, 6], stock: { iron-ore: 20 } }
      - { name: Reactor, kind: reactor, at: [4, -6], size: [5, 5] }
      - { name: Pump room, kind: machinery, at: [4, 1], size: [5, 5] }
      - { name: Impulse drive, kind: machinery, at: [0, -4], size: [4, 8], systems: [impulse] }
      - { name: Engine passage, kind: corridor, at: [4, -1], size: [8, 2] }
      - { name: Aft lift 2, kind: lift, at: [12, -1], size: [2, 2] }
      - { name: Lower spine, kind: corridor, at: [14, -1], size: [10, 2] }
      - { name: Fore lift 2, kind: lift, at: [24, -1], size: [2, 2] }
      - { name: Bow passage, kind: corridor, at: [26, -1], size: [10, 2] }
