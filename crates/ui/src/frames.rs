//! The page's one animation loop. Whatever changes many times a second is drawn from here, and never through signals.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Element;

use crate::fault;

/// A longer gap is a hidden tab or a stall, which nothing should glide across.
const LONGEST_STEP: f64 = 0.25;

#[derive(Clone, Copy)]
pub struct Frame {
    pub now_ms: f64,
    /// Seconds since the last frame.
    pub elapsed: f64,
}

impl Frame {
    /// The share of the way to its goal that a gliding value moves in this frame, if it lags by `seconds`.
    pub fn ease(self, seconds: f64) -> f64 {
        1.0 - (-self.elapsed / seconds).exp()
    }
}

struct Drawer {
    id: u32,
    panel: Option<&'static str>,
    draw: RefCell<Box<dyn FnMut(Frame)>>,
}

thread_local! {
    static DRAWERS: RefCell<Vec<Rc<Drawer>>> = const { RefCell::new(Vec::new()) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    /// The time of the last frame, while the loop runs.
    static LAST_MS: Cell<Option<f64>> = const { Cell::new(None) };
    static TURN: Closure<dyn Fn(f64)> = Closure::new(turn);
}

/// Calls `draw` for each frame until the calling component is cleaned up.
pub fn on_frame(draw: impl FnMut(Frame) + 'static) {
    let id = LAST_ID.replace(LAST_ID.get() + 1);
    let drawer = Drawer { id, panel: fault::running(), draw: RefCell::new(Box::new(draw)) };
    DRAWERS.with_borrow_mut(|drawers| drawers.push(Rc::new(drawer)));
    on_cleanup(move || DRAWERS.with_borrow_mut(|drawers| drawers.retain(|drawer| drawer.id != id)));
    if LAST_MS.get().is_none() {
        request(live::browser::now_ms());
    }
}

fn request(last_ms: f64) {
    LAST_MS.set(Some(last_ms));
    let _ = TURN.with(|turn| window().request_animation_frame(turn.as_ref().unchecked_ref()));
}

fn turn(now_ms: f64) {
    let elapsed = ((now_ms - LAST_MS.take().unwrap_or(now_ms)) / 1000.0).clamp(0.0, LONGEST_STEP);
    let drawers = DRAWERS.with_borrow(Vec::clone);
    for drawer in &drawers {
        fault::within(drawer.panel, || untrack(|| drawer.draw.borrow_mut()(Frame { now_ms, elapsed })));
    }
    if !drawers.is_empty() {
        request(now_ms);
    }
}

/// Sets an element's text from the loop, touching the page only if it differs.
pub fn write_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets a custom property, from which an element's style draws it.
pub fn write_property(element: &web_sys::HtmlElement, name: &str, value: f64) {
    let _ = element.style().set_property(name, &css_number(value));
}

/// To three decimal places.
pub fn css_number(value: f64) -> String {
    format!("{}e-3", (value * 1000.0).round() as i64)
}
