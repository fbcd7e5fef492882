# One eye in a ring, held by three claws set evenly around the line of flight.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Core
  - material: hull
    profile: round
    sections: [[0, 0, -0.34, 0.08, 0.08], [0, 0, -0.14, 0.25, 0.25], [0, 0, 0, 0.25, 0.25], [0, 0, 0.1, 0.16, 0.16]]
  - material: glow
    profile: round
    sections: [[0, 0, -0.08, 0.256, 0.256], [0, 0, -0.062, 0.256, 0.256]]
  - material: trim
    profile: round
    hole: 0.72
    sections: [[0, 0, 0.06, 0.21, 0.21], [0, 0, 0.15, 0.15, 0.15]]
  - material: glow
    profile: round
    sections: [[0, 0, 0.1, 0.1, 0.1], [0, 0, 0.15, 0.08, 0.08], [0, 0, 0.17, 0.03, 0.03]]
  - material: beacon
    sections: [[0, 0, 0.165, 0.014, 0.014], [0, 0, 0.179, 0.014, 0.014]]
  - material: trim
    profile: round
    hole: 0.88
    sections: [[0, 0, -0.2, 0.46, 0.46], [0, 0, -0.15, 0.48, 0.48]]
  # Upper claw
  - material: hull
    sections:
      - [0, 0.27, -0.5, 0.006, 0.006]
      - [0, 0.34, -0.16, 0.13, 0.13]
      - [0, 0.33, 0.1, 0.09, 0.09]
      - [0, 0.15, 0.5, 0.005, 0.005]
  - material: trim
    sections: [[0, 0.267, 0.24, 0.065, 0.065], [0, 0.15, 0.5, 0.01, 0.01]]
  - material: glow
    sections: [[0, 0.335, -0.04, 0.118, 0.118], [0, 0.335, -0.02, 0.114, 0.114]]
  - material: glow
    sections: [[0, 0.281, 0.21, 0.073, 0.073], [0, 0.267, 0.24, 0.066, 0.066]]
  - material: dark
    profile: blade
    axis: y
    sections: [[0, 0.09, -0.08, 0.044, 0.2], [0, 0.335, -0.15, 0.035, 0.13]]
  # Lower claws
  - material: hull
    mirror: true
    sections:
      - [0.234, -0.135, -0.5, 0.006, 0.006]
      - [0.294, -0.17, -0.16, 0.13, 0.13]
      - [0.286, -0.165, 0.1, 0.09, 0.09]
      - [0.13, -0.075, 0.5, 0.005, 0.005]
  - material: trim
    mirror: true
    sections: [[0.231, -0.134, 0.24, 0.065, 0.065], [0.13, -0.075, 0.5, 0.01, 0.01]]
  - material: glow
    mirror: true
    sections: [[0.29, -0.168, -0.04, 0.118, 0.118], [0.29, -0.167, -0.02, 0.114, 0.114]]
  - material: glow
    mirror: true
    sections: [[0.243, -0.14, 0.21, 0.073, 0.073], [0.231, -0.134, 0.24, 0.066, 0.066]]
  - material: dark
    profile: blade
    axis: x
    mirror: true
    sections: [[0.08, -0.046, -0.08, 0.2, 0.05], [0.29, -0.168, -0.15, 0.13, 0.04]]
  # Engine
  - material: dark
    profile: round
    hole: 0.84
    sections: [[0, 0, -0.41, 0.09, 0.09], [0, 0, -0.378, 0.101, 0.101], [0, 0, -0.32, 0.081, 0.081]]
  - material: engine
    profile: round
    sections: [[0, 0, -0.402, 0.072, 0.072], [0, 0, -0.39, 0.072, 0.072]]
