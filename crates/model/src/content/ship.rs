//! Ship classes and the factions that fly them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Bank, Generator, Plant, Stores, Tactics, Temperament, Tube};
use crate::{
    combat::Subsystem,
    look::Livery,
    value::{Amount, Name, Positive, Share, Standing, WarpFactor},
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
    /// The damage that destroys it.
    #[serde(default = "usual_hull")]
    pub hull: Amount,
    pub shields: Option<Generator>,
    #[serde(default)]
    pub beams: Vec<Bank>,
    #[serde(default)]
    pub tubes: Vec<Tube>,
    /// How many it carries of each warhead, by id.
    #[serde(default)]
    pub torpedoes: BTreeMap<String, u8>,
    /// Sensors find it at this share of their range.
    #[serde(default = "whole")]
    pub signature: Share,
    /// How many live aboard.
    #[serde(default)]
    pub people: u32,
    /// What a scan may find in its hold. Each ship carries one of these.
    #[serde(default)]
    pub cargoes: Vec<Name>,
    /// What it has to barter or be salvaged, while it has no crew.
    #[serde(default)]
    pub stores: Stores,
    /// The id of its plan in `decks/`. Used only while it has a crew.
    pub decks: Option<String>,
    #[serde(default)]
    pub temperament: Tactics,
    /// Used only while it has a crew.
    #[serde(default)]
    pub plant: Plant,
}

fn usual_hull() -> Amount {
    Amount::clamped(100.0)
}

fn whole() -> Share {
    Share::clamped(1.0)
}

fn three() -> u8 {
    3
}

impl Class {
    pub fn radius_km(&self) -> f64 {
        self.length_m.get() / 2000.0
    }

    pub fn has(&self, system: Subsystem) -> bool {
        match system {
            Subsystem::Impulse | Subsystem::Steering => self.drives.is_some(),
            Subsystem::Warp => self.drives.is_some_and(|drives| drives.warp_km_s.is_some()),
            Subsystem::Beams => !self.beams.is_empty(),
            Subsystem::Tubes => !self.tubes.is_empty(),
            Subsystem::Shields => self.shields.is_some(),
            Subsystem::Sensors => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Toward other factions, by id. A standing is mutual, and where two differ the lower holds.
    #[serde(default)]
    pub standings: BTreeMap<String, Standing>,
    #[serde(default)]
    pub temperament: Temperament,
    /// The id of what its ships say when they are hailed.
    pub dialogue: Option<String>,
}

impl Faction {
    /// Each is one bit of a ship's list of enemies.
    pub const MOST: usize = 64;
}
