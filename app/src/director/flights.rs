//! The saved flights: resume, rename, duplicate, export, import and delete.

use std::time::Duration;

use gloo_net::http::Request;
use icondata_lu::{LuCopy, LuDownload, LuMap, LuPencil, LuTrash2, LuTriangleAlert, LuUpload};
use leptos::{ev, prelude::*, task::spawn_local};
use model::{
    command::Command,
    room::{DamagedFlight, FlightCommand, FlightSummary},
    units::clock,
    value::{Name, folded},
};
use serde::de::IgnoredAny;
use ui::{
    notice,
    widgets::{Confirm, Dialog, Icon, IconButton},
};
use wasm_bindgen::JsValue;

use super::{address, api, dashboard_address};

const REFRESH_EVERY: Duration = Duration::from_secs(2);
/// The rest are found by searching.
const MOST_SHOWN: usize = 40;

#[derive(Clone, Copy, Default)]
struct Shelf {
    flights: RwSignal<Option<Vec<FlightSummary>>>,
    damaged: RwSignal<Vec<DamagedFlight>>,
}

impl Shelf {
    fn refresh(self) {
        spawn_local(async move {
            if let (Ok(mut flights), Ok(damaged)) =
                (api::get::<Vec<FlightSummary>>("/api/flights").await, api::get("/api/damaged").await)
            {
                // Running flights are saved all the time, and must not trade places under the pointer.
                let known = self.flights.get_untracked().unwrap_or_default();
                flights.sort_by_cached_key(|flight| known.iter().position(|old| old.id == flight.id));
                self.flights.set(Some(flights));
                self.damaged.maybe_update(|known| std::mem::replace(known, damaged) != *known);
            }
        });
    }

    fn change(self, call: impl Future<Output = Result<IgnoredAny, String>> + 'static) {
        spawn_local(async move {
            let _ = call.await.inspect_err(|cause| notice::refuse(cause));
            self.refresh();
        });
    }
}

#[component]
pub fn Flights() -> impl IntoView {
    let (shelf, search) = (Shelf::default(), RwSignal::new(String::new()));
    shelf.refresh();
    set_interval(move || shelf.refresh(), REFRESH_EVERY);
    let found = Memo::new(move |_| {
        let wanted = folded(&search.read());
        let matches =
            |flight: &&FlightSummary| folded(&flight.name).contains(&wanted) || folded(&flight.join_code) == wanted;
        shelf.flights.read().iter().flatten().filter(matches).cloned().collect::<Vec<_>>()
    });
    let import = move |chosen: ev::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&chosen);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            shelf.change(api::call(Request::post("/api/flights/import"), file.into()));
        }
        input.set_value("");
    };
    let hint = move || match (shelf.flights.read().as_ref().map(Vec::len), found.read().len()) {
        (Some(0), _) => "Flights save themselves as you play, and wait for you here.".into(),
        (Some(_), 0) => "No flight has that name or code.".into(),
        (_, count) if count > MOST_SHOWN => format!("Search to find the other {}.", count - MOST_SHOWN),
        _ => String::new(),
    };
    view! {
        <section class="panel flights" aria-label="Flights">
            <header>
                <h2>"Flights"</h2>
                <input type="search" aria-label="Search flights" placeholder="Search" bind:value=search />
                <label class="button"><Icon icon=LuUpload />"Import"<input type="file" class="unseen" on:change=import /></label>
            </header>
            <ul>
                {move || shelf.damaged.get().into_iter().map(|save| view! { <Damaged shelf save /> }).collect_view()}
                <For each=move || found.get().into_iter().take(MOST_SHOWN) key=|flight| flight.id.clone() let:first>
                    <Row shelf flight=Memo::new(move |_| found.read().iter().find(|it| it.id == first.id).unwrap_or(&first).clone()) />
                </For>
            </ul>
            <p class="hint">{hint}</p>
        </section>
    }
}

#[component]
fn Row(shelf: Shelf, flight: Memo<FlightSummary>) -> impl IntoView {
    let FlightSummary { id, .. } = flight.get_untracked();
    let (stored, name) = (StoredValue::new(id.clone()), Memo::new(move |_| flight.read().name.to_string()));
    let path = move |rest| api::flight_path(&stored.read_value(), rest);
    let (renaming, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
    let rename = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        let Ok(name) = Name::try_from(typed.get_untracked()).inspect_err(|reason| notice::refuse(reason)) else {
            return;
        };
        renaming.set(false);
        shelf.change(
            async move { api::post(&path("/commands"), &Command::Flight(FlightCommand::Rename { name })).await },
        );
    };
    let details = move || {
        let FlightSummary { join_code, time, paused, directed, .. } = flight.get();
        format!(
            "{join_code} · {} · {}{}",
            clock(time),
            if paused { "paused" } else { "in flight" },
            if directed { "" } else { " · runs itself" }
        )
    };
    let dashboard = move || {
        let link = view! { <a class="button square" href=dashboard_address(&stored.read_value()) title="Dashboard" aria-label="Dashboard"><Icon icon=LuMap /></a> };
        (!flight.read().directed).then_some(link)
    };
    view! {
        <li class:running=move || !flight.read().paused>
            <a class="flight-name" href=move || address(&flight.read())><b class="name">{name}</b><span class="hint">{details}</span></a>
            {dashboard}
            <IconButton icon=LuPencil label="Rename" on_click=move |_| _ = (typed.set(name.get_untracked()), renaming.set(true)) />
            <IconButton icon=LuCopy label="Duplicate" on_click=move |_| shelf.change(api::call(Request::post(&path("/duplicate")), JsValue::NULL)) />
            <a class="button square" href=path("/export") download title="Export" aria-label="Export"><Icon icon=LuDownload /></a>
            {move || view! { <Delete shelf id=id.clone() name=name.get() /> }}
            <Dialog title="Rename this flight" open=renaming>
                <form class="row" on:submit=rename>
                    <input aria-label="Name" maxlength="100" required autofocus bind:value=typed />
                    <button class="button primary">"Save"</button>
                </form>
            </Dialog>
        </li>
    }
}

#[component]
fn Damaged(shelf: Shelf, save: DamagedFlight) -> impl IntoView {
    view! {
        <li class="damaged">
            <Icon icon=LuTriangleAlert />
            <p>{save.error}". The file has been left as it is."</p>
            <Delete shelf name=save.id.clone() id=save.id />
        </li>
    }
}

#[component]
fn Delete(shelf: Shelf, id: String, name: String) -> impl IntoView {
    let asking = RwSignal::new(false);
    view! {
        <IconButton icon=LuTrash2 label="Delete" on_click=move |_| asking.set(true) />
        <Confirm title=format!("Delete {name}?") open=asking action="Delete for good"
            warning="The flight and all its history go, and anybody aboard is sent home. This cannot be undone."
            on_confirm=move || shelf.change(api::call(Request::delete(&api::flight_path(&id, "")), JsValue::NULL)) />
    }
}
