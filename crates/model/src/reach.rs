//! The controls of the transporter and the tractor beam, and their state as screens show it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    id::Reference,
    intel::Nearby,
    value::{Axis, Count, Name, Share},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum TransporterCommand {
    /// Begins a lock on a ship, station, wreck or world. Without a `target`, drops the lock.
    #[serde(rename = "transporter.lock")]
    Lock { target: Option<Reference> },
    /// Moves the sight. The lock builds six times as fast with it on the signal.
    #[serde(rename = "transporter.aim")]
    Aim { x: Axis, y: Axis },
    /// Brings something aboard from the target.
    #[serde(rename = "transporter.fetch")]
    Fetch(Consignment),
    /// Sends something to the target. Goods must be in the transporter room.
    #[serde(rename = "transporter.send")]
    Send(Consignment),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Consignment {
    /// `crew`, `passengers` or the id of a good.
    pub load: String,
    /// Defaults to as many as possible.
    pub count: Option<Count>,
}

impl Consignment {
    pub const CREW: &str = "crew";
    pub const PASSENGERS: &str = "passengers";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum TractorCommand {
    /// Takes hold of a ship or a wreck. Without a `target`, lets go.
    #[serde(rename = "tractor.lock")]
    Lock { target: Option<Reference> },
    /// Sets what the beam does with its catch.
    #[serde(rename = "tractor.mode")]
    Mode { mode: TractorMode },
    /// Sets how hard the beam pulls. A hard pull strains it.
    #[serde(rename = "tractor.pull")]
    Pull { level: Share },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "TractorMode")]
pub enum TractorMode {
    #[default]
    Hold,
    Tow,
    Recover,
}

crate::value::any_case!(TractorMode);

impl TractorMode {
    pub const ALL: [Self; 3] = [Self::Hold, Self::Tow, Self::Recover];

    /// Its name, and what it does.
    pub fn describe(self) -> (&'static str, &'static str) {
        [("Hold", "Stop it where it is"), ("Tow", "Pull it along, even at warp"), ("Recover", "Bring it aboard")]
            [self as usize]
    }
}

/// Something that has to be so, whether it is, and if not what to do about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub label: String,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TransporterState {
    pub targets: Vec<Nearby>,
    pub target: Option<Nearby>,
    pub checks: Vec<Check>,
    /// In percent.
    pub lock: u8,
    /// Each from -1 to 1.
    pub signal: [f32; 2],
    pub sight: [f32; 2],
    pub pads: u8,
    /// What could be sent, and once there is a lock what is over there.
    pub here: Vec<Lot>,
    pub there: Vec<Lot>,
    /// What is in the beam, and whether it is coming aboard.
    pub passage: Option<(Lot, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    /// As [`Consignment::load`].
    pub load: String,
    pub name: Name,
    pub count: u32,
}

impl Lot {
    pub fn is_people(&self) -> bool {
        [Consignment::CREW, Consignment::PASSENGERS].contains(&self.load.as_str())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TractorState {
    pub targets: Vec<Nearby>,
    pub target: Option<Nearby>,
    pub mode: TractorMode,
    /// In percent.
    pub pull: u8,
    pub grip: u8,
    pub strain: u8,
    pub range_km: f64,
    pub doing: String,
}
