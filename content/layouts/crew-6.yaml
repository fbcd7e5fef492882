stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Navigator, cards: [navigation, viewscreen] }
  - { name: Weapons, cards: [targeting, viewscreen] }
  - { name: Science, cards: [sensors, viewscreen] }
  - { name: Engineer, cards: [power, coolant, viewscreen] }
  - { name: Captain, cards: [captain, objectives, viewscreen] }
