//! A ship's standing orders, and the errands that it leaves them for and comes back from.

use glam::DVec3;
use model::{
    chart::Stance,
    id::Id,
    units::{TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize};

use super::{Autopilot, Goal, Task, orders};
use crate::{
    World,
    combat::Weapons,
    docking,
    helm::Helm,
    objects::{Pose, Ship},
};

/// How long a ship stays at a stop or a refuge, once it is fit to leave.
const STAY_TICKS: Tick = 20 * TICKS_PER_SECOND;
/// A station that is any nearer is part of the fight, and no refuge.
const NEAREST_REFUGE_KM: f64 = 150.0;
/// Well beyond any sensors.
const FLIGHT_KM: f64 = 2000.0;

/// What a ship's orders say about fighting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brief {
    Hold,
    Travel,
    Trade,
    Flee,
    /// A station's.
    Guard,
    Patrol,
    Attack {
        target: Id,
        no_quarter: bool,
    },
    Defend(Id),
    Escort(Id),
}

impl Brief {
    /// Whether it looks for a fight.
    pub fn is_martial(self) -> bool {
        !matches!(self, Self::Hold | Self::Travel | Self::Trade | Self::Flee)
    }

    pub fn quarry(self) -> Option<Id> {
        if let Self::Attack { target, .. } = self { Some(target) } else { None }
    }

    pub fn ward(self) -> Option<Id> {
        if let Self::Defend(ward) | Self::Escort(ward) = self { Some(ward) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    Chase,
    Regroup,
    Repair,
    /// At a stop of a trade route.
    Call,
}

impl Autopilot {
    /// The task that it was given, whatever errand it is on.
    pub(super) fn orders(&self) -> &Task {
        self.away.as_ref().map_or(&self.task, |away| &away.1)
    }

    pub(crate) fn brief(&self) -> Brief {
        match *self.orders() {
            Task::Orbit { centre: Goal::Point { .. }, .. } | Task::Patrol { .. } => Brief::Patrol,
            Task::Attack { target, no_quarter } => Brief::Attack { target, no_quarter },
            Task::Defend { ward, .. } => Brief::Defend(ward),
            Task::Escort { leader, .. } => Brief::Escort(leader),
            Task::Trade { .. } => Brief::Trade,
            Task::Flee(_) => Brief::Flee,
            Task::GoTo(_) | Task::Course(_) | Task::Follow { .. } | Task::Orbit { .. } | Task::Dock(_) => Brief::Travel,
        }
    }

    pub(crate) fn errand(&self) -> Option<Errand> {
        self.away.as_ref().map(|away| away.0)
    }

    pub(crate) fn is_fleeing(&self) -> bool {
        matches!(self.task, Task::Flee(_)) && self.resting.is_none()
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.resting.is_some()
    }

    pub(super) fn switch(&mut self, task: Task) -> Task {
        (self.side, self.resting, self.dogfighting) = (None, None, false);
        self.path.clear();
        std::mem::replace(&mut self.task, task)
    }

    fn divert(&mut self, errand: Errand, task: Task) {
        if self.task != task {
            let left = self.switch(task);
            let orders = self.away.take().map_or(left, |away| away.1);
            self.away = Some(Box::new((errand, orders)));
        }
    }

    /// Goes back to its orders.
    pub(crate) fn resume(&mut self) {
        if let Some(away) = self.away.take() {
            self.switch(away.1);
        }
    }

    pub(crate) fn chase(&mut self, target: Id) {
        match self.brief().quarry() == Some(target) {
            true => self.resume(),
            false => self.divert(Errand::Chase, Task::Attack { target, no_quarter: false }),
        }
    }

    pub(crate) fn regroup(&mut self, friend: Id) {
        self.divert(Errand::Regroup, Task::GoTo(Goal::Object(friend)));
    }

    pub(super) fn rest(&mut self, tick: Tick) {
        self.resting = Some(tick + STAY_TICKS);
    }
}

/// Ends a rest that is over, and sets a trader off for its next stop. False if the ship stays where it is.
pub(super) fn set_off(world: &mut World, ship: Id, autopilot: &mut Autopilot) -> bool {
    if let Some(until) = autopilot.resting {
        let fit = if docking::is_clamped(world, ship) { 1.0 } else { Ship::PATCHED };
        if world.tick < until || world.objects.get::<Ship>(ship).is_some_and(|ship| ship.hull < fit) {
            return false;
        }
        docking::release(world, ship);
        autopilot.resume();
    }
    if let Task::Trade { stops, next } = &mut autopilot.task {
        stops.retain(|&stop| world.site(stop).is_some());
        let Some(&stop) = stops.get(*next).or(stops.first()) else { return true };
        *next = (*next + 1) % stops.len();
        autopilot.divert(Errand::Call, visit(world, ship, stop));
    }
    true
}

pub(super) fn visit(world: &World, ship: Id, place: Id) -> Task {
    if docking::check_welcome(world, ship, place).is_ok() { Task::Dock(place) } else { Task::GoTo(Goal::Object(place)) }
}

fn nearest_enemy(world: &World, ship: Id, here: DVec3) -> Option<DVec3> {
    let (view, mut enemies) = (world.viewpoint(ship)?, Vec::new());
    view.sight(|seen| {
        enemies.extend((view.stance_of(&seen) == Stance::Hostile).then_some((seen.identity.id, seen.pose.position)))
    });
    enemies
        .into_iter()
        .min_by_key(|&(id, position)| (position.distance_squared(here).to_bits(), id))
        .map(|(_, position)| position)
}

/// The nearest friendly station of the system that is out of the fight, or else a point far from the enemy.
pub(super) fn refuge(world: &World, id: Id) -> Option<Goal> {
    let (ship, pose) = (world.objects.get::<Ship>(id)?, world.objects.get::<Pose>(id)?);
    let is_friendly = |station: Id| {
        world.objects.get::<Ship>(station).is_some_and(|host| world.diplomacy.stance(ship, host) == Stance::Friendly)
    };
    let landmarks =
        world.objects.landmarks(pose.system).iter().map(|it| (it.solid.altitude(pose.position), it.solid.id));
    let station = landmarks
        .filter(|&(distance, station)| distance > NEAREST_REFUGE_KM && is_friendly(station))
        .min_by_key(|&(distance, _)| distance.to_bits());
    let target = world.objects.get::<Weapons>(id)?.target.and_then(|enemy| world.quarry(enemy, pose.system));
    let enemy = target.map(|enemy| enemy.solid.position).or_else(|| nearest_enemy(world, id, pose.position));
    let away = enemy.map_or(pose.forward(), |enemy| (pose.position - enemy).normalize_or(DVec3::Z));
    let nowhere = Goal::Point { system: pose.system, position: pose.position + away * FLIGHT_KM };
    Some(station.map_or(nowhere, |(_, station)| Goal::Object(station)))
}

/// Sends a ship off for repairs, after which it returns to its orders.
pub(crate) fn retreat(world: &mut World, ship: Id) {
    docking::release(world, ship);
    if let (Some(goal), Some(autopilot)) = (refuge(world, ship), world.objects.get_mut::<Autopilot>(ship)) {
        autopilot.resume();
        autopilot.divert(Errand::Repair, Task::Flee(goal));
    }
}

/// For a ship whose order to fight has run out.
pub(crate) fn stand_guard(world: &mut World, ship: Id) {
    if let Some(&pose) = world.objects.get::<Pose>(ship) {
        world.objects.get_mut(ship).map(Helm::stop);
        world.objects.set(ship, Autopilot::new(orders::guard(&pose), false));
    }
}
