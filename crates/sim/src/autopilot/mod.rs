//! The autopilot, which flies crewed and computer-run ships alike with the controls that a pilot has.
//!
//! Four times a second it turns its [`Task`] into a mark to make for, finds or follows a path there, and sets the
//! levers. Between those thoughts the helm keeps the nose on the point that it was given.

mod course;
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
    orders::{order, take_course},
};
use crate::{World, docking, helm::Helm, objects::Identity, space::Traffic};

const TICKS_BETWEEN_THOUGHTS: Tick = 15;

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Autopilot {
    task: Task,
    /// False while it only points the ship along its course.
    pub engaged: bool,
    /// The crew gave the order, so it lasts only while their sensors hold its target.
    by_crew: bool,
    /// Where to stop, from the centre of a goal that stands still. Chosen once, so that the end of a trip stays put.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side: Option<DVec3>,
    /// The corners still ahead, ending at the mark.
    path: Vec<DVec3>,
    /// For a crewed ship, when it expects to arrive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    due: Option<Tick>,
}

impl Autopilot {
    fn new(task: Task, by_crew: bool) -> Self {
        Self { task, engaged: true, by_crew, side: None, path: Vec::new(), due: None }
    }

    pub(crate) fn is_docking(&self) -> bool {
        matches!(self.task, Task::Dock(_))
    }

    /// What the task is about, if it is about one place.
    fn goal(&self) -> Goal {
        match &self.task {
            Task::GoTo(goal) | Task::Course(goal) | Task::Orbit { centre: goal, .. } => *goal,
            Task::Follow { target, .. } | Task::Dock(target) => Goal::Object(*target),
            Task::Patrol { points, next } => points[next % points.len()],
        }
    }

    pub fn target(&self) -> Option<Id> {
        if let Goal::Object(id) = self.goal() { Some(id) } else { None }
    }
}

/// Ships take turns, so that only a few of them have work on any one tick.
fn is_due(tick: Tick, ship: Id, ticks: Tick) -> bool {
    (tick + Tick::from(ship.0)).is_multiple_of(ticks)
}

/// Lets each autopilot whose turn it is think.
pub(crate) fn think(world: &mut World, traffic: &Traffic) {
    let mut ships = <(&Identity, &Autopilot)>::query();
    let mut due: Vec<Id> = ships.iter(&world.objects.ecs).map(|(identity, _)| identity.id).collect();
    due.retain(|&ship| is_due(world.tick, ship, TICKS_BETWEEN_THOUGHTS));
    due.sort_unstable();
    due.into_iter().for_each(|ship| _ = think_for(world, traffic, ship));
    course::refresh_estimates(world);
}

fn think_for(world: &mut World, traffic: &Traffic, ship: Id) -> Option<()> {
    let (mut craft, mut autopilot) =
        Craft::read(world, ship).and_then(|(craft, autopilot)| Some((craft, autopilot?)))?;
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
    match (progress, &mut autopilot.task) {
        (Ok(Progress::Arrived), Task::Patrol { points, next }) => *next = (*next + 1) % points.len(),
        (Ok(Progress::Arrived), Task::Dock(_)) if docking::clamp(world, ship).is_ok() => return Some(()),
        (Ok(Progress::Arrived), Task::GoTo(_) | Task::Course(_)) if autopilot.engaged => {
            let on_course = matches!(autopilot.task, Task::Course(_));
            halt(world, ship);
            world.objects.get_mut::<Helm>(ship)?.levers.lock = autopilot.target();
            world.report(EventKind::Arrived, ship, &format!("arrived at {}", world.name_of(goal)));
            return on_course.then(|| course::carry_on(world, ship));
        }
        (Ok(_), _) => {}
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
