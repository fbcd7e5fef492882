//! Navigation's course: its waypoints, and how long each leg will take.

use glam::DVec3;
use model::{
    id::Id,
    navigation::{AutopilotStatus, CourseCommand, Leg, Voyage},
    units::{TICKS_PER_SECOND, Tick, seconds},
};
use serde::{Deserialize, Serialize};

use super::{Autopilot, Goal, Task, halt, orders};
use crate::{World, is_due, objects::Pose};

const MOST_WAYPOINTS: usize = 12;
/// How often the first leg is timed again, for a ship that is being flown by hand.
const TICKS_BETWEEN_ESTIMATES: Tick = 5 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// Each waypoint, with the ticks that it takes to get there from the one before.
    legs: Vec<(Goal, Tick)>,
    /// Where the ship was when the first leg was timed.
    timed_from: DVec3,
}

impl Course {
    pub(super) fn next(&self) -> Option<Goal> {
        self.legs.first().map(|&(goal, _)| goal)
    }
}

/// Times each leg by rehearsing it.
fn time(world: &World, ship: Id, goals: impl IntoIterator<Item = Goal>) -> Result<Course, String> {
    let mut craft = orders::craft(world, ship)?;
    let timed_from = craft.pose.position;
    let leg = |goal| {
        orders::check_range(world, &craft, goal)?;
        let ticks = craft.rehearse(&mut Autopilot::new(Task::GoTo(goal), false), world);
        Ok((goal, ticks.map_err(|reason| format!("no course to {}: {reason}", world.name_of(goal, Some(ship))))?))
    };
    Ok(Course { legs: goals.into_iter().map(leg).collect::<Result<_, String>>()?, timed_from })
}

pub(crate) fn plot(world: &mut World, ship: Id, command: &CourseCommand) -> Result<(), String> {
    let mut goals: Vec<Goal> =
        world.objects.get::<Course>(ship).iter().flat_map(|course| &course.legs).map(|&(goal, _)| goal).collect();
    goals.retain(|&goal| is_known(world, ship, goal));
    match command {
        CourseCommand::Set(destination) => goals = vec![orders::goal(world, ship, destination, true)?],
        CourseCommand::Add(_) if goals.len() >= MOST_WAYPOINTS => {
            return Err(format!("a course has at most {MOST_WAYPOINTS} waypoints"));
        }
        CourseCommand::Add(destination) => goals.push(orders::goal(world, ship, destination, true)?),
        CourseCommand::Remove { index } if usize::from(*index) < goals.len() => drop(goals.remove(usize::from(*index))),
        CourseCommand::Remove { index } => return Err(format!("the course has no waypoint {index}")),
        CourseCommand::Clear {} => goals.clear(),
    }
    let course = time(world, ship, goals)?;
    let flying = world.objects.get::<Autopilot>(ship).filter(|autopilot| matches!(autopilot.task, Task::Course(_)));
    match flying.map(|autopilot| (autopilot.goal(), autopilot.engaged)).zip(Some(course.next())) {
        Some((_, None)) => halt(world, ship),
        Some(((old, engaged), Some(new))) if old != new => {
            orders::begin(world, ship, Autopilot { engaged, ..Autopilot::new(Task::Course(new), true) })?
        }
        _ => {}
    }
    world.objects.set(ship, course);
    Ok(())
}

fn is_known(world: &World, ship: Id, goal: Goal) -> bool {
    let Goal::Object(id) = goal else { return true };
    world.viewpoint(ship).is_some_and(|view| view.knows(id))
}

/// A waypoint has been reached.
pub(super) fn carry_on(world: &mut World, ship: Id) {
    if let Some(course) = world.objects.get_mut::<Course>(ship).filter(|course| !course.legs.is_empty()) {
        course.legs.remove(0);
    }
    // With no more waypoints, or no way to the next, the ship stays where it has stopped.
    let _ = orders::take_course(world, ship, true);
}

