//! Fighting: shields, beams, torpedoes, and what they do to a ship.
//!
//! Weapons make [`Shot`]s and touch no other ship. [`resolve`] then lands them, in order of the firing ships' ids.

mod commands;
pub(crate) mod damage;
mod flashes;
mod readout;
mod shields;
mod systems;
pub(crate) mod torpedoes;
pub(crate) mod weapons;
pub(crate) mod wrecks;

use glam::DVec3;
use legion::IntoQuery;
use model::{
    combat::{FlashKind, Subsystem},
    content::{Class, Content, Effect, Style},
    event::Publish,
    id::Id,
    intel::Loss,
    space::Locale,
    units::TICKS_PER_SECOND,
    value::Share,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

pub(crate) use self::commands::{apply, damage_by_order, repair};
use self::damage::Blow;
pub use self::{
    flashes::{Flash, Flashes},
    readout::{Armament, TubeState},
    shields::Shields,
    systems::{Damage, Supply},
    torpedoes::Torpedo,
    weapons::{Objection, Weapons},
    wrecks::Wreck,
};
use crate::{TURN_SECONDS, World, docking::Docking, objects::Ship, space::Traffic};

/// The chance that a beam stops a torpedo.
const INTERCEPTION: f64 = 0.6;
/// A beam does this much more or less than its bank's damage, at random.
const SCATTER: f32 = 0.2;
/// A ship likes to fight at this share of the range of its main bank, or of its torpedoes.
const BEST_RANGE: f32 = 0.62;

/// The part of a flight's fighting that belongs to no one ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub aggression: Share,
    pub hull_floor: Share,
    /// In order of id. They are too brief and too many to be objects.
    pub torpedoes: Vec<Torpedo>,
    /// Oldest first.
    pub losses: Vec<Loss>,
}

impl Default for Battle {
    fn default() -> Self {
        Self {
            aggression: Share::clamped(0.5),
            hull_floor: Share::default(),
            torpedoes: Vec::new(),
            losses: Vec::new(),
        }
    }
}

/// What follows from a class's numbers, worked out once.
pub struct Rating {
    pub radius: f64,
    pub signature: f32,
    /// Its worth in a fight. Two equal sums of this are about an even match.
    pub might: f32,
    /// Of its furthest weapon.
    pub reach: f64,
    /// Where it likes to fight with its beams, and with its torpedoes.
    pub best_ranges: [f32; 2],
}

impl Rating {
    pub(crate) fn new(content: &Content, class: &Class) -> Self {
        let warheads = || {
            class
                .torpedoes
                .keys()
                .filter_map(|id| content.warheads.find("warhead", id).ok())
                .map(|key| &content.warheads[key])
        };
        let heaviest = warheads().map(|warhead| warhead.damage.get()).fold(0.0, f32::max);
        let tubes = class.tubes.iter().map(|tube| 0.5 * heaviest / tube.load_seconds.get());
        let firepower: f32 = class.beams.iter().map(|bank| bank.damage_a_second()).chain(tubes).sum();
        let toughness = class.hull.get() + class.shields.map_or(0.0, |shields| 3.0 * shields.strength.get());
        let beams = class.beams.iter().map(|bank| bank.cover(1.0).range);
        let main = class.beams.iter().max_by_key(|bank| bank.damage_a_second().to_bits());
        let for_beams = main.map(|bank| BEST_RANGE * bank.range_km.get());
        let for_tubes = warheads().map(|warhead| BEST_RANGE * warhead.range_km.get()).reduce(f32::min);
        let armed =
            if class.temperament.style == Style::Standoff { for_tubes.or(for_beams) } else { for_beams.or(for_tubes) };
        Self {
            radius: class.radius_km(),
            signature: class.signature.get(),
            might: 100.0 * (firepower * toughness).sqrt(),
            reach: beams.chain(warheads().map(|warhead| warhead.range_km.get())).fold(0.0, f32::max).into(),
            best_ranges: [for_beams, class.temperament.range_km.map(|km| km.get()).or(armed)]
                .map(|km| km.unwrap_or(5.0)),
        }
    }
}

/// Something that a ship has fired.
pub(crate) struct Shot {
    by: Id,
    locale: Locale,
    from: DVec3,
    kind: ShotKind,
}

enum ShotKind {
    Beam {
        at: Id,
        damage: f32,
        aim: Option<Subsystem>,
        frequency: u8,
    },
    Interception {
        torpedo: Id,
    },
    /// It has no id yet.
    Launch(Box<Torpedo>),
}

pub(crate) fn resolve(world: &mut World, mut shots: Vec<Shot>) {
    shots.sort_by_key(|shot| shot.by);
    for Shot { by, locale, from, kind } in shots {
        match kind {
            ShotKind::Beam { at, damage, aim, frequency } => {
                let damage = damage * world.random.random_range(1.0 - SCATTER..1.0 + SCATTER);
                let blow =
                    Blow { by, from, damage, effect: Effect::default(), aim, frequency, warhead: None, meant: true };
                damage::strike(world, at, &blow);
            }
            ShotKind::Interception { torpedo } => {
                let Some(index) = world.battle.find(torpedo) else { continue };
                let (stopped, at) = (world.random.random_bool(INTERCEPTION), world.battle.torpedoes[index].position);
                world.flashes.add(
                    world.tick,
                    FlashKind::TheirBeam,
                    locale,
                    [(Some(by), DVec3::ZERO, from), (None, DVec3::ZERO, at)],
                    0.05,
                );
                if stopped {
                    world.battle.torpedoes.remove(index);
                    world.flashes.burst(world.tick, FlashKind::Burst, locale, at, 0.08);
                }
                world.notify(by, if stopped { "Torpedo shot down" } else { "The beam missed the torpedo" }.into());
            }
            ShotKind::Launch(torpedo) => torpedoes::release(world, *torpedo),
        }
    }
}

/// Recharges, reloads and mends each ship whose turn it is.
pub(crate) fn tend(world: &mut World, traffic: &Traffic) {
    let mut ships = <(&mut Ship, &mut Shields, &mut Weapons, Option<&Docking>)>::query();
    let mut crewed = Vec::new();
    for (entity, blip) in traffic.due() {
        let Ok((ship, shields, weapons, docking)) = ships.get_mut(&mut world.objects.ecs, entity) else { continue };
        let (class, docked) = (&world.content.classes[ship.class], docking.is_some_and(|docking| docking.clamped));
        shields.recharge(class, ship, world.tick, TURN_SECONDS);
        weapons.recharge(class, ship, TURN_SECONDS);
        ship.mend(class, world.tick, docked, TURN_SECONDS);
        if docked && world.tick % TICKS_PER_SECOND < crate::TICKS_IN_A_TURN {
            weapons.restock(&world.content, class, 1);
        }
        crewed.extend(ship.crewed.then_some((blip.id, weapons.target)));
    }
    crewed.sort_unstable();
    for (ship, target) in crewed {
        if target.is_some_and(|target| world.viewpoint(ship).and_then(|view| view.share_of_range(target)).is_none()) {
            world.objects.get_mut::<Weapons>(ship).into_iter().for_each(|weapons| weapons.target = None);
        }
        world.news.publishes.push(Publish::Ship(ship));
    }
}

impl World {
    pub fn battle(&self) -> &Battle {
        &self.battle
    }
}
