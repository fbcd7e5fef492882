stations:
  - { name: Helm, cards: [pilot, tractor-beam, viewscreen] }
  - { name: Navigator, cards: [navigation, short-range, long-range, remote-access, captain, objectives, viewscreen] }
  - { name: Weapons, cards: [targeting, cargo-control, transporters, viewscreen] }
  - { name: Science, cards: [sensors, power, coolant, damage-control, viewscreen] }
