stations:
  - { name: Helm, cards: [pilot, captain, objectives, viewscreen] }
  - { name: Weapons, cards: [targeting, power, coolant, viewscreen] }
  - { name: Science, cards: [sensors, navigation, viewscreen] }
