stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Navigator, cards: [navigation, viewscreen] }
  - { name: Captain, cards: [viewscreen] }
  - { name: Lookout, cards: [viewscreen] }
  - { name: First Officer, cards: [viewscreen] }
  - { name: Science, cards: [viewscreen] }
  - { name: Engineer, cards: [viewscreen] }
  - { name: Communications, cards: [viewscreen] }
