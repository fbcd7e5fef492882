//! A system's repair panel: lamps to light, meters to match and cables to patch.

use icondata_lu::{LuCircle, LuDiamond, LuRotateCcw, LuRotateCw, LuSquare, LuTriangle, LuX};
use leptos::prelude::*;
use model::{combat::Subsystem, interior::DamageCommand, repair::RepairPanel};
use ui::{
    notice,
    widgets::{Choice, Icon, IconButton},
};

use super::Post;

const SHAPES: [(icondata_core::Icon, &str); 4] =
    [(LuCircle, "Round"), (LuSquare, "Square"), (LuTriangle, "Triangle"), (LuDiamond, "Diamond")];

/// An SVG path from one of so many places along the bottom to another along the top, in a box 100 by 100.
fn wire(from: usize, to: usize, places: usize) -> String {
    let [from, to] = [from, to].map(|place| (200 * place + 100) / (2 * places));
    format!("M{from} 100C{from} 45 {to} 55 {to} 0")
}

#[component]
pub fn Bypass(post: Post, system: Subsystem) -> impl IntoView {
    let fault = post.fault(system);
    let panel = Memo::new(move |before: Option<&RepairPanel>| {
        fault.get().and_then(|it| it.panel).or(before.cloned()).unwrap_or_default()
    });
    // A solved panel is replaced by another, until the system is too well for one.
    Effect::new(move |before: Option<Option<_>>| {
        let puzzle = fault.get().and_then(|it| it.panel).map(|it| (it.marks, it.sockets, it.wiring));
        if before.is_some_and(|before| before != puzzle) {
            notice::tell(&format!("{} at {}%", system.name(), fault.get().map_or(100, |it| it.health)));
        }
        if puzzle.is_none() {
            post.opened.set(None);
        }
        puzzle
    });
    let solved = move |part: usize| move || panel.read().solved_parts()[part];
    view! {
        <section class="panel bypass" aria-label="Repair panel">
            <header>
                <h2>{system.name()}" repair panel"</h2>
                <IconButton icon=LuX label="Close the panel" on_click=move |_| post.opened.set(None) />
            </header>
            <div class="module switches" class:solved=solved(0)><h3 class="caption">"Light every lamp, from the left"</h3><Switches post system panel /></div>
            <div class="module cables" class:solved=solved(2)><h3 class="caption">"Patch each plug to its shape"</h3><Cables post system panel /></div>
            <div class="module dials" class:solved=solved(1)>
                <h3 class="caption">"Put each needle on its mark. A dial also moves the next needle"</h3>
                <div class="rank">{[0, 1, 2].map(|dial| view! { <Dial post system panel dial /> })}</div>
            </div>
        </section>
    }
}

#[component]
fn Switches(post: Post, system: Subsystem, panel: Memo<RepairPanel>) -> impl IntoView {
    let wires = move |live: bool| {
        let RepairPanel { switches, wiring, .. } = panel.get();
        let pairs = (0..5).flat_map(|switch| (0..5).map(move |lamp| (switch, lamp)));
        let joined = pairs.filter(|&(switch, lamp)| wiring[switch] >> lamp & 1 == 1 && switches[switch] == live);
        joined.map(|(switch, lamp)| wire(switch, lamp, 5)).collect::<String>()
    };
    let lamp = move |lamp: usize| {
        let is_lit = move || panel.read().lamps()[lamp];
        view! { <i class="bulb" class:lit=is_lit role="img" aria-label=move || format!("Lamp {} {}", lamp + 1, if is_lit() { "lit" } else { "dark" }) /> }
    };
    let switch = move |switch: usize| {
        let is_on = move || panel.read().switches[switch];
        view! {
            <button class="button rocker" role="switch" aria-label=format!("Switch {}", switch + 1) aria-checked=move || is_on().to_string()
                on:click=move |_| post.outbox.send(DamageCommand::Switch { system, switch: switch as u8, on: !untrack(is_on) })><i /></button>
        }
    };
    view! {
        <div class="rank">{[0, 1, 2, 3, 4].map(lamp)}</div>
        <svg class="wires" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d=move || wires(false) /><path class="live" d=move || wires(true) /></svg>
        <div class="rank">{[0, 1, 2, 3, 4].map(switch)}</div>
    }
}

#[component]
fn Cables(post: Post, system: Subsystem, panel: Memo<RepairPanel>) -> impl IntoView {
    let picked = RwSignal::new(None);
    // Until one is picked, the first that is not yet right is in hand.
    let held = move || picked.get().or_else(|| (0..4).find(|&cable| !panel.read().is_patched(cable)));
    let socket = move |socket: usize| {
        let shape = move || SHAPES[usize::from(panel.read().sockets[socket]) % 4];
        let patch = move |_| {
            untrack(held).into_iter().for_each(|cable| {
                post.outbox.send(DamageCommand::Patch { system, cable: cable as u8, socket: socket as u8 })
            });
            picked.set(None);
        };
        view! { <button class="button socket" aria-label=move || format!("{} socket", shape().1) on:click=patch>{move || view! { <Icon icon=shape().0 /> }}</button> }
    };
    let plug = move |cable: usize| {
        view! {
            <Choice class="plug" title=format!("{} plug", SHAPES[cable].1) chosen=Signal::derive(move || held() == Some(cable)) on_click=move |_| picked.set(Some(cable))>
                <Icon icon=SHAPES[cable].0 />
            </Choice>
        }
    };
    let cord = move |cable: usize| {
        view! { <path class:live=move || panel.read().is_patched(cable) d=move || panel.read().cables[cable].map(|socket| wire(cable, socket.into(), 4)) /> }
    };
    view! {
        <div class="rank">{[0, 1, 2, 3].map(socket)}</div>
        <svg class="wires" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{[0, 1, 2, 3].map(cord)}</svg>
        <div class="rank">{[0, 1, 2, 3].map(plug)}</div>
    }
}

#[component]
fn Dial(post: Post, system: Subsystem, panel: Memo<RepairPanel>, dial: usize) -> impl IntoView {
    let (value, reading) =
        (move || panel.read().dials[dial], move || (panel.read().meters()[dial], panel.read().marks[dial]));
    let turn = move |by: i8| {
        let value = untrack(value).saturating_add_signed(by).min(RepairPanel::DIAL_MOST);
        post.outbox.send(DamageCommand::Dial { system, dial: dial as u8, value });
    };
    view! {
        <div class="dial" role="group" aria-label=format!("Dial {}", dial + 1)>
            <div class="needle" class:met=move || reading().0 == reading().1 role="meter" aria-label="Needle" aria-valuemax="16" aria-valuenow=move || reading().0
                aria-valuetext=move || format!("{}, mark {}", reading().0, reading().1) style=move || format!("--at: {}; --mark: {}", reading().0, reading().1)><i /><b /></div>
            <div class="row">
                <IconButton icon=LuRotateCcw label="Turn down" disabled=move || value() == 0 on_click=move |_| turn(-1) />
                <i class="knob" style=move || format!("--at: {}", value()) />
                <IconButton icon=LuRotateCw label="Turn up" disabled=move || value() == RepairPanel::DIAL_MOST on_click=move |_| turn(1) />
            </div>
        </div>
    }
}
