//! An upright lever that stays where it is put.

use std::time::Duration;

use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use crate::{
    frames::css_number,
    gesture::{capture, locate},
    sound::{self, Cue},
};

/// How long the handle stays where it was let go, waiting for the server to agree.
const SETTLING: Duration = Duration::from_millis(600);

/// `marks` name the notches from the bottom up, and a position counts notches from the lowest.
#[component]
pub fn Lever(
    label: &'static str,
    marks: &'static [&'static str],
    /// The notch at which the fill starts.
    #[prop(optional)]
    rest: f64,
    /// How many positions there are from one notch to the next.
    #[prop(default = 1.0)]
    fineness: f64,
    #[prop(into)] position: Signal<f64>,
    /// What the handle reads at a position.
    describe: fn(f64) -> String,
    #[prop(into)] on_move: Callback<f64>,
    /// A bar beside the track, whose level an animation loop sets.
    gauge: NodeRef<html::Div>,
) -> impl IntoView {
    let top = (marks.len() - 1) as f64;
    let (hand, finger, moves) = (RwSignal::new(None), RwSignal::new(None), StoredValue::new(0u32));
    let shown = move || hand.get().unwrap_or_else(|| position.get());
    let reading = move || describe(shown());
    let put = move |wanted: f64| {
        let (before, mut to) = (untrack(shown), ((wanted * fineness).round() / fineness).clamp(0.0, top));
        // A detent, so that rest is easy to find without looking.
        to = if (wanted - rest).abs() < 0.3 { rest } else { to };
        if to != before {
            if to.floor() != before.floor() || to == rest {
                sound::play(Cue::Notch);
            }
            hand.set(Some(to));
            on_move.run(to);
        }
    };
    let let_go = move || {
        finger.set(None);
        moves.update_value(|count| *count += 1);
        let this = moves.get_value();
        let is_last = move || moves.try_get_value() == Some(this) && finger.get_untracked().is_none();
        set_timeout(move || _ = is_last().then(|| hand.set(None)), SETTLING);
    };
    // Once the server agrees, or something else moves the lever, the hand no longer counts.
    Effect::new(move || _ = (position.get(), finger.get_untracked().is_none().then(|| hand.set(None))));
    let drag = move |event: PointerEvent| {
        if let Some((at, bounds)) = locate(&event).filter(|_| finger.get_untracked() == Some(event.pointer_id())) {
            // The notches are in the middles of equal rows.
            put((1.0 - at.y / bounds.height()) * (top + 1.0) - 0.5);
        }
    };
    let grab = move |event: PointerEvent| {
        capture(&event);
        finger.set(Some(event.pointer_id()));
        drag(event);
    };
    let key = move |event: KeyboardEvent| {
        let step = [("PageUp", 1.0), ("PageDown", -1.0), ("Home", -top), ("End", top)]
            .into_iter()
            .find(|(key, _)| *key == event.key());
        if let Some((_, step)) = step {
            event.prevent_default();
            put(untrack(shown).round() + step);
            let_go();
        }
    };
    let share = move |notch: f64| css_number((notch + 0.5) / (top + 1.0));
    view! {
        <div class="lever">
            <span class="caption">{label}</span>
            <div class="lever-track" role="slider" tabindex="0" aria-label=label aria-orientation="vertical"
                aria-valuemin="0" aria-valuemax=marks.len() - 1 aria-valuenow=move || shown().round() as usize aria-valuetext=reading
                class:held=move || finger.get().is_some()
                style=("--at", move || share(shown())) style=("--rest", share(rest)) style=("--top", share(top))
                on:pointerdown=grab on:pointermove=drag on:lostpointercapture=move |_: PointerEvent| let_go() on:keydown=key>
                <div class="lever-fill" />
                <div class="lever-gauge" node_ref=gauge />
                {marks.iter().rev().map(|mark| view! { <span class="lever-mark">{*mark}</span> }).collect_view()}
                <div class="lever-handle">{reading}</div>
            </div>
        </div>
    }
}
