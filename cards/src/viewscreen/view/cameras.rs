//! Where the viewscreen looks from.

use std::{f32::consts::PI, f64::consts::TAU};

use glam::{Quat, Vec2, Vec3};
use model::{bridge::Angle, combat::FlashKind};
use ui::{
    action::{self, Flash},
    frames::Frame,
    scene::{Camera, Inset},
};

use super::{Sight, Target};

const FIELD: f32 = 0.95;
/// In ship lengths: above and behind, so that the ship sits low in the picture and hides nothing ahead.
const CHASE_OFFSET: Vec3 = Vec3::new(0.0, 0.62, -1.9);
const CHASE_DIP: f32 = 0.09;
/// The camera trails a turn by this many seconds, which is what shows the ship turning.
const CHASE_LAG: f64 = 0.28;
/// A target smaller than this many pixels also gets an inset.
const SMALLEST_TARGET: f32 = 150.0;
const NARROWEST_FIELD: f32 = 0.002;

#[derive(Default)]
pub struct Rig {
    trailing: Option<Quat>,
    /// The strength of the warp effect, from 0 to 1.
    pub warp: f32,
    /// The player has asked for reduced motion.
    pub calm: bool,
}

impl Rig {
    pub fn aim(
        &mut self,
        frame: Frame,
        angle: Angle,
        sight: &Sight,
        target: Option<&Target>,
        size: Vec2,
    ) -> (Camera, Option<Inset>) {
        let (own, target) = (sight.own, target.filter(|target| target.is_here && target.radius > 0.0));
        // Faint at the lowest factors, and full from about the speed of light.
        let warp = (sight.gauges.warp_km_s.max(1.0).log10() / 5.5).min(1.0).powi(2);
        self.warp += (warp - self.warp) * frame.ease(0.35) as f32;
        let trailing = self.trailing.filter(|_| !sight.bearing.paused).unwrap_or(own.r);
        let trailing = *self.trailing.insert(trailing.slerp(own.r, frame.ease(CHASE_LAG) as f32).normalize());
        // An upright screen gets a taller view, and warp a wider one.
        let fov_y = (FIELD * (size.y / size.x).max(1.0).sqrt() + 0.12 * self.warp).min(1.6);
        let aboard = |rotation| Camera { position: own.position, rotation, fov_y };
        let camera = match (angle, target) {
            (Angle::Chase, _) => {
                let length = sight.contacts.get(sight.bearing.ship).map_or(0.0, |ship| sight.contacts.length_km(ship));
                let position = own.position + (trailing * CHASE_OFFSET).as_dvec3() * length;
                Camera { position, rotation: trailing * Quat::from_rotation_x(CHASE_DIP), fov_y }
            }
            (Angle::Aft, _) => aboard(own.r * Quat::from_rotation_y(PI)),
            (Angle::Target, Some(target)) => close_up(sight, target, 0.6 * (size.x / size.y).min(1.0)),
            (Angle::Forward | Angle::Target, _) => aboard(own.r),
        };
        let blows = action::flashes(sight.records)
            .filter(|flash| flash.from.distance(own.position) < f64::from(flash.size) * 3.0);
        let force = |flash: Flash| match flash.kind {
            FlashKind::OurBeam | FlashKind::TheirBeam => 0.0,
            FlashKind::Flare => 0.3 * (1.0 - flash.age),
            _ => 1.0 - flash.age,
        };
        let jolt = blows.map(force).fold(0.0, f32::max);
        let wobble =
            |hertz: f64| (frame.now_ms / 1000.0 * hertz * TAU).sin() as f32 * jolt * jolt * camera.fov_y * 0.012;
        let shake = Quat::from_rotation_x(wobble(11.0)) * Quat::from_rotation_y(wobble(7.3));
        let camera = if self.calm || sight.bearing.paused {
            camera
        } else {
            Camera { rotation: camera.rotation * shake, ..camera }
        };
        let side = (size.min_element() * 0.3).max(SMALLEST_TARGET * 1.15);
        let inset = |target| Inset { camera: close_up(sight, target, 0.9), rect: [24.0, 24.0, side * 1.3, side] };
        (camera, target.filter(|target| width_on_screen(&camera, target, size.y) < SMALLEST_TARGET).map(inset))
    }
}

pub fn width_on_screen(camera: &Camera, target: &Target, height: f32) -> f32 {
    let sine = (target.radius / target.position.distance(camera.position)).min(0.99) as f32;
    sine.asin().tan() / (camera.fov_y / 2.0).tan() * height
}

/// A view along the line of sight in which the target fills a share of the height.
fn close_up(sight: &Sight, target: &Target, share: f32) -> Camera {
    let own = sight.own;
    let (direction, distance) = (target.position - own.position).normalize_and_length();
    let rotation = Quat::from_rotation_arc(own.r * Vec3::Z, direction.as_vec3().normalize()) * own.r;
    // Beyond the longest lens, the camera itself moves closer.
    let distance_shown = distance.min(2.0 * target.radius / f64::from(share * NARROWEST_FIELD));
    let fov_y = (2.0 * (target.radius / distance_shown).min(1.0).asin() as f32 / share).clamp(NARROWEST_FIELD, 1.6);
    let position = if distance_shown < distance { target.position - direction * distance_shown } else { own.position };
    Camera { position, rotation, fov_y }
}
