//! Spots of light laid over the picture: far bodies, far ships, lens flare and clouds.

use glam::{Vec2, Vec3};
use web_sys::{WebGlBuffer, WebGlVertexArrayObject};

use super::{
    camera::View,
    gl::{self, Gl, Per, Program},
    shaders::shader,
};

/// The attributes that `sprite.glsl` describes. Places and sizes are in pixels, from the middle of the view.
type Record = [[f32; 4]; 2];

#[derive(Clone, Copy)]
enum Kind {
    Point,
    Glare,
    Ghost,
    Haze,
    Cloud,
}

pub struct Sprite(Record);

impl Sprite {
    fn new(kind: Kind, place: Vec2, reach: Vec2, colour: Vec3) -> Self {
        Self([[place.x, place.y, reach.x, reach.y], colour.extend(kind as u8 as f32).into()])
    }

    pub fn point(place: Vec2, radius: f32, colour: Vec3) -> Self {
        Self::new(Kind::Point, place, Vec2::splat(radius * 3.0), colour)
    }

    pub fn haze(place: Vec2, radius: f32, colour: Vec3) -> Self {
        Self::new(Kind::Haze, place, Vec2::splat(radius), colour)
    }

    /// `variety`, from 0 to 1, chooses its wisps.
    pub fn cloud(place: Vec2, radius: f32, colour: Vec3, variety: f32) -> Self {
        let mut sprite = Self::new(Kind::Cloud, place, Vec2::splat(radius), colour);
        sprite.0[1][3] += variety;
        sprite
    }

    /// What a bright light does in a lens: glare, a level streak, and ghosts on a line through the middle.
    pub fn flare(view: &View, place: Vec2, colour: Vec3) -> impl Iterator<Item = Self> {
        let height = view.size.y;
        let ghosts = [
            (0.55, 0.022, [0.9, 0.6, 0.3]),
            (0.25, 0.05, [0.2, 0.5, 0.4]),
            (-0.3, 0.03, [0.3, 0.6, 1.0]),
            (-0.55, 0.075, [0.35, 0.25, 0.6]),
            (-1.0, 0.13, [0.12, 0.25, 0.4]),
        ];
        let ghosts = ghosts.into_iter().map(move |(along, size, tint)| {
            Self::new(Kind::Ghost, place * along, Vec2::splat(size * height), colour * Vec3::from(tint) * 0.1)
        });
        ghosts.chain([
            Self::new(Kind::Glare, place, Vec2::splat(0.48 * height), colour),
            Self::new(Kind::Point, place, Vec2::new(1.2, 0.011) * height, colour * Vec3::new(0.25, 0.4, 0.75)),
        ])
    }
}

pub struct SpritePass {
    gl: Gl,
    program: Program,
    array: WebGlVertexArrayObject,
    buffer: WebGlBuffer,
}

impl SpritePass {
    pub fn new(gl: &Gl) -> Option<Self> {
        let program = Program::new(gl, &[shader("sprite")])?;
        Some(Self { gl: gl.clone(), program, array: gl.create_vertex_array()?, buffer: gl.create_buffer()? })
    }

    pub fn draw(&self, view: &View, sprites: Vec<Sprite>) {
        let records: Vec<Record> = sprites.into_iter().map(|Sprite(record)| record).collect();
        if records.is_empty() {
            return;
        }
        self.program.start_in(view);
        self.gl.bind_vertex_array(Some(&self.array));
        gl::upload(&self.gl, &self.buffer, &records, Gl::STREAM_DRAW);
        gl::feed(&self.gl, 0..2, Per::Instance, 0);
        self.gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, records.len() as i32);
    }
}
