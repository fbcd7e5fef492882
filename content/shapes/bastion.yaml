# A star fort of six arrowhead bastions, round a buttressed keep with a spire above and below.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Star
  - material: hull
    profile: deck
    wheel: { count: 6 }
    sections: [[0, 0.026, 0.08, 0.12, 0.034], [0, 0.026, 0.24, 0.275, 0.034], [0, 0.016, 0.5, 0.006, 0.014]]
  - material: windows
    profile: box
    wheel: { count: 6 }
    sections: [[0, -0.005, 0.08, 0.1, 0.036], [0, -0.005, 0.24, 0.25, 0.036], [0, -0.002, 0.475, 0.006, 0.028]]
  - material: hull
    profile: blade
    wheel: { count: 6 }
    sections: [[0, -0.04, 0.08, 0.12, 0.05], [0, -0.035, 0.24, 0.27, 0.03], [0, -0.018, 0.49, 0.006, 0.008]]
  - material: trim
    profile: deck
    wheel: { count: 6 }
    sections: [[0, 0.045, 0.2, 0.06, 0.008], [0, 0.044, 0.27, 0.11, 0.01], [0, 0.027, 0.47, 0.004, 0.005]]
  - material: beacon
    wheel: { count: 6 }
    sections: [[0, 0.026, 0.495, 0.004, 0.004], [0, 0.026, 0.499, 0.004, 0.004]]
  # Batteries
  - material: hull
    profile: deck
    wheel: { count: 6 }
    sections: [[0, 0.056, 0.285, 0.04, 0.026], [0, 0.056, 0.32, 0.046, 0.03], [0, 0.05, 0.345, 0.026, 0.016]]
  - material: dark
    mirror: true
    wheel: { count: 6 }
    sections: [[0.009, 0.058, 0.33, 0.008, 0.008], [0.009, 0.07, 0.41, 0.006, 0.006]]
  # Towers and buttresses
  - material: windows
    axis: y
    wheel: { count: 6, turn: 30 }
    sections: [[0, -0.09, 0.265, 0.03, 0.03], [0, -0.05, 0.265, 0.055, 0.055], [0, 0.11, 0.265, 0.045, 0.045]]
  - material: trim
    axis: y
    wheel: { count: 6, turn: 30 }
    sections: [[0, 0.11, 0.265, 0.058, 0.058], [0, 0.13, 0.265, 0.03, 0.03], [0, 0.21, 0.265, 0.002, 0.002]]
  - material: hull
    profile: box
    wheel: { count: 6, turn: 30 }
    sections: [[0, 0.21, 0.05, 0.012, 0.03], [0, 0.165, 0.13, 0.012, 0.016], [0, 0.08, 0.25, 0.014, 0.03]]
  - material: glow
    profile: box
    wheel: { count: 6, turn: 30 }
    sections: [[0, -0.005, 0.289, 0.02, 0.026], [0, -0.005, 0.293, 0.02, 0.026]]
  # Keep
  - material: windows
    profile: round
    axis: y
    sections: [[0, 0.03, 0, 0.26, 0.26], [0, 0.09, 0, 0.24, 0.24], [0, 0.1, 0, 0.14, 0.14], [0, 0.25, 0, 0.11, 0.11]]
  - material: glow
    profile: round
    axis: y
    sections: [[0, 0.25, 0, 0.1, 0.1], [0, 0.262, 0, 0.1, 0.1]]
  - material: trim
    profile: round
    axis: y
    sections: [[0, 0.262, 0, 0.13, 0.13], [0, 0.3, 0, 0.06, 0.06], [0, 0.48, 0, 0.002, 0.002]]
  - material: hull
    profile: round
    axis: y
    sections:
      - [0, -0.34, 0, 0.003, 0.003]
      - [0, -0.16, 0, 0.07, 0.07]
      - [0, -0.1, 0, 0.2, 0.2]
      - [0, -0.05, 0, 0.24, 0.24]
  - material: glow
    profile: round
    axis: y
    sections: [[0, -0.165, 0, 0.076, 0.076], [0, -0.157, 0, 0.084, 0.084]]
  - material: beacon
    sections: [[0, 0.48, -0.003, 0.005, 0.005], [0, 0.48, 0.003, 0.005, 0.005]]
