//! Reading one ship's fighting state out of the world, between ticks.

use glam::DVec3;
use legion::EntityStore;
use model::{
    combat::{Arc, Subsystem},
    id::Id,
    intel::Condition,
    space::Locale,
};

use super::{
    Shields, Weapons,
    weapons::{Line, Objection, Platform, Quarry},
};
use crate::{
    World,
    helm::{Motion, Warp},
    objects::{Pose, Ship},
    space::Solid,
};

/// What each weapon covers, and why it cannot fire at the target now.
pub struct Armament {
    pub banks: Vec<(Arc, Option<Objection>)>,
    pub tubes: Vec<TubeState>,
}

/// An empty tube covers nothing.
pub type TubeState = (Option<Arc>, Option<Objection>);

impl World {
    pub(crate) fn platform(&self, id: Id) -> Option<Platform<'_>> {
        let (ship, pose) = (self.objects.get::<Ship>(id)?, self.objects.get(id)?);
        let at_warp = self.objects.get::<Warp>(id).is_some_and(|warp| warp.speed > 0.0);
        Some(Platform {
            id,
            content: &self.content,
            class: &self.content.classes[ship.class],
            ship,
            pose,
            at_warp,
            tick: self.tick,
        })
    }

    /// None unless it is a ship or station of this locale.
    pub(crate) fn quarry(&self, id: Id, locale: Locale) -> Option<Quarry> {
        let entry = self.objects.ecs.entry_ref(self.objects.entity(id)?).ok()?;
        let pose = entry.get_component::<Pose>().ok().filter(|pose| pose.system == locale)?;
        Some(Quarry {
            solid: Solid::small(
                id,
                pose.position,
                self.ratings[entry.get_component::<Ship>().ok()?.class.index()].radius,
            ),
            velocity: entry.get_component::<Motion>().map_or(DVec3::ZERO, |motion| motion.velocity),
            at_warp: entry.get_component::<Warp>().is_ok_and(|warp| warp.speed > 0.0),
        })
    }

    pub(super) fn line_of_lock(&self, platform: &Platform, weapons: &Weapons) -> Option<Line> {
        Some(platform.line_to(self.quarry(self.lock_of(platform.id, weapons)?, platform.pose.system)?))
    }

    /// What a ship's weapons are locked on to, while its sensors hold it.
    pub fn lock_of(&self, ship: Id, weapons: &Weapons) -> Option<Id> {
        weapons.target.filter(|&target| self.viewpoint(ship).and_then(|view| view.share_of_range(target)).is_some())
    }

    /// Its arcs reach from the ship's centre.
    pub fn armament(&self, ship: Id) -> Option<Armament> {
        let (platform, weapons) = (self.platform(ship)?, self.objects.get::<Weapons>(ship)?);
        let line = self.line_of_lock(&platform, weapons);
        let from_centre = |arc: Arc| Arc { range: arc.range + platform.class.radius_km() as f32, ..arc };
        let banks = platform.class.beams.iter().enumerate().map(|(index, bank)| {
            (from_centre(bank.cover(weapons.focus.get())), platform.check_bank(weapons, index, line.as_ref()).err())
        });
        let tubes = platform.class.tubes.iter().zip(&weapons.tubes).enumerate().map(|(index, (tube, load))| {
            let cover = load.map(|(warhead, _)| from_centre(tube.cover(&self.content.warheads[warhead])));
            (cover, platform.check_tube(weapons, index, line.as_ref()).err())
        });
        Some(Armament { banks: banks.collect(), tubes: tubes.collect() })
    }

    pub fn condition(&self, id: Id) -> Option<Condition> {
        let (ship, shields) = (self.objects.get::<Ship>(id)?, self.objects.get::<Shields>(id)?);
        let (class, percent) = (&self.content.classes[ship.class], |share: f32| (share * 100.0) as u8);
        let are_up = class.shields.is_some() && shields.are_up(ship);
        let systems = Subsystem::ALL.into_iter().filter(|&system| class.has(system));
        Some(Condition {
            hull: percent(ship.hull).max(1),
            shields: are_up.then(|| shields.charge.map(|charge| percent(charge + 0.005))),
            starved: systems
                .clone()
                .map(|system| (system, percent(ship.power(system) + 0.005)))
                .filter(|&(_, power)| power < 100)
                .collect(),
            systems: systems.map(|system| (system, percent(ship.damage.health(system)))).collect(),
        })
    }
}
