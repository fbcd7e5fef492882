//! Turning an order into a task, or saying why it cannot be done.

use glam::DVec3;
use legion::IntoQuery;
use model::{
    event::Publish,
    id::{Id, Reference},
    navigation::{Destination, Order},
    units::{self, Tick},
};

use super::{Autopilot, Course, Goal, Task, errands, halt, pilot::Craft};
use crate::{
    World, docking,
    helm::Warp,
    mind,
    objects::{Pose, Ship, Site},
    space::Traffic,
};

const MOST_PATROL_POINTS: usize = 32;
const LARGEST_GROUP: usize = 1000;
/// About how far apart the ships of a group stop.
const GROUP_GAP_KM: f64 = 1.0;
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

pub(super) fn guard(pose: &Pose) -> Task {
    Task::Orbit { centre: Goal::Point { system: pose.system, position: pose.position }, radius: GUARDING_RADIUS_KM }
}

/// Gives the order to each ship that can take it, and says who could not. It is refused only if none can.
pub(crate) fn order_group(world: &mut World, ships: &[Reference], common: &Order) -> Result<Option<String>, String> {
    if !(1..=LARGEST_GROUP).contains(&ships.len()) {
        return Err(format!("a group has 1 to {LARGEST_GROUP} ships"));
    }
    let ids: Vec<Id> = ships.iter().map(|ship| world.resolve(ship)).collect::<Result<_, _>>()?;
    let mut refusals = Vec::new();
    for (place, &ship) in (0..).zip(&ids) {
        // Like the seeds of a sunflower, which are evenly spread however many there are.
        let (across, along) = libm::sincos(f64::from(place) * 2.399_963);
        let offset = DVec3::new(across, 0.0, along) * GROUP_GAP_KM * f64::from(place).sqrt();
        let mut own = common.clone();
        let points = match &mut own {
            Order::GoTo { position, .. } => position.as_mut_slice(),
            Order::Patrol { points } => points,
            _ => &mut [],
        };
        points.iter_mut().for_each(|point| *point = (point.get() + offset).to_array().try_into().unwrap_or(*point));
        refusals.extend(
            order(world, ship, &own, false).err().map(|reason| format!("{}: {reason}", world.objects.name(ship))),
        );
    }
    match refusals.len() {
        count if count == ids.len() => Err(refusals.swap_remove(0)),
        count => Ok(refusals.first().map(|first| format!("{count} of {} refused. {first}", ids.len()))),
    }
}

/// A ship that had surrendered takes up arms again.
pub(crate) fn order(world: &mut World, ship: Id, order: &Order, by_crew: bool) -> Result<(), String> {
    match task(world, ship, order, by_crew)? {
        Some(task) => begin(world, ship, Autopilot::new(task, by_crew))?,
        None => halt(world, ship),
    }
    mind::pardon(world, ship);
    world.news.publishes.push(Publish::Ship(ship));
    Ok(())
}

/// The first place in a ship's formation that no other has.
fn free_slot(world: &World, ship: Id, leader: Id) -> u16 {
    let mut escorts = <(&crate::objects::Identity, &Autopilot)>::query();
    let others = escorts.iter(&world.objects.ecs).filter(|(identity, _)| identity.id != ship);
    let slot_of = |(_, autopilot): (_, &Autopilot)| match *autopilot.orders() {
        Task::Escort { leader: theirs, slot } if theirs == leader => Some(slot),
        _ => None,
    };
    let taken: std::collections::BTreeSet<u16> = others.filter_map(slot_of).collect();
    (0..u16::MAX).find(|slot| !taken.contains(slot)).unwrap_or_default()
}

fn task(world: &mut World, ship: Id, order: &Order, by_crew: bool) -> Result<Option<Task>, String> {
    let Craft { pose, hull, .. } = craft(world, ship)?;
    let is_armed = world.objects.get::<Ship>(ship).is_some_and(|ship| world.ratings[ship.class.index()].reach > 0.0);
    Ok(Some(match order.clone() {
        Order::Hold {} => return Ok(None),
        Order::Attack { .. } | Order::Defend { .. } if !is_armed => {
            return Err(format!("{} has no weapons", world.objects.name(ship)));
        }
        Order::Attack { target: reference } => {
            let target = target(world, ship, &reference, by_crew)?.id;
            let victim = world
                .objects
                .get::<Ship>(target)
                .ok_or_else(|| format!("{} is not a ship or a station", world.objects.name(target)))?;
            Task::Attack { target, no_quarter: victim.has_surrendered() }
        }
        Order::Defend { target: reference } => {
            let site = target(world, ship, &reference, by_crew)?;
            Task::Defend { ward: site.id, radius: site.standoff + hull }
        }
        Order::Escort { target: reference } => match target(world, ship, &reference, by_crew)? {
            site if site.mobile => Task::Escort { leader: site.id, slot: free_slot(world, ship, site.id) },
            site => return Err(format!("{} does not move: defend it instead", world.objects.name(site.id))),
        },
        Order::Flee {} => Task::Flee(errands::refuge(world, ship).ok_or("there is nowhere to run")?),
        Order::Trade { stops } if !(2..=MOST_PATROL_POINTS).contains(&stops.len()) => {
            return Err(format!("a trade route has 2 to {MOST_PATROL_POINTS} stops"));
        }
        Order::Trade { stops } => {
            let stops = stops.iter().map(|stop| Ok(target(world, ship, stop, by_crew)?.id));
            Task::Trade { stops: stops.collect::<Result<_, String>>()?, next: 0 }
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
            let least = site.radius + hull + 0.5;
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
        Order::Patrol { points } if points.is_empty() => guard(&pose),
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
    }))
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
    let (drives, here) = (craft.drives, world.content.axes(craft.pose.system).at(craft.pose.position));
    match world.spot_of(goal).map(|spot| here.to(spot).length()) {
        Some(km) if drives.warp_km_s.is_none() && km > LONGEST_CRAWL_SECONDS * drives.impulse_km_s.get() => {
            Err(format!(
                "{} has no warp drive that works, and that is {} away",
                world.objects.name(craft.id),
                units::distance(km)
            ))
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
    if !matches!(autopilot.task, Task::Flee(_)) {
        check_range(world, &craft, autopilot.goal())?;
    }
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
