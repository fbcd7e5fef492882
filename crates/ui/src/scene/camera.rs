//! From the world to the screen.

use glam::{DQuat, DVec3, Mat3, Quat, Vec2, Vec3};

/// A point of view, looking along its own +Z with +Y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub position: DVec3,
    pub rotation: Quat,
    /// The angle from the bottom of the view to the top, from 0.002 to 1.6 radians.
    pub fov_y: f32,
}

impl Camera {
    /// Pixels from the top left of a view of this size; `None` if the point is behind the camera.
    pub fn project(&self, point: DVec3, size: Vec2) -> Option<Vec2> {
        let view = View::new(self, size, 0.0);
        view.pixels(view.locate(point)).map(|offset| size / 2.0 + offset * Vec2::new(1.0, -1.0))
    }
}

/// A camera fitted to a viewport. View space has +X to the right, +Y up, and looks along -Z.
pub struct View {
    pub position: DVec3,
    /// Turns world directions into view space.
    pub turn: DQuat,
    /// In pixels.
    pub size: Vec2,
    /// How many pixels a unit spans at unit depth.
    pub focal: f32,
    /// The clock that shaders animate by.
    pub seconds: f32,
}

impl View {
    pub fn new(camera: &Camera, size: Vec2, seconds: f32) -> Self {
        let about_face = DQuat::from_xyzw(0.0, 1.0, 0.0, 0.0);
        let turn = about_face * camera.rotation.as_dquat().normalize().inverse();
        Self { position: camera.position, turn, size, focal: size.y / 2.0 / (camera.fov_y / 2.0).tan(), seconds }
    }

    /// A world position in view space.
    pub fn locate(&self, point: DVec3) -> DVec3 {
        self.turn * (point - self.position)
    }

    pub fn matrix(&self) -> Mat3 {
        Mat3::from_quat(self.turn.as_quat())
    }

    /// Scales view space to clip space.
    pub fn lens(&self) -> Vec2 {
        2.0 * self.focal / self.size
    }

    /// Pixels right of and above the middle of the view, for a point in view space that is ahead.
    pub fn pixels(&self, point: DVec3) -> Option<Vec2> {
        (point.z < 0.0).then(|| (point.truncate() / -point.z).as_vec2() * self.focal)
    }

    /// Roughly how many pixels a length spans at a point in view space.
    pub fn span(&self, point: DVec3, length: f64) -> f32 {
        (length / point.length().max(length / 2.0)) as f32 * self.focal
    }

    /// Whether any of a sphere in view space might be in the picture.
    pub fn sees(&self, centre: DVec3, radius: f64) -> bool {
        let lens = self.lens().as_dvec2();
        let within = |offset: f64, lens: f64| offset.abs() * lens + centre.z < radius * (lens * lens + 1.0).sqrt();
        within(centre.x, lens.x) && within(centre.y, lens.y)
    }
}

/// The light that falls on something.
#[derive(Clone, Copy)]
pub struct Light {
    /// Toward the source, in view space.
    pub direction: Vec3,
    pub colour: Vec3,
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use super::*;

    const SIZE: Vec2 = Vec2::new(800.0, 600.0);
    const AHEAD: Camera = Camera { position: DVec3::ZERO, rotation: Quat::IDENTITY, fov_y: FRAC_PI_2 };

    fn check(camera: Camera, offset: [f64; 3], expected: [f32; 2]) {
        let pixel = camera.project(camera.position + DVec3::from(offset), SIZE).unwrap();
        assert!(pixel.abs_diff_eq(expected.into(), 0.05), "{offset:?} is at {pixel}");
    }

    #[test]
    fn right_is_negative_x_and_up_is_y() {
        check(AHEAD, [0.0, 0.0, 5.0], [400.0, 300.0]);
        check(AHEAD, [-5.0, 5.0, 5.0], [700.0, 0.0]);
        check(Camera { rotation: Quat::from_rotation_y(FRAC_PI_2), ..AHEAD }, [5.0, 0.0, 5.0], [700.0, 300.0]);
        assert_eq!(AHEAD.project(DVec3::NEG_Z, SIZE), None);
    }

    #[test]
    fn metres_still_count_at_a_hundred_astronomical_units() {
        check(Camera { position: DVec3::splat(1.5e10), ..AHEAD }, [0.001, 0.0, 0.1], [397.0, 300.0]);
    }

    #[test]
    fn a_sphere_is_seen_until_all_of_it_has_left() {
        let view = View::new(&AHEAD, SIZE, 0.0);
        assert!(view.sees(DVec3::new(0.0, 11.0, -10.0), 1.0));
        assert!(!view.sees(DVec3::new(0.0, 12.0, -10.0), 1.0));
        assert!(!view.sees(DVec3::new(0.0, 0.0, 10.0), 1.0));
    }
}
