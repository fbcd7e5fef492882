//! Warp.
//!
//! Speed grows tenfold a second, and is held in proportion to the distance still to go. A trip's time therefore grows
//! only with the logarithm of its length. Each tick looks along the whole of its step, so nothing is ever jumped over.

use glam::DVec3;
use model::{content::Drives, helm::Levers, id::Id, space::Locale, value::WarpFactor};
use serde::{Deserialize, Serialize};

use super::{Aim, Setting};
use crate::{STEP, objects::Pose, space::crossings};

/// Warp begins and ends at this speed, which is above any impulse speed so that a fleeing ship can be caught.
pub const ENTRY_KM_S: f64 = 3.0;
/// Per tick: ten times faster each second.
const GROWTH: f64 = 1.04;
/// Per tick: from the highest speed to none in about two seconds.
const DECAY: f64 = 0.82;
/// Top speed in km/s for each km to the end of the trip, or by hand to the nearest horizon.
pub const SPEED_PER_KM: f64 = 2.0;
/// Between stars, whose distances are folded, the drive's top speeds are this share of the number of units.
const BETWEEN_STARS: f64 = 0.04;
/// The drive waits until the ship points within this many radians of its aim.
const READY_RADIANS: f64 = 0.17;
/// Within this, an obstacle ahead is on the course itself and not merely being swept past.
const ALIGNED_RADIANS: f64 = 0.05;
/// While turning on to its aim, a ship may stray sideways by this share of the room that it has.
const STRAY: f64 = 0.35;
/// A drive that is waiting for the ship to turn is still at warp.
const IDLE_KM_S: f64 = 1e-3;
/// How closely a hull may pass a surface.
const GRAZE_KM: f64 = 0.03;
/// Anything shorter is a job for the throttle.
pub const SHORTEST_TRIP_KM: f64 = 0.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Warp {
    /// From 0 to 1. The ship jumps at 1.
    pub charge: f32,
    /// In its locale's units a second along the ship's nose, and 0 outside warp.
    pub speed: f64,
    /// Why the ship last stopped by itself, until the pilot next acts.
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
    /// The distance to where the ship must stop.
    pub run: f64,
    /// None if the ship only waits there, for the autopilot or for its own turn to show it more of the way.
    pub ending: Option<Ending>,
    /// The distance to the nearest horizon, or between stars to the nearest star.
    clearance: f64,
    /// The speed at which to cover the last of the run.
    pub creep: f64,
}

pub fn top_speed(drives: &Drives, factor: WarpFactor, locale: Locale) -> Option<f64> {
    let km_s = drives.warp_km_s?.get(usize::from(factor.get()).checked_sub(1)?)?.get();
    Some(if locale.is_some() { km_s } else { (km_s * BETWEEN_STARS).max(ENTRY_KM_S) })
}

impl Warp {
    pub fn is_idle(&self, levers: &Levers) -> bool {
        levers.warp.get() == 0 && self.speed == 0.0 && self.charge == 0.0
    }

    /// Nothing further along the way than this can slow the next step.
    pub(super) fn stopping_distance(&self) -> f64 {
        self.speed.max(ENTRY_KM_S) * GROWTH / SPEED_PER_KM + crate::space::Traffic::REACH_KM
    }

