# A slim dart with a mail pod on its back, and a ring wing round one large engine.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Fuselage
  - material: hull
    profile: round
    sections:
      - [0, 0, -0.43, 0.1, 0.1]
      - [0, 0, -0.25, 0.135, 0.125]
      - [0, 0, 0, 0.12, 0.11]
      - [0, -0.006, 0.22, 0.08, 0.072]
      - [0, -0.016, 0.4, 0.032, 0.03]
      - [0, -0.02, 0.5, 0.004, 0.004]
  - material: trim
    profile: round
    sections: [[0, -0.012, 0.33, 0.055, 0.05], [0, -0.016, 0.4, 0.036, 0.034]]
  - material: glass
    profile: round
    sections:
      - [0, 0.036, 0.06, 0.04, 0.03]
      - [0, 0.034, 0.14, 0.062, 0.056]
      - [0, 0.018, 0.22, 0.054, 0.05]
      - [0, 0.002, 0.31, 0.016, 0.016]
  - material: windows
    sections: [[0, 0.006, -0.2, 0.134, 0.04], [0, 0.006, 0, 0.126, 0.04], [0, 0.002, 0.1, 0.09, 0.03]]
  # Mail pod
  - material: trim
    profile: deck
    sections:
      - [0, 0.055, -0.3, 0.04, 0.02]
      - [0, 0.064, -0.22, 0.07, 0.04]
      - [0, 0.06, -0.03, 0.066, 0.036]
      - [0, 0.046, 0.08, 0.03, 0.014]
  - material: cargo
    row: { count: 3, step: [0, -0.001, 0.056] }
    sections: [[0, 0.082, -0.21, 0.044, 0.026], [0, 0.082, -0.16, 0.044, 0.026]]
  # Wings
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections:
      - [0.03, -0.01, -0.1, 0.66, 0.036]
      - [0.09, -0.01, -0.24, 0.36, 0.022]
      - [0.19, -0.01, -0.365, 0.15, 0.012]
      - [0.26, -0.01, -0.45, 0.04, 0.006]
  - material: trim
    profile: blade
    axis: x
    mirror: true
    sections: [[0.2, -0.01, -0.377, 0.138, 0.015], [0.26, -0.01, -0.45, 0.044, 0.01]]
  - material: beacon
    mirror: true
    sections: [[0.262, -0.01, -0.472, 0.007, 0.007], [0.262, -0.01, -0.465, 0.007, 0.007]]
  - material: hull
    profile: round
    hole: 0.94
    sections: [[0, 0, -0.43, 0.36, 0.36], [0, 0, -0.39, 0.372, 0.372], [0, 0, -0.33, 0.36, 0.36]]
  - material: trim
    profile: round
    hole: 0.94
    sections: [[0, 0, -0.33, 0.362, 0.362], [0, 0, -0.305, 0.352, 0.352]]
  - material: hull
    profile: blade
    axis: y
    sections: [[0, -0.175, -0.39, 0.008, 0.06], [0, 0, -0.31, 0.018, 0.2], [0, 0.175, -0.39, 0.008, 0.06]]
  # Engine
  - material: glow
    profile: round
    sections: [[0, 0, -0.395, 0.113, 0.11], [0, 0, -0.385, 0.115, 0.111]]
  - material: dark
    profile: round
    hole: 0.84
    sections: [[0, 0, -0.5, 0.096, 0.096], [0, 0, -0.469, 0.108, 0.108], [0, 0, -0.41, 0.086, 0.086]]
  - material: engine
    profile: round
    sections: [[0, 0, -0.492, 0.077, 0.077], [0, 0, -0.48, 0.077, 0.077]]
