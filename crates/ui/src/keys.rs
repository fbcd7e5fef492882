//! The keyboard, for a panel that has the whole screen.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// Offers each key that goes down to `pressed`, by its place on the keyboard (`KeyW`, `Digit1`), until the calling
/// component is cleaned up. Returns the keys that it accepted and that are still held.
pub fn use_keys(pressed: impl Fn(&str) -> bool + 'static) -> ReadSignal<Vec<String>> {
    let (held, set_held) = signal(Vec::<String>::new());
    let down = move |event: KeyboardEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let typing =
            target.is_some_and(|target| matches!(target.closest("input, select, textarea, dialog"), Ok(Some(_))));
        let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !(typing || shortcut || event.default_prevented()) && pressed(&event.code()) {
            event.prevent_default();
            if !held.read_untracked().contains(&event.code()) {
                set_held.write().push(event.code());
            }
        }
    };
    let up = move |event: KeyboardEvent| {
        if held.read_untracked().contains(&event.code()) {
            event.prevent_default();
            set_held.write().retain(|code| *code != event.code());
        }
    };
    let listeners = [
        window_event_listener(ev::keydown, down),
        window_event_listener(ev::keyup, up),
        window_event_listener(ev::blur, move |_| set_held.set(Vec::new())),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    held
}
