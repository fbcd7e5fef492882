stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Weapons, cards: [targeting, sensors, navigation, viewscreen] }
