//! The controls of Damage Control and Cargo Control, and the inside of a ship as screens show it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    combat::Subsystem,
    repair::RepairPanel,
    value::{Count, Name},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum DamageCommand {
    /// Finds out what a damaged system needs, which opens its repair panel.
    #[serde(rename = "damage.diagnose")]
    Diagnose { system: Subsystem },
    /// Sends a team, counting from 0, to put right whatever is wrong in a room. Without a `team`, sends the nearest that is free.
    #[serde(rename = "team.send")]
    Send { team: Option<u8>, room: Name },
    /// Calls a team back, counting from 0.
    #[serde(rename = "team.recall")]
    Recall { team: u8 },
    /// Throws a switch of a repair panel, counting from 0.
    #[serde(rename = "repair.switch")]
    Switch { system: Subsystem, switch: u8, on: bool },
    /// Turns a dial of a repair panel, counting from 0, to a value from 0 to 8.
    #[serde(rename = "repair.dial")]
    Dial { system: Subsystem, dial: u8, value: u8 },
    /// Plugs a cable of a repair panel into a socket, both counting from 0.
    #[serde(rename = "repair.patch")]
    Patch { system: Subsystem, cable: u8, socket: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum CargoCommand {
    /// Has containers carry goods from one room to another.
    #[serde(rename = "cargo.move")]
    Move { good: String, count: Count, from: Name, to: Name },
    /// Calls off a haul. A ship's hauls are numbered from 0. Anything already loaded goes back.
    #[serde(rename = "cargo.cancel")]
    Cancel { haul: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Peril")]
pub enum Peril {
    Fire,
    Breach,
}

crate::value::any_case!(Peril);

impl Peril {
    pub fn name(self) -> &'static str {
        ["Fire", "Breach"][self as usize]
    }
}

/// Who or what walks the decks. In a stream, its record has this as its free number, and its deck as its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Crew,
    Passenger,
    Team,
    Container,
    LoadedContainer,
}

impl Figure {
    pub const ALL: [Self; 5] = [Self::Crew, Self::Passenger, Self::Team, Self::Container, Self::LoadedContainer];
    /// Teams' records count from 0, containers' from the first of these, and people's from the second.
    pub const FIRST_IDS: [u32; 2] = [8, 16];
}

/// Rooms are given by their places in [`crate::content::DeckPlan::rooms`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DamageReport {
    pub hull: u8,
    pub faults: Vec<FaultState>,
    pub teams: Vec<TeamState>,
    /// Until the computer takes over the teams. None while it has them.
    pub manual_seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaultState {
    pub system: Subsystem,
    pub room: u16,
    /// In percent.
    pub health: u8,
    /// None until it is begun.
    pub diagnosis: Option<u8>,
    /// Once it is diagnosed: the part that it needs, and how many are aboard.
    pub part: Option<(Name, u32)>,
    /// Once it is diagnosed, while working this would do any good.
    pub panel: Option<RepairPanel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamState {
    pub post: Option<u16>,
    pub doing: String,
    pub blocked: bool,
}

/// Goods are given by their places in the content.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// A room, a good and how many, in that order.
    pub stock: Vec<(u16, u16, u32)>,
    pub hauls: Vec<HaulState>,
    pub needs: Vec<Need>,
    /// Until the computer takes over the containers. None while it has them.
    pub manual_seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HaulState {
    pub number: u32,
    pub good: u16,
    pub count: u32,
    pub to: u16,
    pub doing: String,
    pub blocked: bool,
}

/// Something that the ship uses up, and where more has to be brought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Need {
    pub good: u16,
    pub room: u16,
    /// How full the rack or the tank is.
    pub percent: u8,
    /// How many more it could take, beyond those on their way.
    pub short: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoodLegend {
    pub id: String,
    pub name: Name,
    pub description: String,
    pub kind: GoodKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GoodKind {
    Torpedo,
    Fuel,
    Part,
    Freight,
}

impl crate::content::Good {
    pub fn kind(&self) -> GoodKind {
        match self {
            Self { warhead: Some(_), .. } => GoodKind::Torpedo,
            Self { fuel_mj: Some(_), .. } => GoodKind::Fuel,
            _ if !self.repairs.is_empty() => GoodKind::Part,
            _ => GoodKind::Freight,
        }
    }
}

impl crate::content::Content {
    pub fn goods_legend(&self) -> Vec<GoodLegend> {
        let legend = |(id, good): (&str, &crate::content::Good)| GoodLegend {
            id: id.into(),
            name: good.name.clone(),
            description: good.description.clone(),
            kind: good.kind(),
        };
        self.goods.iter().map(legend).collect()
    }
}
