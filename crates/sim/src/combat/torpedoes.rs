//! Torpedoes in flight. One steers for where its target will be, and goes off only for that target or against something
//! that stands still.

use glam::DVec3;
use model::{
    combat::{FlashKind, Subsystem},
    content::{Key, Warhead},
    id::Id,
    space::Locale,
    units::Tick,
};
use serde::{Deserialize, Serialize};

use super::{
    Battle,
    damage::{self, Blow},
    weapons::{Platform, Quarry},
};
use crate::{
    STEP, World, is_due,
    space::{Surroundings, Traffic},
};

/// It goes off this far from its target's hull.
const FUSE_KM: f64 = 0.07;
const TICKS_BETWEEN_LOOKS: Tick = 10;
/// It has fuel for this many times its range, since a target moves.
const ENDURANCE: f64 = 1.4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Torpedo {
    pub id: Id,
    pub by: Id,
    pub warhead: Key<Warhead>,
    pub locale: Locale,
    pub position: DVec3,
    pub velocity: DVec3,
    /// None once it has missed, or lost its target.
    pub homing: Option<Homing>,
    aim: Option<Subsystem>,
    /// How far it has come.
    pub flown: f64,
}

/// The target as the seeker reckons it between looks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homing {
    pub target: Id,
    position: DVec3,
    velocity: DVec3,
    fuse: f64,
}

impl From<&Quarry> for Homing {
    fn from(Quarry { solid, velocity, .. }: &Quarry) -> Self {
        Self { target: solid.id, position: solid.position, velocity: *velocity, fuse: solid.radius + FUSE_KM }
    }
}

impl Battle {
    pub(crate) fn find(&self, torpedo: Id) -> Option<usize> {
        self.torpedoes.binary_search_by_key(&torpedo, |torpedo| torpedo.id).ok()
    }

    /// The torpedoes that are homing on a ship.
    pub fn incoming(&self, ship: Id) -> impl Iterator<Item = &Torpedo> {
        self.torpedoes.iter().filter(move |torpedo| torpedo.homing.is_some_and(|homing| homing.target == ship))
    }
}

/// The heading at which something of this speed meets a target that holds its course.
pub(crate) fn lead(offset: DVec3, velocity: DVec3, speed: f64) -> DVec3 {
    let toward = offset.normalize_or(DVec3::Z);
    let across = (velocity.reject_from_normalized(toward) / speed).clamp_length_max(0.9);
    across + toward * (1.0 - across.length_squared()).sqrt()
}

pub(super) fn aim(from: &Platform, key: Key<Warhead>, quarry: &Quarry, aim: Option<Subsystem>) -> Torpedo {
    let warhead = &from.content.warheads[key];
    let speed = warhead.speed_km_s.get();
    let heading = lead(quarry.solid.position - from.pose.position, quarry.velocity, speed);
    Torpedo {
        id: from.id,
        by: from.id,
        warhead: key,
        locale: from.pose.system,
        position: from.pose.position + heading * from.class.radius_km(),
        velocity: heading * speed,
        homing: Some(quarry.into()),
        aim,
        flown: 0.0,
    }
}

pub(super) fn release(world: &mut World, torpedo: Torpedo) {
    world.objects.last_id += 1;
    world.battle.torpedoes.push(Torpedo { id: Id(world.objects.last_id), ..torpedo });
}

impl Torpedo {
    /// Moves on by a tick, and says whether it has gone off.
    fn advance(&mut self, world: &World) -> bool {
        if is_due(world.tick, self.id, TICKS_BETWEEN_LOOKS) {
            let target = self.homing.and_then(|homing| world.quarry(homing.target, self.locale));
            self.homing = target.filter(|target| !target.at_warp).map(|target| (&target).into());
            let surroundings = Surroundings { landmarks: world.objects.landmarks(self.locale), ships: &[] };
            let is_inside = |solid: &crate::space::Solid| {
                solid.position.distance_squared(self.position) < solid.radius * solid.radius
            };
            if surroundings.solids(self.position).any(|solid| is_inside(solid) && solid.id != self.by) {
                self.homing = None;
                return true;
            }
        }
        if let Some(homing) = &mut self.homing {
            let warhead = &world.content.warheads[self.warhead];
            let (offset, speed) = (homing.position - self.position, warhead.speed_km_s.get());
            if offset.length_squared() <= homing.fuse * homing.fuse {
                return true;
            }
            let swerve = lead(offset, homing.velocity, speed) * speed - self.velocity;
            let most = warhead.turn_degrees_s.get().to_radians() * speed * STEP;
            self.velocity = (self.velocity + swerve.clamp_length_max(most)).normalize_or(DVec3::Z) * speed;
            homing.position += homing.velocity * STEP;
            self.homing.take_if(|_| offset.dot(self.velocity) < 0.0);
        }
        self.position += self.velocity * STEP;
        self.flown += world.content.warheads[self.warhead].speed_km_s.get() * STEP;
        false
    }
}

pub(crate) fn fly(world: &mut World, traffic: &Traffic) {
    let (mut flying, mut bursts) = (std::mem::take(&mut world.battle.torpedoes), Vec::new());
    flying.retain_mut(|torpedo| {
        let went_off = torpedo.advance(world);
        bursts.extend(went_off.then(|| torpedo.clone()));
        !went_off && torpedo.flown < ENDURANCE * f64::from(world.content.warheads[torpedo.warhead].range_km.get())
    });
    world.battle.torpedoes = flying;
    bursts.into_iter().for_each(|torpedo| burst(world, traffic, &torpedo));
}

fn burst(world: &mut World, traffic: &Traffic, torpedo: &Torpedo) {
    let &Torpedo { by, locale, position, aim, .. } = torpedo;
    let (warhead, target) = (&world.content.warheads[torpedo.warhead], torpedo.homing.map(|homing| homing.target));
    let (damage, effect, blast) = (warhead.damage.get(), warhead.effect, warhead.blast_km.map(|km| km.get()));
    let mut victims: Vec<(Id, f32)> = target.map(|target| (target, 1.0)).into_iter().collect();
    if let Some(blast) = blast {
        traffic.around(locale, position, blast, |blip, squared| {
            victims.extend((Some(blip.id) != target).then(|| (blip.id, (1.0 - squared.sqrt() / blast) as f32)));
        });
    }
    victims.sort_unstable_by_key(|&(id, _)| id);
    world.flashes.burst(world.tick, FlashKind::Burst, locale, position, blast.map_or(0.16, |km| km * 0.6) as f32);
    for (victim, share) in victims {
        let (meant, warhead) = (Some(victim) == target, Some(torpedo.warhead));
        let blow = Blow {
            by,
            from: position,
            damage: damage * share,
            effect,
            aim: aim.filter(|_| meant),
            frequency: 0,
            warhead,
            meant,
        };
        damage::strike(world, victim, &blow);
    }
}
