name: Trader
livery: { hull: "#b5a68c", trim: "#e09a22", glow: "#ffd489" }
standings: { concord: 60 }
temperament: { vigilance_km: 40, retreat_at: 0.4, teamwork: 0.3 }
dialogue: traders
