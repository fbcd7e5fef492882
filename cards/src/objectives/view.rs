//! The objectives, with those that are still open first.

use leptos::prelude::*;
use live::browser::use_request;
use model::bridge::{Objective, Progress};

use super::data::Aims;

pub const ICON: icondata_core::Icon = icondata_lu::LuListChecks;

pub fn view() -> impl IntoView {
    view! { <div class="objectives-card"><ObjectiveList /></div> }
}

#[component]
pub fn ObjectiveList() -> impl IntoView {
    let objectives = use_request(Aims).part(|all| {
        let (open, ended): (Vec<_>, Vec<_>) = all.iter().cloned().partition(|it| it.state == Progress::Open);
        open.into_iter().chain(ended.into_iter().rev()).collect::<Vec<_>>()
    });
    let row = |Objective { title, state }| view! { <li data-state=state.name()><i role="img" aria-label=state.name() />{title.to_string()}</li> };
    view! {
        <ul class="objectives" aria-label="Objectives">{move || objectives.get().into_iter().map(row).collect_view()}</ul>
        {move || objectives.read().is_empty().then(|| view! { <p class="hint">"There are no objectives. Explore, and keep an eye on the sensors."</p> })}
    }
}
