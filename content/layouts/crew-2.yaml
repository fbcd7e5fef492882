stations:
  - { name: Helm, cards: [pilot, power, coolant, captain, objectives, viewscreen] }
  - { name: Weapons, cards: [targeting, sensors, navigation, viewscreen] }
