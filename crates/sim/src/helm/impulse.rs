//! Translation: impulse engines, thrusters and dampeners.

use glam::{DVec3, Vec3};
use model::{content::Drives, helm::Sticks, value::Axis};

use super::Helm;
use crate::{STEP, objects::Pose};

/// Full astern, as a share of full ahead.
pub const ASTERN: f64 = 0.35;
/// Dampeners shed unwanted speed this many times faster than engines add it, so a ship goes where it points.
const GRIP: f64 = 2.0;

pub fn accelerate(drives: &Drives, helm: &Helm, pose: &Pose, velocity: &mut DVec3) {
    let (top, thrusters) = (drives.impulse_km_s.get(), drives.thrusters_km_s.get());
    let throttle = f64::from(helm.levers.throttle.get());
    let slide = Vec3::new(-helm.sticks.right.get(), helm.sticks.up.get(), helm.sticks.forward.get());
    let ahead = top * if throttle < 0.0 { throttle * ASTERN } else { throttle };
    let wanted = (pose.rotation * (slide * thrusters as f32 + Vec3::Z * ahead as f32)).as_dvec3();
    let share_per_step = STEP / drives.impulse_seconds.get();

    if !helm.levers.dampeners {
        *velocity = (*velocity + wanted * share_per_step).clamp_length_max(top + thrusters);
        return;
    }
    let change = wanted - *velocity;
    let grip = if change.dot(*velocity) < 0.0 { GRIP } else { 1.0 };
    *velocity += change.clamp_length_max(top * share_per_step * grip);
}

/// The throttle and slide that give a velocity with the dampeners on, or as much of it as the ship can manage facing
/// as it does. The direction is always kept.
pub fn controls_for(drives: &Drives, pose: &Pose, velocity: DVec3) -> (Axis, Sticks) {
    let (top, thrusters) = (drives.impulse_km_s.get(), drives.thrusters_km_s.get());
    let local = pose.rotation.as_dquat().conjugate() * velocity;
    let push = local / DVec3::new(-thrusters, thrusters, if local.z < 0.0 { top * ASTERN } else { top });
    let [right, up, throttle] =
        (push / push.abs().max_element().max(1.0)).to_array().map(|push| Axis::clamped(push as f32));
    (throttle, Sticks { right, up, ..Sticks::default() })
}
