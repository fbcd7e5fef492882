//! What a hit does to a ship: to a shield first, and then to its hull and systems.

use glam::DVec3;
use legion::IntoQuery;
use model::{
    combat::{Facing, FlashKind, Subsystem},
    content::{Effect, Key, Warhead},
    event::EventKind,
    id::Id,
    units::{TICKS_PER_SECOND, Tick},
};
use rand::seq::IndexedRandom;

use super::{Shields, shields::resonance, wrecks};
use crate::{
    World, diplomacy, interior,
    objects::{Pose, Ship},
    sensors::Intel,
};

/// A system loses this many times the share of the hull that a hit takes: by chance, and when it is aimed at.
const STRAY_HARM: f32 = 1.3;
const AIMED_HARM: f32 = 3.5;
/// What an aimed hit still does to the hull.
const AIMED_HULL: f32 = 0.4;
/// A hit this long after the last begins another fight.
const LULL_TICKS: Tick = 45 * TICKS_PER_SECOND;

pub(crate) struct Blow {
    pub by: Id,
    pub from: DVec3,
    pub damage: f32,
    pub effect: Effect,
    pub aim: Option<Subsystem>,
    pub frequency: u8,
    /// None for a beam.
    pub warhead: Option<Key<Warhead>>,
    /// False for a blast that catches a bystander.
    pub meant: bool,
}

/// The systems that lie behind each facing.
fn behind(facing: Facing) -> &'static [Subsystem] {
    use Subsystem::*;
    match facing {
        Facing::Fore => &[Sensors, Tubes, Beams, Shields],
        Facing::Aft => &[Impulse, Warp, Steering],
        Facing::Starboard | Facing::Port => &[Beams, Shields, Steering, Warp],
    }
}

pub(crate) fn strike(world: &mut World, victim: Id, blow: &Blow) {
    let (tuning, tick) =
        (resonance(blow.frequency, if blow.frequency == 0 { 0 } else { world.shield_frequency(victim) }), world.tick);
    let mut parts = <(&Pose, &mut Ship, &mut Shields)>::query();
    let Some(Ok((pose, ship, shields))) =
        world.objects.entity(victim).map(|it| parts.get_mut(&mut world.objects.ecs, it))
    else {
        return;
    };
    let (class, facing) = (&world.content.classes[ship.class], Facing::toward(pose.bearing_of(blow.from)));
    let through = match ship.performance(Subsystem::Shields) {
        0.0 => 1.0,
        _ => shields.absorb(
            class,
            facing,
            blow.damage * blow.effect.shields.get() * tuning / ship.power(Subsystem::Shields),
        ),
    };
    if ship.struck.replace(tick).is_none_or(|last| tick > last + LULL_TICKS) && ship.crewed {
        ship.fight_began = Some(tick);
    }
    let (share, aim) = (through * blow.damage / class.hull.get(), blow.aim.filter(|&system| class.has(system)));
    let floor = if ship.crewed { world.battle.hull_floor.get().min(ship.hull) } else { 0.0 };
    ship.hull = (ship.hull - share * blow.effect.hull.get() * if aim.is_some() { AIMED_HULL } else { 1.0 }).max(floor);

    let (radius, crewed, fatal) = (class.radius_km(), ship.crewed, ship.hull <= 0.0);
    let (outward, locale, centre) = ((blow.from - pose.position).normalize_or(DVec3::Z), pose.system, pose.position);
    let (kind, depth) = if through > 0.5 { (FlashKind::Strike, 0.35) } else { (FlashKind::Flare, 1.15) };
    let landing = (Some(victim), outward * radius * depth, centre);
    if blow.warhead.is_none() {
        world.flashes.add(
            tick,
            FlashKind::TheirBeam,
            locale,
            [(Some(blow.by), DVec3::ZERO, blow.from), landing],
            blow.damage.sqrt() * 0.03,
        );
    }
    world.flashes.add(tick, kind, locale, [(Some(victim), DVec3::ZERO, centre), landing], radius as f32);

    if share > 0.0 && !fatal {
        let chance = || behind(facing).choose(&mut world.random).map(|&system| (system, STRAY_HARM));
        let harm = aim.map(|system| (system, AIMED_HARM)).or_else(chance);
        harm.into_iter()
            .for_each(|(system, harm)| impair(world, victim, system, share * harm * blow.effect.systems.get()));
    }
    if crewed {
        world
            .objects
            .get_mut::<Intel>(victim)
            .into_iter()
            .for_each(|intel| intel.assailants.extend(blow.meant.then_some(blow.by)));
        if !fatal {
            interior::take_hit(world, victim, facing, share * blow.effect.hull.get());
        }
        let layer = if through > 0.0 { "hull" } else { "shield" };
        world.tell(EventKind::Hit, victim, &format!("took a hit to its {} {layer}", facing.name().to_lowercase()));
    }
    if blow.meant {
        diplomacy::judge(world, blow.by, victim, fatal);
    }
    if fatal {
        wrecks::destroy(world, victim, Some((blow, facing)));
    }
}

/// Damages a system, if the ship has it.
pub(crate) fn impair(world: &mut World, id: Id, system: Subsystem, amount: f32) {
    let (content, Some(ship)) = (&world.content, world.objects.get_mut::<Ship>(id)) else { return };
    let (crewed, has) = (ship.crewed, content.classes[ship.class].has(system));
    if has && ship.damage.add(system, amount) {
        world.tell(EventKind::Crippled, id, &format!("lost its {}", system.name().to_lowercase()));
        world.notify(id, format!("{} offline", system.name()));
    }
    if has && crewed {
        interior::note_damage(world, id, system);
    }
}

/// Mends a system, until it has `least` damage.
pub(crate) fn restore(world: &mut World, id: Id, system: Subsystem, amount: f32, least: f32) {
    let Some(ship) = world.objects.get_mut::<Ship>(id) else { return };
    let (is_back, is_whole) = (ship.damage.reduce(system, amount, least), ship.damage.lost(system) == 0.0);
    if is_back {
        world.notify(id, format!("{} back online", system.name()));
    }
    if is_whole {
        world.tell(EventKind::Repaired, id, &format!("repaired its {}", system.name().to_lowercase()));
    }
}

/// Takes a share of a hull that has run into something at `from`, and harms what lies behind that side.
pub(crate) fn dent(world: &mut World, id: Id, from: DVec3, share: f32) {
    /// A collision alone never destroys a ship.
    const LEAST_HULL: f32 = 0.05;
    let facing = world.objects.get::<Pose>(id).map(|pose| Facing::toward(pose.bearing_of(from)));
    let (Some(facing), Some(ship)) = (facing, world.objects.get_mut::<Ship>(id)) else { return };
    ship.hull = (ship.hull - share).max(LEAST_HULL.min(ship.hull));
    if let Some(&system) = behind(facing).choose(&mut world.random) {
        impair(world, id, system, share * STRAY_HARM);
    }
}
