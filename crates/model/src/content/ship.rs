//! Ship classes and the factions that fly them.

use serde::{Deserialize, Serialize};

use crate::{
    look::Livery,
    value::{Name, Positive, WarpFactor},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: Name,
    pub description: String,
    pub length_m: Positive,
    /// The id of its model in `shapes/`.
    pub shape: String,
    /// Whether a crew can choose it.
    #[serde(default)]
    pub playable: bool,
    pub sensor_range_km: Positive,
    /// A class without drives is a station.
    pub drives: Option<Drives>,
    /// For a station: how many ships can dock, evenly around its rim with the first ahead.
    #[serde(default = "three")]
    pub berths: u8,
}

fn three() -> u8 {
    3
}

impl Class {
    pub fn radius_km(&self) -> f64 {
        self.length_m.get() / 2000.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drives {
    pub impulse_km_s: Positive,
    /// From rest to full impulse.
    pub impulse_seconds: Positive,
    pub thrusters_km_s: Positive,
    pub turn_degrees_s: Positive,
    /// From steady flight to the full rate of turn.
    pub turn_seconds: Positive,
    pub warp_charge_seconds: Positive,
    /// Top speeds of factors 1 to 5. Without them the ship has no warp drive.
    pub warp_km_s: Option<[Positive; WarpFactor::MOST as usize]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub name: Name,
    pub livery: Livery,
    /// Ids of the factions that it fights. Enmity is mutual.
    #[serde(default)]
    pub enemies: Vec<String>,
}
