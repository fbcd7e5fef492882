//! What the pilot's commands do. Working any engine or stick by hand takes over from the autopilot.

use model::{
    combat::Subsystem,
    command::CrewCommand,
    helm::{HelmCommand, Sticks},
    id::Id,
    value::WarpFactor,
};

use super::{
    Helm, Setting, Warp, locked_aim,
    warp::{self, Ending},
};
use crate::{
    World,
    autopilot::{self, Autopilot},
    docking,
    objects::{Pose, Ship},
    space::Surroundings,
};

pub(crate) fn apply(world: &mut World, ship: Id, command: &HelmCommand) -> Result<(), String> {
    let mut helm = world
        .objects
        .get::<Helm>(ship)
        .cloned()
        .ok_or_else(|| format!("{} has no engines", world.objects.name(ship)))?;
    let engaged = world.objects.get::<Autopilot>(ship).map(|autopilot| autopilot.engaged);
    let by_hand = match command {
        HelmCommand::Steer(sticks) => *sticks != Sticks::default(),
        // With the course only locked, the throttle is still the pilot's.
        HelmCommand::Throttle { .. } => engaged != Some(false),
        HelmCommand::Dampeners { on } => !on && engaged.is_some(),
        HelmCommand::Face { .. } | HelmCommand::Warp { .. } | HelmCommand::Stop {} => true,
        _ => false,
    };
    if by_hand && docking::is_clamped(world, ship) && !matches!(command, HelmCommand::Stop {}) {
        return Err("the ship is clamped to its berth: undock first".into());
    }
    if by_hand && engaged.is_some() {
        (helm.guide, helm.sticks) = (None, Sticks::default());
    }
    match command {
        HelmCommand::Throttle { level } => helm.levers.throttle = *level,
        // Letting go of a stick must not undo what the autopilot is doing with it.
        HelmCommand::Steer(_) if !by_hand && engaged == Some(true) => {}
        HelmCommand::Steer(held) => {
            (helm.sticks, helm.levers.lock) = (*held, helm.levers.lock.filter(|_| !held.turning()))
        }
        HelmCommand::Face { target } => helm.levers.lock = Some(world.resolve_for(ship, target)?),
        HelmCommand::Warp { factor } if factor.get() > 0 && engaged == Some(false) => {
            return apply(world, ship, &HelmCommand::Engage {});
        }
        HelmCommand::Warp { factor } => {
            check_warp(world, ship, *factor, helm.levers.lock)?;
            helm.levers.warp = *factor;
        }
        HelmCommand::Dampeners { on } => helm.levers.dampeners = *on,
        HelmCommand::Level { on } => helm.levers.level = *on,
        HelmCommand::Stop {} => helm.stop(),
        HelmCommand::LockCourse {} => return autopilot::take_course(world, ship, false),
        HelmCommand::Engage {} => return autopilot::take_course(world, ship, true),
        HelmCommand::Order { order } => return autopilot::order(world, ship, order, true),
        HelmCommand::RequestBerth { station } => {
            return world.resolve_for(ship, station).and_then(|station| docking::request(world, ship, station));
        }
        HelmCommand::Clamp {} => return docking::clamp(world, ship),
        HelmCommand::Undock {} => return docking::undock(world, ship),
    }
    if by_hand {
        world.objects.unset::<Autopilot>(ship);
    }
    world.objects.set(ship, helm);
    if let Some(warp) = world.objects.get_mut::<Warp>(ship) {
        warp.report = None;
    }
    Ok(())
}

fn check_warp(world: &World, ship: Id, factor: WarpFactor, lock: Option<Id>) -> Result<(), String> {
    let (Some(pose), Some(hull)) = (world.objects.get::<Pose>(ship), world.objects.get::<Ship>(ship)) else {
        return Ok(());
    };
    let (class, name) = (&world.content.classes[hull.class], |id| world.name_for(ship, id));
    let Some(drives) = class.drives.as_ref().filter(|_| factor.get() > 0) else { return Ok(()) };
    drives.warp_km_s.ok_or_else(|| format!("{} has no warp drive", name(ship)))?;
    hull.check(Subsystem::Warp)?;

    let aim = lock.and_then(|target| locked_aim(world, ship, target));
    let heading = aim.and_then(|aim| (aim.position - pose.position).try_normalize()).unwrap_or_else(|| pose.forward());
    let surroundings = Surroundings { landmarks: world.objects.landmarks(pose.system), ships: &[] };
    let setting =
        Setting { content: &world.content, atlas: &world.atlas, drives, hull: class.radius_km(), surroundings };
    let way = warp::survey(&setting, pose, heading, aim.as_ref(), false);
    match way.ending.filter(|_| way.run <= warp::SHORTEST_TRIP_KM) {
        None => Ok(()),
        Some(Ending::Arrived(at)) => Err(format!("already at {}: use the throttle, or pick another course", name(at))),
        Some(Ending::Blocked(by)) => Err(format!("{} is in the way: steer clear of it first", name(by))),
        Some(Ending::Edge) => Err("this is the edge of the charts: turn back".into()),
    }
}

/// The sticks, if the pilot has them off centre.
pub(crate) fn held(world: &World, ship: Id) -> Option<CrewCommand> {
    let sticks = world.objects.get::<Helm>(ship).filter(|_| world.objects.get::<Autopilot>(ship).is_none())?.sticks;
    (sticks != Sticks::default()).then(|| HelmCommand::Steer(sticks).into())
}
