//! Damage-control teams. Each is sent to a room, and works out for itself what to do there.

use glam::Vec2;
use model::{
    combat::Subsystem,
    content::{Content, Good, Key, RoomKind},
    event::EventKind,
    id::Id,
    interior::{DamageReport, FaultState, Peril, TeamState},
    units::{TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize};

use super::{Floor, Interior, RoomId, Walker, faults::MAKESHIFT};
use crate::{
    TICKS_IN_A_TURN, TURN_SECONDS, World,
    combat::{Damage, damage::restore},
    objects::Ship,
};

/// In squares a second.
pub(super) const RUN: f32 = 6.0;
/// What a team does in a second: of a hazard, of a diagnosis, of a system, and of one whose part there is none of.
const QUELLING: f32 = 0.16;
const INSPECTING: f32 = 0.15;
const MENDING: f32 = 0.06;
const RIGGING: f32 = 0.012;
/// The computer leaves a hazard and a fault to the officer for this long.
const GRACE_TICKS: [Tick; 2] = [8 * TICKS_PER_SECOND, 15 * TICKS_PER_SECOND];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub walker: Walker,
    pub post: Option<RoomId>,
    pub carrying: Option<Key<Good>>,
}

#[derive(Clone, Copy)]
enum Task {
    Quell(Peril),
    Inspect(Subsystem),
    Fetch(Key<Good>, RoomId),
    Fit(Subsystem, Key<Good>),
    Mend(Subsystem),
    Rig(Subsystem),
}

/// Along the foot of a room, clear of its name and of each other.
pub(super) fn stand(number: usize) -> Vec2 {
    Vec2::new([0.05, 0.5, 0.95][number % 3], if number < 3 { 1.0 } else { 0.0 })
}

impl Interior {
    /// What a team would do next about a room.
    fn task(&self, floor: &Floor, damage: &Damage, team: &Team, room: RoomId) -> Option<Task> {
        let for_system = |&system: &Subsystem| {
            let fault = self.faults[system as usize].as_ref().filter(|_| damage.lost(system) > 0.0)?;
            let part = match fault.part {
                _ if !fault.is_diagnosed() => return Some(Task::Inspect(system)),
                Some(part) if team.carrying == Some(part) => return Some(Task::Fit(system, part)),
                Some(part) => part,
                None => return Some(Task::Mend(system)),
            };
            let sources = self.sources(part).filter(|source| !self.hazards.contains_key(source));
            let detour = |&source: &RoomId| {
                (source != team.walker.goal, floor.distance(team.walker.room, source) + floor.distance(source, room))
            };
            let rig = (damage.lost(system) > MAKESHIFT).then_some(Task::Rig(system));
            sources.min_by_key(detour).map(|source| Task::Fetch(part, source)).or(rig)
        };
        let hazard = self.hazards.get(&room).map(|hazard| Task::Quell(hazard.peril));
        hazard.or_else(|| floor.room(room).systems.iter().find_map(for_system))
    }

    fn nearest_free(&self, floor: &Floor, room: RoomId) -> Option<usize> {
        let is_free = |team: &Team| team.post.is_none() || team.walker.is_blocked();
        let free = (0..self.teams.len()).filter(|&number| is_free(&self.teams[number]));
        free.min_by_key(|&number| {
            (self.teams[number].post.is_some(), floor.distance(self.teams[number].walker.room, room))
        })
    }

    pub(super) fn send_team(
        &mut self,
        floor: &Floor,
        damage: &Damage,
        team: Option<u8>,
        room: RoomId,
    ) -> Result<(), String> {
        let number = team.map(usize::from).or(self.nearest_free(floor, room));
        let number = number.ok_or("every team is busy: pick one to send")?;
        let (team, place) = (self.teams.get(number).ok_or("the ship has no such team")?, floor.room(room));
        match self.task(floor, damage, team, room) {
            Some(_) => self.teams[number].post = Some(room),
            None if place.systems.iter().any(|&system| damage.lost(system) > 0.0) => {
                return Err("no more can be done without the part: ask Cargo or Communications for one".into());
            }
            None => return Err(format!("there is nothing to put right in {}", place.name)),
        }
        Ok(())
    }

    /// With no officer at work, sends a team to the first thing that has waited long enough and can be reached.
    pub(super) fn dispatch(&mut self, floor: &Floor, ship: &Ship, tick: Tick) {
        let hazards = self.hazards.iter().filter(|(_, it)| tick >= it.since + GRACE_TICKS[0]).map(|(&room, _)| room);
        let mut systems: Vec<_> = Subsystem::ALL.into_iter().filter(|_| !ship.is_under_fire(tick)).collect();
        systems
            .retain(|&it| self.faults[it as usize].as_ref().is_some_and(|fault| tick >= fault.since + GRACE_TICKS[1]));
        systems.sort_by_key(|&system| ship.damage.health(system).to_bits());
        let job = hazards.chain(systems.into_iter().map(|system| floor.housing(system))).find_map(|room| {
            let is_taken = self.teams.iter().any(|team| team.post == Some(room) && !team.walker.is_blocked());
            let number = self.nearest_free(floor, room).filter(|_| !is_taken)?;
            let team = &self.teams[number];
            self.task(floor, &ship.damage, team, room)?;
            let is_open = |other| other == room || !self.hazards.contains_key(&other);
            floor.route((team.walker.room, team.walker.at), (room, Vec2::ZERO), &is_open).map(|_| (number, room))
        });
        job.into_iter().for_each(|(number, room)| self.teams[number].post = Some(room));
    }

