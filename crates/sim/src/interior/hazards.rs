//! Fires and breaches. Each closes its room to all but the team that is sent there.

use model::{
    combat::{Facing, Subsystem},
    content::Room,
    event::EventKind,
    id::Id,
    interior::Peril,
    units::Tick,
};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Floor, Interior, RoomId};
use crate::{TURN_SECONDS, World, objects::Ship};

/// A hit starts one with this many times the share of the hull that it takes as the chance, and most are fires.
const RISK: f32 = 3.5;
const FIRES: f64 = 0.65;
/// A fire's severity as it starts, and what it gains each second. At its worst it has this chance a second to spread.
const KINDLING: f32 = 0.4;
const GROWTH: f32 = 0.02;
const SPREAD: f32 = 0.04;
/// The share of each system in its room that a fire at its worst takes each second.
const BURN: f32 = 0.008;
/// The share of the hull that a breach takes each second, and where that stops.
const LEAK: f32 = 0.001;
const LEAKED_OUT: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    pub peril: Peril,
    /// From 0 to 1.
    pub severity: f32,
    pub since: Tick,
}

impl Interior {
    pub(super) fn endanger(&mut self, world: &mut World, ship: Id, floor: &Floor, room: RoomId, peril: Peril) {
        let severity = if peril == Peril::Fire { KINDLING } else { 1.0 };
        self.hazards.insert(room, Hazard { peril, severity, since: world.tick });
        self.walkers().for_each(|walker| walker.keep_out_of(room));
        let name = &floor.room(room).name;
        world.tell(EventKind::HazardStarted, ship, &format!("has a {} in {name}", peril.name().to_lowercase()));
        world.notify(ship, format!("{} in {name}", peril.name()));
    }

    pub(super) fn quell(&mut self, world: &mut World, ship: Id, floor: &Floor, room: RoomId, amount: f32) {
        let Some(hazard) = self.hazards.get_mut(&room) else { return };
        hazard.severity -= amount;
        if hazard.severity <= 0.0 {
            self.hazards.remove(&room);
            world.tell(EventKind::HazardEnded, ship, &format!("made {} safe", floor.room(room).name));
        }
    }

    /// A hit on the hull may start something on its side of the ship.
    pub(super) fn take_hit(&mut self, world: &mut World, ship: Id, floor: &Floor, facing: Facing, share: f32) {
        let random = &mut super::dice(world, ship, share.to_bits());
        let middle = floor.rooms.iter().map(|room| room.centre().x).sum::<f32>() / floor.rooms.len() as f32;
        let is_exposed = |room: &Room| {
            let centre = room.centre();
            [centre.x >= middle, centre.y >= 0.0, centre.x <= middle, centre.y <= 0.0][facing as usize]
        };
        let rooms: Vec<_> = floor.such(is_exposed).filter(|room| !self.hazards.contains_key(room)).collect();
        if !rooms.is_empty() && self.has_room_for_trouble(floor) && random.random::<f32>() < share * RISK {
            let peril = if random.random_bool(FIRES) { Peril::Fire } else { Peril::Breach };
            self.endanger(world, ship, floor, rooms[random.random_range(0..rooms.len())], peril);
        }
    }

    /// However bad things get, the teams can catch up.
    fn has_room_for_trouble(&self, floor: &Floor) -> bool {
        self.hazards.len() < floor.rooms.len().div_ceil(4).min(2 * self.teams.len() + 1)
    }

    /// Gives what the fires have done to each system.
    pub(super) fn smoulder(
        &mut self,
        world: &mut World,
        ship: Id,
        floor: &Floor,
        random: &mut impl Rng,
    ) -> Vec<(Subsystem, f32)> {
        let (mut harms, mut sparks, least) = (Vec::new(), Vec::new(), LEAKED_OUT.max(world.battle.hull_floor.get()));
        for (&room, hazard) in &mut self.hazards {
            if hazard.peril == Peril::Breach {
                let leak = |ship: &mut Ship| ship.hull = (ship.hull - LEAK * TURN_SECONDS).max(least.min(ship.hull));
                world.objects.get_mut(ship).map(leak);
                continue;
            }
            hazard.severity = (hazard.severity + GROWTH * TURN_SECONDS).min(1.0);
            harms
                .extend(floor.room(room).systems.iter().map(|&system| (system, BURN * hazard.severity * TURN_SECONDS)));
            if hazard.severity == 1.0 && random.random::<f32>() < SPREAD * TURN_SECONDS {
                sparks
                    .extend(floor.neighbours(room).nth(random.random_range(0..floor.neighbours(room).count().max(1))));
            }
        }
        for room in sparks {
            if !self.hazards.contains_key(&room) && self.has_room_for_trouble(floor) {
                self.endanger(world, ship, floor, room, Peril::Fire);
            }
        }
        harms
    }
}
