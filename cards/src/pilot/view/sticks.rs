//! All six axes, from two sticks, four buttons and the keyboard.

use glam::Vec2;
use icondata_lu::{LuChevronsDown, LuChevronsUp, LuRotateCcw, LuRotateCw};
use leptos::prelude::*;
use live::browser::Link;
use model::{
    helm::{HelmCommand, Sticks},
    value::Axis,
};
use ui::widgets::{HoldButton, Stick};

/// The keys that push each axis down and up, in the order of the fields of [`Sticks`].
pub const STICK_KEYS: [[&str; 2]; 6] = [
    ["ArrowLeft", "ArrowRight"],
    ["ArrowDown", "ArrowUp"],
    ["KeyQ", "KeyE"],
    ["KeyA", "KeyD"],
    ["KeyF", "KeyR"],
    ["KeyG", "KeyT"],
];

/// Written as a [`model::command::CrewCommand`] is, without the download that knows how to write them all.
#[derive(serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Held {
    Helm(HelmCommand),
}

#[component]
pub fn Steering(keys: ReadSignal<Vec<String>>) -> impl IntoView {
    let [turn, slide] = [(); 2].map(|()| RwSignal::new(Vec2::ZERO));
    let [roll, surge] = [(); 2].map(|()| RwSignal::new(0.0));
    let axes = Memo::new(move |_| {
        let (turn, slide, keys) = (turn.get(), slide.get(), keys.read());
        let touched = [turn.x, turn.y, roll.get(), slide.x, slide.y, surge.get()];
        let key = |code: &str| f32::from(keys.iter().any(|held| held == code));
        std::array::from_fn::<_, 6, _>(|axis| {
            (touched[axis] + key(STICK_KEYS[axis][1]) - key(STICK_KEYS[axis][0])).clamp(-1.0, 1.0)
        })
    });

    let link = Link::expect();
    let hold = move |axes: [f32; 6]| {
        // Gentle near the middle for aiming, and in hundredths so that a resting finger sends nothing new.
        let shaped = |push: f32| Axis::clamped((push * (0.35 + 0.65 * push.abs()) * 100.0).round() / 100.0);
        let [yaw, pitch, roll, right, up, forward] = axes.map(shaped);
        let sticks = Sticks { yaw, pitch, roll, right, up, forward };
        link.hold("sticks", &Held::Helm(HelmCommand::Steer(sticks)), sticks != Sticks::default());
    };
    Effect::watch(move || axes.get(), move |axes, _, _| hold(*axes), false);
    on_cleanup(move || hold([0.0; 6]));

    let pair = move |first: usize| Signal::derive(move || Vec2::from_slice(&axes.get()[first..]));
    let one = move |axis: usize| Signal::derive(move || axes.get()[axis]);
    view! {
        <div class="pilot-thrusters">
            <Stick label="Slide" held=slide shown=pair(3) />
            <HoldButton icon=LuChevronsUp label="Nudge forward" held=surge value=1.0 shown=one(5) />
            <HoldButton icon=LuChevronsDown label="Nudge back" held=surge value=-1.0 shown=one(5) />
        </div>
        <div class="pilot-steering">
            <HoldButton icon=LuRotateCcw label="Roll left" held=roll value=-1.0 shown=one(2) />
            <span class="caption">"Roll"</span>
            <HoldButton icon=LuRotateCw label="Roll right" held=roll value=1.0 shown=one(2) />
            <Stick label="Steer" held=turn shown=pair(0) />
        </div>
        <p class="pilot-keys hint">
            <kbd>"Arrows"</kbd>" steer "<kbd>"W S"</kbd>" impulse "<kbd>"0–5"</kbd>" warp "<kbd>"X"</kbd>" stop"<br />
            <kbd>"Q E"</kbd>" roll "<kbd>"A D R F"</kbd>" slide "<kbd>"T G"</kbd>" nudge"
        </p>
    }
}
