//! The backdrop. The nebula is baked to a cube map; stars are drawn as points, so they stay crisp at any size.

use glam::{EulerRot, Mat3};
use model::look::Sky;

use super::{
    camera::View,
    gl::{Cube, Gl, Program, Unit, linear, scatter},
    shaders::shader,
};

/// A nebula is soft enough not to need more, and a software renderer bakes this in well under a second.
const NEBULA_SIZE: i32 = 512;
/// About a tenth of them are in view at once.
const STARS: i32 = 14_000;
/// One system's sky gives way to the next over this long, so that a trip between them has no seam.
const FADE_SECONDS: f32 = 2.5;

pub struct SkyPass {
    gl: Gl,
    nebula: Program,
    backdrop: Program,
    stars: Program,
    /// The present sky, and the one before it.
    skies: [(Cube, Option<Sky>); 2],
    /// How much of the one before still shows.
    fading: f32,
}

/// The galaxy slants across the plane that ships fly in, so that some of it is nearly always in view.
fn galaxy(sky: Sky) -> Mat3 {
    let seed = scatter(sky.seed);
    Mat3::from_euler(EulerRot::YXZ, seed.x * 6.0, 0.3 + seed.y * 0.3, 0.0)
}

impl SkyPass {
    pub fn new(gl: &Gl) -> Option<Self> {
        Some(Self {
            gl: gl.clone(),
            nebula: Program::new(gl, &[shader("cube"), shader("nebula")])?,
            backdrop: Program::new(gl, &[shader("backdrop")])?,
            stars: Program::new(gl, &[shader("stars")])?,
            skies: [(Cube::new(gl, NEBULA_SIZE)?, None), (Cube::new(gl, NEBULA_SIZE)?, None)],
            fading: 0.0,
        })
    }

    /// A picture that is `frozen` changes at once, as it should after a rewind.
    pub fn prepare(&mut self, sky: Sky, elapsed: f32, frozen: bool) {
        if self.skies[0].1 != Some(sky) {
            self.skies.reverse();
            self.fading = if self.skies[1].1.is_some() { 1.0 - self.fading } else { 0.0 };
        }
        self.fading = if frozen { 0.0 } else { (self.fading - elapsed / FADE_SECONDS).max(0.0) };
        if self.skies[0].1.replace(sky) != Some(sky) {
            self.nebula
                .start()
                .set("seed", scatter(sky.seed).as_ref())
                .set("galaxyPole", galaxy(sky).y_axis.as_ref())
                .set("firstColour", linear(sky.nebula[0]).as_ref())
                .set("secondColour", linear(sky.nebula[1]).as_ref());
            self.skies[0].0.paint_all(&self.nebula);
        }
    }

    /// Covers the view, and turns blending on for all that follows.
    pub fn draw(&self, view: &View) {
        for ((cube, sky), strength) in self.skies.iter().zip([1.0 - self.fading, self.fading]) {
            let Some(sky) = sky.filter(|_| strength > 0.0) else { continue };
            Unit::Cube.bind(&self.gl, &cube.texture);
            self.backdrop.start_in(view).set("strength", &[strength]).cover();
            self.gl.enable(Gl::BLEND);
            let stars = self.stars.start_in(view).set("seed", scatter(sky.seed).as_ref()).set("strength", &[strength]);
            stars.set("galaxyToWorld", galaxy(sky).as_ref()).draw(Gl::POINTS, STARS);
        }
    }
}
