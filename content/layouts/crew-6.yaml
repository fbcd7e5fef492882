stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Captain, cards: [viewscreen] }
  - { name: Lookout, cards: [viewscreen] }
  - { name: Navigator, cards: [viewscreen] }
  - { name: First Officer, cards: [viewscreen] }
  - { name: Science, cards: [viewscreen] }
