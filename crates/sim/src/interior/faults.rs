//! What is wrong with a damaged system: finding out, and working its repair panel.

use model::{
    combat::Subsystem,
    content::{Good, Key},
    id::Id,
    interior::DamageCommand,
    repair::RepairPanel,
    units::Tick,
};
use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};

use super::Interior;
use crate::{
    TURN_SECONDS, World,
    combat::{Damage, damage::restore},
};

/// Past this much damage, a system needs a part.
const BURNT_OUT: f32 = 0.5;
/// Without its part, or by its panel, a system is mended only until it has this much damage.
pub(super) const MAKESHIFT: f32 = 0.2;
/// What a solved panel mends.
const BYPASS: f32 = 0.4;
const DIAGNOSIS_SECONDS: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// When it last got worse.
    pub since: Tick,
    /// From 0 to 1.
    pub diagnosis: f32,
    /// The console is doing that.
    pub diagnosing: bool,
    pub part: Option<Key<Good>>,
    /// It has had its part, and needs no other until it has been whole again.
    pub fitted: bool,
    pub panel: RepairPanel,
}

impl Fault {
    pub fn is_diagnosed(&self) -> bool {
        self.diagnosis >= 1.0
    }
}

/// Made from a solution, so that it always has one, and never with any part of it already solved.
pub fn generate_panel(random: &mut impl Rng) -> RepairPanel {
    loop {
        let mut panel = RepairPanel { sockets: [0, 1, 2, 3], ..RepairPanel::default() };
        panel.sockets.shuffle(random);
        panel.wiring = std::array::from_fn(|own| (1 << own | 1 << random.random_range(own..own + 3)) & 0b11111);
        panel.lit = panel.wiring.iter().fold(0b11111, |lit, wires| lit ^ (wires * u8::from(random.random_bool(0.6))));
        let dials = [(); 3].map(|()| random.random_range(1..=RepairPanel::DIAL_MOST));
        panel.marks = RepairPanel { dials, ..panel.clone() }.meters();
        if panel.solved_parts() == [false; 3] {
            return panel;
        }
    }
}

impl Interior {
    pub(super) fn note_damage(&mut self, world: &World, ship: Id, system: Subsystem, damage: &Damage) {
        let random = &mut super::dice(world, ship, system as u32);
        let fault = self.faults[system as usize].get_or_insert_with(|| {
            let (diagnosis, diagnosing, part, fitted) = Default::default();
            Fault { since: world.tick, diagnosis, diagnosing, part, fitted, panel: generate_panel(random) }
        });
        fault.since = world.tick;
        if damage.lost(system) > BURNT_OUT && fault.part.is_none() && !fault.fitted {
            let goods = &world.content.goods;
            let parts: Vec<_> = goods.keys().filter(|&good| goods[good].repairs.contains(&system)).collect();
            fault.part = parts.choose(random).copied();
        }
    }

    /// Forgets what has been mended, and moves each diagnosis on by a turn.
    pub(super) fn review_faults(&mut self, damage: &Damage) {
        for (system, fault) in Subsystem::ALL.into_iter().zip(&mut self.faults) {
            fault.take_if(|_| damage.lost(system) == 0.0);
            if let Some(fault) = fault.as_mut().filter(|fault| fault.diagnosing) {
                fault.diagnosis = (fault.diagnosis + TURN_SECONDS / DIAGNOSIS_SECONDS).min(1.0);
            }
        }
    }

    pub(super) fn work_on(
        &mut self,
        world: &mut World,
        ship: Id,
        system: Subsystem,
        command: &DamageCommand,
    ) -> Result<(), String> {
        let lost = super::damage(world, ship).lost(system);
        let fault = self.faults[system as usize].as_mut().filter(|_| lost > 0.0);
        let fault = fault.ok_or_else(|| format!("there is nothing wrong with the {}", system.name().to_lowercase()))?;
        let (missing, panel) = ("the panel has no such control", &mut fault.panel);
        match *command {
            DamageCommand::Diagnose { .. } | DamageCommand::Send { .. } | DamageCommand::Recall { .. } => {
                fault.diagnosing = true
            }
            _ if fault.diagnosis < 1.0 => return Err("diagnose the system first".into()),
            _ if lost <= MAKESHIFT => return Err("the panel can do no more: send a team".into()),
            DamageCommand::Switch { switch, on, .. } => {
                *panel.switches.get_mut(usize::from(switch)).ok_or(missing)? = on
            }
            DamageCommand::Dial { dial, value, .. } => {
                *panel.dials.get_mut(usize::from(dial)).filter(|_| value <= RepairPanel::DIAL_MOST).ok_or(missing)? =
                    value;
            }
            DamageCommand::Patch { cable, socket, .. } => {
                Some(()).filter(|()| usize::from(cable.max(socket)) < panel.cables.len()).ok_or(missing)?;
                panel.cables.iter_mut().for_each(|other| _ = other.take_if(|held| *held == socket));
                panel.cables[usize::from(cable)] = Some(socket);
            }
        }
        if panel.solved_parts() == [true; 3] {
            *panel = generate_panel(&mut super::dice(world, ship, lost.to_bits()));
            restore(world, ship, system, BYPASS, MAKESHIFT);
        }
        Ok(())
    }
}
