//! Heat: made by work, carried by one loop of coolant, and shed by the radiators.

use model::{
    combat::Subsystem,
    content::Class,
    engineering::CoolantCommand,
    units::{TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize};

use super::{Each, check_system};

/// The parts of the loop's flow.
const FLOW: u8 = 14;
/// What a system gains each second at full work and usual power.
const HEATING: f32 = 0.02;
/// For each part of the flow, the share of the difference in heat that moves each second: from a system to the loop,
/// and from the loop to space.
const EXCHANGE: f32 = 0.03;
const RADIATION: f32 = 0.05;
/// What a system loses by itself.
const SEEPAGE: f32 = 0.005;
/// The loop holds as much heat as this many systems.
const LOOP_MASS: f32 = 3.0;
/// The thermostat always leaves the radiators this much, and gives no system more than this. An engineer can do better.
const THERMOSTAT_RADIATORS: u8 = 4;
const THERMOSTAT_MOST: u8 = 3;
const MANUAL_TICKS: Tick = 90 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coolant {
    /// Above 1, a system is harmed.
    pub heat: Each<f32>,
    pub loop_heat: f32,
    pub flows: Each<u8>,
    /// The thermostat stands aside until then.
    pub manual_until: Option<Tick>,
}

impl Coolant {
    pub(super) const HOTTEST: f32 = 1.25;

    pub(crate) fn new(class: &Class) -> Self {
        Self {
            heat: [0.1; _],
            loop_heat: 0.05,
            flows: Subsystem::ALL.map(|system| class.has(system).into()),
            manual_until: None,
        }
    }

    pub(super) fn radiator_flow(&self) -> u8 {
        self.flows.iter().fold(FLOW, |left, &flow| left.saturating_sub(flow))
    }

    pub(super) fn apply(&mut self, class: &Class, command: &CoolantCommand, tick: Tick) -> Result<(), String> {
        self.manual_until = match *command {
            CoolantCommand::Auto {} => None,
            CoolantCommand::Route { system, flow } => {
                check_system(class, system)?;
                if flow.get() > self.flows[system as usize].saturating_add(self.radiator_flow()) {
                    return Err("the loop has no more to give: take some from another system".into());
                }
                self.flows[system as usize] = flow.get();
                Some(tick + MANUAL_TICKS)
            }
        };
        Ok(())
    }

    /// Gives each system one part, and more to those that are hot.
    fn regulate(&mut self, class: &Class) {
        // One that has more already counts as a little hotter, so that the valves do not chatter.
        let need: Each<f32> = std::array::from_fn(|system| self.heat[system] + 0.04 * f32::from(self.flows[system]));
        self.flows = Subsystem::ALL.map(|system| class.has(system).into());
        while self.radiator_flow() > THERMOSTAT_RADIATORS {
            let wanting = (0..need.len()).filter(|&system| (1..THERMOSTAT_MOST).contains(&self.flows[system]));
            let urgency = |&system: &usize| (need[system] - 0.25 * f32::from(self.flows[system])).max(0.0);
            let Some(hottest) =
                wanting.max_by_key(|system| urgency(system).to_bits()).filter(|system| urgency(system) > 0.2)
            else {
                break;
            };
            self.flows[hottest] += 1;
        }
    }

    /// `made` is each system's heat, as a multiple of what it makes at full work and usual power.
    pub(super) fn run(&mut self, class: &Class, made: Each<f32>, tick: Tick, seconds: f32) {
        self.manual_until.take_if(|until| tick >= *until);
        if self.manual_until.is_none() {
            self.regulate(class);
        }
        let mut gained = -RADIATION * f32::from(self.radiator_flow()) * self.loop_heat;
        for ((heat, &flow), made) in self.heat.iter_mut().zip(&self.flows).zip(made) {
            let carried = EXCHANGE * f32::from(flow) * (*heat - self.loop_heat);
            *heat = (*heat + (HEATING * made - carried - SEEPAGE * *heat) * seconds).clamp(0.0, Self::HOTTEST);
            gained += carried;
        }
        self.loop_heat = (self.loop_heat + gained * seconds / LOOP_MASS).max(0.0);
    }
}
