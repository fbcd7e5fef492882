//! Collisions below warp, and seeing them coming.

use glam::DVec3;
use model::{event::EventKind, id::Id, navigation::Hazard};

use super::{
    Helm, Motion, Setting, Warp, locked_aim,
    warp::{self, Ending},
};
use crate::{
    STEP, World,
    autopilot::Autopilot,
    combat::damage::dent,
    objects::{Pose, Ship},
    space::{Solid, Surroundings, Traffic, crossings},
};

/// The share of its closing speed with which a ship rebounds.
const BOUNCE: f64 = 0.3;
/// Slower than this is a nudge, which does no harm and makes no news.
const HARMLESS_KM_S: f64 = 0.15;
/// The share of the hull lost at 1 km/s. It grows with the square of the speed.
const DAMAGE: f64 = 0.12;
/// Any more, and ramming would be the best weapon.
const MOST_DAMAGE: f64 = 0.25;
/// The radius of the largest mobile ship that is still noticed in time, and a tick's travel.
const NEIGHBOUR_REACH_KM: f64 = 0.6;
const WARNING_SECONDS: f64 = 15.0;

/// In how many seconds two spheres touch, if they are closing. `offset` leads to the other, and `velocity` is ours
/// relative to it.
fn contact(offset: DVec3, velocity: DVec3, reach: f64) -> Option<f64> {
    let (heading, speed) = (offset.dot(velocity) > 0.0).then(|| velocity.normalize_and_length())?;
    Some(crossings(offset, heading, reach)?.0.max(0.0) / speed)
}

/// Sweeps a ship along this tick's step. If it would hit something it rebounds instead, and this says off what.
pub(super) fn bump(
    setting: &Setting,
    traffic: &Traffic,
    id: Id,
    pose: &Pose,
    velocity: &mut DVec3,
) -> Option<(Id, f64)> {
    let (mut first, ours) = (None::<(f64, Solid, DVec3)>, *velocity);
    let mut sweep = |solid: &Solid, theirs: DVec3| {
        let (offset, reach) = (solid.position - pose.position, solid.radius + setting.hull);
        let is_close = offset.length_squared() < (reach + NEIGHBOUR_REACH_KM) * (reach + NEIGHBOUR_REACH_KM);
        if let Some(seconds) =
            is_close.then(|| contact(offset, ours - theirs, reach)).flatten().filter(|&seconds| seconds <= STEP)
            && first.is_none_or(|(soonest, other, _)| (seconds, solid.id) < (soonest, other.id))
        {
            first = Some((seconds, *solid, theirs));
        }
    };
    Surroundings { ships: &[], ..setting.surroundings }
        .solids(pose.position)
        .for_each(|solid| sweep(solid, DVec3::ZERO));
    traffic.near(pose.system, pose.position, setting.hull + NEIGHBOUR_REACH_KM, |blip| {
        // Being run into from behind is the other ship's collision.
        if blip.id != id && ours.dot(blip.position - pose.position) > 0.0 {
            sweep(&blip.solid(), blip.velocity);
        }
    });
    let (_, solid, theirs) = first?;
    let inward = (solid.position - pose.position).normalize();
    *velocity -= inward * ours.dot(inward) * (1.0 + BOUNCE);
    Some((solid.id, (ours - theirs).dot(inward)))
}

/// `is_mutual` if the other ship has a collision of its own in this tick. If not, it shares this one.
pub(super) fn suffer(world: &mut World, ship: Id, other: Id, speed: f64, is_mutual: bool) {
    let (Some(ours), Some(theirs)) = (world.site(ship).filter(|_| speed > HARMLESS_KM_S), world.site(other)) else {
        return;
    };
    let share = (DAMAGE * speed * speed).min(MOST_DAMAGE);
    // The smaller of two comes off worse.
    dent(world, ship, theirs.spot.position, (share * (theirs.radius / ours.radius).min(1.0)) as f32);
    if !is_mutual {
        dent(world, other, ours.spot.position, (share * (ours.radius / theirs.radius).powi(2).min(1.0)) as f32);
    }
    world.report(EventKind::Collided, ship, &format!("collided with {}", world.name_for(ship, other)));
}

impl World {
    /// What a ship that is flown by hand will run into soon.
    pub fn hazard(&self, id: Id) -> Option<Hazard> {
        let objects = &self.objects;
        let (pose, ours) = (objects.get::<Pose>(id)?, objects.get::<Motion>(id)?.velocity);
        let (class, speed) = (&self.content.classes[objects.get::<Ship>(id)?.class], objects.get::<Warp>(id)?.speed);
        if objects.get::<Autopilot>(id).is_some_and(|autopilot| autopilot.engaged) {
            return None;
        }
        let surroundings = Surroundings { landmarks: objects.landmarks(pose.system), ships: &[] };
        let warn = |other, seconds: f64| Hazard {
            name: self.name_for(id, other),
            seconds: seconds.ceil() as u32,
            at_warp: speed > 0.0,
        };
        if speed > 0.0 {
            let aim = objects.get::<Helm>(id)?.levers.lock.and_then(|target| locked_aim(self, id, target));
            let setting = Setting {
                content: &self.content,
                atlas: &self.atlas,
                drives: class.drives.as_ref()?,
                hull: class.radius_km(),
                surroundings,
            };
            let way = warp::survey(&setting, pose, pose.forward(), aim.as_ref(), false);
            let Some(Ending::Blocked(other)) = way.ending else { return None };
            let top = warp::top_speed(setting.drives, objects.get::<Helm>(id)?.levers.warp, pose.system)?;
            // Speeding up, cruising, and then slowing in step with the distance.
            let peak = top.min(way.run * warp::SPEED_PER_KM).max(speed);
            let seconds =
                (libm::log(peak / speed) + libm::log1p(peak / way.creep)) / warp::SPEED_PER_KM + way.run / peak;
            return (seconds < WARNING_SECONDS).then(|| warn(other, seconds));
        }
        let mut soonest = (WARNING_SECONDS, None);
        let mut consider = |other: Id, position: DVec3, radius: f64, theirs: DVec3| {
            let seconds = contact(position - pose.position, ours - theirs, radius + class.radius_km());
            if let Some(seconds) =
                seconds.filter(|&seconds| (seconds, Some(other)) < soonest && (ours - theirs).length() > HARMLESS_KM_S)
            {
                soonest = (seconds, Some(other));
            }
        };
        surroundings
            .solids(pose.position)
            .for_each(|solid| consider(solid.id, solid.position, solid.radius, DVec3::ZERO));
        self.viewpoint(id)?.sight(|other| {
            if other.pose.position.distance_squared(pose.position) < 3600.0
                && other.identity.id != id
                && other.ship.is_some()
            {
                let theirs = objects.get::<Motion>(other.identity.id).map_or(DVec3::ZERO, |motion| motion.velocity);
                consider(other.identity.id, other.pose.position, self.content.classes[other.class].radius_km(), theirs);
            }
        });
        Some(warn(soonest.1?, soonest.0))
    }
}
