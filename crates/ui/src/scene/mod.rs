//! The picture on the viewscreen, drawn with WebGL2.
//!
//! Distances are in kilometres, and stay `f64` until they are relative to the camera. Forward is +Z and up is +Y, so
//! the camera's right is -X.

mod bodies;
mod camera;
mod depth;
mod effects;
mod fields;
mod gl;
mod mesh;
mod motion;
mod renderer;
mod resolution;
mod shaders;
mod ships;
mod sky;
mod sprites;
mod surfaces;

use std::{cell::Cell, rc::Rc};

use glam::{DVec3, Quat, Vec2};
use js_sys::{Function, Reflect};
use model::{
    look::{BodyLook, Livery, Sky},
    shape::Shape,
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, HtmlCanvasElement, WebGlContextAttributes, WebGlPowerPreference};

pub use self::{camera::Camera, fields::SceneField, shaders::fetch_shaders};
use self::{gl::Gl, mesh::Mesh, renderer::Renderer, resolution::Resolution};
use crate::action::{Flash, Torpedo};

const CONTEXT_LOST: &str = "webglcontextlost";

/// The browser cannot draw with WebGL2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoWebGl;

/// A star, planet, moon or rock.
#[derive(Clone, Copy, Debug)]
pub struct SceneBody {
    pub position: DVec3,
    pub radius: f64,
    pub look: BodyLook,
}

/// A ship or station.
#[derive(Clone, Copy, Debug)]
pub struct SceneShip {
    pub position: DVec3,
    pub rotation: Quat,
    pub length: f32,
    /// An index into the list given to [`Scene::set_shapes`]. A ship with no such shape is only a glint.
    pub shape: usize,
    pub livery: Livery,
    /// 0 to 1 at impulse, up to 2 at warp, and -1 for a wreck.
    pub thrust: f32,
}

/// A second view, drawn over the first without dust or warp streaks.
#[derive(Clone, Copy, Debug)]
pub struct Inset {
    pub camera: Camera,
    /// Left, top, width and height, in CSS pixels.
    pub rect: [f32; 4],
}

/// Everything in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Shot<'a> {
    pub camera: Camera,
    pub sky: Sky,
    pub bodies: &'a [SceneBody],
    pub ships: &'a [SceneShip],
    pub fields: &'a [SceneField],
    pub flashes: &'a [Flash],
    pub torpedoes: &'a [Torpedo],
    /// The viewer's, in kilometres a second.
    pub velocity: DVec3,
    /// The strength of the warp streaks, from 0 to 1.
    pub warp: f32,
    /// The wall clock, for animation and frame timing.
    pub seconds: f64,
    /// The flight is paused, so everything holds still.
    pub frozen: bool,
    /// The player has asked for reduced motion.
    pub calm: bool,
    pub inset: Option<Inset>,
}

/// A canvas that shows space. The canvas needs a CSS size of its own, and cannot be reused once this is dropped.
pub struct Scene {
    canvas: HtmlCanvasElement,
    gl: Gl,
    renderer: Renderer,
    /// Kept to upload again after the context is restored.
    meshes: Vec<Mesh>,
    resolution: Resolution,
    last_seconds: Option<f64>,
    /// The renderer's objects belong to a context that has since been lost.
    stale: Rc<Cell<bool>>,
    on_lost: Closure<dyn Fn(Event)>,
}

impl Scene {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Scene, NoWebGl> {
        let options = WebGlContextAttributes::new();
        options.set_alpha(false);
        options.set_power_preference(WebGlPowerPreference::HighPerformance);
        let context = canvas.get_context_with_context_options("webgl2", &options).ok().flatten();
        let gl: Gl = context.and_then(|context| context.dyn_into().ok()).ok_or(NoWebGl)?;
        let renderer = Renderer::new(&gl, &[]).ok_or(NoWebGl)?;
        let stale = Rc::new(Cell::new(false));
        let flag = stale.clone();
        let on_lost = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // Without this the browser never offers the context back.
            event.prevent_default();
            flag.set(true);
        });
        canvas.add_event_listener_with_callback(CONTEXT_LOST, on_lost.as_ref().unchecked_ref()).or(Err(NoWebGl))?;
        let resolution = Resolution::default();
        Ok(Self { canvas, gl, renderer, meshes: Vec::new(), resolution, last_seconds: None, stale, on_lost })
    }

    /// Replaces the models that [`SceneShip::shape`] chooses from. Each must have passed [`Shape::check`].
    pub fn set_shapes(&mut self, shapes: &[Shape]) {
        self.meshes = (0..fields::ROCK_SHAPES as u32).map(fields::rock).chain(shapes.iter().map(Mesh::new)).collect();
        if !self.stale.get() {
            self.renderer.set_meshes(&self.meshes);
        }
    }

    /// Draws a frame, sizing the drawing buffer to suit the canvas and the speed of the device. Does nothing while the
    /// context is lost, and rebuilds everything once it is restored.
    pub fn draw(&mut self, shot: &Shot) {
        let elapsed = shot.seconds - self.last_seconds.replace(shot.seconds).unwrap_or(shot.seconds);
        let css_size = Vec2::new(self.canvas.client_width() as f32, self.canvas.client_height() as f32);
        if self.is_lost() || css_size.min_element() < 1.0 {
            return;
        }
        if self.stale.get() {
            let Some(renderer) = Renderer::new(&self.gl, &self.meshes) else { return };
            self.renderer = renderer;
            self.stale.set(false);
        }
        let pixel_ratio = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio() as f32);
        let density = self.resolution.density(elapsed as f32, css_size, pixel_ratio);
        let size = (css_size * density).ceil().as_uvec2();
        if (self.canvas.width(), self.canvas.height()) != size.into() {
            self.canvas.set_width(size.x);
            self.canvas.set_height(size.y);
        }
        self.renderer.draw(shot, elapsed, size.as_vec2(), density);
    }

    pub fn is_lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    /// Safari allows only 16 contexts, and is slow to collect abandoned ones.
    fn free_context(&self) -> Option<()> {
        let extension = self.gl.get_extension("WEBGL_lose_context").ok()??;
        let lose: Function = Reflect::get(&extension, &"loseContext".into()).ok()?.dyn_into().ok()?;
        lose.call0(&extension).ok().map(drop)
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        _ = self.canvas.remove_event_listener_with_callback(CONTEXT_LOST, self.on_lost.as_ref().unchecked_ref());
        self.free_context();
    }
}
