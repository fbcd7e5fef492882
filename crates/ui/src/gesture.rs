//! Taps, drags and pinches on a canvas, by finger or mouse alike.

use glam::DVec2;
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, MouseEvent, PointerEvent};

/// A press that moves less than this many pixels is a tap.
const SLOP: f64 = 7.0;

/// Points are in a painter's units from the canvas's top left.
#[derive(Clone, Copy)]
pub enum Gesture {
    Tap(DVec2),
    /// A drag has begun, from this point.
    Grab(DVec2),
    Drag {
        to: DVec2,
        by: DVec2,
    },
    Release,
    /// A right-click or a long press.
    Menu(DVec2),
    /// Above 1 is closer.
    Zoom {
        factor: f64,
        about: DVec2,
    },
}

/// Where a pointer is within the element that listens to it, and that element's box.
pub fn locate(event: &MouseEvent) -> Option<(DVec2, DomRect)> {
    let bounds = event.current_target()?.dyn_into::<Element>().ok()?.get_bounding_client_rect();
    Some((DVec2::new(f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top()), bounds))
}

fn on_canvas(event: &MouseEvent) -> Option<DVec2> {
    Some(locate(event)?.0 / crate::page::zoom())
}

/// Keeps a pointer's events coming to the listening element after it has left it.
pub fn capture(event: &PointerEvent) {
    event.current_target().map(|target| target.unchecked_into::<Element>().set_pointer_capture(event.pointer_id()));
}

#[derive(Default)]
struct Fingers {
    down: Vec<(i32, DVec2)>,
    dragging: bool,
    pinched: bool,
}

impl Fingers {
    fn moved(&mut self, pointer: i32, to: DVec2) -> Vec<Gesture> {
        let Some(index) = self.down.iter().position(|(id, _)| *id == pointer) else { return Vec::new() };
        let from = self.down[index].1;
        let gestures = match self.down.iter().find(|(id, _)| *id != pointer) {
            Some(&(_, other)) => {
                vec![Gesture::Zoom {
                    factor: to.distance(other).max(SLOP) / from.distance(other).max(SLOP),
                    about: other,
                }]
            }
            None if self.pinched => Vec::new(),
            None if self.dragging => vec![Gesture::Drag { to, by: to - from }],
            None if from.distance(to) < SLOP => return Vec::new(),
            None => {
                self.dragging = true;
                vec![Gesture::Grab(from), Gesture::Drag { to, by: to - from }]
            }
        };
        self.down[index].1 = to;
        gestures
    }

    fn lifted(&mut self, pointer: i32, cancelled: bool) -> Option<Gesture> {
        let (_, at) = self.down.remove(self.down.iter().position(|(id, _)| *id == pointer)?);
        let Self { dragging, pinched, .. } = if self.down.is_empty() { std::mem::take(self) } else { return None };
        if dragging { Some(Gesture::Release) } else { (!pinched && !cancelled).then_some(Gesture::Tap(at)) }
    }
}

/// A canvas that fills its parent and reports what is done to it.
#[component]
pub fn Surface(
    node_ref: NodeRef<html::Canvas>,
    label: &'static str,
    #[prop(into)] on_gesture: Callback<Gesture>,
) -> impl IntoView {
    let fingers = StoredValue::new(Fingers::default());
    let down = move |event: PointerEvent| {
        let Some(at) = on_canvas(&event).filter(|_| event.button() == 0) else { return };
        capture(&event);
        fingers.update_value(|fingers| {
            fingers.pinched |= !fingers.down.is_empty();
            fingers.down.push((event.pointer_id(), at));
        });
    };
    let moved = move |event: PointerEvent| {
        let gestures =
            on_canvas(&event).and_then(|to| fingers.try_update_value(|all| all.moved(event.pointer_id(), to)));
        gestures.into_iter().flatten().for_each(|gesture| on_gesture.run(gesture));
    };
    let lifted = move |event: PointerEvent| {
        let gesture = fingers.try_update_value(|all| all.lifted(event.pointer_id(), event.type_() == "pointercancel"));
        gesture.flatten().into_iter().for_each(|gesture| on_gesture.run(gesture));
    };
    let menu = move |event: MouseEvent| {
        event.prevent_default();
        fingers.set_value(Fingers::default());
        on_canvas(&event).into_iter().for_each(|at| on_gesture.run(Gesture::Menu(at)));
    };
    let wheel = move |event: ev::WheelEvent| {
        event.prevent_default();
        // Some browsers count in lines, and a touchpad's pinch comes as a fine wheel with the control key.
        let pixels = event.delta_y()
            * if event.delta_mode() != 0 {
                33.0
            } else if event.ctrl_key() {
                4.0
            } else {
                1.0
            };
        if let Some(about) = on_canvas(&event) {
            on_gesture.run(Gesture::Zoom { factor: (-pixels.clamp(-400.0, 400.0) / 250.0).exp(), about });
        }
    };
    view! {
        <canvas node_ref=node_ref class="surface" role="img" aria-label=label
            on:pointerdown=down on:pointermove=moved on:pointerup=lifted on:pointercancel=lifted on:wheel=wheel
            on:contextmenu=menu />
    }
}
