name: Concord
livery: { hull: "#e4dcc6", trim: "#63389e", glow: "#ffcf5a" }
enemies: [raiders]
temperament: { retreat_at: 0.2, surrenders: false, teamwork: 1 }
dialogue: concord
