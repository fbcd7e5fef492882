//! What shows that the viewer is moving: dust at impulse, and streaks in a tunnel at warp.

use glam::{DVec3, Mat3, Quat, Vec3};

use super::{
    Shot,
    camera::View,
    gl::{Gl, Program},
    shaders::shader,
};

/// Dust repeats every this many kilometres: near enough to drift at 50 m/s, far enough to follow at 2 km/s.
const DUST_CELL: f64 = 1.4;
/// Any faster, in kilometres a second, and motes would strobe.
const FASTEST_DUST: f64 = 3.0;
/// A mote is smeared over the distance it covers in this many seconds.
const EXPOSURE: f64 = 0.05;
const MOTES: i32 = 700;
const STREAKS: i32 = 420;

pub struct MotionPass {
    dust: Program,
    streaks: Program,
    tunnel: Program,
    /// How far the viewer has moved through the dust, as a fraction of a cell.
    drift: DVec3,
    /// How far along the warp tunnel, as a fraction of the length after which it repeats.
    travel: f64,
}

impl MotionPass {
    pub fn new(gl: &Gl) -> Option<Self> {
        let line = shader("line");
        Some(Self {
            dust: Program::new(gl, &[line, shader("dust")])?,
            streaks: Program::new(gl, &[line, shader("streaks")])?,
            tunnel: Program::new(gl, &[shader("tunnel")])?,
            drift: DVec3::ZERO,
            travel: 0.0,
        })
    }

    /// Moves on by `elapsed` seconds and draws.
    pub fn draw(&mut self, view: &View, shot: &Shot, elapsed: f64) {
        let (velocity, warp) = (shot.velocity.clamp_length_max(FASTEST_DUST), shot.warp.clamp(0.0, 1.0));
        let (pace, strength) = if shot.calm { (0.1, 0.45) } else { (1.0, 1.0) };
        self.drift = (self.drift + velocity * elapsed / DUST_CELL).fract_gl();
        self.travel = (self.travel + elapsed * pace * f64::from(0.03 + 0.06 * warp)).fract();

        // Dust at rest would pass for stars, and at warp the streaks take over.
        let dust = (velocity.length() as f32 / 0.04).min(1.0) * (1.0 - 3.0 * warp) * strength;
        if dust > 0.0 {
            self.dust
                .start_in(view)
                .set("drift", self.drift.as_vec3().as_ref())
                .set("smear", (velocity * EXPOSURE * pace / DUST_CELL).as_vec3().as_ref())
                .set("strength", &[dust])
                .draw(Gl::TRIANGLES, MOTES * 6);
        }
        if warp > 0.0 {
            let heading = velocity.as_vec3().try_normalize().unwrap_or(shot.camera.rotation * Vec3::Z);
            let tunnel_to_view = view.matrix() * Mat3::from_quat(Quat::from_rotation_arc(Vec3::Z, heading));
            for (program, vertices) in [(&self.tunnel, 3), (&self.streaks, STREAKS * 6)] {
                program
                    .start_in(view)
                    .set("tunnelToView", tunnel_to_view.as_ref())
                    .set("travel", &[self.travel as f32])
                    .set("strength", &[warp * strength])
                    .draw(Gl::TRIANGLES, vertices);
            }
        }
    }
}
