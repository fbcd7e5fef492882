//! Draws ships: hulls, the shadows they cast on themselves, and their lights.

use glam::{DVec3, Mat3, Quat, Vec3};
use js_sys::Uint32Array;
use web_sys::{WebGlBuffer, WebGlTexture, WebGlVertexArrayObject};

use super::{
    SceneShip,
    bodies::Bodies,
    camera::{Light, View},
    depth::{self, Extent},
    gl::{self, Gl, Per, Program, Unit, linear},
    mesh::{Mesh, Vertex},
    shaders::shader,
    sprites::Sprite,
};

/// A ship shorter than this many pixels is only a glint, which fades out by twice the size.
const SMALLEST_MESH: f32 = 5.0;
/// How far the longest plume reaches beyond the hull, in ship lengths.
const PLUME_REACH: f32 = 1.0;
/// A camera within this many ship lengths of a ship's centre is aboard, and sees out through the hull.
const ABOARD: f64 = 0.05;
/// The largest ships in a view get a shadow map each: in a chase, the player's and its target.
const SHADOWS: usize = 2;
const SHADOW_SIZE: i32 = 1024;
/// Shadows on a ship shorter than this many pixels would not be seen.
const SMALLEST_SHADOWED: f32 = 100.0;
const PLATING_SIZE: i32 = 512;
/// Each shape costs two draw calls, so when a view holds more than this the smallest ships become glints.
const MOST_SHAPES: usize = 9;
/// About a million triangles, which a tablet can draw at full rate. Again the smallest become glints.
const MOST_MESHES: usize = 250;

/// The attributes that `instance.glsl` describes.
type Instance = [[f32; 4]; 6];

/// A mesh on the graphics card.
struct Model {
    array: WebGlVertexArrayObject,
    buffers: [WebGlBuffer; 2],
    hull_quads: i32,
    glow_quads: i32,
    radius: f32,
}

impl Model {
    fn new(gl: &Gl, mesh: &Mesh) -> Option<Self> {
        let (array, buffers) = (gl.create_vertex_array()?, [gl.create_buffer()?, gl.create_buffer()?]);
        let vertices: Vec<Vertex> = [&mesh.hull[..], &mesh.glows].concat();
        let quads = (0..vertices.len() as u32).step_by(4);
        let indices: Vec<u32> = quads.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner)).collect();
        gl.bind_vertex_array(Some(&array));
        gl::upload(gl, &buffers[0], &vertices, Gl::STATIC_DRAW);
        gl::feed(gl, 0..3, Per::Vertex, 0);
        gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, Some(&buffers[1]));
        let indices = Uint32Array::from(&indices[..]);
        gl.buffer_data_with_array_buffer_view(Gl::ELEMENT_ARRAY_BUFFER, &indices, Gl::STATIC_DRAW);
        let [hull_quads, glow_quads] = [&mesh.hull, &mesh.glows].map(|vertices| vertices.len() as i32 / 4);
        Some(Self { array, buffers, hull_quads, glow_quads, radius: mesh.radius })
    }
}

/// A run of instances that share a shape.
struct Batch {
    shape: usize,
    first: usize,
    count: usize,
}

/// A ship large enough to be drawn in full.
struct Sighting<'a> {
    ship: &'a SceneShip,
    centre: DVec3,
    pixels: f32,
    shadow: Option<usize>,
}

/// The ships of one view, ready to draw.
pub struct Fleet {
    batches: Vec<Batch>,
    light: Light,
}

pub struct ShipPass {
    gl: Gl,
    hull: Program,
    glow: Program,
    shadow: Program,
    shadow_maps: WebGlTexture,
    instances: WebGlBuffer,
    models: Vec<Model>,
}

