//! Chooses a page from the address. The server has already checked the join code or the director's key.

use leptos::prelude::*;
use ui::{notice::Notices, panel::lazily};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{crew::Crew, director};

/// The splitter gives each download its own constants only if they still fit where they were once it has aligned them,
/// and otherwise puts them all in the first. Nothing refers to this, so it is dropped and leaves the room.
#[cfg(feature = "split")]
#[used]
static ROOM_FOR_ALIGNMENT: [u8; 16_384] = [1; 16_384];

#[wasm_bindgen(start)]
fn start() {
    ui::fault::install();
    ui::sound::install();
    let path = window().location().pathname().unwrap_or_default();
    let mut parts = path.split('/').skip(1).map(str::to_owned);
    let (page, flight, panel) = (parts.next().unwrap_or_default(), parts.next(), parts.next());
    document().query_selector(".boot").ok().flatten().iter().for_each(|boot| boot.remove());
    mount_to_body(move || {
        let page = match (page.as_str(), flight) {
            ("join", Some(code)) => view! { <Crew code card=panel /> }.into_any(),
            (_, flight) => lazily(load_director(), move |page| page(flight.clone(), panel.clone())),
        };
        (page, view! { <Notices /> })
    });
}

type DirectorPage = fn(Option<String>, Option<String>) -> AnyView;

/// Crew screens never download this.
#[cfg_attr(feature = "split", leptos::lazy)]
async fn load_director() -> DirectorPage {
    director::page as DirectorPage
}
