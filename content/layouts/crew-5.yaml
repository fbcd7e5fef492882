stations:
  - { name: Helm, cards: [pilot, tractor-beam, viewscreen] }
  - { name: Navigator, cards: [navigation, short-range, long-range, captain, objectives, viewscreen] }
  - { name: Weapons, cards: [targeting, cargo-control, viewscreen] }
  - { name: Science, cards: [sensors, transporters, remote-access, viewscreen] }
  - { name: Engineer, cards: [power, coolant, damage-control, viewscreen] }
