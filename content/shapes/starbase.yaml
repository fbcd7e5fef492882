# A habitat ring with three docks, around a domed hub and a hanging reactor.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Hub
  - material: windows
    profile: round
    axis: y
    sections:
      - [0, -0.1, 0, 0.07, 0.07]
      - [0, -0.05, 0, 0.13, 0.13]
      - [0, 0.05, 0, 0.13, 0.13]
      - [0, 0.075, 0, 0.09, 0.09]
      - [0, 0.13, 0, 0.085, 0.085]
  - material: hull
    profile: round
    axis: y
    sections: [[0, 0.11, 0, 0.08, 0.08], [0, 0.14, 0, 0.25, 0.25], [0, 0.15, 0, 0.3, 0.3], [0, 0.154, 0, 0.3, 0.3]]
  - material: windows
    profile: round
    axis: y
    sections: [[0, 0.154, 0, 0.285, 0.285], [0, 0.178, 0, 0.285, 0.285]]
  - material: hull
    profile: round
    axis: y
    sections:
      - [0, 0.178, 0, 0.305, 0.305]
      - [0, 0.184, 0, 0.305, 0.305]
      - [0, 0.205, 0, 0.22, 0.22]
      - [0, 0.218, 0, 0.11, 0.11]
  - material: trim
    profile: round
    axis: y
    hole: 0.9
    sections: [[0, 0.1925, 0, 0.274, 0.274], [0, 0.1995, 0, 0.246, 0.246]]
  - material: windows
    profile: round
    axis: y
    sections: [[0, 0.21, 0, 0.085, 0.085], [0, 0.255, 0, 0.07, 0.07], [0, 0.27, 0, 0.03, 0.03]]
  - material: glow
    profile: round
    axis: y
    sections: [[0, 0.226, 0, 0.084, 0.084], [0, 0.23, 0, 0.083, 0.083]]
  - material: dark
    axis: y
    sections: [[0, 0.26, 0, 0.016, 0.016], [0, 0.31, 0, 0.008, 0.008], [0, 0.39, 0, 0.002, 0.002]]
  - material: windows
    axis: y
    wheel: { count: 3, turn: 20 }
    sections: [[0.062, 0.2, 0, 0.018, 0.018], [0.062, 0.262, 0, 0.014, 0.014], [0.062, 0.3, 0, 0.002, 0.002]]
  - material: beacon
    profile: box
    sections: [[0, 0.39, -0.002, 0.004, 0.004], [0, 0.39, 0.002, 0.004, 0.004]]
  # Reactor
  - material: dark
    profile: round
    axis: y
    sections: [[0, -0.3, 0, 0.03, 0.03], [0, -0.26, 0, 0.056, 0.056], [0, -0.09, 0, 0.056, 0.056]]
  - material: hull
    profile: round
    axis: y
    row: { count: 3, step: [0, 0.045, 0] }
    sections:
      - [0, -0.235, 0, 0.06, 0.06]
      - [0, -0.228, 0, 0.1, 0.1]
      - [0, -0.214, 0, 0.1, 0.1]
      - [0, -0.207, 0, 0.06, 0.06]
  - material: glow
    profile: round
    axis: y
    row: { count: 2, step: [0, 0.045, 0] }
    sections: [[0, -0.203, 0, 0.064, 0.064], [0, -0.194, 0, 0.064, 0.064]]
  - material: hull
    profile: blade
    axis: y
    wheel: { count: 3, turn: 30 }
    sections:
      - [0.03, -0.42, 0, 0.004, 0.003]
      - [0.072, -0.26, 0, 0.04, 0.01]
      - [0.075, -0.12, 0, 0.03, 0.01]
      - [0.05, -0.06, 0, 0.02, 0.01]
  - material: beacon
    profile: box
    sections: [[0, -0.305, -0.003, 0.006, 0.006], [0, -0.305, 0.003, 0.006, 0.006]]
  # Habitat ring
  - material: windows
    profile: round
    axis: y
    hole: 0.87
    sections: [[0, -0.02, 0, 0.79, 0.79], [0, 0.02, 0, 0.79, 0.79]]
  - material: hull
    profile: round
    axis: y
    hole: 0.868
    sections: [[0, 0.018, 0, 0.8, 0.8], [0, 0.023, 0, 0.81, 0.81], [0, 0.034, 0, 0.775, 0.775]]
  - material: hull
    profile: round
    axis: y
    hole: 0.868
    sections: [[0, -0.034, 0, 0.775, 0.775], [0, -0.023, 0, 0.81, 0.81], [0, -0.018, 0, 0.8, 0.8]]
  - material: trim
    profile: round
    axis: y
    hole: 0.965
    sections: [[0, 0.033, 0, 0.745, 0.745], [0, 0.0355, 0, 0.742, 0.742]]
  - material: glow
    profile: round
    axis: y
    hole: 0.99
    sections: [[0, -0.002, 0, 0.688, 0.688], [0, 0.002, 0, 0.688, 0.688]]
  - material: dark
    profile: deck
    wheel: { count: 24, turn: 7.5 }
    sections: [[0, 0.036, 0.344, 0.016, 0.008], [0, 0.036, 0.384, 0.016, 0.008]]
  # Spokes
  - material: windows
    wheel: { count: 6 }
    sections:
      - [0, 0, 0.05, 0.044, 0.05]
      - [0, 0, 0.12, 0.026, 0.026]
      - [0, 0, 0.3, 0.026, 0.026]
      - [0, 0, 0.35, 0.044, 0.036]
  - material: dark
    profile: box
    wheel: { count: 3 }
    sections: [[0, 0.14, 0.11, 0.008, 0.008], [0, 0.03, 0.345, 0.006, 0.006]]
  - material: glass
    profile: box
    row: { count: 4, step: [0, 0, 0.04] }
    mirror: true
    wheel: { count: 3, turn: 60 }
    sections: [[0.036, 0, 0.143, 0.04, 0.002], [0.036, 0, 0.177, 0.04, 0.002]]
  # Docks
  - material: windows
    wheel: { count: 3 }
    sections:
      - [0, 0, 0.325, 0.06, 0.06]
      - [0, 0, 0.345, 0.1, 0.092]
      - [0, 0, 0.41, 0.1, 0.092]
      - [0, 0, 0.43, 0.084, 0.06]
  - material: trim
    wheel: { count: 3 }
    sections: [[0, 0, 0.369, 0.103, 0.095], [0, 0, 0.387, 0.103, 0.095]]
  - material: dark
    wheel: { count: 3 }
    sections: [[0, 0, 0.429, 0.054, 0.03], [0, 0, 0.431, 0.054, 0.03]]
  - material: glow
    hole: 0.9
    wheel: { count: 3 }
    sections: [[0, 0, 0.4295, 0.056, 0.032], [0, 0, 0.4325, 0.056, 0.032]]
  - material: hull
    mirror: true
    wheel: { count: 3 }
    sections: [[0.038, 0, 0.41, 0.016, 0.04], [0.038, 0, 0.46, 0.012, 0.022], [0.038, 0, 0.5, 0.008, 0.01]]
  - material: beacon
    profile: box
    mirror: true
    wheel: { count: 3 }
    sections: [[0.038, 0.007, 0.4965, 0.003, 0.003], [0.038, 0.007, 0.4995, 0.003, 0.003]]
  - material: hull
    profile: blade
    axis: y
    wheel: { count: 3, turn: 60 }
    sections:
      - [0, -0.12, 0.4, 0.004, 0.01]
      - [0, -0.03, 0.385, 0.022, 0.06]
      - [0, 0.03, 0.385, 0.022, 0.06]
      - [0, 0.12, 0.4, 0.004, 0.01]
  - material: beacon
    profile: box
    wheel: { count: 3, turn: 60 }
    sections: [[0, 0.122, 0.3985, 0.003, 0.003], [0, 0.122, 0.4015, 0.003, 0.003]]
