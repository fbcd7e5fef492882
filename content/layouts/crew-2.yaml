stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Captain, cards: [viewscreen] }
