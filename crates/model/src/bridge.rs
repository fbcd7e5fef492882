//! The captain's controls, and the crew's objectives.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::value::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum CaptainCommand {
    /// Sets the alert level, which recolours every station. Yellow and red also raise the shields.
    #[serde(rename = "bridge.alert")]
    Alert { level: Alert },
    /// Turns every viewscreen of the ship to a camera.
    #[serde(rename = "bridge.show")]
    Show { camera: Angle },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Alert")]
pub enum Alert {
    #[default]
    Normal,
    Yellow,
    Red,
}

impl Alert {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Yellow, Self::Red];

    pub fn name(self) -> &'static str {
        ["All clear", "Yellow alert", "Red alert"][self as usize]
    }
}

/// Where a viewscreen looks from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Angle")]
pub enum Angle {
    #[default]
    Chase,
    Forward,
    Aft,
    Target,
}

impl Angle {
    pub const ALL: [Self; 4] = [Self::Chase, Self::Forward, Self::Aft, Self::Target];

    pub fn name(self) -> &'static str {
        ["Chase", "Forward", "Aft", "Target"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    pub title: Name,
    pub state: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Progress")]
pub enum Progress {
    #[default]
    Open,
    Done,
    Failed,
}

impl Progress {
    pub const ALL: [Self; 3] = [Self::Open, Self::Done, Self::Failed];

    pub fn name(self) -> &'static str {
        ["Open", "Done", "Failed"][self as usize]
    }
}

crate::value::any_case!(Alert, Angle, Progress);
