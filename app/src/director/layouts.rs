//! Arrangements of the dashboard: the usual ones, the one in use and those that a director has named. This browser keeps them.

use std::collections::BTreeMap;

use icondata_lu::LuX;
use leptos::{ev, prelude::*};
use model::{
    dashboard::{Arrangement, Sketch},
    value::{LONGEST_NAME, Name},
};
use ui::{notice, page, widgets::IconButton};

use super::panes::find;

const IN_USE: &str = "dashboard";
const NAMED: &str = "dashboards";
const LARGE_PIXELS: f64 = 1700.0;

fn usual(large: bool) -> Arrangement {
    let map: &[Sketch] = &[(4.2, &["starmap", "decks"]), (1.3, &["flight"])];
    let mut arrangement = match large {
        false => Arrangement::new(&[
            (2.0, map),
            (
                1.0,
                &[(1.0, &["timeline", "objectives", "documents", "factions"]), (1.1, &["comms", "messaging", "log"])],
            ),
            (1.0, &[(0.7, &["inbox"]), (1.4, &["stations", "ship", "actions", "effects", "inspector"])]),
        ]),
        true => Arrangement::new(&[
            (1.0, &[(1.5, &["timeline"]), (0.7, &["objectives", "documents"]), (1.0, &["actions", "inspector"])]),
            (2.2, map),
            (1.0, &[(0.8, &["inbox"]), (1.3, &["comms"]), (1.0, &["messaging", "log"])]),
            (1.0, &[(1.3, &["stations"]), (1.1, &["ship", "factions"]), (0.7, &["effects"])]),
        ]),
    };
    arrangement.retain(|id| find(id).is_some());
    arrangement
}

fn read<T: serde::de::DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&window().local_storage().ok()??.get_item(key).ok()??).ok()
}

fn keep(key: &str, value: &impl serde::Serialize) {
    let storage = window().local_storage().ok().flatten().zip(serde_json::to_string(value).ok());
    if storage.is_none_or(|(storage, text)| storage.set_item(key, &text).is_err()) {
        notice::refuse("this browser will not keep the layout");
    }
}

/// The one that was last used, which is kept as it changes.
pub fn use_arrangement() -> RwSignal<Arrangement> {
    let is_large = window().inner_width().ok().and_then(|width| width.as_f64()) >= Some(LARGE_PIXELS);
    let mut first: Arrangement = read(IN_USE).unwrap_or_else(|| usual(is_large));
    first.retain(|id| find(id).is_some());
    let arrangement = RwSignal::new(first);
    Effect::watch(move || arrangement.get(), |now, _, _| keep(IN_USE, now), false);
    arrangement
}

/// `open` is whether the dialog that holds it is.
#[component]
pub fn Layouts(arrangement: RwSignal<Arrangement>, open: RwSignal<bool>) -> impl IntoView {
    let (named, typed) =
        (RwSignal::new(read::<BTreeMap<String, Arrangement>>(NAMED).unwrap_or_default()), page::use_draft("layout"));
    Effect::watch(move || named.get(), |now, _, _| keep(NAMED, now), false);
    let choice = move |name: String, mut chosen: Arrangement| {
        chosen.retain(|id| find(id).is_some());
        view! { <button class="button" on:click=move |_| _ = (arrangement.set(chosen.clone()), open.set(false))>{name}</button> }
    };
    let row = move |(name, saved): (String, Arrangement)| {
        view! { <div class="row">{choice(name.clone(), saved)}<IconButton icon=LuX label="Forget this layout" on_click=move |_| _ = named.write().remove(&name) /></div> }
    };
    let save = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        match Name::try_from(typed.get_untracked()) {
            Ok(name) => {
                _ = (named.write().insert(name.to_string(), arrangement.get_untracked()), typed.set(String::new()))
            }
            Err(reason) => notice::refuse(&reason),
        }
    };
    view! {
        <p class="hint">"Drag a tab to another pane or to the edge of one, and drag the gaps between panes to resize them."</p>
        <div class="row">{choice("Laptop".into(), usual(false))}{choice("Large monitor".into(), usual(true))}</div>
        {move || named.get().into_iter().map(row).collect_view()}
        <form class="row" on:submit=save>
            <input aria-label="Name of this layout" placeholder="Name this layout" maxlength=LONGEST_NAME bind:value=typed />
            <button class="button">"Save"</button>
        </form>
    }
}
