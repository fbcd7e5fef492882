//! What can be seen of the world: by a crew from its ship, or by a director from above.

mod action;
mod charts;
mod dossiers;

use glam::DVec3;
use legion::{EntityStore, IntoQuery};
use model::{
    chart::{ClassLegend, Contact, Contacts, FactionLegend, Stance},
    content::{Class, Faction, Key, System},
    id::Id,
    intel::Depth,
    space::{Locale, Spot},
    value::Name,
};

use crate::{
    World,
    combat::{Shields, Weapons, Wreck},
    diplomacy,
    helm::{Helm, Warp},
    objects::{Identity, Pose, Ship},
    sensors::{self, Intel, Nebulae},
};

/// Within this, the shape of a hull can be made out without a scan. It is beyond the reach of any weapon.
const VISUAL_RANGE_KM: f64 = 25.0;

/// Decides which objects are known. Everything sent to a crew passes through its ship's viewpoint.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    world: &'a World,
    locale: Locale,
    /// The ship from which distances are measured and friend is told from foe.
    ship: Option<Id>,
    own: Option<&'a Ship>,
    /// Where the sensors are and how far they reach. A director needs none.
    sensors: Option<(DVec3, f64)>,
    /// Without this, whatever is detected is known in full.
    intel: Option<&'a Intel>,
}

/// A ship, station or wreck that is detected. Only its pose and glow may reach a crew as they are.
pub struct Sighting<'a> {
    pub identity: &'a Identity,
    pub pose: &'a Pose,
    pub class: Key<Class>,
    /// None for a wreck.
    pub ship: Option<&'a Ship>,
    /// How brightly its engines burn: 0 to 1 at impulse, and 2 at warp.
    pub glow: f32,
}

impl World {
    pub fn viewpoint(&self, id: Id) -> Option<Viewpoint<'_>> {
        let (pose, ship) = (self.objects.get::<Pose>(id)?, self.objects.get::<Ship>(id)?);
        let range = sensors::range(&self.content.classes[ship.class], ship, Nebulae::default().veil(self, pose));
        let (sensors, intel) = (Some((pose.position, range)), ship.crewed.then(|| self.objects.get(id)).flatten());
        Some(Viewpoint { world: self, locale: pose.system, ship: Some(id), own: Some(ship), sensors, intel })
    }

    /// Everything, with the ships of one locale in sight, and friend and foe as the first crewed ship would judge them.
    pub fn overview(&self, locale: Locale) -> Viewpoint<'_> {
        let ship = self.objects.crewed().first().copied();
        Viewpoint {
            world: self,
            locale,
            ship,
            own: ship.and_then(|id| self.objects.get(id)),
            sensors: None,
            intel: None,
        }
    }

    /// The system that the first crewed ship is in or nearest to, or else the first that is awake.
    pub fn home_system(&self) -> Key<System> {
        let crewed = self.objects.crewed().first().and_then(|&ship| self.objects.get::<Pose>(ship));
        let home = crewed.map(|pose| pose.system.unwrap_or_else(|| self.atlas.nearest(pose.position).0));
        home.or(self.awake.first().copied()).unwrap_or(Key::new(0))
    }

    /// What a ship's crew would call something.
    pub(crate) fn name_for(&self, ship: Id, other: Id) -> String {
        self.viewpoint(ship).map_or_else(|| self.objects.name(other).into(), |view| view.name(other).to_string())
    }
}

/// What a contact is called until it is identified.
fn designation(Id(id): Id) -> Name {
    let letter = char::from(b"ABCDEFGHJKLMNPQRSTUVWXYZ"[id as usize % 24]);
    Name::try_from(format!("Contact {letter}{}", id / 24 % 99 + 1)).expect("it is one short line")
}

impl<'a> Viewpoint<'a> {
    pub fn locale(&self) -> Locale {
        self.locale
    }

    /// How far the sensors reach.
    pub fn range(&self) -> f64 {
        self.sensors.map_or(f64::INFINITY, |(_, range)| range)
    }

    fn spot(&self) -> Spot {
        self.ship.and_then(|ship| self.world.site(ship)).map(|site| site.spot).unwrap_or_default()
    }

    /// Whatever stands still is on the charts. A ship or a wreck must be detected.
    pub fn knows(&self, id: Id) -> bool {
        let objects = &self.world.objects;
        let is_charted = || objects.get::<Helm>(id).is_none() && objects.get::<Wreck>(id).is_none();
        match objects.entity(id) {
            Some(_) => self.sensors.is_none() || is_charted() || self.share_of_range(id).is_some(),
            None => self.world.dormant_home(id).is_some(),
        }
    }

    /// How far off something is that the sensors hold, as a share of their range.
    pub(crate) fn share_of_range(&self, id: Id) -> Option<f64> {
        let entry = self.world.objects.ecs.entry_ref(self.world.objects.entity(id)?).ok()?;
        let pose = entry.get_component::<Pose>().ok()?;
        let parts =
            (|| Some((entry.get_component().ok()?, entry.get_component().ok()?, entry.get_component().ok()?)))();
        let share = self.sensors.map_or(0.0, |(at, range)| at.distance(pose.position) / range);
        self.detects(pose, parts, &mut Nebulae::default()).then_some(share)
    }

