//! Adding, moving and removing objects.

use glam::{DVec3, EulerRot, Quat};
use model::{
    command::{SpawnBody, SpawnShip},
    event::{EventKind, Publish},
    id::{Id, Reference},
    look::BodyLook,
    space::Locale,
    value::{Name, Position},
};
use rand::RngExt;

use super::{Body, Identity, Object, Pose, Ship};
use crate::{World, autopilot, docking, helm::Warp};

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
    world.tell(EventKind::BodySpawned, id, "appeared");
    Ok(id)
}

pub fn spawn_ship(world: &mut World, plan: &SpawnShip) -> Result<Id, String> {
    let (system, position) = place(world, plan.position, plan.near.as_ref(), plan.system.as_deref())?;
    let ship = Ship::new(&world.content, &plan.class, &plan.faction, plan.player)?;
    let object = new_object(world, &plan.name, system, position, plan.facing.map_or(DVec3::Z, |facing| facing.unit()));
    let id = world.objects.insert(object.with_ship(&world.content, ship))?;
    if let Some(Err(reason)) = plan.order.as_ref().map(|order| autopilot::order(world, id, order, false)) {
        world.objects.take(id);
        world.objects.last_id -= 1;
        return Err(format!("order: {reason}"));
    }
    world.news.publishes.push(Publish::Objects);
    world.tell(EventKind::ShipSpawned, id, "appeared");
    Ok(id)
}

/// Brings on the ships of each system that has just woken.
pub fn populate(world: &mut World) {
    while world.peopled.len() < world.awake.len() {
        let (content, Some(&system)) = (world.content.clone(), world.awake.difference(&world.peopled).next()) else {
            return;
        };
        world.peopled.insert(system);
        for ship in &content.systems[system].ships {
            let plan = SpawnShip { system: Some(content.systems.id(system).into()), player: false, ..ship.clone() };
            // The director may have removed what it was to start beside.
            let _ = spawn_ship(world, &plan);
        }
    }
}

pub fn relocate(world: &mut World, object: &Reference, position: DVec3, system: Option<&str>) -> Result<(), String> {
    let id = world.resolve(object)?;
    let system = world.resolve_system(system, world.objects.get::<Pose>(id).and_then(|pose| pose.system))?;
    if world.objects.get::<Warp>(id).is_some_and(|warp| warp.speed > 0.0) {
        world.tell(EventKind::WarpLeft, id, "left warp");
    }
    if docking::is_clamped(world, id) {
        docking::release(world, id);
    }
    autopilot::forget_path(world, id);
    world.objects.rebuild(id, |object| {
        object.pose = Pose { system: Some(system), position, jumps: object.pose.jumps.wrapping_add(1), ..object.pose };
        if let (Some(helm), Some(warp)) = (&mut object.helm, &mut object.warp) {
            (helm.levers.warp, helm.guide, *warp) = Default::default();
        }
        if let Some(body) = &mut object.body {
            body.orbits = None;
        }
    });
    world.news.publishes.extend([Publish::Objects, Publish::Ship(id)]);
    Ok(())
}

pub fn remove(world: &mut World, object: &Reference) -> Result<(), String> {
    if let Reference::Id(id) = object
        && let Some(index) = world.battle.find(*id)
    {
        world.battle.torpedoes.remove(index);
        return Ok(());
    }
    let id = world.resolve(object)?;
    world.tell(EventKind::ObjectRemoved, id, "was removed");
    world.objects.take(id);
    world.news.publishes.push(Publish::Objects);
    Ok(())
}

fn new_object(world: &World, name: &Name, system: Locale, position: DVec3, facing: DVec3) -> Object {
    let (yaw, pitch) = (libm::atan2(facing.x, facing.z), -libm::asin(facing.y.clamp(-1.0, 1.0)));
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw as f32, pitch as f32, 0.0);
    let identity = Identity { id: world.objects.next_id(), name: name.clone() };
    Object::new(identity, Pose { system, position, rotation, jumps: 0 })
}

/// Where a spawn command's `position`, `near` and `system` point.
fn place(
    world: &mut World,
    position: Position,
    near: Option<&Reference>,
    system: Option<&str>,
) -> Result<(Locale, DVec3), String> {
    let Some(near) = near else {
        return Ok((Some(world.resolve_system(system, Some(world.home_system()))?), position.get()));
    };
    let anchor = match system.map(|id| world.resolve_system(Some(id), None)).transpose()? {
        Some(system) => {
            world.objects.find_among(near, |id| world.site(id).is_some_and(|site| site.locale == Some(system)))?
        }
        None => world.resolve(near)?,
    };
    let anchor = world.objects.get::<Pose>(anchor).expect("every object has a pose");
    let position = anchor.position + position.get();
    anchor.system.map(|_| Position::try_from(position.to_array())).transpose()?;
    Ok((anchor.system, position))
}
