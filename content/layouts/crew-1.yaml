stations:
  - { name: Helm, cards: [pilot, targeting, sensors, navigation, power, coolant, damage-control, cargo-control, transporters, tractor-beam, short-range, long-range, remote-access, captain, viewscreen] }
