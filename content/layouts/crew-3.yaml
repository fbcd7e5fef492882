stations:
  - { name: Helm, cards: [pilot, tractor-beam, short-range, captain, objectives, viewscreen] }
  - { name: Weapons, cards: [targeting, power, coolant, damage-control, cargo-control, viewscreen] }
  - { name: Science, cards: [sensors, navigation, transporters, long-range, remote-access, viewscreen] }
