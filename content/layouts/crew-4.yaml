stations:
  - { name: Helm, cards: [pilot, viewscreen] }
  - { name: Navigator, cards: [navigation, viewscreen] }
  - { name: Captain, cards: [viewscreen] }
  - { name: Lookout, cards: [viewscreen] }
