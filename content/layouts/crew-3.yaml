stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Weapons, cards: [targeting, viewscreen] }
  - { name: Science, cards: [sensors, navigation, viewscreen] }
