# A cab and a drive block, with racks of containers on the spine between them.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Spine
  - material: dark
    sections: [[0, 0, -0.36, 0.034, 0.04], [0, 0, 0.36, 0.034, 0.04]]
  - material: hull
    sections: [[0, 0.052, -0.33, 0.016, 0.012], [0, 0.052, 0.33, 0.016, 0.012]]
  - material: dark
    row: { count: 7, step: [0, 0, 0.092] }
    sections: [[0, 0, -0.266, 0.15, 0.1], [0, 0, -0.258, 0.15, 0.1]]
  - material: glow
    profile: box
    row: { count: 7, step: [0, 0, 0.092] }
    sections: [[0, 0.059, -0.265, 0.006, 0.003], [0, 0.059, -0.259, 0.006, 0.003]]
  # Containers
  - material: cargo
    profile: box
    row: { count: 6, step: [0, 0, 0.092] }
    mirror: true
    sections: [[0.046, 0.026, -0.255, 0.064, 0.046], [0.046, 0.026, -0.177, 0.064, 0.046]]
  - material: cargo
    profile: box
    row: { count: 6, step: [0, 0, 0.092] }
    mirror: true
    sections: [[0.046, -0.026, -0.255, 0.064, 0.046], [0.046, -0.026, -0.177, 0.064, 0.046]]
  - material: cargo
    profile: box
    row: { count: 4, step: [0, 0, 0.092] }
    mirror: true
    sections: [[0.104, 0, -0.163, 0.044, 0.056], [0.104, 0, -0.085, 0.044, 0.056]]
  # Cab
  - material: windows
    sections:
      - [0, 0, 0.3, 0.09, 0.07]
      - [0, 0.004, 0.33, 0.14, 0.105]
      - [0, 0.002, 0.42, 0.13, 0.095]
      - [0, -0.016, 0.5, 0.07, 0.036]
  - material: trim
    sections: [[0, 0.004, 0.34, 0.143, 0.108], [0, 0.0035, 0.365, 0.14, 0.105]]
  - material: hull
    profile: deck
    sections: [[0, 0.06, 0.33, 0.05, 0.014], [0, 0.068, 0.35, 0.08, 0.03], [0, 0.064, 0.41, 0.074, 0.028]]
  - material: glass
    profile: deck
    sections: [[0, 0.064, 0.41, 0.07, 0.025], [0, 0.04, 0.445, 0.05, 0.008]]
  - material: dark
    profile: box
    axis: y
    sections: [[0.02, 0.08, 0.36, 0.003, 0.008], [0.02, 0.13, 0.35, 0.0015, 0.002]]
  - material: beacon
    profile: box
    mirror: true
    sections: [[0.072, 0, 0.383, 0.004, 0.004], [0.072, 0, 0.387, 0.004, 0.004]]
  # Drive, tanks and radiators
  - material: windows
    sections:
      - [0, 0, -0.44, 0.13, 0.09]
      - [0, 0, -0.4, 0.16, 0.12]
      - [0, 0, -0.32, 0.16, 0.12]
      - [0, 0, -0.275, 0.08, 0.07]
  - material: trim
    sections: [[0, 0, -0.357, 0.164, 0.124], [0, 0, -0.333, 0.164, 0.124]]
  - material: hull
    profile: round
    mirror: true
    sections:
      - [0.112, 0, -0.44, 0.05, 0.05]
      - [0.112, 0, -0.42, 0.072, 0.072]
      - [0.112, 0, -0.31, 0.072, 0.072]
      - [0.112, 0, -0.285, 0.052, 0.052]
      - [0.112, 0, -0.275, 0.016, 0.016]
  - material: dark
    profile: box
    axis: y
    row: { count: 3, step: [0, 0, 0.034] }
    mirror: true
    sections: [[0.04, 0.055, -0.395, 0.005, 0.028], [0.11, 0.17, -0.41, 0.003, 0.024]]
  - material: dark
    profile: round
    hole: 0.84
    sections: [[0, 0, -0.5, 0.088, 0.088], [0, 0, -0.472, 0.0986, 0.0986], [0, 0, -0.42, 0.0792, 0.0792]]
  - material: engine
    profile: round
    sections: [[0, 0, -0.492, 0.0704, 0.0704], [0, 0, -0.476, 0.0704, 0.0704]]
  - material: dark
    profile: round
    hole: 0.84
    mirror: true
    sections:
      - [0.112, 0, -0.475, 0.046, 0.046]
      - [0.112, 0, -0.4575, 0.0515, 0.0515]
      - [0.112, 0, -0.425, 0.0414, 0.0414]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.112, 0, -0.47, 0.0368, 0.0368], [0.112, 0, -0.46, 0.0368, 0.0368]]
