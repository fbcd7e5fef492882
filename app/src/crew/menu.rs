//! What a crew tab needs only now and then.

use icondata_lu::{LuLogOut, LuMaximize, LuUndo2};
use leptos::prelude::*;
use live::browser::use_request;
use model::{
    room::{Boarding, FlightCommand},
    value::Seconds,
};
use ui::{
    sound,
    widgets::{IconButton, Invitation, Switch},
};

use super::{Tab, lobby::NameBox};
use crate::data::Clock;

/// `open` is whether the dialog that holds it is.
#[component]
pub fn Menu(tab: Tab, open: RwSignal<bool>) -> impl IntoView {
    let (muted, seated) = (RwSignal::new(sound::is_muted()), move || tab.seat.read().is_some());
    let self_run = tab.place.part(|place| !place.directed);
    let fill_screen = move |_| {
        open.set(false);
        match document().fullscreen_element() {
            Some(_) => document().exit_fullscreen(),
            None => _ = document().document_element().map(|page| page.request_fullscreen()),
        }
    };
    let leave = move |_| tab.board.send_then(Boarding::Leave, move |_| tab.wanted.set(None));
    let place = tab.place.peek();
    view! {
        {move || (seated() && self_run.get()).then(|| view! { <Retry tab open /> })}
        <NameBox tab />
        <div class="row">
            <Switch label="Sound" on=Signal::derive(move || !muted.get()) on_change=move |on: bool| _ = (sound::set_muted(!on), muted.set(!on)) />
            {document().fullscreen_enabled().then(|| view! { <IconButton icon=LuMaximize label="Full screen" shown=true on_click=fill_screen /> })}
            <IconButton icon=LuLogOut label="Back to the lobby" shown=true on_click=leave />
        </div>
        {place.map(|place| view! { <Invitation code=place.join_code.clone() /> })}
    }
}

#[component]
fn Retry(tab: Tab, open: RwSignal<bool>) -> impl IntoView {
    let (clock, can_undo) = (use_request(Clock), tab.place.part(|place| place.can_undo));
    let send = move |command| {
        open.set(false);
        tab.control.send(command);
    };
    let choice = move |(label, back): (&'static str, u64)| {
        let rewind = move |_| {
            clock
                .peek()
                .into_iter()
                .for_each(|now| send(FlightCommand::Rewind { to: Seconds::clamped(now.saturating_sub(back) as f64) }))
        };
        view! { <button class="button" disabled=move || clock.get().is_none() on:click=rewind>{label}</button> }
    };
    view! {
        <h3 class="caption">"Retry from"</h3>
        <div class="row">
            {[("30 seconds ago", 30), ("2 minutes ago", 120), ("The start", u64::MAX)].map(choice)}
            <IconButton icon=LuUndo2 label="Undo retry" shown=true disabled=move || !can_undo.get() on_click=move |_| send(FlightCommand::Undo {}) />
        </div>
    }
}
