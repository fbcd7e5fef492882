stations:
  - { name: Helm, cards: [pilot, power, coolant, damage-control, cargo-control, tractor-beam, captain, viewscreen] }
  - { name: Weapons, cards: [targeting, sensors, navigation, short-range, long-range, remote-access, transporters, viewscreen] }
