# Three dead hulls lashed to a captured tank, and bristling with spars.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Tank
  - material: hull
    profile: round
    sections:
      - [0, 0, -0.147, 0.06, 0.06]
      - [0, 0, -0.119, 0.183, 0.183]
      - [0, 0, -0.066, 0.269, 0.269]
      - [0, 0, 0, 0.3, 0.3]
      - [0, 0, 0.066, 0.269, 0.269]
      - [0, 0, 0.119, 0.183, 0.183]
      - [0, 0, 0.147, 0.06, 0.06]
  - material: trim
    profile: round
    axis: y
    sections: [[0, 0.02, 0, 0.305, 0.305], [0, 0.055, 0, 0.29, 0.29]]
  # A freighter, with its spine laid bare
  - material: windows
    sections:
      - [0.17, -0.06, -0.1, 0.12, 0.1]
      - [0.19, -0.04, 0.1, 0.16, 0.14]
      - [0.22, -0.02, 0.36, 0.13, 0.11]
      - [0.24, -0.03, 0.5, 0.03, 0.03]
  - material: trim
    sections: [[0.21, -0.027, 0.27, 0.146, 0.126], [0.218, -0.022, 0.34, 0.138, 0.118]]
  - material: dark
    sections: [[0.12, -0.1, -0.5, 0.012, 0.012], [0.17, -0.06, -0.1, 0.04, 0.04]]
  - material: hull
    hole: 0.8
    row: { count: 4, step: [0.009, 0.007, 0.075] }
    sections: [[0.132, -0.09, -0.4, 0.12, 0.11], [0.133, -0.09, -0.385, 0.12, 0.11]]
  - material: cargo
    profile: box
    row: { count: 3, step: [0.006, 0.003, 0.066] }
    sections: [[0.2, 0.055, 0.03, 0.08, 0.045], [0.204, 0.058, 0.085, 0.08, 0.045]]
  # A warship, used as a dock
  - material: windows
    profile: deck
    axis: x
    sections: [[-0.46, 0.09, -0.17, 0.11, 0.08], [-0.34, 0.07, -0.13, 0.18, 0.13], [-0.08, 0.02, -0.05, 0.13, 0.1]]
  - material: glow
    axis: x
    hole: 0.8
    sections: [[-0.464, 0.09, -0.17, 0.066, 0.044], [-0.458, 0.09, -0.17, 0.066, 0.044]]
  - material: trim
    profile: blade
    row: { count: 2, step: [0.12, -0.03, 0.04] }
    sections: [[-0.36, 0.06, -0.08, 0.06, 0.05], [-0.4, 0.06, 0.1, 0.05, 0.035], [-0.33, 0.05, 0.3, 0.004, 0.004]]
  # A liner, stood on end
  - material: windows
    axis: y
    sections: [[0, 0.1, -0.04, 0.1, 0.12], [0.04, 0.27, -0.08, 0.11, 0.14], [0.07, 0.36, -0.1, 0.05, 0.08]]
  - material: trim
    profile: blade
    axis: y
    sections: [[0.07, 0.33, -0.1, 0.03, 0.09], [0.12, 0.5, -0.15, 0.003, 0.004]]
  - material: dark
    profile: round
    axis: y
    sections: [[-0.11, -0.36, 0.07, 0.11, 0.11], [-0.085, -0.28, 0.055, 0.06, 0.06], [-0.03, -0.1, 0.02, 0.1, 0.1]]
  - material: glow
    profile: round
    axis: y
    sections: [[-0.11, -0.364, 0.07, 0.085, 0.085], [-0.11, -0.358, 0.07, 0.085, 0.085]]
  # Spars and lashings
  - material: dark
    profile: box
    wheel: { count: 5, turn: -25 }
    sections: [[0, -0.04, 0.1, 0.026, 0.026], [0, -0.24, 0.46, 0.003, 0.003]]
  - material: dark
    profile: box
    wheel: { count: 3, turn: -30 }
    sections: [[0, 0.08, 0.08, 0.022, 0.022], [0, 0.3, 0.3, 0.003, 0.003]]
  - material: dark
    profile: box
    axis: x
    sections: [[-0.38, 0.12, -0.14, 0.007, 0.007], [0.04, 0.3, -0.08, 0.007, 0.007], [0.22, 0.02, 0.3, 0.007, 0.007]]
  - material: dark
    profile: box
    axis: x
    sections:
      - [-0.36, 0.02, -0.13, 0.007, 0.007]
      - [-0.09, -0.29, 0.055, 0.007, 0.007]
      - [0.14, -0.09, -0.34, 0.007, 0.007]
  - material: beacon
    wheel: { count: 5, turn: -25 }
    sections: [[0, -0.24, 0.458, 0.005, 0.005], [0, -0.24, 0.463, 0.005, 0.005]]
