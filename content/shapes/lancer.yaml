# A needle built round one long gun, with a spire and a cross of fins at the breech.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Gun
  - material: dark
    profile: round
    sections: [[0, 0, -0.1, 0.034, 0.034], [0, 0, 0.46, 0.02, 0.02]]
  - material: hull
    profile: blade
    mirror: true
    sections:
      - [0.03, 0, -0.16, 0.04, 0.05]
      - [0.027, 0, 0.1, 0.022, 0.03]
      - [0.018, 0, 0.42, 0.012, 0.016]
      - [0.014, 0, 0.5, 0.002, 0.003]
  - material: trim
    profile: round
    hole: 0.7
    row: { count: 4, step: [0, 0, 0.085] }
    sections: [[0, 0, 0.03, 0.084, 0.084], [0, 0, 0.05, 0.076, 0.076]]
  - material: glow
    profile: round
    row: { count: 4, step: [0, 0, 0.085] }
    sections: [[0, 0, 0.065, 0.035, 0.035], [0, 0, 0.1, 0.035, 0.035]]
  - material: beacon
    sections: [[0, 0, 0.459, 0.008, 0.008], [0, 0, 0.467, 0.008, 0.008]]
  # Nave and spire
  - material: windows
    sections: [[0, 0, -0.45, 0.07, 0.07], [0, 0, -0.36, 0.11, 0.1], [0, 0, -0.16, 0.09, 0.085], [0, 0, 0, 0.05, 0.05]]
  - material: hull
    profile: deck
    sections:
      - [0, 0.04, -0.43, 0.05, 0.02]
      - [0, 0.056, -0.35, 0.08, 0.04]
      - [0, 0.05, -0.16, 0.064, 0.034]
      - [0, 0.028, 0, 0.02, 0.01]
  - material: trim
    profile: box
    sections: [[0, 0.076, -0.35, 0.018, 0.004], [0, 0.067, -0.16, 0.016, 0.004], [0, 0.033, 0, 0.006, 0.004]]
  - material: windows
    axis: y
    sections: [[0, 0.06, -0.33, 0.04, 0.04], [0, 0.13, -0.33, 0.032, 0.032]]
  - material: trim
    axis: y
    sections: [[0, 0.13, -0.33, 0.042, 0.042], [0, 0.15, -0.33, 0.02, 0.02], [0, 0.24, -0.33, 0.002, 0.002]]
  - material: hull
    axis: y
    row: { count: 3, step: [-0.004, -0.008, 0.05] }
    mirror: true
    sections:
      - [0.052, 0.02, -0.27, 0.014, 0.018]
      - [0.052, 0.075, -0.27, 0.01, 0.012]
      - [0.052, 0.115, -0.27, 0.001, 0.001]
  # Fins
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections: [[0.04, 0, -0.33, 0.22, 0.03], [0.09, 0, -0.37, 0.1, 0.018], [0.19, 0, -0.38, 0.06, 0.01]]
  - material: trim
    mirror: true
    sections: [[0.19, 0, -0.48, 0.002, 0.002], [0.19, 0, -0.39, 0.022, 0.03], [0.19, 0, -0.2, 0.002, 0.002]]
  - material: hull
    profile: blade
    axis: y
    sections: [[0, -0.2, -0.39, 0.003, 0.01], [0, -0.09, -0.36, 0.012, 0.08], [0, -0.04, -0.31, 0.02, 0.22]]
  - material: beacon
    mirror: true
    sections: [[0.19, 0.017, -0.392, 0.004, 0.004], [0.19, 0.017, -0.388, 0.004, 0.004]]
  # Engine
  - material: trim
    profile: round
    hole: 0.84
    sections: [[0, 0, -0.5, 0.07, 0.07], [0, 0, -0.475, 0.078, 0.078], [0, 0, -0.43, 0.063, 0.063]]
  - material: engine
    profile: round
    sections: [[0, 0, -0.492, 0.056, 0.056], [0, 0, -0.48, 0.056, 0.056]]
