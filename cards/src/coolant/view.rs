//! The coolant loop: a thermometer and a valve for each system, and the radiators that get what is left.

use leptos::prelude::*;
use live::browser::{Answer, use_request};
use model::{
    combat::Subsystem,
    engineering::{CoolantCommand, PlantState, SystemState},
    units::clock,
    value::Flow,
};
use ui::{
    frames::css_number,
    outbox::Outbox,
    widgets::{Choice, Conduit, Lever},
};

use super::data::{Loop, send_coolant};
use crate::viewscreen::view::Bulletins;

pub const ICON: icondata_core::Icon = icondata_lu::LuThermometerSnowflake;

const MARKS: [&str; Flow::MOST as usize + 1] = ["Shut", "1", "2", "3", "4", "5"];
/// The top of a thermometer, in percent.
const HOTTEST: f64 = 125.0;

fn level(heat: u8) -> String {
    format!("--level: {}", css_number(f64::from(heat) / HOTTEST))
}

pub fn view() -> impl IntoView {
    let (plant, outbox) = (use_request(Loop), Outbox::new(send_coolant));
    let systems = plant.part(|it| it.systems.iter().map(|it| it.system).collect::<Vec<_>>());
    let (flow, heat, manual) =
        (plant.part(|it| it.radiator_flow), plant.part(|it| it.loop_heat), plant.part(|it| it.manual_seconds));
    let advice = move || match (flow.get(), heat.get()) {
        (0, _) => "The radiators get nothing, so the loop cannot cool",
        (_, 55..) => "The loop is hot: give the radiators more",
        _ => "The radiators get what the systems leave",
    };
    let mode = move || {
        manual
            .get()
            .map_or("It is working the valves".into(), |seconds| format!("Takes over in {}", clock(seconds.into())))
    };
    view! {
        <div class="coolant board" style=move || level(heat.get())>
            <div class="sources">
                <div class="source radiators">
                    <div class="panel">
                        <div class="fins" role="meter" aria-label="Radiator flow" aria-valuenow=flow>
                            {(0..14).map(|fin| view! { <i class:open=move || { fin < flow.get() } /> }).collect_view()}
                        </div>
                        <p class="hint">{advice}</p>
                    </div>
                    <Conduit strength=Signal::derive(move || f32::from(flow.get()) / 6.0) />
                </div>
                <div class="source">
                    <Choice class="reactor" chosen=Signal::derive(move || manual.get().is_none()) on_click=move |_| outbox.send(CoolantCommand::Auto {})>
                        <span>"Thermostat"<small>{mode}</small></span>
                    </Choice>
                </div>
            </div>
            <div class="bus" class:strained=move || { heat.get() >= 55 } class:short=move || { heat.get() >= 80 }>
                <span class="figure">{heat}"%"</span><span class="caption">"Heat in the loop"</span>
            </div>
            <div class="columns">{move || systems.get().into_iter().map(|system| view! { <Valve plant outbox system /> }).collect_view()}</div>
            <Bulletins />
        </div>
    }
}

#[component]
fn Valve(plant: Answer<PlantState>, outbox: Outbox<CoolantCommand>, system: Subsystem) -> impl IntoView {
    let state = plant.part(move |plant| plant.system(system));
    let read = move |part: fn(SystemState) -> u8| Memo::new(move |_| state.get().map_or(0, part));
    let (heat, flow, power) = (read(|it| it.heat), read(|it| it.flow), read(|it| it.supplied));
    let note = move || if heat.get() > 100 { "Burning".into() } else { format!("Power {}%", power.get()) };
    view! {
        <div class="column" class:troubled=move || { heat.get() > 85 }>
            <Conduit strength=Signal::derive(move || f32::from(flow.get()) / 6.0) />
            <div class="valve">
                <Lever label=system.name() marks=&MARKS gauge=NodeRef::new() position=Signal::derive(move || f64::from(flow.get()))
                    describe=|at| MARKS[at as usize].into()
                    on_move=move |at: f64| outbox.send(CoolantCommand::Route { system, flow: Flow::clamped(at as u8) }) />
                <div class="thermometer" role="meter" aria-label=format!("{} heat", system.name()) aria-valuenow=heat aria-valuemax="125" style=move || level(heat.get()) />
            </div>
            <p class="reading"><b>{heat}"%"</b><small>{note}</small></p>
        </div>
    }
}
