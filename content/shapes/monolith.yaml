# A vast double wedge, split along glowing seams, inside a ring that touches nothing.
# A section is [x, y, z, width, height], in ship lengths.
parts:
  # The mass, in quarters round a lit core
  - material: hull
    profile: box
    mirror: true
    sections: [[0.033, 0.051, -0.48, 0.054, 0.09], [0.056, 0.089, -0.3, 0.099, 0.165]]
  - material: hull
    profile: box
    mirror: true
    sections: [[0.033, -0.051, -0.48, 0.054, 0.09], [0.056, -0.089, -0.3, 0.099, 0.165]]
  - material: hull
    profile: box
    mirror: true
    sections:
      - [0.057, 0.091, -0.286, 0.103, 0.171]
      - [0.078, 0.126, -0.12, 0.144, 0.24]
      - [0.055, 0.088, 0.1, 0.099, 0.164]
  - material: hull
    profile: box
    mirror: true
    sections:
      - [0.057, -0.091, -0.286, 0.103, 0.171]
      - [0.078, -0.126, -0.12, 0.144, 0.24]
      - [0.055, -0.088, 0.1, 0.099, 0.164]
  - material: hull
    profile: box
    mirror: true
    sections: [[0.054, 0.086, 0.114, 0.096, 0.159], [0.035, 0.054, 0.3, 0.057, 0.095]]
  - material: hull
    profile: box
    mirror: true
    sections: [[0.054, -0.086, 0.114, 0.096, 0.159], [0.035, -0.054, 0.3, 0.057, 0.095]]
  - material: trim
    profile: box
    mirror: true
    sections: [[0.033, 0.051, 0.314, 0.054, 0.09], [0.014, 0.019, 0.5, 0.016, 0.026]]
  - material: trim
    profile: box
    mirror: true
    sections: [[0.033, -0.051, 0.314, 0.054, 0.09], [0.014, -0.019, 0.5, 0.016, 0.026]]
  - material: glow
    profile: box
    sections: [[0, 0, -0.47, 0.111, 0.186], [0, 0, -0.12, 0.286, 0.478], [0, 0, 0.49, 0.034, 0.058]]
  - material: trim
    profile: box
    sections: [[0, 0, -0.15, 0.291, 0.473], [0, 0, -0.12, 0.306, 0.498], [0, 0, -0.085, 0.292, 0.474]]
  - material: beacon
    sections: [[0, 0, 0.496, 0.008, 0.008], [0, 0, 0.504, 0.008, 0.008]]
  - material: dark
    profile: box
    sections: [[0, -0.098, -0.22, 0.275, 0.02], [0, -0.098, -0.12, 0.33, 0.03], [0, -0.098, 0.1, 0.22, 0.012]]
  - material: dark
    profile: box
    sections: [[0, 0.098, -0.22, 0.275, 0.02], [0, 0.098, -0.12, 0.33, 0.03], [0, 0.098, 0.1, 0.22, 0.012]]
  # Ring
  - material: hull
    profile: round
    hole: 0.89
    sections: [[0, 0, -0.16, 0.8, 0.8], [0, 0, -0.12, 0.84, 0.84], [0, 0, -0.08, 0.8, 0.8]]
  - material: glow
    profile: round
    hole: 0.985
    sections: [[0, 0, -0.127, 0.716, 0.716], [0, 0, -0.113, 0.716, 0.716]]
  - material: glow
    profile: round
    hole: 0.984
    sections: [[0, 0, -0.08, 0.76, 0.76], [0, 0, -0.077, 0.76, 0.76]]
  - material: trim
    row: { count: 2, step: [0, 0.78, 0] }
    sections: [[0, -0.39, -0.3, 0.004, 0.004], [0, -0.39, -0.12, 0.07, 0.12], [0, -0.39, 0.16, 0.004, 0.004]]
  - material: trim
    mirror: true
    sections: [[0.39, 0, -0.3, 0.004, 0.004], [0.39, 0, -0.12, 0.12, 0.07], [0.39, 0, 0.16, 0.004, 0.004]]
  # Drive
  - material: engine
    profile: box
    sections: [[0, 0, -0.5, 0.06, 0.1], [0, 0, -0.47, 0.08, 0.14]]
