//! The controls that every screen shares. Their look is in `style/widgets.css`.
//!
//! Handlers and attributes are always props. Leptos does not renew an `on:` or `attr:` that is put on a component when
//! it draws the component again, which leaves the old handler in place.

mod dialog;
mod lever;
mod ship;
mod stick;
mod writing;

use leptos::{ev::MouseEvent, prelude::*};
use live::browser::{Link, LinkState};
use model::{
    chart::Stance,
    room::{FlightCommand, Presence},
};

pub use self::{
    dialog::{Confirm, Dialog},
    lever::Lever,
    ship::{Conduit, Faults, Meter, ShieldRing, Wave},
    stick::{HoldButton, Stick},
    writing::{Bubble, Composer, Scroll, Stepper, VoicePrint, submit_name},
};
use crate::page;

#[component]
pub fn Icon(icon: icondata_core::Icon) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data /> }
}

/// A button with an icon. Its label is shown if `shown`, and is its accessible name either way.
#[component]
pub fn IconButton(
    icon: icondata_core::Icon,
    label: &'static str,
    #[prop(into)] on_click: Callback<MouseEvent>,
    #[prop(optional)] shown: bool,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] title: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("button {class} {}", if shown { "" } else { "square" }) aria-label=label
            title=title.or((!shown).then_some(label)) disabled=disabled on:click=move |click| on_click.run(click)>
            <Icon icon />
            {shown.then(|| view! { <span>{label}</span> })}
        </button>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class="button switch" role="switch" aria-checked=move || on.get().to_string()
            on:click=move |_| on_change.run(!on.get_untracked())>
            <i class="lamp" />
            {label}
        </button>
    }
}

#[component]
pub fn PauseButton(#[prop(into)] paused: Signal<bool>, send: Callback<FlightCommand>) -> impl IntoView {
    let toggle =
        move |_| send.run(if paused.get_untracked() { FlightCommand::Resume {} } else { FlightCommand::Pause {} });
    let face = move || {
        let (icon, label) =
            if paused.get() { (icondata_lu::LuPlay, "Resume") } else { (icondata_lu::LuPause, "Pause") };
        view! { <Icon icon /><span>{label}</span> }
    };
    view! { <button class="button pause" class:primary=paused on:click=toggle>{face}</button> }
}

/// Trouble that lasts, as opposed to a passing notice.
#[component]
pub fn Warnings(#[prop(into)] warnings: Signal<Vec<String>>) -> impl IntoView {
    let line = |text| view! { <p><Icon icon=icondata_lu::LuTriangleAlert />{text}</p> };
    view! { <div class="warnings" role="alert">{move || warnings.get().into_iter().map(line).collect_view()}</div> }
}

/// One of several choices.
#[component]
pub fn Choice(
    #[prop(into)] chosen: Signal<bool>,
    #[prop(into)] on_click: Callback<MouseEvent>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] title: Option<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("button choice {class}") title=title
            aria-pressed=move || chosen.get().to_string() on:click=move |click| on_click.run(click)>
            {children()}
        </button>
    }
}

/// The shape and colour of a stance, or a plain disc for a body.
#[component]
pub fn StanceMark(stance: Option<Stance>) -> impl IntoView {
    let name = stance.map_or("body", Stance::name);
    view! { <i class=format!("stance {name}") role="img" aria-label=name /> }
}

#[component]
pub fn PresenceLamp(#[prop(into)] presence: Signal<Presence>) -> impl IntoView {
    let name = move || match presence.get() {
        Presence::Live => "live",
        Presence::Quiet => "quiet",
        Presence::Gone => "gone",
    };
    view! { <span class="presence" data-presence=name><i class="lamp" />{name}</span> }
}

/// This tab's own link.
#[component]
pub fn LinkLamp() -> impl IntoView {
    let state = Link::expect().state;
    view! { <PresenceLamp presence=Signal::derive(move || if state.get() == LinkState::Live { Presence::Live } else { Presence::Quiet }) /> }
}

/// Covers the page's data with a warning while it cannot be trusted. `home` is where to go from a closed link.
#[component]
pub fn LinkBanner(home: &'static str) -> impl IntoView {
    let state = Link::expect().state;
    move || match state.get() {
        LinkState::Connecting | LinkState::Live => None,
        LinkState::Lost => {
            Some(view! { <div class="link-lost" role="alert"><p>"Link lost. Reconnecting…"</p></div> }.into_any())
        }
        LinkState::Closed(reason) => Some(
            view! {
                <div class="link-closed backdrop" role="alert">
                    <p class="problem">{reason}</p>
                    <a class="button primary" href=home>"Back to the start"</a>
                </div>
            }
            .into_any(),
        ),
    }
}

/// How to come aboard: by camera, or by address and code.
#[component]
pub fn Invitation(code: String) -> impl IntoView {
    view! {
        <div class="invitation">
            <img src=format!("/qr/{code}") alt="QR code to join this flight" />
            <p>"Scan, or open "<b>{page::join_address()}</b>" and enter"</p>
            <strong class="join-code">{code}</strong>
        </div>
    }
}
