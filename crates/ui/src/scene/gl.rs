//! A thin layer over WebGL. Whatever returns `None` here does so because the context is lost or unusable.

use glam::Vec3;
use js_sys::Float32Array;
use model::look::Colour;
pub use web_sys::WebGl2RenderingContext as Gl;
use web_sys::{WebGlBuffer, WebGlProgram, WebGlTexture, WebGlUniformLocation};

use super::camera::View;
use super::shaders::shader;

/// No shader reads two textures of one kind, so each kind keeps a texture unit to itself.
#[derive(Clone, Copy)]
pub enum Unit {
    Noise,
    Cube,
    Plating,
    Shadow,
}

impl Unit {
    fn of_sampler(kind: u32) -> Option<Self> {
        match kind {
            Gl::SAMPLER_3D => Some(Self::Noise),
            Gl::SAMPLER_CUBE => Some(Self::Cube),
            Gl::SAMPLER_2D => Some(Self::Plating),
            Gl::SAMPLER_2D_SHADOW => Some(Self::Shadow),
            _ => None,
        }
    }

    pub fn bind(self, gl: &Gl, texture: &WebGlTexture) -> u32 {
        let target = match self {
            Self::Noise => Gl::TEXTURE_3D,
            Self::Cube => Gl::TEXTURE_CUBE_MAP,
            Self::Plating | Self::Shadow => Gl::TEXTURE_2D,
        };
        gl.active_texture(Gl::TEXTURE0 + self as u32);
        gl.bind_texture(target, Some(texture));
        target
    }

    /// Makes and binds a smoothly filtered texture that has no storage yet.
    pub fn create(self, gl: &Gl, shrink_filter: u32) -> Option<WebGlTexture> {
        let texture = gl.create_texture()?;
        gl.tex_parameteri(self.bind(gl, &texture), Gl::TEXTURE_MIN_FILTER, shrink_filter as i32);
        Some(texture)
    }
}

/// A linked pair of shaders.
pub struct Program {
    gl: Gl,
    program: WebGlProgram,
    uniforms: Vec<(String, u32, WebGlUniformLocation)>,
}

impl Program {
    /// The sources, joined, hold both stages; `VERTEX` is defined for the first.
    pub fn new(gl: &Gl, sources: &[&str]) -> Option<Self> {
        let program = gl.create_program()?;
        let source = [shader("prelude"), &sources.join("\n")].concat();
        let mut log = String::new();
        for (stage, name) in [(Gl::VERTEX_SHADER, "VERTEX"), (Gl::FRAGMENT_SHADER, "FRAGMENT")] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(&shader, &format!("#version 300 es\n#define {name}\n{source}"));
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
            log.extend(gl.get_shader_info_log(&shader));
        }
        gl.link_program(&program);
        if gl.get_program_parameter(&program, Gl::LINK_STATUS).is_falsy() {
            log.extend(gl.get_program_info_log(&program));
            debug_assert!(gl.is_context_lost(), "a shader does not build: {log}");
            return None;
        }
        gl.use_program(Some(&program));
        let mut uniforms = Vec::new();
        for index in 0..gl.get_program_parameter(&program, Gl::ACTIVE_UNIFORMS).as_f64()? as u32 {
            let uniform = gl.get_active_uniform(&program, index)?;
            let location = gl.get_uniform_location(&program, &uniform.name())?;
            match Unit::of_sampler(uniform.type_()) {
                Some(unit) => gl.uniform1i(Some(&location), unit as i32),
                None => uniforms.push((uniform.name(), uniform.type_(), location)),
            }
        }
        Some(Self { gl: gl.clone(), program, uniforms })
    }

    pub fn start(&self) -> &Self {
        self.gl.use_program(Some(&self.program));
        self
    }

    /// Starts the program with the uniforms that the prelude declares.
    pub fn start_in(&self, view: &View) -> &Self {
        self.start()
            .set("lens", view.lens().as_ref())
            .set("viewSize", view.size.as_ref())
            .set("worldToView", view.matrix().as_ref())
            .set("seconds", &[view.seconds])
    }

    /// Sets a uniform, unless the compiler found it unused.
    pub fn set(&self, name: &str, values: &[f32]) -> &Self {
        if let Some((_, kind, location)) = self.uniforms.iter().find(|(known, ..)| known == name) {
            let (gl, location) = (&self.gl, Some(location));
            match *kind {
                Gl::FLOAT_MAT3 => gl.uniform_matrix3fv_with_f32_array(location, false, values),
                Gl::FLOAT_VEC3 => gl.uniform3fv_with_f32_array(location, values),
                Gl::FLOAT_VEC2 => gl.uniform2fv_with_f32_array(location, values),
                _ => gl.uniform1fv_with_f32_array(location, values),
            }
        }
        self
    }

    /// Draws vertices that the shader works out from their numbers alone.
    pub fn draw(&self, mode: u32, vertices: i32) {
        self.gl.bind_vertex_array(None);
        self.gl.draw_arrays(mode, 0, vertices);
    }

    /// Draws the one triangle that covers the viewport.
    pub fn cover(&self) {
        self.draw(Gl::TRIANGLES, 3);
    }
}

