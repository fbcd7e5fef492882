//! Adding, moving and removing objects.

use glam::{DVec3, EulerRot, Quat};
use model::{
    command::{SpawnBody, SpawnShip},
    content::{Key, Orbit, System},
    event::{EventKind, Publish},
    id::{Id, Reference},
    look::BodyLook,
    value::{Name, Position, folded},
};
use rand::RngExt;

use super::{Body, Identity, Object, Pose, Ship};
use crate::{World, helm::Warp};

/// Places the bodies and stations of every system in the content.
pub fn populate(world: &mut World) -> Result<(), String> {
    let content = world.content.clone();
    for system in content.systems.keys() {
        let mut placed: Vec<(String, Id, DVec3)> = Vec::new();
        let locate = |placed: &[(String, Id, DVec3)], orbit: &Orbit| {
            let centre = placed.iter().find(|(name, ..)| *name == folded(&orbit.around));
            let &(_, id, centre) = centre.ok_or_else(|| format!("there is no body named {}", orbit.around))?;
            Ok::<_, String>((id, Position::try_from((centre + offset(orbit)).to_array())?.get()))
        };
        for plan in &content.systems[system].bodies {
            let place = plan.orbit.as_ref().map(|orbit| locate(&placed, orbit)).transpose()?;
            let position = place.map_or(DVec3::ZERO, |(_, position)| position);
            let colour = plan.colour.unwrap_or(plan.surface.describe().1);
            // Seeded by name, so that a planet has the same continents in every flight.
            let seed = plan.name.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
            let look = BodyLook { surface: plan.surface, colour, rings: plan.rings, seed };
            let mut object = new_object(world, &plan.name, system, position, DVec3::Z);
            object.body = Some(Body { radius: plan.radius_km.get(), look, orbits: place.map(|(centre, _)| centre) });
            placed.push((folded(&plan.name), world.objects.insert(object)?, position));
        }
        for plan in &content.systems[system].stations {
            let object = new_object(world, &plan.name, system, locate(&placed, &plan.orbit)?.1, DVec3::Z);
            add_ship(world, object, &plan.class, &plan.faction, false)?;
        }
    }
    Ok(())
}

fn offset(orbit: &Orbit) -> DVec3 {
    let (across, along) = libm::sincos(orbit.angle.get().to_radians());
    let (up, level) = libm::sincos(orbit.tilt.get().to_radians());
    DVec3::new(across * level, up, along * level) * orbit.distance_km.get()
}

pub fn spawn_body(world: &mut World, body: &SpawnBody) -> Result<Id, String> {
    let (system, position) = place(world, body.position, body.near.as_ref(), body.system.as_deref())?;
    // Drawn from a copy, so that a refusal leaves the world's own numbers untouched.
    let mut random = world.random.clone();
    let look =
        BodyLook { surface: body.surface, colour: body.surface.describe().1, rings: false, seed: random.random() };
    let mut object = new_object(world, &body.name, system, position, DVec3::Z);
    object.body = Some(Body { radius: body.radius.get(), look, orbits: None });
    let id = world.objects.insert(object)?;
    world.random = random;
    world.news.publishes.push(Publish::Objects);
    world.announce(EventKind::BodySpawned, id, format!("{} appeared", body.name));
    Ok(id)
}

pub fn spawn_ship(world: &mut World, ship: &SpawnShip) -> Result<Id, String> {
    let (system, position) = place(world, ship.position, ship.near.as_ref(), ship.system.as_deref())?;
    let facing = ship.facing.map_or(DVec3::Z, |facing| facing.unit());
    let object = new_object(world, &ship.name, system, position, facing);
    let id = add_ship(world, object, &ship.class, &ship.faction, ship.player)?;
    world.news.publishes.push(Publish::Objects);
    world.announce(EventKind::ShipSpawned, id, format!("{} appeared", ship.name));
    Ok(id)
}

fn add_ship(world: &mut World, mut object: Object, class: &str, faction: &str, crewed: bool) -> Result<Id, String> {
    let class = world.content.classes.find("class", class)?;
    let faction = world.content.factions.find("faction", faction)?;
    if crewed && !world.content.classes[class].playable {
        return Err(format!("a crew cannot fly a {}", world.content.classes.id(class)));
    }
    object.ship = Some(Ship { class, faction, hull: 1.0, crewed });
    if world.content.classes[class].drives.is_some() {
        (object.helm, object.motion, object.warp) = (Some(<_>::default()), Some(<_>::default()), Some(<_>::default()));
    }
    world.objects.insert(object)
}

pub fn relocate(world: &mut World, object: &Reference, position: DVec3) -> Result<(), String> {
    let id = world.objects.find(object)?;
    if world.objects.get::<Warp>(id).is_some_and(|warp| warp.speed > 0.0) {
        world.announce(EventKind::WarpLeft, id, format!("{} left warp", world.objects.name(id)));
    }
    world.objects.rebuild(id, |object| {
        object.pose.position = position;
        object.pose.jumps = object.pose.jumps.wrapping_add(1);
        if let (Some(helm), Some(warp)) = (&mut object.helm, &mut object.warp) {
            helm.levers.warp = Default::default();
            *warp = Warp::default();
        }
        if let Some(body) = &mut object.body {
            body.orbits = None;
        }
    });
    world.news.publishes.extend([Publish::Objects, Publish::Ship(id)]);
    Ok(())
}

pub fn remove(world: &mut World, object: &Reference) -> Result<(), String> {
    let id = world.objects.find(object)?;
    world.announce(EventKind::ObjectRemoved, id, format!("{} was removed", world.objects.name(id)));
    world.objects.take(id);
    world.news.publishes.push(Publish::Objects);
    Ok(())
}

fn new_object(world: &World, name: &Name, system: Key<System>, position: DVec3, facing: DVec3) -> Object {
    let (yaw, pitch) = (libm::atan2(facing.x, facing.z), -libm::asin(facing.y.clamp(-1.0, 1.0)));
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw as f32, pitch as f32, 0.0);
    let identity = Identity { id: world.objects.next_id(), name: name.clone() };
    Object::new(identity, Pose { system, position, rotation, jumps: 0 })
}

/// Where a spawn command's `position`, `near` and `system` point.
fn place(
    world: &World,
    position: Position,
    near: Option<&Reference>,
    system: Option<&str>,
) -> Result<(Key<System>, DVec3), String> {
    let system = system.map(|id| world.content.systems.find("system", id)).transpose()?;
    let Some(near) = near else { return Ok((system.unwrap_or_else(|| world.home_system()), position.get())) };
    let in_system =
        |id| system.is_none_or(|system| world.objects.get::<Pose>(id).is_some_and(|at| at.system == system));
    let anchor = world.objects.find_among(near, in_system)?;
    let anchor = world.objects.get::<Pose>(anchor).expect("every object has a pose");
    Ok((anchor.system, Position::try_from((anchor.position + position.get()).to_array())?.get()))
}
