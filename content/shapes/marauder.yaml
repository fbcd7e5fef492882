# A hunchbacked brawler with toothed jaws and two tusks of unequal length.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Hull and scrap armour
  - material: windows
    sections:
      - [0, 0, -0.43, 0.2, 0.12]
      - [0, 0.01, -0.25, 0.27, 0.18]
      - [0, 0.01, -0.02, 0.23, 0.18]
      - [0, 0, 0.14, 0.16, 0.13]
  - material: hull
    profile: deck
    row: { count: 3, step: [-0.006, 0, 0.115] }
    sections: [[0.01, 0.08, -0.24, 0.27, 0.04], [0.01, 0.1, -0.21, 0.3, 0.08], [0, 0.085, -0.11, 0.22, 0.04]]
  - material: trim
    profile: box
    sections: [[0.13, 0.03, -0.3, 0.03, 0.09], [0.143, 0.03, -0.22, 0.02, 0.12], [0.122, 0.02, -0.08, 0.02, 0.08]]
  - material: cargo
    profile: box
    row: { count: 3, step: [0.004, 0, 0.078] }
    sections: [[-0.14, -0.035, -0.3, 0.05, 0.06], [-0.14, -0.035, -0.23, 0.05, 0.06]]
  - material: dark
    profile: blade
    axis: y
    row: { count: 3, step: [-0.006, -0.012, 0.115] }
    sections: [[0.04, 0.12, -0.2, 0.02, 0.06], [0.055, 0.23, -0.28, 0.002, 0.004]]
  - material: windows
    axis: y
    sections:
      - [-0.08, 0.06, -0.33, 0.07, 0.1]
      - [-0.1, 0.19, -0.33, 0.04, 0.05]
      - [-0.1, 0.2, -0.31, 0.08, 0.1]
      - [-0.1, 0.225, -0.32, 0.06, 0.06]
  - material: beacon
    sections: [[-0.1, 0.23, -0.323, 0.006, 0.006], [-0.1, 0.23, -0.317, 0.006, 0.006]]
  # Jaws
  - material: hull
    profile: deck
    sections:
      - [0, 0.06, 0.08, 0.21, 0.08]
      - [0, 0.115, 0.26, 0.18, 0.06]
      - [0, 0.105, 0.4, 0.11, 0.04]
      - [0, 0.05, 0.48, 0.02, 0.01]
  - material: trim
    profile: deck
    sections: [[0, 0.113, 0.29, 0.171, 0.062], [0, 0.108, 0.36, 0.136, 0.052]]
  - material: trim
    sections:
      - [0, -0.06, 0.04, 0.19, 0.08]
      - [0, -0.13, 0.24, 0.17, 0.055]
      - [0, -0.125, 0.41, 0.11, 0.036]
      - [0, -0.06, 0.5, 0.02, 0.01]
  - material: hull
    axis: y
    row: { count: 3, step: [-0.012, 0.002, 0.068] }
    mirror: true
    sections: [[0.055, 0.02, 0.245, 0.002, 0.002], [0.066, 0.095, 0.23, 0.024, 0.036]]
  - material: hull
    axis: y
    row: { count: 3, step: [-0.013, 0, 0.066] }
    mirror: true
    sections: [[0.064, -0.115, 0.26, 0.024, 0.036], [0.055, -0.035, 0.275, 0.002, 0.002]]
  - material: glow
    sections: [[0, 0, 0.14, 0.09, 0.05], [0, 0, 0.15, 0.07, 0.036]]
  # Tusks
  - material: hull
    profile: blade
    sections:
      - [0.1, -0.02, -0.14, 0.08, 0.08]
      - [0.23, -0.03, 0.04, 0.09, 0.07]
      - [0.24, -0.04, 0.24, 0.055, 0.04]
      - [0.16, -0.04, 0.46, 0.004, 0.004]
  - material: dark
    sections: [[-0.1, -0.02, -0.04, 0.06, 0.06], [-0.2, -0.05, 0.08, 0.06, 0.06], [-0.19, -0.06, 0.3, 0.004, 0.004]]
  - material: trim
    profile: blade
    axis: x
    row: { count: 2, step: [0, -0.006, 0.11] }
    sections: [[0.24, -0.03, 0.03, 0.06, 0.02], [0.34, -0.02, -0.06, 0.004, 0.003]]
  # Engines
  - material: dark
    profile: round
    hole: 0.84
    sections: [[0.045, 0, -0.5, 0.13, 0.13], [0.045, 0, -0.458, 0.146, 0.146], [0.045, 0, -0.38, 0.117, 0.117]]
  - material: engine
    profile: round
    sections: [[0.045, 0, -0.492, 0.104, 0.104], [0.045, 0, -0.48, 0.104, 0.104]]
  - material: dark
    hole: 0.84
    row: { count: 2, step: [0, 0.075, 0] }
    sections:
      - [-0.085, -0.04, -0.47, 0.06, 0.06]
      - [-0.085, -0.04, -0.439, 0.067, 0.067]
      - [-0.085, -0.04, -0.38, 0.054, 0.054]
  - material: engine
    row: { count: 2, step: [0, 0.075, 0] }
    sections: [[-0.085, -0.04, -0.462, 0.048, 0.048], [-0.085, -0.04, -0.45, 0.048, 0.048]]
