# A flat crescent with its horns forward, a sting between them and one eye on its back.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Crescent
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections:
      - [0, 0, -0.3, 0.4, 0.075]
      - [0.12, 0, -0.28, 0.38, 0.062]
      - [0.24, 0, -0.215, 0.37, 0.046]
      - [0.34, 0, -0.11, 0.38, 0.034]
      - [0.41, 0, 0.01, 0.37, 0.026]
      - [0.46, 0, 0.11, 0.16, 0.012]
  - material: hull
    profile: blade
    mirror: true
    sections:
      - [0.36, 0, -0.14, 0.12, 0.032]
      - [0.415, 0, 0.06, 0.11, 0.03]
      - [0.41, -0.012, 0.22, 0.085, 0.026]
      - [0.365, -0.045, 0.38, 0.045, 0.018]
      - [0.29, -0.1, 0.5, 0.004, 0.004]
  - material: trim
    profile: blade
    mirror: true
    sections: [[0.388, -0.028, 0.3, 0.069, 0.026], [0.365, -0.045, 0.38, 0.049, 0.022], [0.29, -0.1, 0.5, 0.008, 0.008]]
  # Seams
  - material: glow
    profile: box
    axis: x
    mirror: true
    sections:
      - [0, 0, -0.1, 0.014, 0.007]
      - [0.12, 0, -0.09, 0.014, 0.007]
      - [0.24, 0, -0.03, 0.014, 0.007]
      - [0.34, 0, 0.08, 0.014, 0.007]
      - [0.366, 0, 0.14, 0.024, 0.007]
  - material: trim
    profile: box
    axis: x
    mirror: true
    sections:
      - [0, 0, -0.348, 0.05, 0.079]
      - [0.12, 0, -0.326, 0.05, 0.066]
      - [0.24, 0, -0.259, 0.05, 0.05]
      - [0.34, 0, -0.156, 0.05, 0.038]
      - [0.41, 0, -0.034, 0.05, 0.03]
  - material: glow
    profile: box
    axis: x
    mirror: true
    sections:
      - [0, 0, -0.252, 0.008, 0.079]
      - [0.12, 0, -0.234, 0.008, 0.066]
      - [0.24, 0, -0.171, 0.008, 0.05]
      - [0.34, 0, -0.064, 0.008, 0.038]
      - [0.41, 0, 0.054, 0.008, 0.03]
  # Eye
  - material: hull
    profile: blade
    sections:
      - [0, 0, -0.47, 0.06, 0.04]
      - [0, 0, -0.3, 0.17, 0.115]
      - [0, 0, -0.14, 0.11, 0.08]
      - [0, 0, 0.06, 0.004, 0.004]
  - material: trim
    profile: round
    axis: y
    hole: 0.7
    sections: [[0, -0.062, -0.28, 0.1, 0.1], [0, 0, -0.28, 0.14, 0.14], [0, 0.064, -0.28, 0.1, 0.1]]
  - material: glow
    profile: round
    axis: y
    sections: [[0, -0.064, -0.28, 0.04, 0.04], [0, 0, -0.28, 0.09, 0.09], [0, 0.066, -0.28, 0.04, 0.04]]
  - material: beacon
    sections: [[0, 0, 0.056, 0.008, 0.008], [0, 0, 0.064, 0.008, 0.008]]
  # Barbs and engines
  - material: hull
    profile: blade
    axis: y
    mirror: true
    sections: [[0.17, 0.01, -0.29, 0.02, 0.2], [0.15, 0.08, -0.31, 0.012, 0.09], [0.11, 0.14, -0.2, 0.003, 0.006]]
  - material: trim
    profile: blade
    row: { count: 2, step: [0.115, 0, 0.13] }
    mirror: true
    sections: [[0.25, 0, -0.5, 0.003, 0.003], [0.235, 0, -0.34, 0.05, 0.022]]
  - material: engine
    profile: box
    mirror: true
    sections: [[0.085, 0, -0.49, 0.06, 0.012], [0.085, 0, -0.44, 0.07, 0.018]]
