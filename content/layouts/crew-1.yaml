stations:
  - { name: Helm, cards: [pilot, viewscreen] }
