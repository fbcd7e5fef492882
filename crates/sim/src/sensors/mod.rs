//! What gives a ship away, and how far off. Crews and computer-run ships detect by the same rule.

mod scanning;

use model::{
    combat::Subsystem,
    content::{Class, Faction, Key},
    id::Id,
    space::Locale,
    units::{TICKS_PER_SECOND, Tick},
};

pub use self::scanning::Intel;
pub(crate) use self::scanning::{apply, scan};
use crate::{
    World,
    combat::{Shields, Weapons},
    diplomacy::Factions,
    objects::{Conduct, Pose, Ship},
    space::Solid,
};

/// In or into a nebula, sensors reach only this far. Nothing can hide any closer.
const NEBULA_RANGE_KM: f64 = 8.0;
/// What is left of a signature with the shields down.
const RUNNING_DARK: f32 = 0.3;
/// A ship that has fired shows at full range for this long.
const EXPOSED_TICKS: Tick = 10 * TICKS_PER_SECOND;
/// Sensors that are offline still see this share of their range.
const LEAST_REACH: f32 = 0.1;

/// A ship or station as others sense it.
#[derive(Clone, Copy)]
pub struct Profile {
    pub class: Key<Class>,
    pub faction: Key<Faction>,
    pub hated_by: Factions,
    /// The share of a sensor's range at which it shows.
    pub signature: f32,
    pub conduct: Conduct,
    pub hull: f32,
    /// The mean of its facings.
    pub shields: f32,
    /// Its worth in a fight as it now is. A whole number, so that sums do not depend on their order.
    pub might: u32,
    /// What its weapons are locked on to.
    pub target: Option<Id>,
}

impl Profile {
    pub(crate) fn new(world: &World, (ship, shields, weapons): (&Ship, &Shields, &Weapons), veiled: bool) -> Self {
        let (rating, charge) = (&world.ratings[ship.class.index()], shields.mean(ship));
        Self {
            class: ship.class,
            faction: ship.faction,
            hated_by: world.diplomacy.enemies_of(ship),
            signature: signature(world, (ship, shields, weapons), veiled),
            conduct: ship.conduct,
            hull: ship.hull,
            shields: charge,
            might: (rating.might * (0.25 + 0.6 * ship.hull + 0.15 * charge)) as u32,
            target: weapons.target,
        }
    }

    pub fn is_enemy_of(&self, other: &Self) -> bool {
        self.hated_by.has(other.faction) || other.hated_by.has(self.faction)
    }
}

pub(crate) fn signature(world: &World, (ship, shields, weapons): (&Ship, &Shields, &Weapons), veiled: bool) -> f32 {
    match weapons.fired {
        _ if veiled => 0.0,
        Some(tick) if world.tick < tick + EXPOSED_TICKS => 1.0,
        _ => {
            world.ratings[ship.class.index()].signature
                * ship.supply.as_ref().map_or(1.0, |supply| supply.signature)
                * if shields.are_up(ship) { 1.0 } else { RUNNING_DARK }
        }
    }
}

/// How far a ship's sensors reach.
pub(crate) fn range(class: &Class, ship: &Ship, veiled: bool) -> f64 {
    let range = class.sensor_range_km.get() * f64::from(ship.performance(Subsystem::Sensors).max(LEAST_REACH));
    if veiled { range.min(NEBULA_RANGE_KM) } else { range }
}

pub(crate) fn detects(range: f64, signature: f32, distance_squared: f64) -> bool {
    let reach = (range * f64::from(signature)).max(NEBULA_RANGE_KM.min(range));
    distance_squared <= reach * reach
}

/// Says who is inside a nebula, looking a locale's up only once for a run of ships in it.
#[derive(Default)]
pub(crate) struct Nebulae {
    locale: Option<Locale>,
    clouds: Vec<Solid>,
}

impl Nebulae {
    pub fn veil(&mut self, world: &World, pose: &Pose) -> bool {
        if self.locale.replace(pose.system) != Some(pose.system) {
            let landmarks = world.objects.landmarks(pose.system).iter();
            self.clouds = landmarks.filter(|it| it.is_nebula()).map(|it| it.solid).collect();
        }
        self.clouds.iter().any(|cloud| cloud.position.distance_squared(pose.position) < cloud.radius * cloud.radius)
    }
}
