//! The bridge at a glance. Pick a person and then a station to move them.

use icondata_lu::{LuMinus, LuPlus, LuShuffle, LuUserX};
use leptos::prelude::*;
use live::browser::use_request;
use model::{
    command::Command,
    id::{ClientId, Id},
    room::{Bridge, Person, SeatCommand, SeatView},
    value::CrewSize,
};
use ui::{
    outbox::Outbox,
    widgets::{Choice, IconButton, PresenceLamp},
};

use super::data::Seats;
use crate::send::send_command;

pub const ICON: icondata_core::Icon = icondata_lu::LuUsers;

#[derive(Clone, Copy)]
struct Desk {
    outbox: Outbox<Command>,
    /// Who is being moved.
    picked: RwSignal<Option<ClientId>>,
}

impl Desk {
    fn send(self, command: SeatCommand) {
        self.picked.set(None);
        self.outbox.send(Command::Seat(command));
    }
}

pub fn view() -> impl IntoView {
    let (roster, desk) = (use_request(Seats), Desk { outbox: Outbox::new(send_command), picked: RwSignal::new(None) });
    let (bridges, unseated) =
        (roster.part(|roster| roster.bridges.clone()), roster.part(|roster| roster.unseated.clone()));
    let waiting = move || {
        let people = unseated.get().into_iter().map(|person| view! { <Officer desk person /> }).collect_view();
        (!unseated.read().is_empty())
            .then(|| view! { <h3 class="caption">"Without a station"</h3><div class="unseated">{people}</div> })
    };
    view! {
        <div class="stations">
            {move || bridges.get().into_iter().map(|bridge| view! { <Crew desk bridge /> }).collect_view()}
            {waiting}
            <p class="hint">
                {move || match (bridges.read().is_empty(), desk.picked.get()) {
                    (true, _) => "No ship has a bridge. Add one on the Starmap, or rewind.",
                    (false, Some(_)) => "Now choose their new station.",
                    (false, None) => "To move somebody, click their name.",
                }}
            </p>
        </div>
    }
}

#[component]
fn Crew(desk: Desk, bridge: Bridge) -> impl IntoView {
    let Bridge { ship, name, stations, .. } = bridge;
    let size = stations.len() as u8;
    let resize = move |size| desk.send(SeatCommand::Layout { ship: Some(ship.into()), crew: CrewSize::clamped(size) });
    let (smallest, largest) = (size == CrewSize::LEAST, size == CrewSize::MOST);
    view! {
        <div class="crew" role="group" aria-label=name.to_string()>
            <div class="row">
                <h3 class="name">{name.to_string()}</h3>
                <IconButton icon=LuMinus label="One station fewer" disabled=smallest on_click=move |_| resize(size - 1) />
                <IconButton icon=LuPlus label="One station more" disabled=largest on_click=move |_| resize(size + 1) />
                <IconButton icon=LuShuffle label="Spread" shown=true title="Share every card among those present"
                    on_click=move |_| desk.send(SeatCommand::Spread { ship: Some(ship.into()) }) />
            </div>
            {stations.into_iter().map(|seat| view! { <Seat desk ship seat /> }).collect_view()}
        </div>
    }
}

#[component]
fn Seat(desk: Desk, ship: Id, seat: SeatView) -> impl IntoView {
    let SeatView { station, cards, officer } = seat;
    let (label, sitter) = (station.to_string(), officer.as_ref().map(|person| person.client));
    let cards = cards.iter().map(|card| card.title.as_str()).collect::<Vec<_>>().join(", ");
    let remove = move |client| {
        view! { <IconButton icon=LuUserX label="Send to the lobby" on_click=move |_| desk.send(SeatCommand::Remove { client }) /> }
    };
    let action = move || match desk.picked.get().filter(|&picked| Some(picked) != sitter) {
        Some(client) => {
            let assign = SeatCommand::Assign { client, ship: Some(ship.into()), station: station.clone() };
            let verb = if sitter.is_some() { "Swap" } else { "Seat here" };
            view! { <button class="button primary" on:click=move |_| desk.send(assign.clone())>{verb}</button> }
                .into_any()
        }
        None => sitter.map(remove).into_any(),
    };
    view! {
        <div class="seat" role="group" aria-label=label.clone()>
            <div class="seat-station"><b class="name">{label.clone()}</b><span class="hint name">{cards}</span></div>
            {match officer {
                Some(person) => view! { <Officer desk person /> }.into_any(),
                None => view! { <span class="hint vacant">"Empty"</span> }.into_any(),
            }}
            {action}
        </div>
    }
}

#[component]
fn Officer(desk: Desk, person: Person) -> impl IntoView {
    let (client, label, presence) = (person.client, person.label(), person.presence);
    let chosen = Signal::derive(move || desk.picked.get() == Some(client));
    view! {
        <Choice chosen class="officer" title=format!("Screen {}", client.0)
            on_click=move |_| desk.picked.set((!chosen.get_untracked()).then_some(client))>
            <span class="name">{label}</span>
            <PresenceLamp presence />
        </Choice>
    }
}
