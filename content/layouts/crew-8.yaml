stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Navigator, cards: [navigation, tractor-beam, cargo-control, viewscreen] }
  - { name: Weapons, cards: [targeting, viewscreen] }
  - { name: Science, cards: [sensors, transporters, viewscreen] }
  - { name: Engineer, cards: [power, coolant, viewscreen] }
  - { name: Captain, cards: [captain, objectives, documents, viewscreen] }
  - { name: Second Engineer, cards: [damage-control, viewscreen] }
  - { name: Communications, cards: [short-range, long-range, remote-access, messaging, viewscreen] }
