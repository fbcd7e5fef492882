//! A crew tab. It shows the lobby or a card, whichever its seat allows, and keeps the address in step.

mod lobby;
mod loss;
mod menu;
mod station;

use leptos::{prelude::*, task::spawn_local};
use live::browser::{Answer, Link, use_request};
use model::room::{Boarding, Credentials, FlightCommand, LIVE_PATH};
use ui::{outbox, outbox::Outbox, page, panel::lazily, widgets::LinkBanner};
use wasm_bindgen::JsValue;

use self::{lobby::Lobby, loss::Lost, menu::Menu, station::Station};
use crate::data::{Place, Seat, Whereabouts, send_boarding, send_control};

/// What every part of a crew page needs.
#[derive(Clone, Copy)]
struct Tab {
    place: Answer<Place>,
    seat: Memo<Option<Seat>>,
    /// The card that was asked for, which is shown if the seat allows it.
    wanted: RwSignal<Option<String>>,
    /// The card that is shown. None in the lobby.
    card: Memo<Option<String>>,
    board: Outbox<Boarding>,
    control: Outbox<FlightCommand>,
}

/// What a tab that goes straight to its station does not need at first.
#[derive(Clone, Copy)]
struct Extras {
    lobby: fn(Tab) -> AnyView,
    lost: fn(Tab) -> AnyView,
    menu: fn(Tab, RwSignal<bool>) -> AnyView,
}

#[cfg_attr(feature = "split", leptos::lazy)]
async fn load_extras() -> Extras {
    Extras {
        lobby: |tab| view! { <Lobby tab /> }.into_any(),
        lost: |tab| view! { <Lost tab /> }.into_any(),
        menu: |tab, open| view! { <Menu tab open /> }.into_any(),
    }
}

#[component]
pub fn Crew(code: String, card: Option<String>) -> impl IntoView {
    let code: String = js_sys::decode_uri_component(&code).map_or(code, String::from);
    let code = model::room::tidy_code(&code);
    Link::provide(
        LIVE_PATH,
        Credentials::Crew { code: code.clone(), secret: secret() }.to_string(),
        page::setting("build"),
    );
    let (place, wanted) = (use_request(Whereabouts), RwSignal::new(card.clone()));
    let (seat, connected) = (place.part(|place| place.seat.clone()), place.part(|_| true));
    let lost = place.part(|place| place.lost);
    let shown = Memo::new(move |_| {
        let (wanted, seat) = (wanted.get(), seat.read());
        let held = seat.as_ref().map_or(&[][..], |seat| &seat.cards);
        let allowed = |id: &String| {
            held.contains(id)
                || cards::ALL
                    .iter()
                    .any(|card| card.id == id && (!card.needs_seat || (seat.is_some() && card.is_on_every_station())))
        };
        wanted.filter(allowed).or_else(|| held.first().cloned())
    });
    let tab =
        Tab { place, seat, wanted, card: shown, board: Outbox::new(send_boarding), control: Outbox::new(send_control) };

    Effect::new(move || _ = place.get().map(|place| page::keep_drafts_for(place.restarts)));

    // A card's own address asks for its seat, once.
    let opening = RwSignal::new(card.is_some());
    Effect::watch(
        move || connected.get(),
        move |_, _, _| {
            let Some(card) = card.clone().filter(|_| opening.get_untracked() && connected.get_untracked()) else {
                return;
            };
            spawn_local(async move {
                if outbox::answer(send_boarding(Boarding::Open { card })).await.is_none() {
                    wanted.set(None);
                }
                opening.set(false);
            });
        },
        true,
    );
    // Somebody who is moved starts on their new station's first card.
    let station = Memo::new(move |_| seat.get().map(|seat| (seat.ship, seat.station)));
    let moved = move |before: Option<&Option<_>>| {
        !opening.get_untracked() && !lost.get_untracked() && before.is_some_and(Option::is_some)
    };
    Effect::watch(move || station.get(), move |_, before, _| _ = moved(before).then(|| wanted.set(None)), false);

    let in_lobby = Memo::new(move |_| (connected.get() && !opening.get()).then(|| shown.read().is_none()));
    Effect::new(move || {
        if in_lobby.get().is_some() && !lost.get() {
            let path = format!("/join/{code}{}", shown.get().map(|card| format!("/{card}")).unwrap_or_default());
            let _ =
                window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&path)));
        }
    });
    let page = move || match in_lobby.get() {
        _ if lost.get() => lazily(load_extras(), move |extras| (extras.lost)(tab)),
        None => view! { <p class="boot" role="status">"Coming aboard"</p> }.into_any(),
        Some(true) => lazily(load_extras(), move |extras| (extras.lobby)(tab)),
        Some(false) => view! { <Station tab /> }.into_any(),
    };
    (page, view! { <LinkBanner home="/" /> })
}

/// What makes this tab the same client after a reload. Tabs share cookies, so it cannot be one.
fn secret() -> String {
    page::recall("secret").unwrap_or_else(|| {
        let mut bytes = [0; 16];
        let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
        let secret =
            format!("{:032x}", filled.map(|_| u128::from_le_bytes(bytes)).expect("browsers have random numbers"));
        page::remember("secret", Some(&secret));
        secret
    })
}