/// Sends what `paint` draws to a texture. The caller sets the viewport.
pub fn paint_into(gl: &Gl, texture: &WebGlTexture, attachment: u32, target: u32, paint: impl FnOnce()) {
    let framebuffer = gl.create_framebuffer();
    gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.as_ref());
    gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, attachment, target, Some(texture), 0);
    paint();
    gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
    gl.delete_framebuffer(framebuffer.as_ref());
}

/// A texture that surrounds a point, painted by a program built on `cube.glsl`.
pub struct Cube {
    pub texture: WebGlTexture,
    pub size: i32,
}

impl Cube {
    pub fn new(gl: &Gl, size: i32) -> Option<Self> {
        let texture = Unit::Cube.create(gl, Gl::LINEAR_MIPMAP_NEAREST)?;
        gl.tex_storage_2d(Gl::TEXTURE_CUBE_MAP, size.ilog2() as i32 + 1, Gl::RGBA8, size, size);
        Some(Self { texture, size })
    }

    /// Paints one of the `across` by `across` tiles of each of the six faces, which are numbered face by face.
    /// The cube is ready once the last is painted.
    pub fn paint(&self, program: &Program, tile: i32, across: i32) {
        let (gl, side) = (&program.gl, self.size / across);
        let face = tile / (across * across);
        program.set("face", &[face as f32]).set("faceSize", &[self.size as f32]);
        gl.viewport(tile % across * side, tile / across % across * side, side, side);
        let target = Gl::TEXTURE_CUBE_MAP_POSITIVE_X + face as u32;
        paint_into(gl, &self.texture, Gl::COLOR_ATTACHMENT0, target, || program.cover());
        if tile + 1 == 6 * across * across {
            gl.generate_mipmap(Unit::Cube.bind(gl, &self.texture));
        }
    }

    pub fn paint_all(&self, program: &Program) {
        (0..6).for_each(|face| self.paint(program, face, 1));
    }
}

/// Fills a buffer with records made of `vec4`s, and leaves it bound.
pub fn upload<const N: usize>(gl: &Gl, buffer: &WebGlBuffer, records: &[[[f32; 4]; N]], usage: u32) {
    let numbers = Float32Array::from(records.as_flattened().as_flattened());
    gl.bind_buffer(Gl::ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &numbers, usage);
}

/// How often the shader moves on to the next record.
#[derive(Clone, Copy)]
pub enum Per {
    Vertex,
    Instance,
}

/// Feeds a run of attributes from the bound buffer's records, skipping the first few.
pub fn feed(gl: &Gl, locations: std::ops::Range<u32>, per: Per, skip: usize) {
    const VEC4: i32 = 16;
    let stride = locations.len() as i32 * VEC4;
    for (location, field) in locations.zip(0..) {
        gl.enable_vertex_attrib_array(location);
        gl.vertex_attrib_pointer_with_i32(location, 4, Gl::FLOAT, false, stride, skip as i32 * stride + field * VEC4);
        gl.vertex_attrib_divisor(location, per as u32);
    }
}

/// A colour as an amount of light. Shaders undo this with a square root, which is cheaper than true sRGB.
pub fn linear(Colour(channels): Colour) -> Vec3 {
    let colour = Vec3::from(channels.map(f32::from)) / 255.0;
    colour * colour
}

/// Three numbers from 0 to 1 that depend only on the seed.
pub fn scatter(seed: u32) -> Vec3 {
    Vec3::from([0x9e37_79b9_u32, 0x7f4a_7c15, 0x2545_f491].map(|salt| {
        let mixed = seed.wrapping_add(salt).wrapping_mul(0x85eb_ca6b);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35);
        ((mixed ^ (mixed >> 13)).wrapping_mul(0x27d4_eb2f) >> 8) as f32 / (1 << 24) as f32
    }))
}
