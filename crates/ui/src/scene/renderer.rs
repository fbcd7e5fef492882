//! Owns everything on the graphics card, and puts the passes in order.

use glam::{Vec2, Vec3};

use super::{
    Camera, SceneShip, Shot,
    bodies::{Bodies, BodyPass},
    camera::View,
    effects::EffectPass,
    fields::ROCK_SHAPES,
    gl::{Gl, Unit, linear, scatter},
    mesh::Mesh,
    motion::MotionPass,
    ships::ShipPass,
    sky::SkyPass,
    sprites::SpritePass,
};

/// Matches the prelude. Small enough to stay in the processor's cache under a software renderer.
const NOISE_SIZE: i32 = 32;
/// The animation clock wraps after this many seconds, well before `f32` would make it stutter.
const CLOCK_PERIOD: f64 = 3200.0;
/// The sky zooms no further than this many radians, or a magnified target would hang in a starless blur.
const NARROWEST_SKY: f32 = 0.6;
/// A longer gap between frames, in seconds, is a hidden tab rather than motion.
const LONGEST_FRAME: f64 = 0.25;

pub struct Renderer {
    gl: Gl,
    sky: SkyPass,
    bodies: BodyPass,
    sprites: SpritePass,
    motion: MotionPass,
    ships: ShipPass,
    effects: EffectPass,
    clock: f64,
}

impl Renderer {
    pub fn new(gl: &Gl, meshes: &[Mesh]) -> Option<Self> {
        upload_noise(gl)?;
        // Shaders give premultiplied colour, so one rule both covers and adds light.
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        let mut renderer = Self {
            gl: gl.clone(),
            sky: SkyPass::new(gl)?,
            bodies: BodyPass::new(gl)?,
            sprites: SpritePass::new(gl)?,
            motion: MotionPass::new(gl)?,
            ships: ShipPass::new(gl)?,
            effects: EffectPass::new(gl)?,
            clock: 0.0,
        };
        renderer.set_meshes(meshes);
        Some(renderer)
    }

    pub fn set_meshes(&mut self, meshes: &[Mesh]) {
        self.ships.set_meshes(meshes);
    }

    /// `size` is in pixels, of which there are `density` to a CSS pixel.
    pub fn draw(&mut self, shot: &Shot, elapsed: f64, size: Vec2, density: f32) {
        let elapsed = if shot.frozen { 0.0 } else { elapsed.clamp(0.0, LONGEST_FRAME) };
        if !shot.calm {
            self.clock = (self.clock + elapsed) % CLOCK_PERIOD;
        }
        self.sky.prepare(shot.sky, elapsed as f32, shot.frozen);
        let rocks = shot.fields.iter().flat_map(|field| field.rocks(shot.camera.position, self.clock));
        let ships = shot.ships.iter().map(|&ship| SceneShip { shape: ship.shape.saturating_add(ROCK_SHAPES), ..ship });
        let shot = &Shot { ships: &ships.chain(rocks).collect::<Vec<_>>(), ..*shot };
        self.draw_view(shot, &shot.camera, Vec2::ZERO, size, Some(elapsed));
        if let Some(inset) = shot.inset {
            let [left, top, width, height] = inset.rect.map(|length| (length * density).round());
            if width.min(height) >= 1.0 {
                let corner = Vec2::new(left, size.y - top - height);
                self.draw_view(shot, &inset.camera, corner, Vec2::new(width, height), None);
            }
        }
        self.bodies.end_frame();
    }

    /// `corner` is the bottom left. Dust and streaks are drawn only if there is a time to move them on by.
    fn draw_view(&mut self, shot: &Shot, camera: &Camera, corner: Vec2, size: Vec2, elapsed: Option<f64>) {
        let view = &View::new(camera, size, self.clock as f32);
        let bodies = Bodies::new(view, shot.bodies);
        let mut sprites = bodies.sprites(view);
        shot.fields.iter().for_each(|field| field.clouds(view, &mut sprites));
        self.bodies.prepare(view, &bodies);
        let fleet = self.ships.prepare(view, shot.ships, &bodies, &mut sprites);

        let (gl, corner, size) = (&self.gl, corner.as_ivec2(), size.as_ivec2());
        gl.viewport(corner.x, corner.y, size.x, size.y);
        gl.scissor(corner.x, corner.y, size.x, size.y);
        gl.enable(Gl::SCISSOR_TEST);
        gl.clear(Gl::DEPTH_BUFFER_BIT);
        self.sky.draw(&View::new(&Camera { fov_y: camera.fov_y.max(NARROWEST_SKY), ..*camera }, view.size, 0.0));
        self.bodies.draw(view, &bodies);
        self.sprites.draw(view, sprites);
        if let Some(elapsed) = elapsed {
            self.motion.draw(view, shot, elapsed);
        }
        self.ships.draw(view, &fleet, shot.sky.nebula.into_iter().map(linear).sum::<Vec3>() / 2.0);
        self.effects.draw(view, shot);
        gl.disable(Gl::SCISSOR_TEST);
        gl.disable(Gl::BLEND);
    }
}

/// One look-up in this texture gives four noises, far cheaper than computing them. It stays bound for good.
fn upload_noise(gl: &Gl) -> Option<()> {
    let texels: Vec<u8> = (0..4 * NOISE_SIZE.pow(3) as u32).map(|index| (scatter(index).x * 256.0) as u8).collect();
    let (size, format) = (NOISE_SIZE, Gl::RGBA);
    Unit::Noise.create(gl, Gl::LINEAR)?;
    gl.tex_image_3d_with_opt_u8_array(
        Gl::TEXTURE_3D,
        0,
        Gl::RGBA8 as i32,
        size,
        size,
        size,
        0,
        format,
        Gl::UNSIGNED_BYTE,
        Some(&texels),
    )
    .ok()
}
