//! The backdrop. The nebula is baked to a cube map; stars are drawn as points, so they stay crisp at any size.

use glam::{EulerRot, Mat3};
use model::look::Sky;

use super::{
    camera::View,
    gl::{Cube, Gl, Program, Unit, linear, scatter},
};

/// A nebula is soft enough not to need more, and a software renderer bakes this in well under a second.
const NEBULA_SIZE: i32 = 512;
/// About a tenth of them are in view at once.
const STARS: i32 = 14_000;

pub struct SkyPass {
    gl: Gl,
    nebula: Program,
    backdrop: Program,
    stars: Program,
    cube: Cube,
    baked: Option<Sky>,
}

impl SkyPass {
    pub fn new(gl: &Gl) -> Option<Self> {
        Some(Self {
            gl: gl.clone(),
            nebula: Program::new(gl, &[Cube::SHADER, include_str!("shaders/nebula.glsl")])?,
            backdrop: Program::new(gl, &[include_str!("shaders/backdrop.glsl")])?,
            stars: Program::new(gl, &[include_str!("shaders/stars.glsl")])?,
            cube: Cube::new(gl, NEBULA_SIZE)?,
            baked: None,
        })
    }

    pub fn prepare(&mut self, sky: Sky) {
        if self.baked.replace(sky) == Some(sky) {
            return;
        }
        let seed = scatter(sky.seed);
        // The galaxy slants across the plane that ships fly in, so that some of it is nearly always in view.
        let galaxy = Mat3::from_euler(EulerRot::YXZ, seed.x * 6.0, 0.3 + seed.y * 0.3, 0.0);
        self.stars.start().set("seed", seed.as_ref()).set("galaxyToWorld", galaxy.as_ref());
        self.nebula
            .start()
            .set("seed", seed.as_ref())
            .set("galaxyPole", galaxy.y_axis.as_ref())
            .set("firstColour", linear(sky.nebula[0]).as_ref())
            .set("secondColour", linear(sky.nebula[1]).as_ref());
        self.cube.paint_all(&self.nebula);
    }

    /// Covers the view, and turns blending on for all that follows.
    pub fn draw(&self, view: &View) {
        Unit::Cube.bind(&self.gl, &self.cube.texture);
        self.backdrop.start_in(view).cover();
        self.gl.enable(Gl::BLEND);
        self.stars.start_in(view).draw(Gl::POINTS, STARS);
    }
}