impl ShipPass {
    pub fn new(gl: &Gl) -> Option<Self> {
        bake_plating(gl)?;
        let shadow_maps = Unit::Shadow.create(gl, Gl::LINEAR)?;
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::DEPTH_COMPONENT16, SHADOW_SIZE * SHADOWS as i32, SHADOW_SIZE);
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_COMPARE_MODE, Gl::COMPARE_REF_TO_TEXTURE as i32);
        let shadows = format!("const float SHADOWS = {SHADOWS}.0;");
        let program = |source| Program::new(gl, &[&shadows, shader("instance"), source]);
        Some(Self {
            gl: gl.clone(),
            hull: program(shader("hull"))?,
            glow: program(shader("glow"))?,
            shadow: program(shader("shadow"))?,
            shadow_maps,
            instances: gl.create_buffer()?,
            models: Vec::new(),
        })
    }

    pub fn set_meshes(&mut self, meshes: &[Mesh]) {
        for model in self.models.drain(..) {
            self.gl.delete_vertex_array(Some(&model.array));
            model.buffers.iter().for_each(|buffer| self.gl.delete_buffer(Some(buffer)));
        }
        self.models.extend(meshes.iter().map_while(|mesh| Model::new(&self.gl, mesh)));
    }

    /// Uploads the ships in view and paints their shadow maps. Those too small to draw are added to `glints`.
    pub fn prepare(&self, view: &View, ships: &[SceneShip], bodies: &Bodies, glints: &mut Vec<Sprite>) -> Fleet {
        let mut sightings = self.sight(view, ships, bodies, glints);
        let light = bodies.light_on_ship(sightings.first().map_or(DVec3::ZERO, |largest| largest.centre));
        for (index, sighting) in sightings.iter_mut().take(SHADOWS).enumerate() {
            sighting.shadow = (sighting.pixels > SMALLEST_SHADOWED).then_some(index);
        }
        sightings.sort_unstable_by(|a, b| self.extent(a).near().total_cmp(&self.extent(b).near()));
        let slices = depth::slices(&sightings.iter().map(|sighting| self.extent(sighting)).collect::<Vec<_>>());

        let (mut instances, mut batches, mut casters) = (Vec::new(), Vec::new(), Vec::new());
        for (shape, model) in self.models.iter().enumerate() {
            let first = instances.len();
            for (sighting, &slice) in sightings.iter().zip(&slices).filter(|(seen, _)| seen.ship.shape == shape) {
                casters.extend(sighting.shadow.map(|_| Batch { shape, first: instances.len(), count: 1 }));
                instances.push(instance(view, sighting, slice, model.radius));
            }
            batches.extend((instances.len() > first).then(|| Batch { shape, first, count: instances.len() - first }));
        }
        gl::upload(&self.gl, &self.instances, &instances, Gl::STREAM_DRAW);
        if !casters.is_empty() {
            self.cast_shadows(&casters, light);
        }
        Fleet { batches, light }
    }

    /// The ships to draw in full, largest first.
    fn sight<'a>(
        &self,
        view: &View,
        ships: &'a [SceneShip],
        bodies: &Bodies,
        glints: &mut Vec<Sprite>,
    ) -> Vec<Sighting<'a>> {
        let mut sightings = Vec::new();
        for ship in ships {
            let (centre, length) = (view.locate(ship.position), f64::from(ship.length));
            let aboard = centre.length() < length * ABOARD;
            if aboard || !view.sees(centre, length * f64::from(1.0 + PLUME_REACH)) || bodies.hide(centre) {
                continue;
            }
            let pixels = view.span(centre, length);
            let drawn = pixels > SMALLEST_MESH && ship.shape < self.models.len();
            if drawn {
                sightings.push(Sighting { ship, centre, pixels, shadow: None });
            }
            let fade = if drawn { 2.0 - pixels / SMALLEST_MESH } else { 1.0 };
            glints.extend(glint(view, ship, centre, fade));
        }
        sightings.sort_unstable_by(|a, b| b.pixels.total_cmp(&a.pixels));
        let (mut shapes, mut count) = (Vec::new(), 0);
        sightings.retain(|&Sighting { ship, centre, .. }| {
            if shapes.len() < MOST_SHAPES && !shapes.contains(&ship.shape) {
                shapes.push(ship.shape);
            }
            let drawn = count < MOST_MESHES && shapes.contains(&ship.shape);
            count += usize::from(drawn);
            glints.extend(glint(view, ship, centre, f32::from(!drawn)));
            drawn
        });
        sightings
    }

    fn extent(&self, &Sighting { ship, centre, .. }: &Sighting) -> Extent {
        Extent { depth: -centre.z, radius: f64::from(ship.length * (self.models[ship.shape].radius + PLUME_REACH)) }
    }

    fn cast_shadows(&self, casters: &[Batch], light: Light) {
        let gl = &self.gl;
        gl.viewport(0, 0, SHADOW_SIZE * SHADOWS as i32, SHADOW_SIZE);
        gl::paint_into(gl, &self.shadow_maps, Gl::DEPTH_ATTACHMENT, Gl::TEXTURE_2D, || {
            gl.clear(Gl::DEPTH_BUFFER_BIT);
            self.shadow.start().set("viewToLight", view_to_light(light).as_ref());
            self.draw_batches(casters, |model| (0, model.hull_quads));
        });
    }

    /// Draws the fleet that was prepared last. `ambient` is the colour of the sky's own light.
    pub fn draw(&self, view: &View, fleet: &Fleet, ambient: Vec3) {
        self.hull
            .start_in(view)
            .set("viewToLight", view_to_light(fleet.light).as_ref())
            .set("lightDirection", fleet.light.direction.as_ref())
            .set("lightColour", fleet.light.colour.as_ref())
            .set("ambient", ambient.as_ref());
        self.draw_batches(&fleet.batches, |model| (0, model.hull_quads));
        self.glow.start_in(view);
        self.gl.depth_mask(false);
        self.draw_batches(&fleet.batches, |model| (model.hull_quads, model.glow_quads));
        self.gl.depth_mask(true);
    }

    /// `quads` picks the first and the number of each model's quads to draw.
    fn draw_batches(&self, batches: &[Batch], quads: fn(&Model) -> (i32, i32)) {
        let (gl, tests) = (&self.gl, [Gl::DEPTH_TEST, Gl::CULL_FACE]);
        tests.into_iter().for_each(|test| gl.enable(test));
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.instances));
        for batch in batches {
            let model = &self.models[batch.shape];
            let (first, count) = quads(model);
            gl.bind_vertex_array(Some(&model.array));
            gl::feed(gl, 3..9, Per::Instance, batch.first);
            let (indices, offset, instances) = (count * 6, first * 6 * size_of::<u32>() as i32, batch.count as i32);
            gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, indices, Gl::UNSIGNED_INT, offset, instances);
        }
        tests.into_iter().for_each(|test| gl.disable(test));
    }
}