    pub(super) fn run(
        &mut self,
        setting: &Setting,
        levers: &mut Levers,
        aim: Option<&Aim>,
        pose: &mut Pose,
    ) -> Option<Passage> {
        let drives = setting.drives;
        let top = top_speed(drives, levers.warp, pose.system);
        let charging = (STEP / drives.warp_charge_seconds.get()) as f32;
        self.charge = (self.charge + if top.is_some() { charging } else { -charging }).clamp(0.0, 1.0);
        let (under_way, heading) = (self.speed > 0.0, pose.forward());
        let (toward, distance) =
            aim.map_or((heading, f64::INFINITY), |aim| (aim.position - pose.position).normalize_and_length());
        let sine = heading.cross(toward).length();
        let angle = if distance > GRAZE_KM { libm::atan2(sine, heading.dot(toward)) } else { 0.0 };
        if !under_way && (self.charge < 1.0 || angle > READY_RADIANS) {
            return None;
        }
        self.speed = match top {
            Some(top) if self.speed < top => (self.speed * GROWTH).max(ENTRY_KM_S).min(top),
            Some(top) => (self.speed * DECAY).max(top),
            None if self.speed > ENTRY_KM_S => self.speed * DECAY,
            None => {
                self.speed = 0.0;
                return under_way.then_some(Passage::Left);
            }
        };

        let way = survey(setting, pose, heading, aim, angle > ALIGNED_RADIANS);
        let mut limit = way.run * SPEED_PER_KM + way.creep;
        // By hand, worlds pass at a pace that the eye can follow. The autopilot knows its way, and need not slow.
        if aim.is_none_or(|aim| aim.target.is_some()) {
            limit = limit.min((way.clearance * SPEED_PER_KM).max(ENTRY_KM_S));
        }
        if angle > 0.0 {
            let turning =
                angle / drives.turn_degrees_s.get().to_radians() + drives.turn_seconds.get() * (angle * 5.0).min(1.0);
            let sideways = if angle < std::f64::consts::FRAC_PI_2 { sine } else { 1.0 };
            limit = limit.min(STRAY * distance.min(2.0 * way.clearance.max(ENTRY_KM_S)) / (turning * sideways));
        }
        self.speed = self.speed.min(limit).max(IDLE_KM_S);
        pose.position += heading * way.run.min(self.speed * STEP);
        let Some(ending) = way.ending.filter(|_| way.run <= self.speed * STEP) else {
            return (!under_way).then_some(Passage::Entered);
        };
        self.speed = 0.0;
        *levers = Levers { throttle: Default::default(), warp: Default::default(), ..*levers };
        Some(Passage::Ended(ending))
    }
}

/// `turning` is whether the ship is still swinging on to its aim.
pub fn survey(setting: &Setting, pose: &Pose, heading: DVec3, aim: Option<&Aim>, turning: bool) -> Way {
    let (from, creep) = (pose.position, |standoff: f64| (standoff * 0.05).max(ENTRY_KM_S));
    let to_edge = setting
        .atlas
        .edge(pose.system)
        .map(|edge| crossings(-from, heading, edge).map_or(0.0, |(_, exit)| exit.max(0.0)));
    let mut way =
        Way { run: to_edge.unwrap_or(f64::INFINITY), ending: Some(Ending::Edge), clearance: f64::INFINITY, creep: 1e6 };
    if let Some(aim) = aim {
        let run = (from.distance(aim.position) - aim.standoff).max(0.0);
        way = Way { run, ending: aim.target.map(Ending::Arrived), creep: creep(aim.standoff), ..way };
    }
    let steering_clear = aim.is_some_and(|aim| aim.target.is_none() || turning);
    // Something beyond the end of the trip is no obstacle, even if the trip ends inside its standoff.
    let (reach, mut horizon_squared) = (way.run, f64::INFINITY);
    setting.surroundings.solids(from).for_each(|solid| {
        let centre = solid.position - from;
        horizon_squared = horizon_squared.min(centre.length_squared() - solid.radius * solid.radius);
        let hit =
            crossings(centre, heading, solid.radius + setting.hull + GRAZE_KM).filter(|_| centre.dot(heading) > 0.0);
        let Some((entry, _)) = hit.filter(|&(entry, _)| entry < reach) else { return };
        let (run, ending, creep) = if steering_clear {
            (entry, None, 0.0)
        } else {
            let drop_out =
                crossings(centre, heading, solid.standoff + setting.hull).map_or(entry, |(outer, _)| outer.min(entry));
            (drop_out, Some(Ending::Blocked(solid.id)), creep(solid.standoff))
        };
        if run.max(0.0) < way.run {
            (way.run, way.ending, way.creep) = (run.max(0.0), ending, creep);
        }
    });
    way.clearance = horizon_squared.max(0.0).sqrt();
    if pose.system.is_none() {
        way.clearance = way.clearance.min(setting.atlas.nearest(from).1);
    }
    way
}