/// Drops waypoints that have vanished, and keeps the time to the first one true while the autopilot is not flying it.
pub(super) fn refresh_estimates(world: &mut World) {
    for ship in world.objects.crewed().to_vec() {
        let course = world.objects.get::<Course>(ship).filter(|_| is_due(world.tick, ship, TICKS_BETWEEN_ESTIMATES));
        let Some((mut course, pose)) = course.cloned().zip(world.objects.get::<Pose>(ship)) else { continue };
        course.legs.retain(|&(goal, _)| is_known(world, ship, goal));
        let flying =
            world.objects.get::<Autopilot>(ship).is_some_and(|it| it.engaged && matches!(it.task, Task::Course(_)));
        let first = course.next().filter(|_| !flying && pose.position != course.timed_from);
        if let Some(Ok(fresh)) = first.map(|goal| time(world, ship, [goal])) {
            (course.legs[0], course.timed_from) = (fresh.legs[0], fresh.timed_from);
        }
        world.objects.set(ship, course);
    }
}

impl World {
    /// What a ship's autopilot is making for, or else what it is locked on to.
    pub fn target_of(&self, ship: Id) -> Option<Id> {
        self.objects
            .get::<Autopilot>(ship)
            .map_or_else(|| self.objects.get::<crate::helm::Helm>(ship)?.levers.lock, Autopilot::target)
    }

    /// As the ship's crew may see it.
    pub fn voyage(&self, ship: Id) -> Voyage {
        self.describe_voyage(ship, Some(ship))
    }

    /// As the director may.
    pub fn voyage_as_ordered(&self, ship: Id) -> Voyage {
        self.describe_voyage(ship, None)
    }

    fn describe_voyage(&self, ship: Id, reader: Option<Id>) -> Voyage {
        let is_known = |goal| reader.is_none_or(|reader| is_known(self, reader, goal));
        let (autopilot, whole) = (self.objects.get::<Autopilot>(ship), |ticks: Tick| seconds(ticks).round() as u32);
        let ticks_left = autopilot.and_then(|autopilot| Some(autopilot.due?.saturating_sub(self.tick)));
        let mut first =
            ticks_left.filter(|_| autopilot.is_some_and(|autopilot| matches!(autopilot.task, Task::Course(_))));
        let legs = self.objects.get::<Course>(ship).into_iter().flat_map(|course| &course.legs);
        let legs = legs.filter(|(goal, _)| is_known(*goal)).scan(0, |total, &(goal, ticks)| {
            *total += first.take().unwrap_or(ticks);
            Some(Leg { name: self.name_of(goal, reader), spot: self.spot_of(goal)?, seconds: whole(*total) })
        });
        let status = |autopilot: &Autopilot| {
            let verb = match autopilot.task {
                _ if !autopilot.engaged => "Course locked for",
                _ if autopilot.is_resting() => "Stopped at",
                Task::GoTo(_) | Task::Course(_) | Task::Trade { .. } => "Flying to",
                Task::Attack { .. } => "Attacking",
                Task::Defend { .. } => "Defending",
                Task::Escort { .. } => "Escorting",
                Task::Flee(_) => "Fleeing to",
                Task::Follow { .. } => "Following",
                Task::Orbit { centre: Goal::Object(_), .. } => "Orbiting",
                Task::Orbit { .. } => "Guarding",
                Task::Dock(_) => "Docking at",
                Task::Patrol { .. } => "Patrolling toward",
            };
            let name = if is_known(autopilot.goal()) {
                self.name_of(autopilot.goal(), reader)
            } else {
                "an unseen ship".into()
            };
            AutopilotStatus {
                doing: format!("{verb} {name}"),
                engaged: autopilot.engaged,
                on_course: matches!(autopilot.task, Task::Course(_)),
                seconds_left: ticks_left.map(whole),
            }
        };
        let axes = self.content.axes(self.objects.get::<Pose>(ship).and_then(|pose| pose.system));
        let path = autopilot
            .into_iter()
            .filter(|autopilot| !autopilot.dogfighting && is_known(autopilot.goal()))
            .flat_map(|autopilot| &autopilot.path);
        Voyage {
            legs: legs.collect(),
            autopilot: autopilot.map(status),
            path: path.map(|&corner| axes.at(corner)).collect(),
        }
    }
}
