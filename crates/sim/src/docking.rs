//! Berths: asking for one, clamping on, and leaving.

use glam::{DVec3, Quat};
use legion::IntoQuery;
use model::{
    chart::Stance,
    event::{EventKind, Publish},
    id::Id,
    navigation::Berth,
};
use serde::{Deserialize, Serialize};

use crate::{
    World,
    autopilot::Autopilot,
    helm::{Helm, Motion, Warp},
    objects::{Identity, Pose, Ship},
};

/// Between a clamped hull and the station's rim.
const GAP_KM: f64 = 0.04;
/// The share of the way to its exact place that a clamped ship is drawn in each tick.
const PULL: f64 = 0.05;
const PUSH_OFF_KM_S: f64 = 0.45;

/// Held from clearance until the ship undocks or leaves the system.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Docking {
    pub station: Id,
    /// Counting from 0.
    pub berth: u8,
    pub clamped: bool,
}

impl World {
    /// The berth that a ship is cleared for.
    pub fn berth(&self, ship: Id) -> Option<Berth> {
        self.lay_out_berth(ship, *self.objects.get::<Docking>(ship)?)
    }

    pub(crate) fn lay_out_berth(&self, ship: Id, Docking { station, berth, clamped }: Docking) -> Option<Berth> {
        let class = |id| Some(&self.content.classes[self.objects.get::<Ship>(id)?.class]);
        let pose = self.objects.get::<Pose>(station)?;
        let (across, along) =
            libm::sincos(std::f64::consts::TAU * f64::from(berth) / f64::from(class(station)?.berths));
        let outward = pose.rotation.as_dquat() * DVec3::new(across, 0.0, along);
        let position = pose.position + outward * (class(station)?.radius_km() + class(ship)?.radius_km() + GAP_KM);
        let station = self.objects.get::<Identity>(station)?.name.clone();
        Some(Berth { station, number: berth + 1, position, inward: -outward, clamped })
    }
}

pub(crate) fn is_clamped(world: &World, ship: Id) -> bool {
    world.objects.get::<Docking>(ship).is_some_and(|docking| docking.clamped)
}

/// Refuses what is no station, or will never have this ship.
pub(crate) fn check_welcome(world: &World, ship: Id, station: Id) -> Result<(), String> {
    let name = world.name_for(ship, station);
    let is_station =
        |it: &&Ship| world.content.classes[it.class].drives.is_none() && world.content.classes[it.class].berths > 0;
    let host = world.objects.get::<Ship>(station).filter(is_station).ok_or_else(|| format!("{name} has no berths"))?;
    let hostile =
        world.objects.get::<Ship>(ship).is_some_and(|ship| world.diplomacy.stance(ship, host) == Stance::Hostile);
    if hostile { Err(format!("{name} refuses clearance to its enemies")) } else { Ok(()) }
}

/// The free berth that faces the ship best, or the one that it already has there.
pub(crate) fn offer(world: &World, ship: Id, station: Id) -> Option<Docking> {
    let held = world.objects.get::<Docking>(ship).filter(|docking| docking.station == station);
    let mut query = <&Docking>::query();
    let taken: Vec<u8> =
        query.iter(&world.objects.ecs).filter(|other| other.station == station).map(|other| other.berth).collect();
    let berths = world.content.classes[world.objects.get::<Ship>(station)?.class].berths;
    let approach = world.site(station)?.spot.to(world.site(ship)?.spot);
    let free =
        (0..berths).filter(|berth| !taken.contains(berth)).map(|berth| Docking { station, berth, clamped: false });
    let away = |docking: &Docking| world.lay_out_berth(ship, *docking).map_or(0.0, |berth| berth.inward.dot(approach));
    held.copied().or_else(|| free.min_by(|one, other| away(one).total_cmp(&away(other))))
}

