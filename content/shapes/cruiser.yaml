# A hammerhead bow, a long gun deck and a stepped citadel between two hangar pods.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Armour above and below a trench of windows
  - material: hull
    profile: deck
    sections:
      - [0, 0.024, -0.43, 0.17, 0.026]
      - [0, 0.028, -0.36, 0.24, 0.036]
      - [0, 0.028, -0.14, 0.22, 0.036]
      - [0, 0.026, -0.06, 0.15, 0.032]
      - [0, 0.023, 0.26, 0.12, 0.026]
      - [0, 0.018, 0.46, 0.08, 0.016]
  - material: windows
    profile: box
    sections:
      - [0, 0, -0.44, 0.15, 0.028]
      - [0, 0, -0.36, 0.215, 0.028]
      - [0, 0, -0.14, 0.198, 0.028]
      - [0, 0, -0.06, 0.13, 0.028]
      - [0, 0, 0.47, 0.066, 0.026]
  - material: hull
    sections:
      - [0, -0.026, -0.43, 0.16, 0.028]
      - [0, -0.034, -0.36, 0.23, 0.046]
      - [0, -0.034, -0.14, 0.21, 0.046]
      - [0, -0.03, -0.06, 0.145, 0.038]
      - [0, -0.026, 0.26, 0.115, 0.03]
      - [0, -0.02, 0.46, 0.075, 0.018]
  - material: trim
    profile: box
    mirror: true
    sections:
      - [0.033, 0.0415, -0.06, 0.009, 0.003]
      - [0.027, 0.0355, 0.26, 0.008, 0.003]
      - [0.018, 0.0258, 0.455, 0.006, 0.003]
  # Hammerhead
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections: [[0, 0, 0.42, 0.16, 0.056], [0.07, 0, 0.41, 0.13, 0.044], [0.145, 0, 0.385, 0.075, 0.024]]
  - material: windows
    mirror: true
    sections:
      - [0.15, 0, 0.29, 0.012, 0.02]
      - [0.15, 0, 0.33, 0.028, 0.054]
      - [0.15, 0, 0.43, 0.028, 0.054]
      - [0.15, 0, 0.49, 0.008, 0.016]
  - material: trim
    profile: blade
    axis: x
    mirror: true
    sections: [[0.09, 0, 0.4033, 0.119, 0.042], [0.115, 0, 0.395, 0.101, 0.035]]
  - material: dark
    mirror: true
    sections: [[0.012, 0, 0.47, 0.014, 0.014], [0.012, 0, 0.5, 0.014, 0.014]]
  - material: beacon
    profile: box
    mirror: true
    sections: [[0.15, 0.029, 0.3385, 0.003, 0.003], [0.15, 0.029, 0.3415, 0.003, 0.003]]
  # Citadel
  - material: windows
    profile: deck
    sections:
      - [0, 0.052, -0.38, 0.09, 0.018]
      - [0, 0.058, -0.34, 0.125, 0.03]
      - [0, 0.058, -0.16, 0.11, 0.03]
      - [0, 0.048, -0.08, 0.05, 0.012]
  - material: windows
    profile: deck
    sections:
      - [0, 0.08, -0.33, 0.05, 0.018]
      - [0, 0.084, -0.3, 0.07, 0.026]
      - [0, 0.084, -0.22, 0.062, 0.026]
      - [0, 0.075, -0.17, 0.03, 0.008]
  - material: windows
    axis: y
    sections: [[0, 0.09, -0.275, 0.028, 0.06], [0, 0.128, -0.285, 0.02, 0.036]]
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections: [[0, 0.132, -0.28, 0.058, 0.015], [0.05, 0.132, -0.29, 0.022, 0.007]]
  - material: dark
    profile: box
    axis: y
    mirror: true
    sections: [[0.008, 0.136, -0.29, 0.003, 0.008], [0.008, 0.185, -0.295, 0.001, 0.002]]
  - material: beacon
    profile: box
    sections: [[0, 0.143, -0.2815, 0.003, 0.003], [0, 0.143, -0.2785, 0.003, 0.003]]
  # Batteries
  - material: hull
    profile: deck
    row: { count: 4, step: [0, -0.0018, 0.08] }
    sections:
      - [0, 0.044, -0.0262, 0.0216, 0.0135]
      - [0, 0.0467, -0.0181, 0.0324, 0.0189]
      - [0, 0.0467, -0.0019, 0.0324, 0.0189]
      - [0, 0.044, 0.0089, 0.0189, 0.0095]
  - material: dark
    profile: box
    row: { count: 4, step: [0, -0.0018, 0.08] }
    mirror: true
    sections: [[0.0054, 0.0494, -0.0006, 0.0038, 0.0038], [0.0054, 0.0494, 0.0453, 0.0038, 0.0038]]
  - material: dark
    row: { count: 9, step: [-0.002, 0, 0.034] }
    mirror: true
    sections: [[0.066, 0.004, -0.026, 0.022, 0.016], [0.066, 0.004, -0.014, 0.022, 0.016]]
  - material: dark
    profile: box
    row: { count: 8, step: [-0.0006, 0, 0.025] }
    mirror: true
    sections: [[0.064, 0.047, -0.345, 0.014, 0.006], [0.064, 0.047, -0.335, 0.014, 0.006]]
  # Hangar pods
  - material: dark
    axis: x
    row: { count: 2, step: [0, 0, 0.13] }
    mirror: true
    sections: [[0.09, -0.005, -0.33, 0.05, 0.02], [0.16, -0.012, -0.33, 0.04, 0.016]]
  - material: windows
    mirror: true
    sections:
      - [0.175, -0.012, -0.44, 0.05, 0.042]
      - [0.175, -0.012, -0.39, 0.066, 0.058]
      - [0.175, -0.012, -0.14, 0.066, 0.058]
      - [0.175, -0.014, -0.07, 0.048, 0.034]
  - material: trim
    profile: box
    mirror: true
    sections: [[0.175, 0.017, -0.385, 0.022, 0.003], [0.175, 0.017, -0.145, 0.022, 0.003]]
  - material: glow
    hole: 0.8
    mirror: true
    sections: [[0.175, -0.014, -0.0715, 0.038, 0.022], [0.175, -0.014, -0.0685, 0.038, 0.022]]
  - material: hull
    profile: blade
    axis: y
    sections: [[0, -0.125, -0.33, 0.005, 0.04], [0, -0.05, -0.25, 0.016, 0.17]]
  # Engines
  - material: dark
    profile: round
    hole: 0.84
    mirror: true
    sections:
      - [0.175, -0.012, -0.475, 0.04, 0.036]
      - [0.175, -0.012, -0.4575, 0.0448, 0.0403]
      - [0.175, -0.012, -0.425, 0.036, 0.0324]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.175, -0.012, -0.47, 0.032, 0.0288], [0.175, -0.012, -0.46, 0.032, 0.0288]]
  - material: dark
    profile: round
    hole: 0.84
    sections: [[0, 0, -0.5, 0.06, 0.06], [0, 0, -0.4685, 0.0672, 0.0672], [0, 0, -0.41, 0.054, 0.054]]
  - material: engine
    profile: round
    sections: [[0, 0, -0.491, 0.048, 0.048], [0, 0, -0.473, 0.048, 0.048]]
  - material: dark
    profile: round
    hole: 0.84
    mirror: true
    sections: [[0.062, 0, -0.48, 0.048, 0.048], [0.062, 0, -0.452, 0.0538, 0.0538], [0.062, 0, -0.4, 0.0432, 0.0432]]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.062, 0, -0.472, 0.0384, 0.0384], [0.062, 0, -0.456, 0.0384, 0.0384]]
