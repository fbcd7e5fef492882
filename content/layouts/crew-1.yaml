stations:
  - { name: Helm, cards: [pilot, navigation, viewscreen] }
