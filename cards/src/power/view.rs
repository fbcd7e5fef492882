//! The engineer's power board: sources along the top, flowing through one bus to a lever for each system.

use leptos::{html, prelude::*};
use live::browser::{Answer, use_request};
use model::{
    combat::Subsystem,
    engineering::{PlantState, PowerCommand, Preset, SystemState},
    units::clock,
    value::PowerLevel,
};
use ui::{
    frames::write_property,
    outbox::Outbox,
    widgets::{Choice, Conduit, Lever, Meter},
};

use super::data::{Grid, send_power};
use crate::viewscreen::view::Bulletins;

pub const ICON: icondata_core::Icon = icondata_lu::LuZap;

const MARKS: [&str; 5] = ["Off", "50", "100", "150", "200"];
const PERCENT_A_NOTCH: f64 = 50.0;

pub fn view() -> impl IntoView {
    let (plant, outbox) = (use_request(Grid), Outbox::new(send_power));
    let (systems, reactors) = (
        plant.part(|it| it.systems.iter().map(|it| it.system).collect::<Vec<_>>()),
        plant.part(|it| it.reactors.len()),
    );
    let preset = move |preset: Preset| {
        let (name, levels) = preset.describe();
        let chosen = plant.part(move |plant| plant.systems.iter().all(|it| it.asked == levels[it.system as usize]));
        view! { <Choice chosen on_click=move |_| outbox.send(PowerCommand::Preset { preset })>{name}</Choice> }
    };
    let is_short = plant.part(|plant| plant.systems.iter().any(|it| it.supplied < it.asked));
    let balance = plant.part(|plant| {
        let most: u32 = plant.reactors.iter().map(|&(on, _, most)| u32::from(on) * most).sum();
        format!("{} of {most} MW", plant.demand_mw)
    });
    let battery = plant.part(|plant| match (plant.battery_seconds, plant.battery_mw) {
        (Some(seconds), mw) => format!("Giving {mw} MW · empty in {}", clock(seconds.into())),
        (None, mw @ ..0) => format!("Charging at {} MW", -mw),
        _ if plant.battery == 0 => "Empty".into(),
        _ => "Standing by".into(),
    });
    let is_draining = plant.part(|plant| plant.battery_seconds.is_some());
    view! {
        <div class="power board">
            <div class="sources">
                <div class="source"><div class="panel"><Meter label="Fuel" percent=plant.part(|it| it.fuel) /><p class="hint">"A dock fills the tank."</p></div></div>
                {move || (0..reactors.get()).map(|reactor| view! { <Reactor plant outbox reactor /> }).collect_view()}
                <div class="source">
                    <div class="panel"><Meter label="Battery" percent=plant.part(|it| it.battery) /><p class="hint" class:problem=is_draining>{battery}</p></div>
                    <Conduit strength=plant.part(|plant| share(plant, plant.battery_mw as f32)) />
                </div>
            </div>
            <div class="bus" class:strained=is_draining class:short=is_short role="status">
                <span class="figure">{balance}</span>
                <span class="caption">{move || if is_short.get() { "Shortfall: the lowest priorities are cut" } else if is_draining.get() { "Running on the battery" } else { "Asked of the reactors" }}</span>
            </div>
            <div class="columns">{move || systems.get().into_iter().map(|system| view! { <Feed plant outbox system /> }).collect_view()}</div>
            <div class="row presets" role="group" aria-label="Presets">{Preset::ALL.map(preset)}</div>
            <Bulletins />
        </div>
    }
}

/// How wide a conduit is that carries so much.
fn share(plant: &PlantState, mw: f32) -> f32 {
    2.0 * mw / plant.reactors.iter().map(|&(.., most)| most).sum::<u32>().max(1) as f32
}

#[component]
fn Reactor(plant: Answer<PlantState>, outbox: Outbox<PowerCommand>, reactor: usize) -> impl IntoView {
    let state = plant.part(move |plant| plant.reactors.get(reactor).copied().unwrap_or_default());
    let toggle = move |_| outbox.send(PowerCommand::Reactor { reactor: reactor as u8, on: !state.get_untracked().0 });
    let output = move || match state.get() {
        (true, mw, most) => format!("{mw} of {most} MW"),
        (false, ..) => "Stopped".into(),
    };
    view! {
        <div class="source">
            <button class="button reactor" role="switch" aria-checked=move || state.get().0.to_string() on:click=toggle>
                <i class="core-light" /><span>"Reactor "{reactor + 1}<small>{output}</small></span>
            </button>
            <Conduit strength=plant.part(move |plant| share(plant, plant.reactors.get(reactor).map_or(0.0, |it| it.1 as f32))) />
        </div>
    }
}

#[component]
fn Feed(plant: Answer<PlantState>, outbox: Outbox<PowerCommand>, system: Subsystem) -> impl IntoView {
    let (state, gauge) = (plant.part(move |plant| plant.system(system)), NodeRef::<html::Div>::new());
    let read = move |part: fn(SystemState) -> u8| state.get().map_or(0, part);
    Effect::new(move || {
        _ = gauge.get().inspect(|bar| write_property(bar, "--level", f64::from(read(|it| it.supplied)) / 200.0))
    });
    let trouble = Memo::new(move |_| match state.get()? {
        it if f32::from(it.health) < Subsystem::OFFLINE_BELOW * 100.0 => Some("Offline".into()),
        it if it.supplied < it.asked => Some(format!("Gets {}%", it.supplied)),
        it if it.supplied > SystemState::SAFE_POWER => Some("Overload".into()),
        it if it.heat > 85 => Some("Hot".into()),
        it => (it.health < 90).then(|| "Damaged".to_owned()),
    });
    let asked = Memo::new(move |_| f64::from(read(|it| it.asked)) / PERCENT_A_NOTCH);
    view! {
        <div class="column" class:troubled=move || trouble.read().is_some()>
            <Conduit strength=plant.part(move |plant| share(plant, plant.system(system).map_or(0.0, |it| it.mw as f32))) />
            <Lever label=system.name() marks=&MARKS fineness=5.0 gauge position=asked
                describe=|at| format!("{}%", (at * PERCENT_A_NOTCH).round() as u32)
                on_move=move |at: f64| outbox.send(PowerCommand::Set { system, percent: PowerLevel::clamped((at * PERCENT_A_NOTCH).round() as u8) }) />
            <p class="reading"><b>{move || format!("{}%", read(|it| it.performance))}</b><small>{move || trouble.get().unwrap_or("Output".into())}</small></p>
            <button class="button rank" title="Make this the last to lose power" aria-label=move || format!("{} priority {}", system.name(), read(|it| it.rank))
                on:click=move |_| outbox.send(PowerCommand::Favour { system })><small>"Priority"</small>{move || read(|it| it.rank)}</button>
        </div>
    }
}
