stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Navigator, cards: [navigation, viewscreen] }
  - { name: Weapons, cards: [targeting, viewscreen] }
  - { name: Science, cards: [sensors, viewscreen] }
  - { name: Engineer, cards: [power, viewscreen] }
  - { name: Captain, cards: [captain, objectives, viewscreen] }
  - { name: Second Engineer, cards: [coolant, viewscreen] }
  - { name: First Officer, cards: [captain, objectives, viewscreen] }
