# Four great tanks on a keel, pushed by a drive block with a tall bridge.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Tanks, keel and pipes
  - material: hull
    profile: round
    row: { count: 4, step: [0, 0, 0.182] }
    sections:
      - [0, 0.01, -0.288, 0.036, 0.036]
      - [0, 0.01, -0.279, 0.087, 0.087]
      - [0, 0.01, -0.262, 0.13, 0.13]
      - [0, 0.01, -0.24, 0.162, 0.162]
      - [0, 0.01, -0.214, 0.178, 0.178]
      - [0, 0.01, -0.186, 0.178, 0.178]
      - [0, 0.01, -0.16, 0.162, 0.162]
      - [0, 0.01, -0.138, 0.13, 0.13]
      - [0, 0.01, -0.121, 0.087, 0.087]
      - [0, 0.01, -0.112, 0.036, 0.036]
  - material: trim
    profile: round
    row: { count: 4, step: [0, 0, 0.182] }
    sections: [[0, 0.01, -0.214, 0.183, 0.183], [0, 0.01, -0.186, 0.183, 0.183]]
  - material: dark
    sections: [[0, -0.08, -0.34, 0.05, 0.036], [0, -0.08, 0.42, 0.05, 0.036], [0, -0.05, 0.47, 0.03, 0.024]]
  - material: dark
    mirror: true
    sections: [[0.091, 0.01, -0.33, 0.012, 0.016], [0.091, 0.01, 0.37, 0.012, 0.016], [0.02, -0.01, 0.46, 0.01, 0.012]]
  - material: dark
    profile: box
    sections: [[0, 0.105, -0.36, 0.014, 0.006], [0, 0.105, 0.35, 0.014, 0.006]]
  - material: glow
    axis: y
    row: { count: 4, step: [0, 0, 0.182] }
    sections: [[0, 0.1, -0.2, 0.01, 0.01], [0, 0.113, -0.2, 0.008, 0.008]]
  # Pump head
  - material: windows
    sections: [[0, -0.02, 0.41, 0.07, 0.1], [0, -0.02, 0.465, 0.07, 0.09], [0, -0.02, 0.485, 0.04, 0.04]]
  - material: trim
    profile: round
    hole: 0.7
    sections: [[0, -0.02, 0.48, 0.036, 0.036], [0, -0.02, 0.5, 0.046, 0.046]]
  # Drive block and bridge
  - material: windows
    sections:
      - [0, -0.02, -0.45, 0.11, 0.1]
      - [0, -0.02, -0.42, 0.15, 0.14]
      - [0, -0.02, -0.33, 0.15, 0.14]
      - [0, -0.02, -0.29, 0.08, 0.09]
  - material: trim
    sections: [[0, -0.02, -0.365, 0.154, 0.144], [0, -0.02, -0.345, 0.154, 0.144]]
  - material: windows
    axis: y
    sections: [[0, 0.04, -0.385, 0.06, 0.08], [0, 0.16, -0.375, 0.036, 0.044]]
  - material: windows
    sections: [[0, 0.17, -0.405, 0.13, 0.022], [0, 0.172, -0.36, 0.16, 0.032], [0, 0.168, -0.335, 0.11, 0.02]]
  - material: beacon
    mirror: true
    sections: [[0.078, 0.19, -0.364, 0.004, 0.004], [0.078, 0.19, -0.36, 0.004, 0.004]]
  - material: trim
    profile: blade
    axis: x
    mirror: true
    sections: [[0.06, -0.03, -0.38, 0.09, 0.03], [0.16, -0.07, -0.39, 0.06, 0.02]]
  - material: hull
    profile: round
    mirror: true
    sections:
      - [0.17, -0.075, -0.45, 0.066, 0.066]
      - [0.17, -0.075, -0.33, 0.07, 0.07]
      - [0.17, -0.075, -0.295, 0.03, 0.03]
  - material: dark
    profile: round
    hole: 0.84
    mirror: true
    sections:
      - [0.17, -0.075, -0.485, 0.056, 0.056]
      - [0.17, -0.075, -0.467, 0.063, 0.063]
      - [0.17, -0.075, -0.435, 0.05, 0.05]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.17, -0.075, -0.477, 0.045, 0.045], [0.17, -0.075, -0.465, 0.045, 0.045]]
  - material: dark
    profile: round
    hole: 0.84
    sections: [[0, -0.02, -0.5, 0.09, 0.09], [0, -0.02, -0.475, 0.101, 0.101], [0, -0.02, -0.43, 0.081, 0.081]]
  - material: engine
    profile: round
    sections: [[0, -0.02, -0.492, 0.072, 0.072], [0, -0.02, -0.48, 0.072, 0.072]]
