//! Rotation: the stick, the heading lock and levelling.

use glam::{Quat, Vec3};
use model::content::Drives;

use super::{Aim, Helm};
use crate::{STEP, objects::Pose};

/// How quickly the last of an angle is closed, per second. Well above the rate at which warp closes a distance,
/// or a ship would spiral around its target.
const SETTLING_RATE: f32 = 7.0;
/// Levelling is gentle enough to feel like the ship's habit and not like a second pilot.
const LEVELLING_RATE: f32 = 1.4;
/// Smaller angles count as none, so that a settled ship comes to a true rest and costs no stream bytes.
const SETTLED_RADIANS: f32 = 1e-5;

/// The direction to anything closer says nothing about where the ship is going.
const NEAREST_AIM_KM: f64 = 0.03;

pub fn turn(drives: &Drives, helm: &Helm, aim: Option<&Aim>, pose: &mut Pose, spin: &mut Vec3) {
    let top_rate = (drives.turn_degrees_s.get() as f32).to_radians();
    let acceleration = top_rate / drives.turn_seconds.get() as f32;
    let sticks = &helm.sticks;
    let mut wanted = Vec3::new(-sticks.pitch.get(), -sticks.yaw.get(), sticks.roll.get()) * top_rate;

    if let Some(toward) = aim
        .map(|aim| aim.position - pose.position)
        .filter(|way| way.length() > NEAREST_AIM_KM)
        .map(glam::DVec3::normalize)
    {
        let local = pose.rotation.conjugate() * toward.as_vec3();
        let axis = Vec3::Z.cross(local);
        let angle = libm::atan2f(axis.length(), local.z);
        // Never faster than the ship can stop from, with a margin for the step.
        let rate = top_rate.min((1.6 * acceleration * angle).sqrt()).min(angle * SETTLING_RATE);
        let swing = if angle > SETTLED_RADIANS { axis.normalize_or(Vec3::Y) * rate } else { Vec3::ZERO };
        wanted = swing.with_z(wanted.z);
    }
    if helm.levers.level && sticks.roll.get() == 0.0 {
        let sky = pose.rotation.conjugate() * Vec3::Y;
        if sky.x.abs() > SETTLED_RADIANS || sky.y < 0.0 {
            // Pointing straight up or down there is no level to find, so the pull fades out there.
            let bank = libm::atan2f(sky.x, sky.y) * sky.truncate().length();
            wanted.z = (-bank * LEVELLING_RATE).clamp(-top_rate, top_rate);
        }
    }

    let step = STEP as f32;
    *spin += (wanted - *spin).clamp_length_max(acceleration * step);
    if *spin != Vec3::ZERO {
        // The first term of the series for a small rotation; normalising makes up the rest.
        pose.rotation = (pose.rotation * Quat::from_vec4((*spin * step / 2.0).extend(1.0))).normalize();
    }
}
