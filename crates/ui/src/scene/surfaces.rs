//! Bakes the ground and clouds of planets as they come near, so that a frame only has to look them up.

use glam::Vec3;
use model::look::{BodyLook, Surface};

use super::gl::{Cube, Gl, Program, linear, scatter};
use super::shaders::shader;

/// Texels along a face, for a speck and for a globe. Both are baked within a frame.
const SIZES: [i32; 2] = [96, 384];
/// For a planet that fills the view. It takes 33 MB and is baked a tile a frame, so only two planets have it at once.
const FINEST: i32 = 1024;
const MOST_FINE: usize = 2;
const TILES_ACROSS: i32 = 4;
/// Enough for a view and its inset.
const MOST_KEPT: usize = 12;
/// Relief is baked with its shading, which looks wrong once the light has moved by more than this cosine.
const SAME_LIGHT: f32 = 0.85;

struct Map {
    look: BodyLook,
    light: Vec3,
    cube: Cube,
    /// A finer cube, and the next of its tiles to paint.
    refining: Option<(Cube, i32)>,
    idle_frames: u8,
}

impl Map {
    fn suits(&self, look: BodyLook, light: Vec3) -> bool {
        self.look == look && self.light.dot(light) > SAME_LIGHT
    }

    fn is_fine(&self) -> bool {
        self.refining.is_some() || self.cube.size == FINEST
    }

    fn delete(self, gl: &Gl) {
        gl.delete_texture(Some(&self.cube.texture));
        gl.delete_texture(self.refining.as_ref().map(|(cube, _)| &cube.texture));
    }
}

pub struct Surfaces {
    gl: Gl,
    /// Built on first use, as most systems need only a few.
    painters: Vec<(Surface, Program)>,
    /// The most recently seen is last.
    maps: Vec<Map>,
}

impl Surfaces {
    pub fn new(gl: &Gl) -> Self {
        Self { gl: gl.clone(), painters: Vec::new(), maps: Vec::new() }
    }

    pub fn find(&self, look: BodyLook, light: Vec3) -> Option<&Cube> {
        self.maps.iter().rfind(|map| map.suits(look, light)).map(|map| &map.cube)
    }

    /// Works toward a map that suits a planet of this radius in pixels, lit from this direction in its own frame.
    pub fn prepare(&mut self, look: BodyLook, light: Vec3, pixels: f32) -> Option<()> {
        let gl = &self.gl.clone();
        let size = SIZES[usize::from(pixels > SIZES[0] as f32 / 2.0)];
        let known = self.maps.iter().rposition(|map| map.suits(look, light)).map(|index| self.maps.remove(index));
        let mut map = match known {
            Some(map) if map.cube.size >= size => map,
            coarse => {
                coarse.into_iter().for_each(|map| map.delete(gl));
                let cube = Cube::new(gl, size)?;
                cube.paint_all(self.painter(look, light)?);
                Map { look, light, cube, refining: None, idle_frames: 0 }
            }
        };
        if let Some((cube, tile)) = map.refining.take() {
            cube.paint(self.painter(look, map.light)?, tile, TILES_ACROSS);
            if tile + 1 < 6 * TILES_ACROSS * TILES_ACROSS {
                map.refining = Some((cube, tile + 1));
            } else {
                gl.delete_texture(Some(&std::mem::replace(&mut map.cube, cube).texture));
            }
        } else if !map.is_fine() && pixels > SIZES[1] as f32 / 2.0 && self.make_room_for_fine() {
            map.refining = Some((Cube::new(gl, FINEST)?, 0));
        }
        self.maps.push(Map { idle_frames: 0, ..map });
        Some(())
    }

    /// Call between frames. Forgets the maps that have gone longest unseen.
    pub fn tidy(&mut self) {
        let excess = self.maps.len().saturating_sub(MOST_KEPT);
        self.maps.drain(..excess).for_each(|map| map.delete(&self.gl));
        for map in &mut self.maps {
            map.idle_frames = map.idle_frames.saturating_add(1);
        }
    }

    /// Never takes from a planet that is still in view, or three large ones would bake in turn for ever.
    fn make_room_for_fine(&mut self) -> bool {
        if self.maps.iter().filter(|map| map.is_fine()).count() < MOST_FINE {
            return true;
        }
        let unseen = self.maps.iter().position(|map| map.is_fine() && map.idle_frames > 1);
        unseen.map(|index| self.maps.remove(index).delete(&self.gl)).is_some()
    }

    fn painter(&mut self, look: BodyLook, light: Vec3) -> Option<&Program> {
        if !self.painters.iter().any(|(surface, _)| *surface == look.surface) {
            let variant = match look.surface {
                Surface::Terran => "#define TERRAN",
                Surface::Ocean => "#define OCEAN",
                Surface::Desert => "#define DESERT",
                Surface::Ice => "#define ICE",
                Surface::Lava => "#define LAVA",
                Surface::GasGiant => "#define GAS_GIANT",
                Surface::IceGiant => "#define ICE_GIANT",
                Surface::Barren | Surface::Star => "#define BARREN",
            };
            let sources = [variant, shader("cube"), shader("surface")];
            self.painters.push((look.surface, Program::new(&self.gl, &sources)?));
        }
        let (_, program) = self.painters.iter().find(|(surface, _)| *surface == look.surface)?;
        program.start().set("seed", scatter(look.seed).as_ref()).set("tint", linear(look.colour).as_ref());
        Some(program.set("light", light.as_ref()))
    }
}