    /// What is not a ship shows at full range.
    fn detects(&self, pose: &Pose, parts: Option<(&Ship, &Shields, &Weapons)>, nebulae: &mut Nebulae) -> bool {
        pose.system == self.locale
            && self.sensors.is_none_or(|(at, range)| {
                let veiled = nebulae.veil(self.world, pose);
                let signature = parts.map_or(f32::from(!veiled), |parts| sensors::signature(self.world, parts, veiled));
                sensors::detects(range, signature, at.distance_squared(pose.position))
            })
    }

    pub fn depth(&self, id: Id) -> Depth {
        self.depth_of(id, self.world.objects.get(id))
    }

    /// Stations are on the charts, and ships of the crew's own faction say who they are.
    fn depth_of(&self, id: Id, ship: Option<&Ship>) -> Depth {
        let (Some(intel), Some(ship)) = (self.intel.filter(|_| self.ship != Some(id)), ship) else {
            return Depth::Scanned;
        };
        let is_announced = self.world.content.classes[ship.class].drives.is_none()
            || self.own.is_some_and(|own| own.faction == ship.faction);
        intel.scanned.get(&id).copied().unwrap_or(if is_announced { Depth::Identified } else { Depth::Detected })
    }

    pub fn name(&self, id: Id) -> Name {
        let identity = self.world.objects.get::<Identity>(id).filter(|_| self.depth(id) > Depth::Detected);
        identity.map_or_else(|| designation(id), |identity| identity.name.clone())
    }

    /// A whole faction's, toward this ship.
    pub fn stance(&self, faction: Key<Faction>) -> Stance {
        self.own.map_or(Stance::Neutral, |own| diplomacy::stance(self.world.diplomacy.regard(faction, own)))
    }

    pub(crate) fn stance_toward(&self, id: Id, ship: &Ship) -> Stance {
        match (self.own, self.depth_of(id, Some(ship))) {
            _ if self.ship == Some(id) => Stance::Friendly,
            _ if ship.has_surrendered() => Stance::Neutral,
            (_, Depth::Detected) if self.intel.is_some_and(|intel| intel.assailants.contains(&id)) => Stance::Hostile,
            (_, Depth::Detected) => Stance::Unknown,
            (own, _) => own.map_or(Stance::Neutral, |own| self.world.diplomacy.stance(own, ship)),
        }
    }

    pub fn stance_of(&self, seen: &Sighting) -> Stance {
        seen.ship.map_or(Stance::Wreck, |ship| self.stance_toward(seen.identity.id, ship))
    }

    /// Every known ship, station and wreck of this locale, in no particular order.
    pub fn sight(&self, mut each: impl FnMut(Sighting<'a>)) {
        let (ecs, mut nebulae) = (&self.world.objects.ecs, Nebulae::default());
        let mut ships = <(&Identity, &Pose, (&Ship, &Shields, &Weapons), Option<&Helm>, Option<&Warp>)>::query();
        ships.for_each(ecs, |(identity, pose, parts, helm, warp)| {
            if pose.system == self.locale && (helm.is_none() || self.detects(pose, Some(parts), &mut nebulae)) {
                let at_warp = warp.is_some_and(|warp| warp.speed > 0.0);
                let glow = if at_warp { 2.0 } else { helm.map_or(0.0, |helm| helm.levers.throttle.get().max(0.0)) };
                each(Sighting { identity, pose, class: parts.0.class, ship: Some(parts.0), glow });
            }
        });
        <(&Identity, &Pose, &Wreck)>::query().for_each(ecs, |(identity, pose, wreck)| {
            if self.detects(pose, None, &mut nebulae) {
                each(Sighting { identity, pose, class: wreck.class, ship: None, glow: 0.0 });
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

    fn is_in_sight(&self, pose: &Pose) -> bool {
        self.sensors.is_none_or(|(at, _)| at.distance_squared(pose.position) < VISUAL_RANGE_KM * VISUAL_RANGE_KM)
    }

    pub fn contact(&self, seen: &Sighting) -> Contact {
        let id = seen.identity.id;
        let is_known = self.depth_of(id, seen.ship) > Depth::Detected;
        let ship = seen.ship.filter(|_| is_known);
        Contact {
            id,
            name: if is_known { seen.identity.name.clone() } else { designation(id) },
            class: (is_known || self.is_in_sight(seen.pose)).then_some(seen.class),
            faction: ship.map(|ship| ship.faction),
            stance: self.stance_of(seen),
            player: ship.is_some_and(|ship| ship.crewed),
        }
    }

    pub fn contacts(&self) -> Contacts {
        let mut list = Vec::new();
        self.sight(|seen| list.push(self.contact(&seen)));
        list.sort_unstable_by_key(|contact| contact.id);
        let classes = self.world.content.classes.iter().map(|(id, class)| ClassLegend::new(id, class));
        Contacts { list, classes: classes.collect(), factions: self.factions() }
    }
}
