stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Navigator, cards: [navigation, short-range, long-range, remote-access, viewscreen] }
  - { name: Weapons, cards: [targeting, tractor-beam, viewscreen] }
  - { name: Science, cards: [sensors, transporters, viewscreen] }
  - { name: Engineer, cards: [power, coolant, viewscreen] }
  - { name: Captain, cards: [captain, objectives, documents, viewscreen] }
  - { name: Second Engineer, cards: [damage-control, cargo-control, viewscreen] }
