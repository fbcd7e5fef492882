# A cross-shaped missile ship: launch cells down the nave and on both transepts, and twin spires aft.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Nave
  - material: windows
    sections:
      - [0, 0, -0.45, 0.11, 0.07]
      - [0, 0, -0.38, 0.15, 0.09]
      - [0, 0, 0.26, 0.125, 0.08]
      - [0, 0, 0.38, 0.06, 0.06]
  - material: hull
    profile: deck
    sections:
      - [0, 0.04, -0.44, 0.11, 0.02]
      - [0, 0.048, -0.38, 0.165, 0.034]
      - [0, 0.044, 0.27, 0.145, 0.034]
      - [0, 0.03, 0.5, 0.006, 0.008]
  - material: hull
    axis: y
    sections: [[0, -0.15, 0.27, 0.004, 0.03], [0, -0.05, 0.3, 0.04, 0.2], [0, 0.03, 0.38, 0.03, 0.23]]
  - material: trim
    profile: blade
    sections:
      - [0, -0.04, -0.4, 0.1, 0.03]
      - [0, -0.045, -0.3, 0.16, 0.036]
      - [0, -0.04, 0.26, 0.135, 0.03]
      - [0, -0.02, 0.4, 0.02, 0.01]
  - material: trim
    profile: box
    sections: [[0, 0.066, -0.3, 0.012, 0.005], [0, 0.062, 0.27, 0.012, 0.005], [0, 0.035, 0.495, 0.003, 0.003]]
  # Launch cells
  - material: dark
    axis: y
    hole: 0.7
    row: { count: 6, step: [0, 0, 0.042] }
    mirror: true
    sections: [[0.028, 0.05, 0.03, 0.04, 0.038], [0.028, 0.082, 0.03, 0.036, 0.034]]
  - material: glow
    axis: y
    row: { count: 6, step: [0, 0, 0.042] }
    mirror: true
    sections: [[0.028, 0.06, 0.03, 0.022, 0.022], [0.028, 0.086, 0.03, 0.012, 0.012]]
  # Transepts
  - material: windows
    axis: x
    mirror: true
    sections: [[0.05, 0, -0.1, 0.12, 0.06], [0.24, 0, -0.1, 0.11, 0.05]]
  - material: hull
    mirror: true
    sections: [[0.22, 0, -0.25, 0.02, 0.03], [0.22, 0, -0.18, 0.09, 0.13], [0.22, 0, 0.02, 0.09, 0.13]]
  - material: trim
    hole: 0.8
    mirror: true
    sections: [[0.22, 0, -0.02, 0.096, 0.136], [0.22, 0, 0.028, 0.096, 0.136]]
  - material: dark
    profile: round
    row: { count: 3, step: [0, 0.034, 0] }
    mirror: true
    sections: [[0.22, -0.034, 0.02, 0.03, 0.03], [0.22, -0.034, 0.05, 0.028, 0.028], [0.22, -0.034, 0.08, 0.004, 0.004]]
  - material: glow
    profile: box
    mirror: true
    sections: [[0.22, 0.065, -0.17, 0.014, 0.004], [0.22, 0.065, -0.04, 0.014, 0.004]]
  # Spires
  - material: windows
    profile: deck
    sections: [[0, 0.08, -0.37, 0.1, 0.05], [0, 0.08, -0.2, 0.09, 0.05], [0, 0.065, -0.08, 0.03, 0.012]]
  - material: windows
    axis: y
    mirror: true
    sections: [[0.055, 0.05, -0.35, 0.046, 0.046], [0.055, 0.15, -0.35, 0.038, 0.038]]
  - material: trim
    axis: y
    mirror: true
    sections: [[0.055, 0.15, -0.35, 0.05, 0.05], [0.055, 0.17, -0.35, 0.026, 0.026], [0.055, 0.27, -0.35, 0.002, 0.002]]
  - material: hull
    axis: y
    row: { count: 3, step: [0, 0, 0.05] }
    mirror: true
    sections: [[0.074, -0.02, -0.3, 0.02, 0.02], [0.08, 0.07, -0.3, 0.014, 0.014], [0.08, 0.13, -0.3, 0.001, 0.001]]
  - material: beacon
    mirror: true
    sections: [[0.055, 0.27, -0.352, 0.004, 0.004], [0.055, 0.27, -0.348, 0.004, 0.004]]
  # Engines
  - material: trim
    profile: round
    hole: 0.84
    mirror: true
    sections: [[0.038, 0, -0.5, 0.06, 0.06], [0.038, 0, -0.475, 0.067, 0.067], [0.038, 0, -0.43, 0.054, 0.054]]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.038, 0, -0.492, 0.048, 0.048], [0.038, 0, -0.48, 0.048, 0.048]]
