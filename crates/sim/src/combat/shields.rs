//! Four shields, each with its own charge.

use model::{
    combat::{Facing, Subsystem},
    content::Class,
    id::Id,
    units::Tick,
    value::Frequency,
};
use serde::{Deserialize, Serialize};

use crate::{World, objects::Ship};

/// The share of a facing that each of the other three gives up to a reinforced one each second, and how much of that
/// arrives.
const TRANSFER_RATE: f32 = 0.015;
const TRANSFER_EFFICIENCY: f32 = 0.8;
/// Under fire a shield recharges at this share of its rate, so that no fight can go on for ever.
const UNDER_FIRE: f32 = 0.25;
/// What a beam does to a shield when it is tuned to its frequency, and to another. Guessing does not pay.
const IN_TUNE: f32 = 1.8;
const OUT_OF_TUNE: f32 = 0.75;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shields {
    /// From 0 to 1, in the order of [`Facing::ALL`].
    pub charge: [f32; 4],
    pub raised: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reinforced: Option<Facing>,
}

impl Shields {
    pub(crate) fn new(class: &Class) -> Self {
        Self { charge: [f32::from(class.shields.is_some()); 4], raised: true, reinforced: None }
    }

    pub fn are_up(&self, ship: &Ship) -> bool {
        self.raised && ship.performance(Subsystem::Shields) > 0.0
    }

    pub(crate) fn mean(&self, ship: &Ship) -> f32 {
        if self.are_up(ship) { self.charge.iter().sum::<f32>() / 4.0 } else { 0.0 }
    }

    pub(super) fn recharge(&mut self, class: &Class, ship: &Ship, tick: Tick, seconds: f32) {
        let Some(generator) = class.shields else { return };
        let performance = ship.performance(Subsystem::Shields);
        let gain = performance * if ship.is_under_fire(tick) { UNDER_FIRE } else { 1.0 } * seconds
            / generator.recharge_seconds.get();
        self.charge = self.charge.map(|charge| (charge + gain).min(1.0));
        let Some(favoured) = self.reinforced.map(|facing| facing as usize) else { return };
        for other in (0..4).filter(|&other| other != favoured) {
            let room = (1.0 - self.charge[favoured]) / TRANSFER_EFFICIENCY;
            let given = (TRANSFER_RATE * performance * seconds).min(self.charge[other]).min(room).max(0.0);
            self.charge[other] -= given;
            self.charge[favoured] += given * TRANSFER_EFFICIENCY;
        }
    }

    /// Takes what it can of some damage, and gives the share that gets through.
    pub(super) fn absorb(&mut self, class: &Class, facing: Facing, damage: f32) -> f32 {
        let Some(generator) = class.shields.filter(|_| self.raised && damage > 0.0) else { return 1.0 };
        let (charge, needed) = (&mut self.charge[facing as usize], damage / generator.strength.get());
        let taken = needed.min(*charge);
        *charge -= taken;
        1.0 - taken / needed
    }
}

/// How many times its usual damage a beam does to a shield.
pub(super) fn resonance(beam: u8, shield: u8) -> f32 {
    match beam {
        0 => 1.0,
        _ if beam == shield => IN_TUNE,
        _ => OUT_OF_TUNE,
    }
}

impl World {
    pub fn shield_frequency(&self, ship: Id) -> u8 {
        (crate::quirk(&self.random, ship) % u32::from(Frequency::MOST)) as u8 + 1
    }
}
