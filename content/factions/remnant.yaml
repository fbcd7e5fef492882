name: Remnant
livery: { hull: "#2c3134", trim: "#1c8a86", glow: "#52ff8f" }
enemies: [alliance, concord, raiders, traders]
temperament: { vigilance_km: 60, retreat_at: 0, surrenders: false, gives_quarter: false, teamwork: 0.8 }
dialogue: remnant
