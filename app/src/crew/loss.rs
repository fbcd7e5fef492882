//! What a crew sees when its ship is destroyed.

use leptos::prelude::*;
use live::browser::use_request;
use model::{
    intel::Loss,
    room::{Boarding, FlightCommand},
};

use super::Tab;
use crate::data::{Bridges, Fate};

#[component]
pub fn Lost(tab: Tab) -> impl IntoView {
    let (loss, has_others) =
        (use_request(Fate).part(Clone::clone), use_request(Bridges).part(|bridges| !bridges.is_empty()));
    let may_retry = tab.place.part(|place| !place.directed && place.was_aboard);
    let retry = move || {
        match may_retry.get() {
        true => view! { <button class="button primary" on:click=move |_| tab.control.send(FlightCommand::Retry {})>"Retry from before the fight"</button> }.into_any(),
        false if tab.place.get().is_some_and(|place| place.directed) => view! { <p class="hint">"The Flight Director can take you back to before the fight."</p> }.into_any(),
        false => view! { <p class="hint">"Any station can retry from before the fight."</p> }.into_any(),
    }
    };
    let story = |Loss { name, account, .. }| {
        view! { <h1>{name.to_string()}" is lost"</h1>{account.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()} }
    };
    view! {
        <main class="lost backdrop" role="alert">
            {move || loss.get().map(story)}
            {retry}
            {move || has_others.get().then(|| view! { <button class="button" on:click=move |_| tab.board.send(Boarding::Leave)>"Join another ship"</button> })}
        </main>
    }
}
