stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Navigator, cards: [navigation, captain, objectives, viewscreen] }
  - { name: Weapons, cards: [targeting, viewscreen] }
  - { name: Science, cards: [sensors, viewscreen] }
  - { name: Engineer, cards: [power, coolant, viewscreen] }
