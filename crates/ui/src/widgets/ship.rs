//! A ship's state as a shape: its shields around its outline, its hull and its systems.

use leptos::prelude::*;
use model::{
    combat::{Facing, Subsystem},
    intel::Condition,
};

use crate::frames::css_number;

fn level(percent: u8) -> String {
    format!("--level: {}", css_number(f64::from(percent) / 100.0))
}

/// A ship from above, nose up. `marked` is a facing to pick out, and with `on_pick` each facing is a button.
#[component]
pub fn ShieldRing(
    /// As [`model::shape::Shape::outline`] gives it.
    #[prop(into)]
    outline: Signal<String>,
    /// None while they are down or not known.
    #[prop(into)]
    shields: Signal<Option<[u8; 4]>>,
    #[prop(into)] marked: Signal<Option<Facing>>,
    #[prop(optional)] on_pick: Option<Callback<Facing>>,
) -> impl IntoView {
    let facing = move |facing: Facing| {
        let charge = move || shields.get().map(|shields| shields[facing as usize]);
        view! {
            <button type="button" class="facing" class:low=move || charge().is_some_and(|charge| charge < 30) disabled=on_pick.is_none()
                style=move || format!("{}; --turn: {}deg", level(charge().unwrap_or(0)), facing as u32 * 90)
                aria-pressed=move || (marked.get() == Some(facing)).to_string()
                aria-label=move || format!("{} shield {}%", facing.name(), charge().unwrap_or(0))
                on:click=move |_| on_pick.into_iter().for_each(|pick| pick.run(facing))>
                <span>{charge}</span>
            </button>
        }
    };
    view! {
        <div class="shield-ring">
            <svg viewBox="-520 -520 1040 1040" aria-hidden="true"><path transform="rotate(-90)" d=outline /></svg>
            {Facing::ALL.map(facing)}
        </div>
    }
}

#[component]
pub fn Meter(label: &'static str, #[prop(into)] percent: Signal<u8>) -> impl IntoView {
    view! {
        <div class="meter" class:low=move || percent.get() < 35 role="meter" aria-label=label aria-valuenow=percent style=move || level(percent.get())>
            <span class="caption">{label}</span><i /><b>{percent}"%"</b>
        </div>
    }
}

/// The systems that are noticeably damaged, or short of power.
#[component]
pub fn Faults(#[prop(into)] condition: Signal<Condition>) -> impl IntoView {
    let fault = |(system, health): (Subsystem, u8)| {
        let is_offline = f32::from(health) < Subsystem::OFFLINE_BELOW * 100.0;
        let text =
            if is_offline { format!("{} offline", system.name()) } else { format!("{} {health}%", system.name()) };
        view! { <li class:offline=is_offline>{text}</li> }
    };
    let starved = |(system, power): (Subsystem, u8)| view! { <li class:offline=power == 0>{format!("{} {power}% power", system.name())}</li> };
    let faults = move || {
        let Condition { systems, starved: hungry, .. } = condition.get();
        (
            systems.into_iter().filter(|&(_, health)| health < 90).map(fault).collect_view(),
            hungry.into_iter().map(starved).collect_view(),
        )
    };
    view! { <ul class="faults" aria-label="Damage">{faults}</ul> }
}

/// A shield frequency, as that many waves.
#[component]
pub fn Wave(frequency: u8) -> impl IntoView {
    let half = 30 / u32::from(frequency.max(1));
    let path = format!(
        "M0 10q{} -18 {half} 0{}",
        css_number(f64::from(half) / 2.0),
        format!("t{half} 0").repeat(usize::from(frequency) * 2)
    );
    view! { <svg class="wave" viewBox="0 0 60 20" preserveAspectRatio="none" aria-hidden="true"><path d=path /></svg> }
}

/// A pipe or cable that runs down the page. `strength` is from 0 to 1, or below zero for a flow that runs up.
#[component]
pub fn Conduit(#[prop(into)] strength: Signal<f32>) -> impl IntoView {
    view! {
        <i class="conduit" class:still=move || strength.get() == 0.0 class:back=move || strength.get().is_sign_negative()
            style=move || level((strength.get().abs().min(1.0) * 100.0) as u8) />
    }
}
