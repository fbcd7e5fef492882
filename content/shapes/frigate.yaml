# An arrowhead bow on a slim waist, with a warp nacelle at each wingtip.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # Arrowhead: two armoured shells around a lit deck
  - material: hull
    profile: deck
    sections:
      - [0, 0.018, -0.02, 0.13, 0.02]
      - [0, 0.024, 0.05, 0.31, 0.036]
      - [0, 0.024, 0.14, 0.3, 0.038]
      - [0, 0.018, 0.34, 0.16, 0.026]
      - [0, 0.009, 0.5, 0.05, 0.008]
  - material: windows
    sections:
      - [0, -0.001, -0.01, 0.12, 0.02]
      - [0, -0.001, 0.055, 0.285, 0.02]
      - [0, -0.001, 0.14, 0.277, 0.02]
      - [0, -0.001, 0.34, 0.144, 0.018]
      - [0, 0, 0.48, 0.05, 0.012]
  - material: hull
    profile: blade
    sections:
      - [0, -0.018, -0.02, 0.13, 0.02]
      - [0, -0.02, 0.05, 0.3, 0.03]
      - [0, -0.02, 0.14, 0.29, 0.034]
      - [0, -0.015, 0.34, 0.15, 0.024]
      - [0, -0.008, 0.49, 0.045, 0.008]
  - material: trim
    profile: box
    mirror: true
    sections:
      - [0.072, 0.0415, 0.052, 0.022, 0.003]
      - [0.07, 0.0425, 0.14, 0.022, 0.003]
      - [0.036, 0.0305, 0.34, 0.012, 0.003]
      - [0.011, 0.0135, 0.495, 0.005, 0.003]
  - material: glow
    profile: blade
    mirror: true
    sections: [[0.098, 0.02, 0.009, 0.03, 0.005], [0.098, 0.02, 0.039, 0.03, 0.005]]
  # Main hull and spine
  - material: windows
    sections:
      - [0, 0, -0.4, 0.13, 0.06]
      - [0, 0, -0.33, 0.16, 0.082]
      - [0, 0, -0.16, 0.15, 0.082]
      - [0, 0, -0.06, 0.095, 0.064]
      - [0, 0, 0.08, 0.095, 0.06]
  - material: hull
    profile: deck
    sections:
      - [0, 0.036, -0.39, 0.08, 0.016]
      - [0, 0.046, -0.32, 0.11, 0.028]
      - [0, 0.046, -0.17, 0.1, 0.028]
      - [0, 0.04, -0.08, 0.062, 0.026]
      - [0, 0.042, 0.2, 0.07, 0.022]
      - [0, 0.03, 0.33, 0.03, 0.008]
  - material: dark
    profile: box
    sections:
      - [0, 0.06, -0.31, 0.032, 0.005]
      - [0, 0.06, -0.17, 0.032, 0.005]
      - [0, 0.053, -0.08, 0.02, 0.005]
      - [0, 0.053, 0.03, 0.02, 0.005]
  - material: glow
    profile: box
    row: { count: 6, step: [0, 0, 0.022] }
    sections: [[0, 0.063, -0.2975, 0.022, 0.002], [0, 0.063, -0.2925, 0.022, 0.002]]
  - material: trim
    profile: box
    mirror: true
    sections: [[0.027, 0.0595, -0.3175, 0.012, 0.003], [0.027, 0.0595, -0.1725, 0.012, 0.003]]
  - material: dark
    row: { count: 5, step: [0, 0, 0.02] }
    mirror: true
    sections: [[0.052, 0.018, -0.1055, 0.022, 0.026], [0.052, 0.018, -0.0945, 0.022, 0.026]]
  - material: hull
    profile: blade
    sections:
      - [0, -0.04, -0.34, 0.06, 0.02]
      - [0, -0.05, -0.26, 0.1, 0.05]
      - [0, -0.046, -0.08, 0.08, 0.044]
      - [0, -0.03, 0.12, 0.04, 0.02]
  # Bridge
  - material: windows
    profile: deck
    sections:
      - [0, 0.056, 0.03, 0.04, 0.012]
      - [0, 0.062, 0.06, 0.07, 0.024]
      - [0, 0.062, 0.14, 0.064, 0.024]
      - [0, 0.053, 0.19, 0.03, 0.008]
  - material: hull
    profile: blade
    sections:
      - [0, 0.078, 0.055, 0.04, 0.006]
      - [0, 0.079, 0.08, 0.072, 0.012]
      - [0, 0.079, 0.12, 0.062, 0.012]
      - [0, 0.075, 0.15, 0.024, 0.004]
  - material: dark
    profile: box
    axis: y
    mirror: true
    sections: [[0.012, 0.08, 0.08, 0.003, 0.012], [0.012, 0.118, 0.068, 0.0015, 0.003]]
  - material: hull
    profile: deck
    sections:
      - [0, 0.05, 0.2218, 0.0176, 0.011]
      - [0, 0.0522, 0.2284, 0.0264, 0.0154]
      - [0, 0.0522, 0.2416, 0.0264, 0.0154]
      - [0, 0.05, 0.2504, 0.0154, 0.0077]
  - material: dark
    profile: box
    mirror: true
    sections: [[0.0044, 0.0544, 0.2427, 0.0031, 0.0031], [0.0044, 0.0544, 0.2801, 0.0031, 0.0031]]
  # Wings
  - material: hull
    profile: blade
    axis: x
    mirror: true
    sections: [[0.06, 0.004, -0.24, 0.24, 0.034], [0.14, 0.002, -0.27, 0.15, 0.02], [0.245, -0.012, -0.29, 0.12, 0.014]]
  - material: trim
    profile: blade
    axis: x
    mirror: true
    sections: [[0.175, -0.0029, -0.277, 0.143, 0.0195], [0.2, -0.0062, -0.2815, 0.136, 0.018]]
  - material: dark
    profile: box
    axis: x
    mirror: true
    sections: [[0.07, 0.002, -0.345, 0.03, 0.01], [0.235, -0.011, -0.35, 0.014, 0.006]]
  - material: hull
    profile: deck
    mirror: true
    sections:
      - [0.115, 0.017, -0.2708, 0.0144, 0.009]
      - [0.115, 0.0188, -0.2654, 0.0216, 0.0126]
      - [0.115, 0.0188, -0.2546, 0.0216, 0.0126]
      - [0.115, 0.017, -0.2474, 0.0126, 0.0063]
  - material: dark
    profile: box
    mirror: true
    sections: [[0.115, 0.0206, -0.2537, 0.0054, 0.0025], [0.115, 0.0206, -0.2231, 0.0054, 0.0025]]
  # Warp nacelles
  - material: hull
    mirror: true
    sections:
      - [0.262, -0.012, -0.46, 0.056, 0.046]
      - [0.262, -0.012, -0.4, 0.074, 0.06]
      - [0.262, -0.012, -0.2, 0.07, 0.056]
      - [0.262, -0.016, -0.08, 0.046, 0.036]
      - [0.262, -0.022, 0.02, 0.012, 0.01]
  - material: dark
    profile: box
    mirror: true
    sections: [[0.262, 0.018, -0.39, 0.03, 0.005], [0.262, 0.016, -0.21, 0.028, 0.005]]
  - material: glow
    profile: box
    mirror: true
    sections: [[0.262, 0.0195, -0.38, 0.011, 0.005], [0.262, 0.0175, -0.22, 0.011, 0.005]]
  - material: hull
    profile: box
    row: { count: 4, step: [0, -0.0004, 0.036] }
    mirror: true
    sections: [[0.262, 0.02, -0.359, 0.036, 0.007], [0.262, 0.02, -0.351, 0.036, 0.007]]
  - material: glow
    profile: box
    mirror: true
    sections: [[0.262, -0.008, -0.385, 0.0745, 0.006], [0.262, -0.008, -0.215, 0.0745, 0.006]]
  - material: trim
    mirror: true
    sections: [[0.262, -0.0123, -0.19, 0.0705, 0.0565], [0.262, -0.0137, -0.15, 0.0625, 0.05]]
  - material: trim
    profile: blade
    axis: y
    mirror: true
    sections: [[0.288, 0.004, -0.4, 0.008, 0.11], [0.322, 0.07, -0.455, 0.004, 0.04]]
  - material: beacon
    profile: box
    mirror: true
    sections: [[0.322, 0.072, -0.4705, 0.005, 0.005], [0.322, 0.072, -0.4655, 0.005, 0.005]]
  - material: dark
    hole: 0.84
    mirror: true
    sections:
      - [0.262, -0.012, -0.5, 0.05, 0.04]
      - [0.262, -0.012, -0.4825, 0.056, 0.0448]
      - [0.262, -0.012, -0.45, 0.045, 0.036]
  - material: engine
    mirror: true
    sections: [[0.262, -0.012, -0.495, 0.04, 0.032], [0.262, -0.012, -0.485, 0.04, 0.032]]
  # Impulse engines
  - material: dark
    profile: round
    hole: 0.84
    mirror: true
    sections: [[0.036, 0, -0.45, 0.056, 0.056], [0.036, 0, -0.4255, 0.0627, 0.0627], [0.036, 0, -0.38, 0.0504, 0.0504]]
  - material: engine
    profile: round
    mirror: true
    sections: [[0.036, 0, -0.443, 0.0448, 0.0448], [0.036, 0, -0.429, 0.0448, 0.0448]]
  - material: hull
    profile: blade
    axis: y
    sections: [[0, 0.05, -0.35, 0.012, 0.1], [0, 0.108, -0.405, 0.004, 0.034]]
