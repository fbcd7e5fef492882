name: Raider
livery: { hull: "#5c5654", trim: "#c22f26", glow: "#ff6a3c" }
enemies: [alliance, traders]
temperament: { gives_quarter: false, teamwork: 0.2 }
dialogue: raiders
