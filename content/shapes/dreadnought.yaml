# A buttressed slab with two decks of broadside guns, a ram and a domed citadel.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Slab
  - material: windows
    profile: box
    sections: [[0, 0, -0.45, 0.26, 0.11], [0, 0, 0.3, 0.26, 0.11], [0, 0, 0.42, 0.1, 0.08]]
  - material: hull
    profile: deck
    sections: [[0, 0.062, -0.46, 0.29, 0.03], [0, 0.066, 0.3, 0.3, 0.038], [0, 0.045, 0.47, 0.06, 0.016]]
  - material: hull
    sections: [[0, -0.064, -0.46, 0.28, 0.03], [0, -0.07, 0.3, 0.29, 0.046], [0, -0.05, 0.47, 0.06, 0.02]]
  - material: trim
    profile: blade
    axis: y
    sections:
      - [0, -0.14, 0.43, 0.01, 0.08]
      - [0, -0.04, 0.42, 0.07, 0.16]
      - [0, 0.06, 0.4, 0.06, 0.14]
      - [0, 0.13, 0.44, 0.004, 0.02]
  - material: trim
    profile: box
    mirror: true
    sections: [[0.07, 0.078, -0.45, 0.02, 0.004], [0.072, 0.085, 0.3, 0.02, 0.004], [0.014, 0.054, 0.465, 0.006, 0.004]]
  # Broadsides
  - material: trim
    axis: x
    row: { count: 7, step: [0, 0, 0.095] }
    mirror: true
    sections: [[0.12, 0, -0.345, 0.056, 0.09], [0.155, 0, -0.345, 0.046, 0.08]]
  - material: dark
    axis: x
    row: { count: 7, step: [0, 0, 0.095] }
    mirror: true
    sections:
      - [0.15, 0.02, -0.345, 0.024, 0.024]
      - [0.18, 0.02, -0.345, 0.018, 0.018]
      - [0.245, 0.02, -0.345, 0.016, 0.016]
  - material: dark
    axis: x
    row: { count: 7, step: [0, 0, 0.095] }
    mirror: true
    sections:
      - [0.15, -0.02, -0.345, 0.024, 0.024]
      - [0.18, -0.02, -0.345, 0.018, 0.018]
      - [0.245, -0.02, -0.345, 0.016, 0.016]
  - material: glow
    profile: box
    row: { count: 7, step: [0, 0, 0.095] }
    mirror: true
    sections: [[0.155, 0, -0.36, 0.004, 0.005], [0.155, 0, -0.33, 0.004, 0.005]]
  - material: hull
    axis: y
    row: { count: 8, step: [0, 0, 0.095] }
    mirror: true
    sections:
      - [0.14, -0.09, -0.392, 0.014, 0.016]
      - [0.155, 0.05, -0.392, 0.036, 0.024]
      - [0.148, 0.16, -0.392, 0.002, 0.002]
  # Citadel
  - material: windows
    profile: deck
    sections: [[0, 0.1, -0.42, 0.13, 0.05], [0, 0.105, 0.08, 0.11, 0.05], [0, 0.088, 0.24, 0.03, 0.012]]
  - material: glow
    profile: box
    sections: [[0, 0.129, -0.12, 0.012, 0.004], [0, 0.131, 0.075, 0.012, 0.004]]
  - material: windows
    profile: round
    axis: y
    sections: [[0, 0.11, -0.24, 0.125, 0.125], [0, 0.17, -0.24, 0.125, 0.125]]
  - material: trim
    profile: round
    axis: y
    sections:
      - [0, 0.17, -0.24, 0.138, 0.138]
      - [0, 0.205, -0.24, 0.118, 0.118]
      - [0, 0.232, -0.24, 0.07, 0.07]
      - [0, 0.245, -0.24, 0.02, 0.02]
      - [0, 0.33, -0.24, 0.002, 0.002]
  - material: beacon
    sections: [[0, 0.33, -0.241, 0.003, 0.003], [0, 0.33, -0.238, 0.003, 0.003]]
  # Engines
  - material: dark
    hole: 0.84
    row: { count: 3, step: [0.09, 0, 0] }
    sections: [[-0.09, 0, -0.5, 0.076, 0.1], [-0.09, 0, -0.475, 0.085, 0.112], [-0.09, 0, -0.43, 0.068, 0.09]]
  - material: engine
    row: { count: 3, step: [0.09, 0, 0] }
    sections: [[-0.09, 0, -0.492, 0.061, 0.08], [-0.09, 0, -0.48, 0.061, 0.08]]
