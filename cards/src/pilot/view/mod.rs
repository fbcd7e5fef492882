//! The pilot's station: a scope in the middle, engines under the left thumb and steering under the right.

mod autopilot;
mod courses;
mod docking;
mod engines;
mod scope;
mod sticks;

use leptos::prelude::*;
use live::browser::use_request;
use model::{
    helm::{HelmCommand, Levers},
    value::{Axis, WarpFactor},
};
use ui::{keys::use_keys, outbox::Outbox, widgets::Switch};

use self::{
    autopilot::Banner,
    courses::CourseList,
    docking::Guidance,
    engines::Engines,
    scope::{Lens, Scope},
    sticks::{STICK_KEYS, Steering},
};
use super::data::{Controls, Courses, send_helm};

pub const ICON: icondata_core::Icon = icondata_lu::LuNavigation;

/// One press of a throttle key.
const THROTTLE_STEP: f32 = 0.25;

/// What each part of the card needs.
#[derive(Clone, Copy)]
struct Helm {
    levers: Memo<Levers>,
    outbox: Outbox<HelmCommand>,
}

pub fn view() -> impl IntoView {
    let (console, courses) = (use_request(Controls), use_request(Courses));
    let helm @ Helm { levers, outbox } =
        Helm { levers: console.part(|console| console.levers), outbox: Outbox::new(send_helm) };
    let (lens, docking) =
        (Lens::new(), console.part(|console| console.berth.as_ref().is_some_and(|berth| !berth.clamped)));
    let keys = use_keys(move |code| {
        let throttle =
            |step: f32| HelmCommand::Throttle { level: Axis::clamped(levers.get_untracked().throttle.get() + step) };
        let factor = code.strip_prefix("Digit").and_then(|digit| WarpFactor::try_from(digit.parse::<u8>().ok()?).ok());
        match (code, factor) {
            (_, Some(factor)) => outbox.send_latest(HelmCommand::Warp { factor }),
            ("KeyW", _) => outbox.send_latest(throttle(THROTTLE_STEP)),
            ("KeyS", _) => outbox.send_latest(throttle(-THROTTLE_STEP)),
            ("KeyX", _) => outbox.send_latest(HelmCommand::Stop {}),
            ("Equal", _) => lens.zoom(2.0),
            ("Minus", _) => lens.zoom(0.5),
            _ => return STICK_KEYS.as_flattened().contains(&code),
        }
        true
    });
    view! {
        <div class="pilot">
            <Engines helm impulse_km_s=console.part(|console| console.impulse_km_s) />
            <Scope lens console on_pick=move |target: model::id::Id| outbox.send(HelmCommand::Face { target: target.into() }) />
            <Banner helm console />
            {move || docking.get().then(|| view! { <Guidance helm console /> })}
            <div class="pilot-switches">
                <Switch label="Dampeners" on=Signal::derive(move || levers.get().dampeners)
                    on_change=move |on| outbox.send(HelmCommand::Dampeners { on }) />
                <Switch label="Auto-level" on=Signal::derive(move || levers.get().level)
                    on_change=move |on| outbox.send(HelmCommand::Level { on }) />
            </div>
            <CourseList helm courses />
            <Steering keys />
        </div>
    }
}
