//! What powers a crewed ship.

use serde::{Deserialize, Serialize};

use crate::{combat::Subsystem, value::Amount};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plant {
    /// The most that each gives.
    pub reactors_mw: Vec<Amount>,
    pub battery_mj: Amount,
    /// How long a full tank runs every reactor flat out.
    pub fuel_minutes: Amount,
    pub draw_mw: Draws,
}

/// What each system takes at 100%.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draws {
    impulse: Amount,
    steering: Amount,
    warp: Amount,
    beams: Amount,
    tubes: Amount,
    shields: Amount,
    sensors: Amount,
}

impl Plant {
    pub const MOST_REACTORS: usize = 4;

    pub fn draw(&self, system: Subsystem) -> f32 {
        let Draws { impulse, steering, warp, beams, tubes, shields, sensors } = self.draw_mw;
        [impulse, steering, warp, beams, tubes, shields, sensors][system as usize].get()
    }

    pub fn capacity_mw(&self) -> f32 {
        self.reactors_mw.iter().map(|mw| mw.get()).sum()
    }

    pub fn tank_mj(&self) -> f64 {
        f64::from(self.capacity_mw()) * f64::from(self.fuel_minutes.get()) * 60.0
    }
}

impl Default for Plant {
    fn default() -> Self {
        let [reactor, battery_mj, fuel_minutes] = [55.0, 900.0, 180.0].map(Amount::clamped);
        Self { reactors_mw: vec![reactor; 2], battery_mj, fuel_minutes, draw_mw: Draws::default() }
    }
}

impl Default for Draws {
    fn default() -> Self {
        let [impulse, steering, warp, beams, tubes, shields, sensors] =
            [18.0, 8.0, 20.0, 20.0, 6.0, 20.0, 8.0].map(Amount::clamped);
        Self { impulse, steering, warp, beams, tubes, shields, sensors }
    }
}
