//! Warp within a system.
//!
//! Speed is held in proportion to the distance from the nearest body and to the distance still to go. A trip's time
//! therefore grows only with the logarithm of its length, planets swell and shrink at a pace the eye can follow,
//! and no tick is ever long enough to jump over one.

use glam::DVec3;
use model::{content::Drives, helm::Levers, id::Id, units::SYSTEM_RADIUS_KM};
use serde::{Deserialize, Serialize};

use super::Aim;
use crate::{
    STEP,
    objects::{Landmark, Pose},
};

/// Warp begins and ends at this speed, which is above any impulse speed so that a fleeing ship can be caught.
const ENTRY_KM_S: f64 = 3.0;
/// Per tick: ten times faster each second.
const GROWTH: f64 = 1.04;
/// Per tick: from the highest speed to none in under two seconds.
const DECAY: f64 = 0.82;
/// Top speed in km/s for each km to the nearest surface, or to the end of the trip.
const SPEED_PER_KM: f64 = 2.0;
/// The cosine of 3 degrees. A locked ship waits, or slows, until it points this well.
const ALIGNED: f64 = 0.998_63;
/// Anything shorter is a job for the throttle.
pub const SHORTEST_TRIP_KM: f64 = 0.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Warp {
    /// From 0 to 1. The ship jumps at 1.
    pub charge: f32,
    /// In km/s along the ship's nose, and 0 outside warp.
    pub speed: f64,
    /// Why the drive last stopped by itself, until the pilot next acts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub report: Option<Box<str>>,
}

#[derive(Clone, Copy)]
pub enum Passage {
    Entered,
    Left,
    Ended(Ending),
}

#[derive(Clone, Copy)]
pub enum Ending {
    Arrived(Id),
    Blocked(Id),
    Edge,
}

/// What lies along a heading.
pub struct Way {
    /// The distance to where warp must end.
    pub run: f64,
    pub ending: Ending,
    /// The distance to the nearest surface in any direction.
    clearance: f64,
    /// The speed at which to cover the last of the run.
    creep: f64,
}

impl Warp {
    pub(super) fn run(
        &mut self,
        drives: &Drives,
        levers: &mut Levers,
        aim: Option<&Aim>,
        landmarks: &[Landmark],
        pose: &mut Pose,
    ) -> Option<Passage> {
        let top = usize::from(levers.warp.get()).checked_sub(1).map(|factor| drives.warp_km_s[factor].get());
        let charging = (STEP / drives.warp_charge_seconds.get()) as f32;
        self.charge = (self.charge + if top.is_some() { charging } else { -charging }).clamp(0.0, 1.0);
        let under_way = self.speed > 0.0;
        if !under_way && self.charge < 1.0 {
            return None;
        }

        let heading = pose.forward();
        let aligned = aim.is_none_or(|aim| (aim.position - pose.position).normalize_or(heading).dot(heading) > ALIGNED);
        self.speed = match top {
            Some(top) if aligned && self.speed < top => (self.speed * GROWTH).max(ENTRY_KM_S).min(top),
            Some(top) if aligned => (self.speed * DECAY).max(top),
            _ if self.speed > ENTRY_KM_S => self.speed * DECAY,
            _ => {
                self.speed = 0.0;
                return under_way.then_some(Passage::Left);
            }
        };

        let way = survey(pose.position, heading, aim.filter(|_| aligned), landmarks);
        let near_surface = (way.clearance * SPEED_PER_KM).max(ENTRY_KM_S);
        self.speed = self.speed.min(near_surface).min(way.run * SPEED_PER_KM + way.creep);
        pose.position += heading * way.run.min(self.speed * STEP);
        if way.run > self.speed * STEP {
            return (!under_way).then_some(Passage::Entered);
        }
        self.speed = 0.0;
        // Sweeping past an obstacle while turning to a new course does not cancel that course.
        if aligned {
            *levers = Levers { throttle: Default::default(), warp: Default::default(), ..*levers };
        }
        Some(Passage::Ended(way.ending))
    }
}

pub(super) fn survey(from: DVec3, heading: DVec3, aim: Option<&Aim>, landmarks: &[Landmark]) -> Way {
    let creep = |standoff: f64| (standoff * 0.05).max(ENTRY_KM_S);
    let to_edge = crossings(-from, heading, SYSTEM_RADIUS_KM).map_or(0.0, |(_, exit)| exit.max(0.0));
    let mut way = Way { run: to_edge, ending: Ending::Edge, clearance: f64::INFINITY, creep: 1e6 };
    if let Some(aim) = aim {
        let run = (from.distance(aim.position) - aim.standoff).max(0.0);
        way = Way { run, ending: Ending::Arrived(aim.id), creep: creep(aim.standoff), ..way };
    }
    // A body beyond the end of the trip is no obstacle, even if the trip ends inside its standoff.
    let reach = way.run;
    for body in landmarks {
        let centre = body.position - from;
        way.clearance = way.clearance.min(centre.length() - body.radius);
        let hit = crossings(centre, heading, body.radius + 1.0).filter(|_| centre.dot(heading) > 0.0);
        if hit.is_some_and(|(entry, _)| entry < reach) {
            let run = crossings(centre, heading, body.standoff).map_or(0.0, |(entry, _)| entry.max(0.0));
            if run < way.run {
                way = Way { run, ending: Ending::Blocked(body.id), creep: creep(body.standoff), ..way };
            }
        }
    }
    way
}

/// How far along a ray from the origin it enters and leaves a sphere.
fn crossings(centre: DVec3, heading: DVec3, radius: f64) -> Option<(f64, f64)> {
    let along = centre.dot(heading);
    // From the perpendicular, because a difference of squares loses a small moon at 100 AU.
    let miss = (centre - heading * along).length_squared();
    let half_chord = (radius * radius - miss).sqrt();
    (!half_chord.is_nan()).then_some((along - half_chord, along + half_chord))
}
