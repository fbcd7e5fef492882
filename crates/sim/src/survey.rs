//! What can be seen of the world: by a crew from its ship, or by a director from above.

use legion::IntoQuery;
use model::{
    chart::{Chart, ChartedBody, ClassLegend, Contact, Contacts, FactionLegend, Stance},
    content::{Faction, Key, System},
    id::Id,
    value::folded,
};

use crate::{
    World,
    helm::{Helm, Warp},
    objects::{Body, Identity, Pose, Ship},
};

/// Decides which objects are known. Everything sent to a crew passes through its ship's viewpoint.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    world: &'a World,
    system: Key<System>,
    faction: Option<Key<Faction>>,
    /// Where the sensors are and how far they reach. A director needs none.
    sensors: Option<(glam::DVec3, f64)>,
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
    pub fn viewpoint(&self, ship: Id) -> Option<Viewpoint<'_>> {
        let (pose, ship) = (self.objects.get::<Pose>(ship)?, self.objects.get::<Ship>(ship)?);
        let sensors = Some((pose.position, self.content.classes[ship.class].sensor_range_km.get()));
        Some(Viewpoint { world: self, system: pose.system, faction: Some(ship.faction), sensors })
    }

    /// Everything in a system, with friend and foe as the first crewed ship would judge them.
    pub fn overview(&self, system: Key<System>) -> Viewpoint<'_> {
        let faction = self.objects.crewed().first().and_then(|&id| self.objects.get::<Ship>(id));
        Viewpoint { world: self, system, faction: faction.map(|ship| ship.faction), sensors: None }
    }

    /// The first crewed ship's system, or else the content's first.
    pub fn home_system(&self) -> Key<System> {
        let crewed = self.objects.crewed().first().and_then(|&ship| self.objects.get::<Pose>(ship));
        crewed.map(|pose| pose.system).or(self.content.systems.keys().next()).expect("checked content has a system")
    }
}

impl<'a> Viewpoint<'a> {
    pub fn knows(&self, id: Id) -> bool {
        let objects = &self.world.objects;
        objects.get::<Pose>(id).is_some_and(|pose| self.detects(pose, objects.get::<Ship>(id)))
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

    /// Bodies and stations are on the charts; ships must be within reach of the sensors.
    fn detects(&self, pose: &Pose, ship: Option<&Ship>) -> bool {
        pose.system == self.system
            && (self.sensors.is_none_or(|(at, range)| at.distance_squared(pose.position) <= range * range)
                || ship.is_none_or(|ship| self.world.content.classes[ship.class].drives.is_none()))
    }

    /// Every known ship and station, in no particular order.
    pub fn sight(&self, mut each: impl FnMut(Sighting<'a>)) {
        let mut ships = <(&Identity, &Pose, &Ship, Option<&Helm>, Option<&Warp>)>::query();
        ships.for_each(&self.world.objects.ecs, |(identity, pose, ship, helm, warp)| {
            if self.detects(pose, Some(ship)) {
                let at_warp = warp.is_some_and(|warp| warp.speed > 0.0);
                let glow = if at_warp { 2.0 } else { helm.map_or(0.0, |helm| helm.levers.throttle.get().max(0.0)) };
                each(Sighting { identity, pose, ship, glow });
            }
        });
    }

    pub fn chart(&self) -> Chart {
        let objects = &self.world.objects;
        let charted = |landmark: &crate::objects::Landmark| {
            let (Identity { id, name }, body) = (objects.get(landmark.id).cloned()?, objects.get::<Body>(landmark.id)?);
            let Body { radius, look, orbits } = *body;
            Some(ChartedBody { id, name, position: landmark.position, radius, look, orbits })
        };
        let system = &self.world.content.systems[self.system];
        let bodies = objects.landmarks(self.system).iter().filter_map(charted).collect();
        Chart { name: system.name.clone(), sky: system.sky, bodies }
    }

    pub fn contacts(&self) -> Contacts {
        let mut list = Vec::new();
        self.sight(|Sighting { identity, ship, .. }| {
            let Identity { id, name } = identity.clone();
            list.push(Contact { id, name, class: ship.class, faction: ship.faction, player: ship.crewed });
        });
        list.sort_unstable_by_key(|contact| contact.id);
        let content = &self.world.content;
        let classes = content.classes.iter().map(|(id, class)| ClassLegend::new(id, class));
        let factions = content.factions.keys().map(|key| FactionLegend {
            id: content.factions.id(key).into(),
            name: content.factions[key].name.clone(),
            livery: content.factions[key].livery,
            stance: self.stance(key),
        });
        Contacts { list, classes: classes.collect(), factions: factions.collect() }
    }
}
