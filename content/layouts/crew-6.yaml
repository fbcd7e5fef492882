stations:
  - { name: Helm, cards: [pilot, tractor-beam, viewscreen] }
  - { name: Navigator, cards: [navigation, short-range, long-range, remote-access, viewscreen] }
  - { name: Weapons, cards: [targeting, cargo-control, viewscreen] }
  - { name: Science, cards: [sensors, transporters, viewscreen] }
  - { name: Engineer, cards: [power, coolant, damage-control, viewscreen] }
  - { name: Captain, cards: [captain, objectives, documents, viewscreen] }