pub(crate) fn request(world: &mut World, ship: Id, station: Id) -> Result<(), String> {
    check_welcome(world, ship, station)?;
    let (name, locale) = (world.objects.name(station), |id| world.objects.get::<Pose>(id).map(|pose| pose.system));
    if is_clamped(world, ship) {
        return Err("the ship is already docked".into());
    }
    if locale(ship) != locale(station) {
        return Err(format!("{name} is too far away to answer: fly to its system first"));
    }
    let docking = offer(world, ship, station).ok_or_else(|| format!("{name} has no free berth"))?;
    world.objects.set(ship, docking);
    world.news.publishes.push(Publish::Ship(ship));
    Ok(())
}

pub(crate) fn clamp(world: &mut World, ship: Id) -> Result<(), String> {
    let objects = &world.objects;
    let berth = world.berth(ship).ok_or("ask a station for clearance first")?;
    let (Some(pose), Some(motion), Some(warp)) =
        (objects.get::<Pose>(ship), objects.get::<Motion>(ship), objects.get::<Warp>(ship))
    else {
        return Ok(());
    };
    let objection = berth.objection(pose.position, pose.forward(), motion.velocity.length() + warp.speed);
    if let Some(reason) = berth.clamped.then_some("the ship is already docked").or(objection) {
        return Err(reason.into());
    }
    world.objects.rebuild(ship, |object| {
        object.docking.iter_mut().for_each(|docking| docking.clamped = true);
        object.helm.iter_mut().for_each(Helm::stop);
        (object.autopilot, object.motion, object.warp) = (None, Some(Motion::default()), Some(Warp::default()));
    });
    world.report(EventKind::Docked, ship, &format!("docked at {}", berth.station));
    Ok(())
}

pub(crate) fn undock(world: &mut World, ship: Id) -> Result<(), String> {
    world.objects.get::<Docking>(ship).ok_or("the ship has no berth to leave")?;
    match world.objects.get_mut::<Autopilot>(ship).filter(|autopilot| autopilot.is_docking()) {
        Some(autopilot) if autopilot.errand().is_some() => autopilot.resume(),
        Some(_) => crate::autopilot::halt(world, ship),
        None => {}
    }
    release(world, ship);
    Ok(())
}

/// Gives up any berth.
pub(crate) fn release(world: &mut World, ship: Id) {
    if let Some(berth) = world.berth(ship).filter(|berth| berth.clamped) {
        world.objects.set(ship, Motion { velocity: -berth.inward * PUSH_OFF_KM_S, ..Motion::default() });
        world.report(EventKind::Undocked, ship, &format!("undocked from {}", berth.station));
    }
    world.objects.unset::<Docking>(ship);
}

/// Holds clamped ships to their berths, and ends clearances that no longer make sense.
pub(crate) fn hold(world: &mut World) {
    let mut ships: Vec<Id> =
        <(&Identity, &Docking)>::query().iter(&world.objects.ecs).map(|(identity, _)| identity.id).collect();
    ships.sort_unstable();
    for ship in ships {
        let locale = |id| world.objects.get::<Pose>(id).map(|pose| pose.system);
        let is_here = world.objects.get::<Docking>(ship).is_some_and(|docking| locale(docking.station) == locale(ship));
        let host = world.objects.get::<Docking>(ship).filter(|_| is_here && world.rota.is_turn_of(ship, world.tick));
        if host.is_some_and(|docking| check_welcome(world, ship, docking.station).is_err()) {
            world.notify(ship, "The station has withdrawn our clearance".into());
            let _ = undock(world, ship);
            continue;
        }
        let Some(berth) = world.berth(ship).filter(|_| is_here) else {
            world.objects.unset::<Docking>(ship);
            continue;
        };
        if let Some(pose) =
            world.objects.get_mut::<Pose>(ship).filter(|pose| berth.clamped && pose.position != berth.position)
        {
            let facing = Quat::from_rotation_y(libm::atan2(berth.inward.x, berth.inward.z) as f32);
            let settled = pose.position.distance(berth.position) < 1e-4 && pose.rotation.dot(facing).abs() > 0.999_999;
            // Never quite there until the turn is done too, since being there is what ends this.
            pose.position =
                if settled { berth.position } else { pose.position.lerp(berth.position + DVec3::Y * 5e-5, PULL) };
            pose.rotation = pose.rotation.lerp(facing, PULL as f32);
        }
    }
}
