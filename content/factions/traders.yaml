name: Trader
livery: { hull: "#b5a68c", trim: "#e09a22", glow: "#ffd489" }
