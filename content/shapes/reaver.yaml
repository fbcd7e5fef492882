# A thin boat slung beside three huge torpedo tubes, under a ragged sail.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Boat
  - material: windows
    sections:
      - [-0.08, 0, -0.42, 0.08, 0.08]
      - [-0.08, 0, -0.28, 0.11, 0.11]
      - [-0.08, 0, -0.05, 0.08, 0.08]
      - [-0.08, -0.01, 0.1, 0.06, 0.05]
  - material: trim
    profile: deck
    sections: [[-0.08, 0.005, 0.02, 0.1, 0.09], [-0.08, 0, 0.12, 0.09, 0.07], [-0.08, -0.03, 0.26, 0.006, 0.006]]
  - material: glass
    profile: deck
    sections: [[-0.08, 0.05, 0.025, 0.05, 0.016], [-0.08, 0.036, 0.12, 0.044, 0.012]]
  - material: hull
    profile: blade
    axis: y
    sections: [[-0.08, 0.04, -0.26, 0.022, 0.2], [-0.11, 0.17, -0.3, 0.012, 0.11], [-0.13, 0.3, -0.44, 0.003, 0.006]]
  - material: trim
    profile: blade
    axis: y
    row: { count: 2, step: [0, -0.02, 0.075] }
    sections: [[-0.08, 0.03, -0.13, 0.014, 0.06], [-0.1, 0.16, -0.2, 0.003, 0.004]]
  - material: beacon
    sections: [[-0.13, 0.3, -0.443, 0.006, 0.006], [-0.13, 0.3, -0.437, 0.006, 0.006]]
  # Tubes
  - material: hull
    profile: round
    hole: 0.8
    row: { count: 2, step: [0.112, -0.03, -0.13] }
    sections: [[0.04, 0.05, -0.16, 0.09, 0.09], [0.04, 0.05, -0.13, 0.1, 0.1], [0.04, 0.05, 0.41, 0.1, 0.1]]
  - material: trim
    profile: round
    hole: 0.8
    row: { count: 2, step: [0.112, -0.03, -0.13] }
    sections: [[0.04, 0.05, 0.33, 0.112, 0.112], [0.04, 0.05, 0.42, 0.112, 0.112]]
  - material: dark
    profile: round
    row: { count: 2, step: [0.112, -0.03, -0.13] }
    sections: [[0.04, 0.05, -0.15, 0.076, 0.076], [0.04, 0.05, 0.45, 0.076, 0.076], [0.04, 0.05, 0.5, 0.012, 0.012]]
  - material: glow
    profile: round
    row: { count: 2, step: [0.112, -0.03, -0.13] }
    sections: [[0.04, 0.05, 0.425, 0.08, 0.08], [0.04, 0.05, 0.435, 0.08, 0.08]]
  - material: hull
    profile: round
    hole: 0.8
    sections: [[0.06, -0.07, -0.33, 0.1, 0.1], [0.06, -0.07, 0.15, 0.1, 0.1]]
  - material: trim
    profile: round
    sections: [[0.06, -0.07, -0.34, 0.078, 0.078], [0.06, -0.07, 0.19, 0.078, 0.078], [0.06, -0.07, 0.24, 0.012, 0.012]]
  - material: dark
    hole: 0.86
    row: { count: 2, step: [0, 0, 0.19] }
    sections: [[0.06, -0.005, -0.125, 0.3, 0.24], [0.06, -0.005, -0.1, 0.3, 0.24]]
  # Outrigger and engines
  - material: dark
    profile: blade
    axis: x
    sections: [[-0.28, -0.11, -0.3, 0.07, 0.016], [-0.09, -0.01, -0.24, 0.13, 0.03], [0.06, 0, -0.22, 0.1, 0.04]]
  - material: hull
    sections:
      - [-0.28, -0.11, -0.41, 0.06, 0.06]
      - [-0.28, -0.11, -0.24, 0.066, 0.066]
      - [-0.28, -0.11, -0.03, 0.004, 0.004]
  - material: dark
    profile: round
    hole: 0.84
    sections: [[-0.08, 0, -0.5, 0.1, 0.1], [-0.08, 0, -0.462, 0.112, 0.112], [-0.08, 0, -0.39, 0.09, 0.09]]
  - material: engine
    profile: round
    sections: [[-0.08, 0, -0.492, 0.08, 0.08], [-0.08, 0, -0.48, 0.08, 0.08]]
  - material: dark
    profile: round
    hole: 0.84
    sections:
      - [-0.28, -0.11, -0.45, 0.054, 0.054]
      - [-0.28, -0.11, -0.429, 0.06, 0.06]
      - [-0.28, -0.11, -0.39, 0.049, 0.049]
  - material: engine
    profile: round
    sections: [[-0.28, -0.11, -0.442, 0.043, 0.043], [-0.28, -0.11, -0.43, 0.043, 0.043]]
