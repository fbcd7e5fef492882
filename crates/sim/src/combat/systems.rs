//! Damage to a ship's systems: what it does to them, and how it is mended.

use std::borrow::Cow;

use model::{
    combat::Subsystem,
    content::{Class, Drives},
    units::{TICKS_PER_SECOND, Tick},
    value::Positive,
};
use serde::{Deserialize, Serialize};

use crate::objects::Ship;

/// A ship is under fire for this long after a hit.
const UNDER_FIRE_TICKS: Tick = 8 * TICKS_PER_SECOND;
/// Under fire, warp takes this many times as long to charge, so that running away is a race.
const HARRIED: f64 = 12.0;
/// Offline engines and steering still give this much, so that no ship is stranded.
const LIMP: f32 = 0.3;
/// And without power, this much.
const CRAWL: f32 = 0.05;
/// Shares mended each second: of everything in dock, and elsewhere of each system and of the hull.
const DOCK_RATE: f32 = 0.02;
const SYSTEM_RATE: f32 = 0.008;
const PATCH_RATE: f32 = 0.003;

/// For each [`Subsystem`], from 0 (whole) to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Damage([f32; Subsystem::ALL.len()]);

impl Damage {
    pub(crate) fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub fn health(&self, system: Subsystem) -> f32 {
        1.0 - self.0[system as usize]
    }

    pub(crate) fn lost(&self, system: Subsystem) -> f32 {
        self.0[system as usize]
    }

    /// Down to `least` at best. Says whether this brought the system back online.
    pub(super) fn reduce(&mut self, system: Subsystem, amount: f32, least: f32) -> bool {
        let was_offline = self.performance(system) == 0.0;
        // What rounding would leave over is mended too.
        let (left, least) = (self.lost(system) - amount, least.min(self.lost(system)));
        self.0[system as usize] = if left < least + 1e-4 { least } else { left };
        was_offline && self.performance(system) > 0.0
    }

    /// How well a system works, from 0 to 1.
    fn performance(&self, system: Subsystem) -> f32 {
        if self.health(system) < Subsystem::OFFLINE_BELOW { 0.0 } else { 1.0 - 0.6 * self.0[system as usize] }
    }

    /// Says whether this took the system offline.
    pub(super) fn add(&mut self, system: Subsystem, amount: f32) -> bool {
        let worked = self.performance(system) > 0.0;
        self.0[system as usize] = (self.0[system as usize] + amount).min(1.0);
        worked && self.performance(system) == 0.0
    }
}

/// What its power does to a ship, as multipliers: of each [`Subsystem`]'s performance, and of its signature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    pub systems: [f32; Subsystem::ALL.len()],
    pub signature: f32,
}

impl Ship {
    /// Away from a dock, a hull can be patched up only this far.
    pub const PATCHED: f32 = 0.6;

    pub fn power(&self, system: Subsystem) -> f32 {
        self.supply.as_ref().map_or(1.0, |supply| supply.systems[system as usize])
    }

    /// How well a system works, for its damage and its power. Usually 1, and at 0 not at all.
    pub fn performance(&self, system: Subsystem) -> f32 {
        self.damage.performance(system) * self.power(system)
    }

    /// Refuses, with the reason, if a system does not work at all.
    pub(crate) fn check(&self, system: Subsystem) -> Result<(), String> {
        match (self.damage.performance(system), self.power(system)) {
            (0.0, _) => Err(format!("{} offline: ask Damage Control, or dock", system.name())),
            (_, 0.0) => Err(format!("no power to {}: ask Engineering", system.name().to_lowercase())),
            _ => Ok(()),
        }
    }

    pub fn is_under_fire(&self, tick: Tick) -> bool {
        self.struck.is_some_and(|struck| tick < struck + UNDER_FIRE_TICKS)
    }

    /// Its class's drives, as they work now.
    pub fn drives<'a>(&self, class: &'a Class, tick: Tick) -> Option<Cow<'a, Drives>> {
        let (whole, harried) = (class.drives.as_ref()?, self.is_under_fire(tick));
        if self.damage.is_none() && self.supply.is_none() && !harried {
            return Some(Cow::Borrowed(whole));
        }
        let power = |system| self.power(system).max(CRAWL);
        let scaled = |value: Positive, system| {
            Positive::clamped(value.get() * f64::from(self.damage.performance(system).max(LIMP) * power(system)))
        };
        let warp = self.performance(Subsystem::Warp);
        let slowness = if harried { HARRIED } else { 1.0 } / f64::from(warp.max(LIMP));
        Some(Cow::Owned(Drives {
            impulse_km_s: scaled(whole.impulse_km_s, Subsystem::Impulse),
            // Less power lowers the top speed but not the braking, so a ship whose engines are cut does slow down.
            impulse_seconds: Positive::clamped(
                whole.impulse_seconds.get() * f64::from(power(Subsystem::Impulse).min(1.0)),
            ),
            turn_degrees_s: scaled(whole.turn_degrees_s, Subsystem::Steering),
            warp_charge_seconds: Positive::clamped(whole.warp_charge_seconds.get() * slowness),
            warp_km_s: whole.warp_km_s.filter(|_| warp > 0.0),
            ..*whole
        }))
    }

    /// The shares of each system and of the hull that are being mended each second, besides the work of any teams.
    pub(crate) fn mending(&self, class: &Class, tick: Tick, docked: bool) -> [f32; 2] {
        match docked {
            _ if self.is_under_fire(tick) => [0.0; 2],
            true => [DOCK_RATE; 2],
            false if self.crewed && class.decks.is_some() => [0.0, PATCH_RATE],
            false => [SYSTEM_RATE, PATCH_RATE],
        }
    }

    pub(super) fn mend(&mut self, class: &Class, tick: Tick, docked: bool, seconds: f32) {
        let [systems, hull] = self.mending(class, tick, docked);
        self.damage.0 = self.damage.0.map(|damage| (damage - systems * seconds).max(0.0));
        self.hull = (self.hull + hull * seconds).min(if docked { 1.0 } else { Self::PATCHED }).max(self.hull);
    }
}
