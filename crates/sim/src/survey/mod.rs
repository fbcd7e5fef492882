//! What can be seen of the world: by a crew from its ship, or by a director from above.

mod charts;

use glam::DVec3;
use legion::IntoQuery;
use model::{
    chart::{ClassLegend, Contact, Contacts, FactionLegend, Stance},
    content::{Faction, Key, System},
    id::Id,
    space::{Locale, Spot},
    value::folded,
};

use crate::{
    World,
    helm::{Helm, Warp},
    objects::{Identity, Pose, Ship},
};

/// In or into a nebula, sensors reach only this far.
const NEBULA_RANGE_KM: f64 = 8.0;

/// Decides which objects are known. Everything sent to a crew passes through its ship's viewpoint.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    world: &'a World,
    locale: Locale,
    /// The ship from which distances are measured and friend is told from foe.
    ship: Option<Id>,
    faction: Option<Key<Faction>>,
    /// Where the sensors are and how far they reach. A director needs none.
    sensors: Option<(DVec3, f64)>,
}

/// A ship or station as it is seen from outside.
pub struct Sighting<'a> {
    pub identity: &'a Identity,
    pub pose: &'a Pose,
    pub ship: &'a Ship,
    /// How brightly its engines burn: 0 to 1 at impulse, and 2 at warp.
    pub glow: f32,
}

impl World {
    pub fn viewpoint(&self, id: Id) -> Option<Viewpoint<'_>> {
        let (pose, ship) = (self.objects.get::<Pose>(id)?, self.objects.get::<Ship>(id)?);
        let range = self.content.classes[ship.class].sensor_range_km.get();
        let range = if self.is_in_nebula(pose) { range.min(NEBULA_RANGE_KM) } else { range };
        Some(Viewpoint {
            world: self,
            locale: pose.system,
            ship: Some(id),
            faction: Some(ship.faction),
            sensors: Some((pose.position, range)),
        })
    }

    /// Everything, with the ships of one locale in sight, and friend and foe as the first crewed ship would judge them.
    pub fn overview(&self, locale: Locale) -> Viewpoint<'_> {
        let ship = self.objects.crewed().first().copied();
        let faction = ship.and_then(|id| self.objects.get::<Ship>(id)).map(|ship| ship.faction);
        Viewpoint { world: self, locale, ship, faction, sensors: None }
    }

    /// The system that the first crewed ship is in or nearest to, or else the first that is awake.
    pub fn home_system(&self) -> Key<System> {
        let crewed = self.objects.crewed().first().and_then(|&ship| self.objects.get::<Pose>(ship));
        let home = crewed.map(|pose| pose.system.unwrap_or_else(|| self.atlas.nearest(pose.position).0));
        home.or(self.awake.first().copied()).unwrap_or(Key::new(0))
    }

    fn is_in_nebula(&self, pose: &Pose) -> bool {
        self.objects.landmarks(pose.system).iter().any(|it| it.is_nebula() && it.solid.altitude(pose.position) < 0.0)
    }
}

impl<'a> Viewpoint<'a> {
    pub fn locale(&self) -> Locale {
        self.locale
    }

    fn spot(&self) -> Spot {
        self.ship.and_then(|ship| self.world.site(ship)).map(|site| site.spot).unwrap_or_default()
    }

    /// Whatever stands still is on the charts. A ship must be within reach of the sensors.
    pub fn knows(&self, id: Id) -> bool {
        let objects = &self.world.objects;
        match objects.get::<Pose>(id) {
            Some(pose) => self.sensors.is_none() || objects.get::<Helm>(id).is_none() || self.detects(pose),
            None => self.world.dormant_home(id).is_some(),
        }
    }

    fn detects(&self, pose: &Pose) -> bool {
        let reaches = |(at, range): (DVec3, f64)| match at.distance_squared(pose.position) {
            squared if squared > range * range => false,
            squared => squared <= NEBULA_RANGE_KM * NEBULA_RANGE_KM || !self.world.is_in_nebula(pose),
        };
        pose.system == self.locale && self.sensors.is_none_or(reaches)
    }

    pub fn stance(&self, theirs: Key<Faction>) -> Stance {
        let factions = &self.world.content.factions;
        let fights =
            |one, other| factions[one].enemies.iter().any(|enemy: &String| folded(enemy) == factions.id(other));
        match self.faction {
            Some(ours) if ours == theirs => Stance::Friendly,
            Some(ours) if fights(ours, theirs) || fights(theirs, ours) => Stance::Hostile,
            _ => Stance::Neutral,
        }
    }

    /// Every known ship and station of this locale, in no particular order.
    pub fn sight(&self, mut each: impl FnMut(Sighting<'a>)) {
        let mut ships = <(&Identity, &Pose, &Ship, Option<&Helm>, Option<&Warp>)>::query();
        ships.for_each(&self.world.objects.ecs, |(identity, pose, ship, helm, warp)| {
            if pose.system == self.locale && (helm.is_none() || self.detects(pose)) {
                let at_warp = warp.is_some_and(|warp| warp.speed > 0.0);
                let glow = if at_warp { 2.0 } else { helm.map_or(0.0, |helm| helm.levers.throttle.get().max(0.0)) };
                each(Sighting { identity, pose, ship, glow });
            }
        });
    }

    fn factions(&self) -> Vec<FactionLegend> {
        let factions = &self.world.content.factions;
        let legend = |key| FactionLegend {
            id: factions.id(key).into(),
            name: factions[key].name.clone(),
            livery: factions[key].livery,
            stance: self.stance(key),
        };
        factions.keys().map(legend).collect()
    }

    pub fn contacts(&self) -> Contacts {
        let mut list = Vec::new();
        self.sight(|Sighting { identity, ship, .. }| {
            let Identity { id, name } = identity.clone();
            list.push(Contact { id, name, class: ship.class, faction: ship.faction, player: ship.crewed });
        });
        list.sort_unstable_by_key(|contact| contact.id);
        let classes = self.world.content.classes.iter().map(|(id, class)| ClassLegend::new(id, class));
        Contacts { list, classes: classes.collect(), factions: self.factions() }
    }
}
