//! The fighting that can be seen from a viewpoint: torpedoes in flight, and flashes.

use glam::DVec3;
use model::{chart::Stance, combat::FlashKind, id::Id};

use super::Viewpoint;
use crate::{
    combat::{Flash, Torpedo},
    objects::Pose,
    sensors::Nebulae,
};

/// A crew sees no fighting further off than this.
const FURTHEST_KM: f64 = 60.0;

impl<'a> Viewpoint<'a> {
    fn shows(&self, point: DVec3, nebulae: &mut Nebulae) -> bool {
        let pose = Pose { system: self.locale, position: point, rotation: glam::Quat::IDENTITY, jumps: 0 };
        self.sensors.is_none_or(|(at, _)| at.distance_squared(point) < FURTHEST_KM * FURTHEST_KM)
            && self.detects(&pose, None, nebulae)
    }

    fn is_ours(&self, ship: Id) -> bool {
        self.world.objects.get(ship).is_some_and(|it| self.stance_toward(ship, it) == Stance::Friendly)
    }

    /// Each with its stance: hostile if it is homing on this ship, and friendly if a friend launched it.
    pub fn torpedoes(&self) -> impl Iterator<Item = (&'a Torpedo, Stance)> {
        let mut nebulae = Default::default();
        let all = self.world.battle.torpedoes.iter();
        all.filter(move |torpedo| torpedo.locale == self.locale && self.shows(torpedo.position, &mut nebulae)).map(
            |torpedo| {
                let stance = match torpedo.homing {
                    Some(homing) if Some(homing.target) == self.ship => Stance::Hostile,
                    _ if self.is_ours(torpedo.by) => Stance::Friendly,
                    _ => Stance::Neutral,
                };
                (torpedo, stance)
            },
        )
    }

    /// In seconds.
    pub fn age_of(&self, flash: &Flash) -> f32 {
        flash.age(self.world.tick)
    }

    /// Newest first, each with its kind as seen from here and where its ends are now. One that would give away an
    /// undetected ship is left out.
    pub fn flashes(&self) -> impl Iterator<Item = (&'a Flash, FlashKind, [DVec3; 2])> {
        let (world, mut nebulae) = (self.world, Default::default());
        let here = world.flashes.showing(world.tick).filter(|flash| flash.locale == self.locale);
        here.filter(move |flash| self.shows(flash.ends[1].2, &mut nebulae)).filter_map(move |flash| {
            let [from, to] = flash.ends.map(|(ship, offset, then)| {
                let pose = ship.and_then(|id| Some((id, world.objects.get::<Pose>(id)?)));
                match pose {
                    Some((id, pose)) => {
                        (self.knows(id) && pose.system == self.locale).then_some(pose.position + offset)
                    }
                    None => Some(then + offset),
                }
            });
            let is_ours = flash.kind == FlashKind::TheirBeam && flash.ends[0].0.is_some_and(|ship| self.is_ours(ship));
            Some((flash, if is_ours { FlashKind::OurBeam } else { flash.kind }, [from?, to?]))
        })
    }
}
