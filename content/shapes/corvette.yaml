# A raider with a gun between two mandibles, and drooping wings.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Hull
  - material: windows
    sections:
      - [0, 0, -0.4, 0.15, 0.08]
      - [0, 0, -0.3, 0.19, 0.105]
      - [0, 0, -0.02, 0.16, 0.095]
      - [0, -0.005, 0.2, 0.1, 0.06]
      - [0, -0.008, 0.27, 0.06, 0.03]
  - material: hull
    profile: deck
    sections:
      - [0, 0.044, -0.38, 0.1, 0.02]
      - [0, 0.058, -0.28, 0.15, 0.04]
      - [0, 0.054, -0.05, 0.12, 0.04]
      - [0, 0.028, 0.18, 0.06, 0.016]
  - material: trim
    profile: box
    sections: [[0, 0.078, -0.28, 0.034, 0.004], [0, 0.074, -0.05, 0.03, 0.004], [0, 0.036, 0.18, 0.014, 0.004]]
  - material: glass
    profile: deck
    sections:
      - [0, 0.078, -0.12, 0.05, 0.012]
      - [0, 0.084, -0.08, 0.076, 0.03]
      - [0, 0.08, -0.02, 0.066, 0.028]
      - [0, 0.06, 0.04, 0.034, 0.008]
  - material: dark
    profile: box
    row: { count: 5, step: [0, -0.0003, 0.024] }
    mirror: true
    sections: [[0.034, 0.078, -0.265, 0.016, 0.008], [0.034, 0.078, -0.255, 0.016, 0.008]]
  - material: hull
    profile: deck
    sections:
      - [0, 0.052, 0.092, 0.024, 0.015]
      - [0, 0.055, 0.101, 0.036, 0.021]
      - [0, 0.055, 0.119, 0.036, 0.021]
      - [0, 0.052, 0.131, 0.021, 0.0105]
  - material: dark
    profile: box
    mirror: true
    sections: [[0.006, 0.058, 0.1205, 0.0042, 0.0042], [0.006, 0.058, 0.1715, 0.0042, 0.0042]]
  # Mandibles
  - material: hull
    profile: blade
    mirror: true
    sections:
      - [0.1, -0.008, -0.16, 0.06, 0.04]
      - [0.125, -0.008, -0.02, 0.13, 0.07]
      - [0.115, -0.012, 0.22, 0.1, 0.054]
      - [0.07, -0.018, 0.5, 0.014, 0.01]
  - material: trim
    profile: blade
    mirror: true
    sections:
      - [0.1165, -0.0114, 0.18, 0.109, 0.06]
      - [0.115, -0.012, 0.22, 0.104, 0.057]
      - [0.107, -0.013, 0.27, 0.089, 0.049]
  - material: glow
    profile: box
    mirror: true
    sections: [[0.062, -0.012, 0.2, 0.008, 0.007], [0.063, -0.017, 0.44, 0.005, 0.004]]
  - material: dark
    profile: box
    row: { count: 5, step: [-0.001, -0.0013, 0.028] }
    mirror: true
    sections: [[0.122, 0.024, -0.007, 0.03, 0.008], [0.122, 0.024, 0.007, 0.03, 0.008]]
  - material: dark
    sections: [[0, -0.008, 0.24, 0.016, 0.016], [0, -0.008, 0.4, 0.016, 0.016]]
  # Drooping wings
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections: [[0.07, 0.012, -0.26, 0.26, 0.044], [0.2, 0.012, -0.31, 0.17, 0.024], [0.33, -0.07, -0.38, 0.08, 0.01]]
  - material: trim
    profile: blade
    axis: x
    mirror: true
    sections: [[0.27, -0.032, -0.3477, 0.126, 0.02], [0.335, -0.073, -0.383, 0.082, 0.013]]
  - material: beacon
    profile: box
    mirror: true
    sections: [[0.337, -0.074, -0.4235, 0.007, 0.007], [0.337, -0.074, -0.4165, 0.007, 0.007]]
  # Engines
  - material: hull
    mirror: true
    sections:
      - [0.145, 0.022, -0.43, 0.064, 0.064]
      - [0.145, 0.022, -0.36, 0.078, 0.076]
      - [0.145, 0.02, -0.24, 0.068, 0.064]
      - [0.145, 0.014, -0.18, 0.03, 0.024]
  - material: dark
    profile: round
    hole: 0.84
    mirror: true
    sections:
      - [0.145, 0.022, -0.47, 0.054, 0.054]
      - [0.145, 0.022, -0.449, 0.0605, 0.0605]
      - [0.145, 0.022, -0.41, 0.0486, 0.0486]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.145, 0.022, -0.464, 0.0432, 0.0432], [0.145, 0.022, -0.452, 0.0432, 0.0432]]
  - material: dark
    hole: 0.84
    sections: [[0, 0, -0.5, 0.115, 0.07], [0, 0, -0.458, 0.1288, 0.0784], [0, 0, -0.38, 0.1035, 0.063]]
  - material: engine
    sections: [[0, 0, -0.488, 0.092, 0.056], [0, 0, -0.464, 0.092, 0.056]]
  - material: trim
    profile: blade
    axis: y
    sections: [[0, 0.06, -0.33, 0.014, 0.14], [0, 0.17, -0.43, 0.005, 0.04]]
