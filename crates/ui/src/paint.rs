//! Drawing on a 2D canvas in units of [`page::zoom`], with the theme's colours.

use std::f64::consts::TAU;

use glam::DVec2;
use leptos::prelude::window;
use model::chart::Stance;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::page;

/// The largest canvas that an iPad allows.
const MOST_PIXELS: f64 = 4096.0;

/// A colour token of the theme.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Accent,
    Text,
    Dim,
    Ground,
    Friendly,
    Neutral,
    Hostile,
    Unknown,
    Warning,
}

const TOKENS: [&str; 10] = [
    "--accent",
    "--text",
    "--dim",
    "--ground",
    "--friendly",
    "--neutral",
    "--hostile",
    "--unknown",
    "--warning",
    "--font-text",
];

impl From<Stance> for Ink {
    fn from(stance: Stance) -> Self {
        match stance {
            Stance::Friendly => Self::Friendly,
            Stance::Neutral => Self::Neutral,
            Stance::Hostile => Self::Hostile,
            Stance::Unknown => Self::Unknown,
            Stance::Wreck => Self::Dim,
        }
    }
}

/// Kept from frame to frame for one canvas.
#[derive(Default)]
pub struct Easel {
    painter: Option<Painter>,
    themed_ms: f64,
}

pub struct Painter {
    pub context: CanvasRenderingContext2d,
    pub size: DVec2,
    pub zoom: f64,
    tokens: [String; TOKENS.len()],
}

impl Easel {
    /// Fits the canvas to its box and clears it. None while it has no size.
    pub fn begin(&mut self, canvas: &HtmlCanvasElement, now_ms: f64) -> Option<&Painter> {
        let size = DVec2::new(canvas.client_width().into(), canvas.client_height().into());
        if self.painter.as_ref().is_none_or(|painter| (painter.size * painter.zoom).round() != size)
            || now_ms - self.themed_ms > 1000.0
        {
            let zoom = page::zoom();
            let style = window().get_computed_style(canvas).ok()??;
            let tokens = TOKENS.map(|token| style.get_property_value(token).unwrap_or_default());
            self.painter = Some(Painter {
                context: canvas.get_context("2d").ok()??.unchecked_into(),
                size: size / zoom,
                zoom,
                tokens,
            });
            self.themed_ms = now_ms;
        }
        let painter = self.painter.as_ref().filter(|_| size.min_element() >= 1.0)?;
        let density = window().device_pixel_ratio().min(MOST_PIXELS / size.max_element());
        let pixels = (size * density).round().as_uvec2();
        if (canvas.width(), canvas.height()) != pixels.into() {
            canvas.set_width(pixels.x);
            canvas.set_height(pixels.y);
        }
        painter.context.set_transform(density * painter.zoom, 0.0, 0.0, density * painter.zoom, 0.0, 0.0).ok()?;
        painter.context.clear_rect(0.0, 0.0, painter.size.x, painter.size.y);
        painter.context.set_font(&format!("500 14px {}", painter.tokens[TOKENS.len() - 1]));
        painter.context.set_text_baseline("middle");
        painter.context.begin_path();
        Some(painter)
    }
}

/// Shapes add to one path, which `stroke` or `fill` then paints and forgets, so many shapes cost one draw call.
impl Painter {
    pub fn colour(&self, ink: Ink) -> &str {
        &self.tokens[ink as usize]
    }

    pub fn line(&self, from: DVec2, to: DVec2) {
        self.context.move_to(from.x, from.y);
        self.context.line_to(to.x, to.y);
    }

    /// Filling joins the last point to the first by itself. Closing the path would cost time for all that is in it.
    pub fn polyline(&self, points: impl IntoIterator<Item = DVec2>) {
        for (index, point) in points.into_iter().enumerate() {
            if index == 0 { self.context.move_to(point.x, point.y) } else { self.context.line_to(point.x, point.y) }
        }
    }

    pub fn ellipse(&self, centre: DVec2, radii: DVec2) {
        self.context.move_to(centre.x + radii.x, centre.y);
        let _ = self.context.ellipse(centre.x, centre.y, radii.x.abs(), radii.y.abs(), 0.0, 0.0, TAU);
    }

    pub fn circle(&self, centre: DVec2, radius: f64) {
        self.ellipse(centre, DVec2::splat(radius));
    }

    /// The four corners that mark a target.
    pub fn bracket(&self, centre: DVec2, radius: f64) {
        let arm = (radius * 0.4).min(22.0);
        for side in [DVec2::ONE, DVec2::NEG_ONE, DVec2::new(1.0, -1.0), DVec2::new(-1.0, 1.0)] {
            let corner = centre + side * radius;
            self.polyline([corner - DVec2::X * side * arm, corner, corner - DVec2::Y * side * arm]);
        }
    }

    pub fn stroke(&self, ink: Ink, alpha: f64, width: f64) {
        self.context.set_global_alpha(alpha);
        self.context.set_stroke_style_str(self.colour(ink));
        self.context.set_line_width(width);
        self.context.stroke();
        self.context.begin_path();
    }

    pub fn fill(&self, ink: Ink, alpha: f64) {
        self.fill_colour(self.colour(ink), alpha);
    }

    pub fn fill_colour(&self, colour: &str, alpha: f64) {
        self.context.set_fill_style_str(colour);
        self.finish_fill(alpha);
    }

    /// Fills with colours that run from one circle to another.
    pub fn fill_radial(&self, from: (DVec2, f64), to: (DVec2, f64), stops: &[(f32, &str)], alpha: f64) {
        if let Ok(gradient) = self.context.create_radial_gradient(from.0.x, from.0.y, from.1, to.0.x, to.0.y, to.1) {
            stops.iter().for_each(|&(share, colour)| _ = gradient.add_color_stop(share, colour));
            self.context.set_fill_style_canvas_gradient(&gradient);
        }
        self.finish_fill(alpha);
    }

    fn finish_fill(&self, alpha: f64) {
        self.context.set_global_alpha(alpha);
        self.context.fill();
        self.context.begin_path();
    }

    /// Darkens the ground under all that follows in this frame, so that it can be read over a bright picture.
    pub fn cast_shadows(&self) {
        self.context.set_shadow_color(self.colour(Ink::Ground));
        self.context.set_shadow_blur(4.0 * self.zoom);
    }

    /// `align` is `left`, `center` or `right`.
    pub fn text(&self, text: &str, at: DVec2, align: &str, ink: Ink) {
        self.context.set_global_alpha(1.0);
        self.context.set_text_align(align);
        self.context.set_fill_style_str(self.colour(ink));
        let _ = self.context.fill_text(text, at.x, at.y);
    }
}
