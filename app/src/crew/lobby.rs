//! Giving a name and taking a station.

use icondata_lu::LuTv;
use leptos::prelude::*;
use live::browser::use_request;
use model::{
    id::Id,
    room::{Boarding, Bridge, Presence, SeatView},
    value::Name,
};
use ui::widgets::{Icon, IconButton, Invitation, LinkLamp, PresenceLamp};

use super::Tab;
use crate::data::Bridges;

#[component]
pub fn Lobby(tab: Tab) -> impl IntoView {
    let bridges = use_request(Bridges).part(Clone::clone);
    let (flight, code) =
        (tab.place.part(|place| place.flight.to_string()), tab.place.part(|place| place.join_code.clone()));
    let screen = tab.place.part(|place| format!("Screen {}", place.person.client.0));
    view! {
        <main class="lobby backdrop">
            <aside>
                <p class="wordmark">"Ironbridge"</p>
                <h1 class="name">{flight}</h1>
                {move || view! { <Invitation code=code.get() /> }}
                <p class="row hint">{screen}<LinkLamp /></p>
            </aside>
            <div class="lobby-seats">
                <div class="panel"><NameBox tab /></div>
                {move || bridges.get().into_iter().map(|bridge| view! { <Ship tab bridge /> }).collect_view()}
                {move || bridges.read().is_empty().then(|| view! { <p class="hint">"There is no ship to board just now. Stay here, and one will appear."</p> })}
            </div>
        </main>
    }
}

/// Saves the name as it is typed. The server's echo is never put back in the box, where it would undo later typing.
#[component]
pub fn NameBox(tab: Tab) -> impl IntoView {
    let initial = tab.place.peek().and_then(|place| place.person.name.as_ref().map(Name::to_string));
    let rename = move |typed| {
        _ = Name::try_from(event_target_value(&typed)).map(|name| tab.board.send_latest(Boarding::Name(name)))
    };
    view! {
        <label>
            "Your name"
            <input maxlength="100" autocomplete="off" placeholder="What should the crew call you?" value=initial on:input=rename />
        </label>
    }
}

#[component]
fn Ship(tab: Tab, bridge: Bridge) -> impl IntoView {
    let Bridge { ship, name, class, stations } = bridge;
    let (directed, waiting) =
        (tab.place.part(|place| place.directed), tab.place.part(move |place| place.crew == Some(ship)));
    let full = stations.iter().all(|seat| !is_free(seat));
    let watch = move |_| {
        tab.board.send_then(Boarding::Watch { ship }, move |_| tab.wanted.set(Some(cards::viewscreen::data::ID.into())))
    };
    let join = move || {
        match (waiting.get(), directed.get()) {
        (true, _) => view! { <p class="report">"You are in this crew. Take a free station, or wait to be given one."</p> }.into_any(),
        (false, true) if !full => ().into_any(),
        (false, _) => view! { <button class="button primary" on:click=move |_| tab.board.send(Boarding::Join { ship })>"Join the crew"</button> }.into_any(),
    }
    };
    // Without a director, the stations follow from who has joined, so only those who have are shown.
    let seats = move || {
        stations
            .iter()
            .filter(|seat| directed.get() || !is_free(seat))
            .map(|seat| view! { <Seat tab ship seat=seat.clone() /> })
            .collect_view()
    };
    view! {
        <section class="panel" aria-label=name.to_string()>
            <header>
                <h2 class="name">{name.to_string()}<span class="caption">{class.to_string()}</span></h2>
                <IconButton icon=LuTv label="Be the viewscreen" shown=true on_click=watch />
            </header>
            <div class="seat-tiles">{seats}</div>
            {join}
        </section>
    }
}

fn is_free(seat: &SeatView) -> bool {
    seat.officer.as_ref().is_none_or(|officer| officer.presence == Presence::Gone)
}

#[component]
fn Seat(tab: Tab, ship: Id, seat: SeatView) -> impl IntoView {
    let (free, SeatView { station, cards, officer }) = (is_free(&seat), seat);
    let card = |card: model::room::SeatCard| {
        let icon = cards::VIEWS.iter().find(|view| view.id == card.id).map(|view| view! { <Icon icon=view.icon /> });
        view! { <span class="row">{icon}{card.title}</span> }
    };
    let status = match officer.filter(|_| !free) {
        Some(person) => {
            view! { <span class="name">{person.label()}</span><PresenceLamp presence=person.presence /> }.into_any()
        }
        None => "Take this station".into_any(),
    };
    let label = station.to_string();
    view! {
        <button class="button seat-tile" disabled=!free on:click=move |_| tab.board.send(Boarding::Take { ship, station: station.clone() })>
            <b class="name">{label}</b>
            <span class="row hint">{cards.into_iter().map(card).collect_view()}</span>
            <span class="row seat-status">{status}</span>
        </button>
    }
}
