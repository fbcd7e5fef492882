//! A table of each crewed ship's systems, with what a director needs to overrule its crew.

use icondata_lu::{LuMinus, LuPlus, LuZapOff};
use leptos::prelude::*;
use live::browser::{Answer, use_request};
use model::{
    bridge::{Alert, CaptainCommand},
    combat::Subsystem,
    command::{Command, CrewCommand, WorldCommand},
    engineering::{CoolantCommand, PowerCommand, Preset, SystemState},
    id::Id,
    value::{PowerLevel, Share},
};
use ui::{
    outbox::Outbox,
    widgets::{Choice, IconButton},
};

use super::data::{Plants, Vessel};
use crate::send::send_command;

pub const ICON: icondata_core::Icon = icondata_lu::LuWrench;

pub fn view() -> impl IntoView {
    let (vessels, outbox) = (use_request(Plants), Outbox::new(send_command));
    let ships = vessels.part(|all| all.iter().map(|it| it.id).collect::<Vec<_>>());
    view! {
        {move || ships.get().into_iter().map(|id| view! { <Ship vessels outbox id /> }).collect_view()}
        {move || ships.read().is_empty().then(|| view! { <p class="plant hint">"No ship has a crew."</p> })}
    }
}

#[component]
fn Ship(vessels: Answer<Vec<Vessel>>, outbox: Outbox<Command>, id: Id) -> impl IntoView {
    let vessel = vessels.part(move |all| all.iter().find(|it| it.id == id).cloned());
    let aboard = move |command: CrewCommand| outbox.send(command.aboard(id));
    let systems = Memo::new(move |_| {
        vessel.get().into_iter().flat_map(|it| it.plant.systems).map(|it| it.system).collect::<Vec<_>>()
    });
    let alert = move |level: Alert| {
        let chosen = Signal::derive(move || vessel.get().is_some_and(|it| it.alert == level));
        view! { <Choice chosen on_click=move |_| aboard(CaptainCommand::Alert { level }.into())>{level.name()}</Choice> }
    };
    let row = move |system: Subsystem| {
        let read =
            move |part: fn(SystemState) -> u8| vessel.get().and_then(|it| it.plant.system(system)).map_or(0, part);
        let nudge = move |by: i8| {
            let percent = PowerLevel::clamped(untrack(|| read(|it| it.asked)).saturating_add_signed(by));
            aboard(PowerCommand::Set { system, percent }.into());
        };
        let wreck = move |_| {
            outbox.send(Command::World(WorldCommand::Damage {
                ship: id.into(),
                amount: Share::clamped(1.0),
                system: Some(system),
            }))
        };
        view! {
            <tr>
                <th scope="row">{system.name()}</th>
                <td><IconButton icon=LuMinus label="Less power" on_click=move |_| nudge(-25) /></td>
                <td class:problem=move || { read(|it| it.supplied) < read(|it| it.asked) }>{move || read(|it| it.supplied)}</td>
                <td><IconButton icon=LuPlus label="More power" on_click=move |_| nudge(25) /></td>
                <td class:problem=move || { read(|it| it.heat) > 85 }>{move || read(|it| it.heat)}</td>
                <td class:problem=move || { read(|it| it.health) < 90 }>{move || read(|it| it.health)}</td>
                <td><IconButton icon=LuZapOff label="Break it" on_click=wreck /></td>
            </tr>
        }
    };
    let summary = move || {
        vessel.get().map(|it| format!("Hull {}% · Battery {}% · Fuel {}%", it.hull, it.plant.battery, it.plant.fuel))
    };
    let steady = move |_| {
        let reactors = 0..vessel.get_untracked().map_or(0, |it| it.plant.reactors.len() as u8);
        reactors.for_each(|reactor| aboard(PowerCommand::Reactor { reactor, on: true }.into()));
        aboard(PowerCommand::Preset { preset: Preset::Balanced }.into());
        aboard(CoolantCommand::Auto {}.into());
    };
    view! {
        <div class="plant">
            <p class="row"><b class="name">{move || vessel.get().map(|it| it.name)}</b><span class="hint">{summary}</span></p>
            <div class="row">{Alert::ALL.map(alert)}</div>
            <table><tbody>
                <tr><td /><th scope="col" colspan="3">"Power"</th><th scope="col">"Heat"</th><th scope="col">"Health"</th><td /></tr>
                {move || systems.get().into_iter().map(row).collect_view()}
            </tbody></table>
            <div class="row">
                <button class="button" on:click=steady>"Steady the plant"</button>
                <button class="button" on:click=move |_| outbox.send(Command::World(WorldCommand::Repair { ship: id.into() }))>"Repair and refuel"</button>
            </div>
        </div>
    }
}
