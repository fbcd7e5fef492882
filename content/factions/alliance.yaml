name: Alliance
livery: { hull: "#c3ccd6", trim: "#2b6fd6", glow: "#6fd0ff" }
enemies: [raiders]
standings: { traders: 25, concord: -10 }
dialogue: alliance
