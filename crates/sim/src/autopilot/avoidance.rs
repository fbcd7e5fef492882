//! Bending a velocity to keep clear of other ships.

use glam::DVec3;
use model::content::Drives;

use crate::space::right_of;

/// The last of a distance is closed at this rate, per second. Higher would overshoot between two thoughts.
pub(super) const CLOSING_RATE: f64 = 1.3;
/// What ships keep between their hulls as they pass.
const PASSING_ROOM_KM: f64 = 0.35;

/// The change of velocity that makes room for another ship. `velocity` is ours relative to it.
pub fn dodge(offset: DVec3, velocity: DVec3, hulls: f64, horizon: f64) -> DVec3 {
    let seconds = (offset.dot(velocity) / velocity.length_squared().max(1e-9)).clamp(0.0, horizon);
    let (miss, room) = (velocity * seconds - offset, hulls + PASSING_ROOM_KM);
    if miss.length_squared() >= room * room {
        return DVec3::ZERO;
    }
    // Two that meet head on both bear right.
    let away = if miss.length() > 0.02 { miss.normalize() } else { right_of(velocity.normalize_or(DVec3::Z)) };
    away * (room - miss.length()) * 2.0 / seconds.max(1.0)
}

/// Takes out of a velocity whatever would close on another ship faster than this one could stop.
pub fn hold_off(drives: &Drives, velocity: DVec3, offset: DVec3, theirs: DVec3, hulls: f64) -> DVec3 {
    let (toward, distance) = offset.normalize_and_length();
    let gap = (distance - hulls - PASSING_ROOM_KM / 3.0).max(0.0);
    let allowed = (drives.impulse_km_s.get() / drives.impulse_seconds.get() * gap).sqrt().min(gap * CLOSING_RATE);
    velocity - toward * (velocity.dot(toward) - theirs.dot(toward).max(0.0) - allowed).max(0.0)
}
