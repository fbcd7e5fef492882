//! The autopilot, which flies crewed and computer-run ships alike with the controls that a pilot has.
//!
//! Four times a second it turns its [`Task`] into a mark to make for, finds or follows a path there, and sets the
//! levers. Between those thoughts the helm keeps the nose on the point that it was given.

pub(crate) mod avoidance;
mod course;
mod errands;
mod marks;
mod orders;
mod pilot;
mod planner;

use glam::DVec3;
use legion::IntoQuery;
use model::{
    event::{EventKind, Publish},
    id::Id,
    space::Locale,
    units::Tick,
};
use serde::{Deserialize, Serialize};

pub use self::course::Course;
use self::pilot::{Craft, Progress};
pub(crate) use self::{
    course::plot,
    errands::{Brief, Errand, retreat, stand_guard},
    orders::{order, order_group, take_course},
};
use crate::{World, docking, helm::Helm, space::Traffic};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Object(Id),
    Point { system: Locale, position: DVec3 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    GoTo(Goal),
    /// The first waypoint of the ship's course, and then the rest.
    Course(Goal),
    Follow {
        target: Id,
        gap: f64,
    },
    /// The radius is from the centre.
    Orbit {
        centre: Goal,
        radius: f64,
    },
    Dock(Id),
    Patrol {
        points: Vec<Goal>,
        next: usize,
    },
    /// Brings the ship near enough for its mind to take over.
    Attack {
        target: Id,
        /// The target had already surrendered when the order was given.
        no_quarter: bool,
    },
    Defend {
        ward: Id,
        radius: f64,
    },
    Escort {
        leader: Id,
        slot: u16,
    },
    Flee(Goal),
    /// Each stop is an errand.
    Trade {
        stops: Vec<Id>,
        next: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Autopilot {
    task: Task,
    /// False while it only points the ship along its course.
    pub engaged: bool,
    /// The crew gave the order, so it lasts only while their sensors hold its target.
    pub(crate) by_crew: bool,
    /// Where to stop, from the centre of a goal that stands still. Chosen once, so that the end of a trip stays put.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side: Option<DVec3>,
    /// The corners still ahead, ending at the mark.
    path: Vec<DVec3>,
    /// For a crewed ship, when it expects to arrive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    due: Option<Tick>,
    /// The errand that `task` is part of, and the orders to go back to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    away: Option<Box<(Errand, Task)>>,
    /// At the end of an errand, the earliest that it will leave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resting: Option<Tick>,
    /// The ship's mind has the helm.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) dogfighting: bool,
}

impl Autopilot {
    fn new(task: Task, by_crew: bool) -> Self {
        let (side, path, due, away, resting, dogfighting) = Default::default();
        Self { task, engaged: true, by_crew, side, path, due, away, resting, dogfighting }
    }

    pub(crate) fn is_docking(&self) -> bool {
        matches!(self.task, Task::Dock(_))
    }

    /// What the task is about, if it is about one place.
    fn goal(&self) -> Goal {
        match &self.task {
            Task::GoTo(goal) | Task::Course(goal) | Task::Flee(goal) | Task::Orbit { centre: goal, .. } => *goal,
            Task::Follow { target, .. }
            | Task::Dock(target)
            | Task::Attack { target, .. }
            | Task::Defend { ward: target, .. }
            | Task::Escort { leader: target, .. } => Goal::Object(*target),
            Task::Trade { stops, .. } => Goal::Object(stops.first().copied().unwrap_or(Id(0))),
            Task::Patrol { points, next } => points[next % points.len()],
        }
    }

    pub fn target(&self) -> Option<Id> {
        if let Goal::Object(id) = self.goal() { Some(id) } else { None }
    }
}

/// Lets each autopilot whose turn it is think.
pub(crate) fn think(world: &mut World, traffic: &Traffic) {
    let mut autopilots = <&Autopilot>::query();
    let mut has_the_helm = |entity| autopilots.get(&world.objects.ecs, entity).is_ok_and(|it| !it.dogfighting);
    let mut due: Vec<Id> = traffic.due().filter(|&(entity, _)| has_the_helm(entity)).map(|(_, blip)| blip.id).collect();
    due.sort_unstable();
    due.into_iter().for_each(|ship| _ = think_for(world, traffic, ship));
    course::refresh_estimates(world);
}

fn think_for(world: &mut World, traffic: &Traffic, ship: Id) -> Option<()> {
    let (mut craft, mut autopilot) =
        Craft::read(world, ship).and_then(|(craft, autopilot)| Some((craft, autopilot?)))?;
    if autopilot.is_resting() || matches!(autopilot.task, Task::Trade { .. }) {
        errands::set_off(world, ship, &mut autopilot).then_some(())?;
        craft = Craft::read(world, ship)?.0;
    }
    if let Task::Dock(station) = autopilot.task
        && craft.docking.is_none_or(|docking| docking.station != station)
    {
        // Until there is a free berth, the ship waits off the station.
        let _ = docking::request(world, ship, station);
        craft.docking = world.objects.get(ship).copied();
    }
    let progress = craft.think(&mut autopilot, world, traffic);
    let goal = autopilot.goal();
    if craft.crewed {
        world.news.publishes.push(Publish::Ship(ship));
    }
    let errand = autopilot.errand();
    match (progress, &mut autopilot.task) {
        (Ok(Progress::Arrived), Task::Patrol { points, next }) => *next = (*next + 1) % points.len(),
        (Ok(Progress::Arrived), Task::Dock(_)) if docking::clamp(world, ship).is_ok() => {
            errand?;
            autopilot.rest(world.tick);
            craft.helm.stop();
        }
        (Ok(Progress::Arrived), &mut Task::Flee(Goal::Object(station))) => {
            drop(autopilot.switch(errands::visit(world, ship, station)))
        }
        (Ok(Progress::Arrived), Task::GoTo(_) | Task::Flee(_))
            if matches!(errand, Some(Errand::Repair | Errand::Call)) =>
        {
            autopilot.rest(world.tick);
            craft.helm.stop();
        }
        (Ok(Progress::Arrived), Task::GoTo(_)) | (Err(_), _) if errand.is_some() => {
            autopilot.resume();
            craft.helm.stop();
        }
        (Ok(Progress::Arrived), Task::GoTo(_) | Task::Course(_) | Task::Flee(_)) if autopilot.engaged => {
            let on_course = matches!(autopilot.task, Task::Course(_));
            halt(world, ship);
            world.objects.get_mut::<Helm>(ship)?.levers.lock = autopilot.target();
            world.report(EventKind::Arrived, ship, &format!("arrived at {}", world.name_of(goal, Some(ship))));
            return on_course.then(|| course::carry_on(world, ship));
        }
        (Ok(_), _) => {}
        (Err(_), Task::Attack { .. } | Task::Defend { .. } | Task::Escort { .. }) if !craft.crewed => {
            stand_guard(world, ship);
            return Some(());
        }
        (Err(reason), _) => {
            halt(world, ship);
            world.report(EventKind::OrderAbandoned, ship, &format!("stopped: {reason}"));
            return Some(());
        }
    }
    world.objects.set(ship, craft.helm);
    world.objects.set(ship, autopilot);
    Some(())
}

/// Ends any order, and brings the ship to rest.
pub(crate) fn halt(world: &mut World, ship: Id) {
    world.objects.unset::<Autopilot>(ship);
    world.objects.get_mut(ship).map(Helm::stop);
}

/// For a ship that is now on other axes, or somewhere else altogether.
pub(crate) fn forget_path(world: &mut World, ship: Id) {
    if let Some(autopilot) = world.objects.get_mut::<Autopilot>(ship) {
        autopilot.path.clear();
    }
}
