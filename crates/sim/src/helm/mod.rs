//! Flying: the pilot's controls, and what each tick makes of them.

mod impulse;
mod steering;
mod warp;

use std::collections::HashMap;

use glam::{DVec3, Vec3};
use legion::IntoQuery;
use model::{
    command::CrewCommand,
    event::{EventKind, Publish},
    helm::{HelmCommand, Levers, Sticks},
    id::Id,
    units::SYSTEM_RADIUS_KM,
    value::{Axis, WarpFactor},
};
use serde::{Deserialize, Serialize};

pub use self::warp::Warp;
use self::warp::{Ending, Passage};
use crate::{
    STEP, World,
    objects::{Body, Identity, Pose, Ship},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Helm {
    pub levers: Levers,
    pub sticks: Sticks,
}

/// Movement below warp.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// In km/s, in the system's frame.
    pub velocity: DVec3,
    /// In radians a second, about the ship's own axes.
    pub spin: Vec3,
}

/// What a heading lock points at.
#[derive(Clone, Copy)]
struct Aim {
    id: Id,
    position: DVec3,
    /// How far short of it warp ends.
    standoff: f64,
}

/// Warp ends this far from a ship's or station's hull: near enough to see it, and inside weapons range.
const SHIP_STANDOFF_KM: f64 = 4.0;

fn aim(world: &World, ship: Id, target: Id) -> Option<Aim> {
    if !world.viewpoint(ship)?.knows(target) {
        return None;
    }
    let objects = &world.objects;
    let standoff = match objects.get::<Body>(target) {
        Some(body) => body.standoff(),
        None => world.content.classes[objects.get::<Ship>(target)?.class].radius_km() + SHIP_STANDOFF_KM,
    };
    Some(Aim { id: target, position: objects.get::<Pose>(target)?.position, standoff })
}

/// Turns and moves every ship by one tick.
pub(crate) fn fly(world: &mut World) {
    // Read before anything moves, so that the order in which legion visits ships cannot matter.
    let aims: HashMap<Id, Aim> = <(&Identity, &Helm)>::query()
        .iter(&world.objects.ecs)
        .filter_map(|(identity, helm)| Some((identity.id, aim(world, identity.id, helm.levers.lock?)?)))
        .collect();

    let (mut passages, mut unlocked) = (Vec::new(), Vec::new());
    let (classes, landmarks) = (&world.content.classes, &world.objects.landmarks);
    let mut ships = <(&Identity, &Ship, &mut Pose, &mut Helm, &mut Motion, &mut Warp)>::query();
    ships.for_each_mut(&mut world.objects.ecs, |(identity, ship, pose, helm, motion, warp)| {
        let Some(drives) = &classes[ship.class].drives else { return };
        let aim = helm.levers.lock.and_then(|_| aims.get(&identity.id));
        if aim.is_none() && helm.levers.lock.take().is_some() {
            unlocked.push(Publish::Ship(identity.id));
        }
        steering::turn(drives, helm, aim, pose, &mut motion.spin);
        impulse::accelerate(drives, helm, pose, &mut motion.velocity);
        pose.position += motion.velocity * STEP;
        let landmarks = landmarks.get(pose.system.index()).map_or(&[][..], Vec::as_slice);
        if let Some(passage) = warp.run(drives, &mut helm.levers, aim, landmarks, pose) {
            passages.push((identity.id, passage));
        }
        pose.position = pose.position.clamp_length_max(SYSTEM_RADIUS_KM);
    });

    world.news.publishes.extend(unlocked);
    passages.sort_by_key(|&(ship, _)| ship);
    for (ship, passage) in passages {
        report(world, ship, passage);
    }
}

fn report(world: &mut World, ship: Id, passage: Passage) {
    let objects = &world.objects;
    let (event, deed) = match passage {
        Passage::Entered => (EventKind::WarpEntered, "went to warp".to_owned()),
        Passage::Left => (EventKind::WarpLeft, "left warp".to_owned()),
        Passage::Ended(Ending::Arrived(at)) => (EventKind::WarpLeft, format!("arrived at {}", objects.name(at))),
        Passage::Ended(Ending::Blocked(by)) => {
            (EventKind::WarpLeft, format!("left warp short of {}", objects.name(by)))
        }
        Passage::Ended(Ending::Edge) => (EventKind::WarpLeft, "reached the edge of the system".to_owned()),
    };
    let text = format!("{} {deed}", objects.name(ship));
    if let (Passage::Ended(_), Some(warp)) = (passage, world.objects.get_mut::<Warp>(ship)) {
        warp.report = Some(text.as_str().into());
    }
    world.announce(event, ship, text);
    world.news.publishes.push(Publish::Ship(ship));
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &HelmCommand) -> Result<(), String> {
    let (Some(helm), Some(pose), Some(view)) =
        (world.objects.get(ship), world.objects.get(ship), world.viewpoint(ship))
    else {
        return Err(format!("{} has no engines", world.objects.name(ship)));
    };
    let Helm { mut levers, mut sticks } = *helm;
    match command {
        HelmCommand::Throttle { level } => levers.throttle = *level,
        HelmCommand::Steer(held) => {
            sticks = *held;
            levers.lock = levers.lock.filter(|_| !held.turning());
        }
        HelmCommand::Face { target } => {
            let target = world.objects.find_among(target, |id| view.knows(id))?;
            if target == ship {
                return Err("a ship cannot face itself".into());
            }
            levers.lock = Some(target);
        }
        HelmCommand::Warp { factor } => {
            if factor.get() > 0 {
                check_way_is_clear(world, ship, pose, levers.lock)?;
            }
            levers.warp = *factor;
        }
        HelmCommand::Dampeners { on } => levers.dampeners = *on,
        HelmCommand::Level { on } => levers.level = *on,
        HelmCommand::Stop {} => {
            (levers.throttle, levers.warp, levers.lock) = (Axis::default(), WarpFactor::default(), None);
            levers.dampeners = true;
            sticks = Sticks::default();
        }
    }
    *world.objects.get_mut(ship).expect("it was just read") = Helm { levers, sticks };
    if let Some(warp) = world.objects.get_mut::<Warp>(ship) {
        warp.report = None;
    }
    Ok(())
}

fn check_way_is_clear(world: &World, ship: Id, pose: &Pose, lock: Option<Id>) -> Result<(), String> {
    let aim = lock.and_then(|target| aim(world, ship, target));
    let heading = aim.and_then(|aim| (aim.position - pose.position).try_normalize()).unwrap_or_else(|| pose.forward());
    let way = warp::survey(pose.position, heading, aim.as_ref(), world.objects.landmarks(pose.system));
    if way.run > warp::SHORTEST_TRIP_KM {
        return Ok(());
    }
    Err(match way.ending {
        Ending::Arrived(at) => {
            format!("already at {}: use the throttle, or pick another course", world.objects.name(at))
        }
        Ending::Blocked(by) => format!("{} is in the way: steer clear of it first", world.objects.name(by)),
        Ending::Edge => "this is the edge of the system: turn back".into(),
    })
}

/// The sticks, if they are off centre.
pub(crate) fn held(world: &World, ship: Id) -> Option<CrewCommand> {
    let sticks = world.objects.get::<Helm>(ship)?.sticks;
    (sticks != Sticks::default()).then(|| HelmCommand::Steer(sticks).into())
}
