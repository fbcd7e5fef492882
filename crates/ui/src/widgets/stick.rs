//! Controls that act only while they are held.

use glam::{DVec2, Vec2};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use super::Icon;
use crate::{
    frames::css_number,
    gesture::{capture, locate},
    sound::{self, Cue},
};

/// The knob's travel, as a share of the stick's width. It matches `.stick-knob`.
const TRAVEL: f64 = 0.34;
const DEAD_ZONE: f64 = 0.08;

/// A stick that springs back. It sets `held`, with right and up positive, and draws its knob at `shown`, so that the
/// keyboard can move it too.
#[component]
pub fn Stick(label: &'static str, held: RwSignal<Vec2>, #[prop(into)] shown: Signal<Vec2>) -> impl IntoView {
    let finger = StoredValue::new(None);
    let drag = move |event: PointerEvent| {
        if let Some((at, bounds)) = locate(&event).filter(|_| finger.get_value() == Some(event.pointer_id())) {
            let offset = (at / DVec2::new(bounds.width(), bounds.height()) - 0.5) / TRAVEL * DVec2::new(1.0, -1.0);
            held.set(if offset.length() < DEAD_ZONE { Vec2::ZERO } else { offset.clamp_length_max(1.0).as_vec2() });
        }
    };
    let grab = move |event: PointerEvent| {
        capture(&event);
        sound::play(Cue::Notch);
        finger.set_value(Some(event.pointer_id()));
        drag(event);
    };
    let release = move |event: PointerEvent| {
        if finger.try_get_value() == Some(Some(event.pointer_id())) {
            finger.set_value(None);
            held.set(Vec2::ZERO);
        }
    };
    view! {
        <div class="stick" role="application" aria-label=label class:held=move || shown.get() != Vec2::ZERO
            style=("--x", move || css_number(shown.get().x.into())) style=("--y", move || css_number(shown.get().y.into()))
            on:pointerdown=grab on:pointermove=drag on:lostpointercapture=release>
            <div class="stick-knob">{label}</div>
        </div>
    }
}

/// Sets `held` to `value` while it is pressed, and lights while `shown` has that sign.
#[component]
pub fn HoldButton(
    icon: icondata_core::Icon,
    label: &'static str,
    held: RwSignal<f32>,
    value: f32,
    #[prop(into)] shown: Signal<f32>,
) -> impl IntoView {
    let press = move |event: PointerEvent| {
        capture(&event);
        held.set(value);
    };
    let release = move || _ = held.try_maybe_update(|held| (*held == value, *held *= f32::from(*held != value)));
    view! {
        <button type="button" class="button square hold" aria-label=label title=label
            aria-pressed=move || (shown.get() * value > 0.0).to_string()
            on:pointerdown=press on:lostpointercapture=move |_: PointerEvent| release()
            on:keydown=move |event: KeyboardEvent| if event.key() == "Enter" { held.set(value) }
            on:keyup=move |event: KeyboardEvent| if event.key() == "Enter" { release() }
            on:blur=move |_| release() on:contextmenu=|event| event.prevent_default()>
            <Icon icon />
        </button>
    }
}