fn view_to_light(light: Light) -> Mat3 {
    Mat3::from_quat(Quat::from_rotation_arc(light.direction, Vec3::Z))
}

fn instance(view: &View, sighting: &Sighting, [start, rate, offset]: [f32; 3], radius: f32) -> Instance {
    let SceneShip { rotation, length, livery, thrust, .. } = *sighting.ship;
    // Larger ships have more plates and windows, but not in proportion, or a starbase's would be too fine to see.
    let plating_scale = 5.0 * length.powf(0.4);
    [
        sighting.centre.as_vec3().extend(length).into(),
        (view.turn.as_quat() * rotation).into(),
        linear(livery.hull).extend(plating_scale).into(),
        linear(livery.trim).extend(sighting.shadow.map_or(-1.0, |index| index as f32)).into(),
        linear(livery.glow).extend(thrust.clamp(-1.0, 2.0)).into(),
        [start, rate, offset, radius],
    ]
}

fn glint(view: &View, ship: &SceneShip, centre: DVec3, fade: f32) -> Option<Sprite> {
    let place = view.pixels(centre).filter(|_| fade > 0.0)?;
    // Dims far more slowly than real light, so that a ship can be picked out well before it has a shape.
    let strength = fade * (view.span(centre, f64::from(ship.length)).sqrt().sqrt() - 0.2).clamp(0.0, 1.0);
    Some(Sprite::point(place, view.size.y / 1200.0 + 0.8, (linear(ship.livery.glow) * 0.6 + 0.4) * strength))
}

/// Paints the plates and windows that every hull wears. The texture stays bound to its unit for good.
fn bake_plating(gl: &Gl) -> Option<()> {
    const MOST_ANISOTROPY: u32 = 0x84fe;
    let texture = Unit::Plating.create(gl, Gl::LINEAR_MIPMAP_LINEAR)?;
    gl.tex_storage_2d(Gl::TEXTURE_2D, PLATING_SIZE.ilog2() as i32 + 1, Gl::RGBA8, PLATING_SIZE, PLATING_SIZE);
    // A chase camera sees decks nearly edge on.
    if let Ok(Some(_)) = gl.get_extension("EXT_texture_filter_anisotropic") {
        gl.tex_parameterf(Gl::TEXTURE_2D, MOST_ANISOTROPY, 4.0);
    }
    let program = Program::new(gl, &[shader("plating")])?;
    program.start().set("size", &[PLATING_SIZE as f32]);
    gl.viewport(0, 0, PLATING_SIZE, PLATING_SIZE);
    gl::paint_into(gl, &texture, Gl::COLOR_ATTACHMENT0, Gl::TEXTURE_2D, || program.cover());
    gl.generate_mipmap(Gl::TEXTURE_2D);
    Some(())
}
