# A single seat between two engines, under forward-swept wings.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Fuselage and canopy
  - material: hull
    profile: blade
    sections:
      - [0, 0, -0.38, 0.16, 0.08]
      - [0, 0.008, -0.2, 0.24, 0.12]
      - [0, 0.004, 0.05, 0.17, 0.1]
      - [0, -0.012, 0.3, 0.09, 0.055]
      - [0, -0.028, 0.5, 0.014, 0.01]
  - material: glass
    profile: round
    sections:
      - [0, 0.05, -0.06, 0.04, 0.03]
      - [0, 0.052, 0.02, 0.076, 0.075]
      - [0, 0.04, 0.12, 0.068, 0.07]
      - [0, 0.012, 0.25, 0.02, 0.02]
  - material: trim
    profile: deck
    sections: [[0, 0.042, -0.36, 0.03, 0.01], [0, 0.068, -0.2, 0.07, 0.03], [0, 0.066, 0, 0.066, 0.045]]
  # Forward-swept wings, tipped with guns
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections: [[0.08, 0, -0.17, 0.42, 0.05], [0.21, -0.005, -0.2, 0.24, 0.028], [0.42, -0.05, -0.04, 0.11, 0.012]]
  - material: trim
    profile: blade
    axis: x
    mirror: true
    sections: [[0.3, -0.0243, -0.1314, 0.19, 0.025], [0.36, -0.037, -0.0857, 0.152, 0.02]]
  - material: dark
    mirror: true
    sections:
      - [0.425, -0.05, -0.14, 0.014, 0.014]
      - [0.425, -0.05, -0.1, 0.03, 0.03]
      - [0.425, -0.05, 0.06, 0.028, 0.028]
      - [0.425, -0.05, 0.08, 0.011, 0.011]
      - [0.425, -0.05, 0.27, 0.009, 0.009]
  - material: trim
    profile: blade
    axis: x
    mirror: true
    sections: [[0.04, -0.008, 0.22, 0.13, 0.014], [0.14, -0.016, 0.17, 0.035, 0.005]]
  - material: beacon
    profile: box
    mirror: true
    sections: [[0.425, -0.05, -0.151, 0.01, 0.01], [0.425, -0.05, -0.141, 0.01, 0.01]]
  # Engines and fins
  - material: hull
    mirror: true
    sections:
      - [0.115, 0.016, -0.42, 0.1, 0.1]
      - [0.115, 0.016, -0.3, 0.118, 0.115]
      - [0.115, 0.012, -0.1, 0.1, 0.095]
      - [0.115, 0.006, -0.04, 0.08, 0.07]
  - material: dark
    mirror: true
    sections: [[0.115, 0.006, -0.046, 0.066, 0.054], [0.115, 0.006, -0.034, 0.066, 0.054]]
  - material: dark
    profile: box
    row: { count: 5, step: [0, -0.0015, 0.026] }
    mirror: true
    sections: [[0.115, 0.071, -0.286, 0.044, 0.008], [0.115, 0.071, -0.274, 0.044, 0.008]]
  - material: dark
    profile: round
    hole: 0.84
    mirror: true
    sections:
      - [0.115, 0.016, -0.5, 0.088, 0.088]
      - [0.115, 0.016, -0.465, 0.0986, 0.0986]
      - [0.115, 0.016, -0.4, 0.0792, 0.0792]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.115, 0.016, -0.49, 0.0704, 0.0704], [0.115, 0.016, -0.47, 0.0704, 0.0704]]
  - material: trim
    profile: blade
    axis: y
    mirror: true
    sections: [[0.14, 0.055, -0.32, 0.018, 0.19], [0.215, 0.2, -0.44, 0.006, 0.06]]
