//! The engineer's controls, and the state of the plant as screens show it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    combat::Subsystem,
    value::{Flow, PowerLevel},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum PowerCommand {
    /// Asks for a system's power, in percent. Above 100 it works better and runs hotter, and above 150 it is harmed.
    #[serde(rename = "power.set")]
    Set { system: Subsystem, percent: PowerLevel },
    /// Sets every system's power at once.
    #[serde(rename = "power.preset")]
    Preset { preset: Preset },
    /// Makes a system the last to lose power in a shortfall.
    #[serde(rename = "power.favour")]
    Favour { system: Subsystem },
    /// Starts or stops a reactor, counting from 0. A ship with fewer running is harder to detect.
    #[serde(rename = "power.reactor")]
    Reactor { reactor: u8, on: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum CoolantCommand {
    /// Routes so many of the loop's 14 parts through a system. The radiators get the rest. The thermostat stands aside for 90 seconds.
    #[serde(rename = "coolant.route")]
    Route { system: Subsystem, flow: Flow },
    /// Hands the loop back to the thermostat.
    #[serde(rename = "coolant.auto")]
    Auto {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Preset")]
pub enum Preset {
    Balanced,
    Attack,
    Defend,
    Run,
    Silent,
}

crate::value::any_case!(Preset);

impl Preset {
    pub const ALL: [Self; 5] = [Self::Balanced, Self::Attack, Self::Defend, Self::Run, Self::Silent];

    /// Its name, and its percentages in the order of [`Subsystem::ALL`].
    pub fn describe(self) -> (&'static str, [u8; 7]) {
        match self {
            Self::Balanced => ("Balanced", [100; 7]),
            Self::Attack => ("Attack", [100, 130, 20, 150, 150, 100, 100]),
            Self::Defend => ("Defend", [100, 130, 50, 100, 50, 150, 100]),
            Self::Run => ("Run", [150, 100, 150, 20, 20, 120, 100]),
            Self::Silent => ("Silent", [50, 80, 50, 0, 0, 0, 100]),
        }
    }
}

/// Rounded as it is shown, so that a change too small to show is not sent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlantState {
    /// Whether each runs, what it gives and the most that it could, in MW.
    pub reactors: Vec<(bool, u32, u32)>,
    /// In percent.
    pub battery: u8,
    pub fuel: u8,
    /// Above zero it is giving, and below it is charging.
    pub battery_mw: i32,
    /// How long it can keep giving that.
    pub battery_seconds: Option<u32>,
    pub demand_mw: u32,
    /// Those that the ship has.
    pub systems: Vec<SystemState>,
    /// In percent of the heat at which a system is harmed.
    pub loop_heat: u8,
    pub radiator_flow: u8,
    /// Until the thermostat takes over. None while it has the loop.
    pub manual_seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SystemState {
    pub system: Subsystem,
    /// In percent: the power that it is set to and that it gets, how well it then works, and its health and heat.
    pub asked: u8,
    pub supplied: u8,
    pub performance: u8,
    pub health: u8,
    pub heat: u8,
    pub mw: u32,
    /// 1 is the last to lose power.
    pub rank: u8,
    pub flow: u8,
}

impl PlantState {
    pub fn system(&self, system: Subsystem) -> Option<SystemState> {
        self.systems.iter().copied().find(|it| it.system == system)
    }
}

impl SystemState {
    /// Above this percentage, power harms a system.
    pub const SAFE_POWER: u8 = 150;
}
