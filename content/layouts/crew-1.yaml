stations:
  - { name: Helm, cards: [pilot, targeting, sensors, navigation, viewscreen] }
