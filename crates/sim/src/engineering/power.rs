//! Power: from fuel through the reactors, by way of the battery, to each system in order of priority.

use model::{combat::Subsystem, content::Class, engineering::PowerCommand, value::PowerLevel};
use serde::{Deserialize, Serialize};

use super::{Each, check_system};
use crate::combat::Supply;

/// With an empty tank, reactors scoop this share of their output from space, so that no ship is stranded.
const SCOOP: f32 = 0.3;
/// A battery gives its whole charge in no less than this many seconds, and takes it in no less than this.
const DRAIN_SECONDS: f32 = 15.0;
const CHARGE_SECONDS: f32 = 45.0;
/// Each share of power above 100% adds this much to a system's performance.
const OVERDRIVE: f32 = 0.6;
/// With less power than this, a system does not work.
const LEAST_POWER: f32 = 0.095;
/// The share of a signature that is left with every reactor stopped.
const COLD_SIGNATURE: f32 = 0.4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Power {
    pub asked: Each<PowerLevel>,
    /// As shares of each system's usual draw.
    pub supplied: Each<f32>,
    /// The first is the last to lose power.
    pub priority: Each<Subsystem>,
    pub running: Vec<bool>,
    /// The energy that is left in each.
    pub fuel_mj: f64,
    pub battery_mj: f64,
    /// What each is giving. The battery's is below zero while it charges.
    pub reactors_mw: f32,
    pub battery_mw: f32,
}

impl Power {
    /// The share of the tank and of the battery that a dock fills each second.
    pub(super) const DOCK_RATE: f32 = 0.04;

    pub(crate) fn new(class: &Class) -> Self {
        use Subsystem::*;
        let mut power = Self {
            asked: [PowerLevel::clamped(100); _],
            supplied: [0.0; _],
            priority: [Shields, Steering, Impulse, Sensors, Beams, Tubes, Warp],
            running: vec![true; class.plant.reactors_mw.len()],
            fuel_mj: class.plant.tank_mj(),
            battery_mj: class.plant.battery_mj.get().into(),
            reactors_mw: 0.0,
            battery_mw: 0.0,
        };
        power.run(class, 0.0);
        power
    }

    pub(super) fn apply(&mut self, class: &Class, command: &PowerCommand) -> Result<(), String> {
        match *command {
            PowerCommand::Set { system, percent } => {
                check_system(class, system).map(|()| self.asked[system as usize] = percent)?
            }
            PowerCommand::Preset { preset } => self.asked = preset.describe().1.map(PowerLevel::clamped),
            PowerCommand::Favour { system } => {
                check_system(class, system).map(|()| self.priority.sort_by_key(|&other| other != system))?
            }
            PowerCommand::Reactor { reactor, on } => {
                *self
                    .running
                    .get_mut(usize::from(reactor))
                    .ok_or_else(|| format!("the ship has no reactor {reactor}"))? = on;
            }
        }
        Ok(())
    }

    pub(super) fn refill(&mut self, class: &Class, share: f32) {
        let top_up = |now: f64, full: f64| (now + full * f64::from(share)).min(full);
        self.fuel_mj = top_up(self.fuel_mj, class.plant.tank_mj());
        self.battery_mj = top_up(self.battery_mj, class.plant.battery_mj.get().into());
    }

    fn level(&self, class: &Class, system: Subsystem) -> f32 {
        if class.has(system) { f32::from(self.asked[system as usize].get()) / 100.0 } else { 0.0 }
    }

    pub(super) fn demand_mw(&self, class: &Class) -> f32 {
        Subsystem::ALL.into_iter().map(|system| self.level(class, system) * class.plant.draw(system)).sum()
    }

    pub(super) fn running_mw(&self, class: &Class) -> f32 {
        self.running.iter().zip(&class.plant.reactors_mw).map(|(&on, mw)| f32::from(on) * mw.get()).sum()
    }

    pub(super) fn is_short(&self, class: &Class) -> bool {
        Subsystem::ALL.into_iter().any(|system| self.supplied[system as usize] < self.level(class, system))
    }

    /// Shares out what there is, and then spends it for so many seconds.
    pub(super) fn run(&mut self, class: &Class, seconds: f32) {
        let (size, stored) = (class.plant.battery_mj.get(), self.battery_mj as f32);
        let most = self.running_mw(class) * if self.fuel_mj > 0.0 { 1.0 } else { SCOOP };
        // No more than lasts until the next turn, whether or not that much time is being spent now.
        let [giving, taking] = [(stored, DRAIN_SECONDS), (size - stored, CHARGE_SECONDS)]
            .map(|(mj, least)| (mj / crate::TURN_SECONDS).clamp(0.0, size / least));
        let demand = self.demand_mw(class);
        self.reactors_mw = most.min(demand + taking);
        self.battery_mw = (demand - self.reactors_mw).min(giving);
        let mut missing = (demand - self.reactors_mw - giving).max(0.0);
        for system in self.priority.into_iter().rev() {
            let (level, draw) = (self.level(class, system), class.plant.draw(system));
            let cut = missing.min(level * draw);
            missing -= cut;
            self.supplied[system as usize] = (level - cut / draw).max(0.0);
        }
        self.fuel_mj = (self.fuel_mj - f64::from(self.reactors_mw * seconds)).max(0.0);
        self.battery_mj = (self.battery_mj - f64::from(self.battery_mw * seconds)).clamp(0.0, size.into());
    }

    /// None if everything is as it would be on a ship without a crew.
    pub(super) fn supply(&self, class: &Class) -> Option<Box<Supply>> {
        let effect = |system: Subsystem| match self.supplied[system as usize] {
            _ if !class.has(system) => 1.0,
            ..LEAST_POWER => 0.0,
            level => level.min(1.0 + (level - 1.0) * OVERDRIVE),
        };
        let cold = 1.0 - self.running_mw(class) / class.plant.capacity_mw();
        let supply = Supply { systems: Subsystem::ALL.map(effect), signature: 1.0 - (1.0 - COLD_SIGNATURE) * cold };
        (supply != Supply { systems: [1.0; _], signature: 1.0 }).then(|| supply.into())
    }
}
