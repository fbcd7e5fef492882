stations:
  - { name: Helm, cards: [pilot, targeting, sensors, navigation, power, coolant, captain, viewscreen] }
