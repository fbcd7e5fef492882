# An engine with a cockpit bolted to one side, a scythe of a wing and an outsize gun.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Engine
  - material: dark
    profile: round
    sections: [[-0.04, 0, -0.42, 0.17, 0.17], [-0.04, 0, -0.05, 0.19, 0.19], [-0.04, 0, 0.04, 0.15, 0.15]]
  - material: hull
    profile: round
    row: { count: 2, step: [0, 0, 0.1] }
    sections: [[-0.04, 0, -0.33, 0.205, 0.205], [-0.04, 0, -0.27, 0.205, 0.205]]
  - material: trim
    profile: round
    hole: 0.8
    sections: [[-0.04, 0, -0.1, 0.21, 0.21], [-0.04, 0, 0.08, 0.18, 0.18]]
  - material: hull
    profile: round
    sections: [[-0.04, 0, 0.03, 0.1, 0.1], [-0.04, 0, 0.22, 0.004, 0.004]]
  - material: glow
    profile: round
    sections: [[-0.04, 0, 0.04, 0.125, 0.125], [-0.04, 0, 0.046, 0.125, 0.125]]
  - material: dark
    profile: round
    hole: 0.84
    sections: [[-0.04, 0, -0.5, 0.17, 0.17], [-0.04, 0, -0.462, 0.19, 0.19], [-0.04, 0, -0.39, 0.153, 0.153]]
  - material: engine
    profile: round
    sections: [[-0.04, 0, -0.492, 0.136, 0.136], [-0.04, 0, -0.48, 0.136, 0.136]]
  # Cockpit
  - material: hull
    profile: deck
    sections:
      - [0.12, 0, -0.3, 0.08, 0.07]
      - [0.13, 0.01, -0.12, 0.15, 0.13]
      - [0.13, 0, 0.12, 0.13, 0.1]
      - [0.12, -0.03, 0.34, 0.02, 0.016]
  - material: glass
    profile: deck
    sections: [[0.13, 0.065, -0.1, 0.07, 0.03], [0.13, 0.072, -0.02, 0.09, 0.06], [0.13, 0.045, 0.13, 0.05, 0.02]]
  - material: trim
    profile: deck
    sections: [[0.128, -0.007, 0.17, 0.111, 0.087], [0.124, -0.018, 0.25, 0.071, 0.056]]
  - material: hull
    profile: blade
    axis: x
    sections: [[0.17, -0.01, -0.14, 0.2, 0.04], [0.29, -0.12, -0.22, 0.11, 0.02], [0.31, -0.2, -0.1, 0.01, 0.006]]
  # Gun
  - material: dark
    sections:
      - [0.04, -0.09, -0.1, 0.07, 0.07]
      - [0.04, -0.09, 0.14, 0.06, 0.06]
      - [0.04, -0.09, 0.17, 0.026, 0.026]
      - [0.04, -0.09, 0.48, 0.022, 0.022]
  - material: hull
    hole: 0.5
    row: { count: 3, step: [0, 0, 0.04] }
    sections: [[0.04, -0.09, 0.4, 0.044, 0.04], [0.04, -0.09, 0.42, 0.044, 0.04]]
  # Scythe and spikes
  - material: hull
    profile: blade
    axis: x
    sections:
      - [-0.46, -0.06, 0.2, 0.01, 0.006]
      - [-0.42, -0.045, 0, 0.17, 0.018]
      - [-0.3, -0.015, -0.16, 0.17, 0.03]
      - [-0.11, 0, -0.22, 0.24, 0.05]
  - material: trim
    profile: blade
    axis: x
    sections:
      - [-0.46, -0.06, 0.2, 0.015, 0.011]
      - [-0.42, -0.045, 0, 0.175, 0.023]
      - [-0.37, -0.033, -0.067, 0.175, 0.028]
  - material: dark
    profile: box
    row: { count: 2, step: [-0.055, -0.006, 0.02] }
    sections: [[-0.22, 0.014, -0.29, 0.03, 0.012], [-0.22, 0.014, -0.09, 0.03, 0.012]]
  - material: trim
    profile: blade
    axis: y
    sections: [[-0.05, 0.08, -0.28, 0.022, 0.16], [-0.13, 0.3, -0.45, 0.004, 0.01]]
  - material: dark
    axis: y
    row: { count: 2, step: [0, 0, 0.09] }
    sections: [[-0.02, 0.08, -0.15, 0.022, 0.05], [0, 0.18, -0.21, 0.003, 0.004]]
  - material: beacon
    sections: [[-0.13, 0.3, -0.455, 0.01, 0.01], [-0.13, 0.3, -0.445, 0.01, 0.01]]