    pub(super) fn work_team(&mut self, world: &mut World, ship: Id, floor: &Floor, number: usize) {
        let (damage, team) = (super::damage(world, ship), &self.teams[number]);
        let task = team.post.and_then(|post| self.task(floor, &damage, team, post));
        let (hazards, team) = (&self.hazards, &mut self.teams[number]);
        team.post.take_if(|_| task.is_none());
        let room = match task {
            Some(Task::Fetch(_, source)) => source,
            _ => team.post.unwrap_or(floor.base(RoomKind::Workshop)),
        };
        let post = team.post;
        if !team.walker.go(floor, room, stand(number), &|room| Some(room) == post || !hazards.contains_key(&room)) {
            return;
        }
        match task {
            None => team.carrying.take().into_iter().for_each(|part| self.stow(room, part, 1)),
            Some(Task::Fetch(part, _)) => {
                team.carrying.replace(part).into_iter().for_each(|other| self.stow(room, other, 1));
                self.unstow(room, part, 1);
            }
            Some(Task::Quell(_)) => self.quell(world, ship, floor, room, QUELLING * TURN_SECONDS),
            Some(Task::Inspect(system)) => self.faults[system as usize].iter_mut().for_each(|fault| {
                fault.diagnosis = (fault.diagnosis + INSPECTING * TURN_SECONDS).min(1.0);
            }),
            Some(Task::Fit(system, part)) => {
                team.carrying = None;
                self.faults[system as usize].iter_mut().for_each(|fault| (fault.part, fault.fitted) = (None, true));
                world.tell(EventKind::CargoUsed, ship, &format!("used 1 {}", world.content.goods[part].name));
            }
            // Nothing can be done with a system that is still being harmed.
            Some(Task::Mend(system) | Task::Rig(system))
                if self.faults[system as usize].iter().any(|it| world.tick < it.since + TICKS_IN_A_TURN) => {}
            Some(Task::Mend(system)) => restore(world, ship, system, MENDING * TURN_SECONDS, 0.0),
            Some(Task::Rig(system)) => restore(world, ship, system, RIGGING * TURN_SECONDS, MAKESHIFT),
        }
    }

    fn describe(&self, content: &Content, floor: &Floor, damage: &Damage, team: &Team) -> TeamState {
        let task = team.post.and_then(|post| Some((post, self.task(floor, damage, team, post)?)));
        let (name, lower) = (|room| &floor.room(room).name, |it: Subsystem| it.name().to_lowercase());
        let blocked = task.is_some() && team.walker.is_blocked();
        let doing = match task {
            None => "Standing by".into(),
            _ if blocked => format!("No way through to {}", name(team.walker.goal)),
            Some((_, Task::Fetch(part, source))) => {
                format!("Fetching {} from {}", content.goods[part].name, name(source))
            }
            Some((post, Task::Fit(_, part))) => format!("Carrying {} to {}", content.goods[part].name, name(post)),
            Some((post, _)) if !team.walker.is_in(post) => format!("Running to {}", name(post)),
            Some((_, Task::Quell(peril))) => ["Fighting the fire", "Sealing the breach"][peril as usize].into(),
            Some((_, Task::Inspect(system))) => format!("Inspecting the {}", lower(system)),
            Some((_, Task::Mend(system))) => format!("Repairing the {}", lower(system)),
            Some((_, Task::Rig(system))) => format!("Patching the {} without its part", lower(system)),
        };
        TeamState { post: task.map(|(post, _)| post), doing, blocked }
    }
}

impl World {
    pub fn damage_report(&self, ship: Id) -> Result<DamageReport, String> {
        let ((floor, interior), damage) = (self.interior(ship)?, super::damage(self, ship));
        let state = |system: Subsystem| {
            let fault = interior.faults[system as usize].as_ref().filter(|_| damage.lost(system) > 0.0)?;
            let part = fault.part.filter(|_| fault.is_diagnosed());
            Some(FaultState {
                system,
                room: floor.housing(system),
                health: ((damage.health(system) * 100.0 + 0.01) as u8).min(99),
                diagnosis: (fault.diagnosing || fault.diagnosis > 0.0).then_some((fault.diagnosis * 100.0) as u8),
                part: part.map(|part| (self.content.goods[part].name.clone(), interior.aboard(part))),
                panel: (fault.is_diagnosed() && damage.lost(system) > MAKESHIFT).then(|| fault.panel.clone()),
            })
        };
        Ok(DamageReport {
            hull: self.condition(ship).unwrap_or_default().hull,
            faults: Subsystem::ALL.into_iter().filter_map(state).collect(),
            teams: interior.teams.iter().map(|team| interior.describe(&self.content, floor, &damage, team)).collect(),
            manual_seconds: self.seconds_until(interior.teams_manual_until),
        })
    }
}
