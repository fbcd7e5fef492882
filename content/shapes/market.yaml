# Three stacked trading halls, with piers of containers above and tanks below.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Halls
  - material: dark
    profile: round
    axis: y
    sections:
      - [0, -0.42, 0, 0.02, 0.02]
      - [0, -0.36, 0, 0.06, 0.06]
      - [0, 0.3, 0, 0.06, 0.06]
      - [0, 0.45, 0, 0.003, 0.003]
  - material: windows
    profile: round
    axis: y
    sections: [[0, -0.06, 0, 0.12, 0.12], [0, -0.03, 0, 0.3, 0.3], [0, 0.04, 0, 0.3, 0.3]]
  - material: hull
    profile: round
    axis: y
    sections: [[0, 0.04, 0, 0.325, 0.325], [0, 0.05, 0, 0.325, 0.325], [0, 0.08, 0, 0.15, 0.15]]
  - material: windows
    profile: round
    axis: y
    row: { count: 2, step: [0, 0.4, 0] }
    sections: [[0, -0.25, 0, 0.09, 0.09], [0, -0.225, 0, 0.2, 0.2], [0, -0.175, 0, 0.2, 0.2]]
  - material: trim
    profile: round
    axis: y
    row: { count: 2, step: [0, 0.4, 0] }
    sections: [[0, -0.175, 0, 0.225, 0.225], [0, -0.168, 0, 0.225, 0.225], [0, -0.135, 0, 0.07, 0.07]]
  - material: trim
    profile: round
    axis: y
    sections: [[0, 0.054, 0, 0.308, 0.308], [0, 0.062, 0, 0.262, 0.262]]
  - material: glow
    profile: round
    axis: y
    row: { count: 2, step: [0, 0.225, 0] }
    sections: [[0, -0.118, 0, 0.068, 0.068], [0, -0.11, 0, 0.068, 0.068]]
  - material: beacon
    sections: [[0, 0.452, -0.002, 0.004, 0.004], [0, 0.452, 0.002, 0.004, 0.004]]
  # Container piers
  - material: windows
    wheel: { count: 4 }
    sections: [[0, 0, 0.13, 0.05, 0.05], [0, 0, 0.19, 0.026, 0.034], [0, 0, 0.45, 0.026, 0.034]]
  - material: cargo
    profile: box
    row: { count: 4, step: [0, 0, 0.062] }
    mirror: true
    wheel: { count: 4 }
    sections: [[0.04, 0.02, 0.195, 0.05, 0.034], [0.04, 0.02, 0.248, 0.05, 0.034]]
  - material: cargo
    profile: box
    row: { count: 3, step: [0, 0, 0.062] }
    mirror: true
    wheel: { count: 4 }
    sections: [[0.04, -0.02, 0.195, 0.05, 0.034], [0.04, -0.02, 0.248, 0.05, 0.034]]
  - material: trim
    wheel: { count: 4 }
    sections: [[0, 0, 0.445, 0.15, 0.05], [0, 0, 0.475, 0.15, 0.05], [0, 0, 0.498, 0.07, 0.036]]
  - material: glow
    hole: 0.8
    wheel: { count: 4 }
    sections: [[0, 0, 0.497, 0.052, 0.024], [0, 0, 0.5, 0.052, 0.024]]
  - material: beacon
    mirror: true
    wheel: { count: 4 }
    sections: [[0.068, 0.027, 0.458, 0.004, 0.004], [0.068, 0.027, 0.462, 0.004, 0.004]]
  # Tank piers and solar panels
  - material: dark
    wheel: { count: 4, turn: 45 }
    sections: [[0, -0.205, 0.08, 0.02, 0.02], [0, -0.205, 0.34, 0.014, 0.014]]
  - material: hull
    profile: round
    row: { count: 2, step: [0, 0, 0.095] }
    wheel: { count: 4, turn: 45 }
    sections:
      - [0, -0.205, 0.146, 0.018, 0.018]
      - [0, -0.205, 0.157, 0.061, 0.061]
      - [0, -0.205, 0.178, 0.087, 0.087]
      - [0, -0.205, 0.202, 0.087, 0.087]
      - [0, -0.205, 0.223, 0.061, 0.061]
      - [0, -0.205, 0.234, 0.018, 0.018]
  - material: glass
    profile: box
    wheel: { count: 4, turn: 45 }
    sections: [[0, 0.29, 0.02, 0.004, 0.004], [0, 0.305, 0.08, 0.07, 0.004], [0, 0.345, 0.23, 0.07, 0.004]]
