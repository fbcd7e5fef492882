//! Dodging a torpedo, which steers for where its target is going and so misses one that turns late and hard.

use glam::DVec3;

use super::Own;
use crate::space::right_of;

/// Any earlier, and the torpedo has time to follow.
const LATEST_SECONDS: f64 = 2.4;

/// The heading to break to and for how long, if a torpedo is about to arrive and the ship can out-turn it.
pub(super) fn swerve(own: &Own) -> Option<(DVec3, f32)> {
    let (torpedo, drives) = (own.threat?, own.platform.class.drives?);
    let warhead = &own.platform.content.warheads[torpedo.warhead];
    let (toward, distance) = (own.blip.position - torpedo.position).normalize_and_length();
    let seconds = distance / (torpedo.velocity - own.blip.velocity).dot(toward).max(1e-6);
    let agility = 2.0 * drives.impulse_km_s.get() / drives.impulse_seconds.get();
    let is_worth_it = agility > warhead.turn_degrees_s.get().to_radians() * warhead.speed_km_s.get();
    let across = own.blip.velocity.reject_from_normalized(toward);
    (is_worth_it && seconds < LATEST_SECONDS).then(|| (-across.normalize_or(right_of(toward)), seconds as f32 + 0.2))
}
