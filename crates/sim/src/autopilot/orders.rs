//! Turning an order into a task, or saying why it cannot be done.

use model::{
    event::Publish,
    id::{Id, Reference},
    navigation::{Destination, Order},
    units::{self, Tick},
};

use super::{Autopilot, Course, Goal, Task, halt, pilot::Craft};
use crate::{
    World, docking,
    helm::Warp,
    objects::{Pose, Site},
    space::Traffic,
};

const MOST_PATROL_POINTS: usize = 32;
const FOLLOWING_GAP_KM: f64 = 1.0;
/// The circle that a ship with nowhere to patrol flies around its spot.
const GUARDING_RADIUS_KM: f64 = 1.5;
/// Without warp, a trip of more than this many seconds at full impulse is refused.
const LONGEST_CRAWL_SECONDS: f64 = 600.0;

pub(super) fn craft(world: &World, ship: Id) -> Result<Craft, String> {
    let immobile = || format!("{} has no engines, and no warp drive", world.objects.name(ship));
    Craft::read(world, ship).map(|(craft, _)| craft).ok_or_else(immobile)
}

/// `by_crew` limits the target to what the ship knows of.
fn target(world: &mut World, ship: Id, reference: &Reference, by_crew: bool) -> Result<Site, String> {
    let id = if by_crew { world.resolve_for(ship, reference)? } else { world.resolve(reference)? };
    world.site(id).filter(|_| id != ship).ok_or_else(|| "a ship cannot be its own target".into())
}

pub(super) fn goal(world: &mut World, ship: Id, destination: &Destination, by_crew: bool) -> Result<Goal, String> {
    match destination {
        Destination { target: Some(reference), position: None, system: None } => {
            Ok(Goal::Object(target(world, ship, reference, by_crew)?.id))
        }
        Destination { target: None, position: Some(position), system } => {
            let own = world.objects.get::<Pose>(ship).and_then(|pose| pose.system);
            Ok(Goal::Point { system: Some(world.resolve_system(system.as_deref(), own)?), position: position.get() })
        }
        _ => Err("give either a target, or a position and perhaps its system".into()),
    }
}

pub(crate) fn order(world: &mut World, ship: Id, order: &Order, by_crew: bool) -> Result<(), String> {
    let pose = craft(world, ship)?.pose;
    let task = match order.clone() {
        Order::Hold {} => {
            halt(world, ship);
            world.news.publishes.push(Publish::Ship(ship));
            return Ok(());
        }
        Order::GoTo { position, system, target } => {
            Task::GoTo(goal(world, ship, &Destination { target, position, system }, by_crew)?)
        }
        Order::Follow { target: reference, distance } => match target(world, ship, &reference, by_crew)? {
            site if site.mobile => {
                Task::Follow { target: site.id, gap: distance.map_or(FOLLOWING_GAP_KM, |gap| gap.get()) }
            }
            site => return Err(format!("{} does not move: fly to it, or orbit it", world.objects.name(site.id))),
        },
        Order::Orbit { target: reference, distance } => {
            let site = target(world, ship, &reference, by_crew)?;
            let least = site.radius + craft(world, ship)?.hull(world) + 0.5;
            Task::Orbit {
                centre: Goal::Object(site.id),
                radius: distance.map_or(site.standoff, |gap| site.radius + gap.get()).max(least),
            }
        }
        Order::Dock { target: reference } => {
            let station = target(world, ship, &reference, by_crew)?.id;
            docking::check_welcome(world, ship, station)?;
            if docking::is_clamped(world, ship)
                && world.objects.get::<docking::Docking>(ship).is_some_and(|it| it.station == station)
            {
                return Err("the ship is already docked there".into());
            }
            Task::Dock(station)
        }
        Order::Patrol { points } if points.is_empty() => Task::Orbit {
            centre: Goal::Point { system: pose.system, position: pose.position },
            radius: GUARDING_RADIUS_KM,
        },
        Order::Patrol { points } if points.len() > MOST_PATROL_POINTS => {
            return Err(format!("a patrol has at most {MOST_PATROL_POINTS} points"));
        }
        Order::Patrol { points } => {
            let system = Some(world.resolve_system(None, pose.system)?);
            match points.iter().map(|point| Goal::Point { system, position: point.get() }).collect::<Vec<_>>() {
                only if only.len() == 1 => Task::Orbit { centre: only[0], radius: GUARDING_RADIUS_KM },
                points => Task::Patrol { points, next: 0 },
            }
        }
    };
    begin(world, ship, Autopilot::new(task, by_crew))
}

/// Puts the autopilot on the first waypoint of the plotted course.
pub(crate) fn take_course(world: &mut World, ship: Id, engaged: bool) -> Result<(), String> {
    let goal =
        world.objects.get::<Course>(ship).and_then(Course::next).ok_or("no course is plotted: ask Navigation")?;
    if !engaged && docking::is_clamped(world, ship) {
        return Err("the ship is clamped to its berth: undock first".into());
    }
    begin(world, ship, Autopilot { engaged, ..Autopilot::new(Task::Course(goal), true) })
}

pub(super) fn check_range(world: &World, craft: &Craft, goal: Goal) -> Result<(), String> {
    let (drives, here) = (craft.drives(world), world.content.axes(craft.pose.system).at(craft.pose.position));
    match world.spot_of(goal).map(|spot| here.to(spot).length()) {
        Some(km) if drives.warp_km_s.is_none() && km > LONGEST_CRAWL_SECONDS * drives.impulse_km_s.get() => {
            Err(format!("{} has no warp drive, and that is {} away", world.objects.name(craft.id), units::distance(km)))
        }
        _ => Ok(()),
    }
}

/// How long a task that has an end will take.
fn estimate(world: &World, craft: &Craft, autopilot: &Autopilot) -> Option<Tick> {
    let mut copy = craft.clone();
    match autopilot.task {
        Task::GoTo(_) | Task::Course(_) => {}
        Task::Dock(station) => copy.docking = Some(docking::offer(world, craft.id, station)?),
        _ => return None,
    }
    copy.rehearse(&mut autopilot.clone(), world).ok()
}

pub(super) fn begin(world: &mut World, ship: Id, mut autopilot: Autopilot) -> Result<(), String> {
    let mut craft = craft(world, ship)?;
    check_range(world, &craft, autopilot.goal())?;
    let due = (craft.crewed && autopilot.engaged).then(|| estimate(world, &craft, &autopilot)).flatten();
    if !autopilot.engaged {
        // Whatever the last order left the levers at is not the pilot's choice.
        world.objects.get::<Autopilot>(ship).into_iter().for_each(|_| craft.helm.stop());
        craft.helm.levers.lock = None;
    }
    craft.think(&mut autopilot, world, &Traffic::default())?;
    autopilot.due = due.map(|ticks| world.tick + ticks);

    if craft
        .docking
        .is_some_and(|held| held.clamped || (autopilot.engaged && autopilot.task != Task::Dock(held.station)))
    {
        docking::release(world, ship);
    }
    world.objects.set(ship, craft.helm);
    world.objects.set(ship, autopilot);
    world.objects.get_mut::<Warp>(ship).into_iter().for_each(|warp| warp.report = None);
    world.news.publishes.push(Publish::Ship(ship));
    Ok(())
}
