//! How the ship is faring, for the whole room to see.

use leptos::prelude::*;
use live::browser::use_request;
use ui::widgets::{Faults, Meter, ShieldRing, VoicePrint};

use crate::{
    contacts::outline_of,
    viewscreen::data::{Caller, News},
};

/// What has just happened.
#[component]
pub fn Bulletins() -> impl IntoView {
    let lines = use_request(News).part(|news| news.bulletins.clone());
    view! { <div class="bulletins" role="log"><For each=move || lines.get() key=Clone::clone children=|line| view! { <p>{line}</p> } /></div> }
}

/// The hull and shields, while they are less than whole.
#[component]
pub fn Health() -> impl IntoView {
    let news = use_request(News);
    let (condition, outline) =
        (news.part(|news| news.condition.clone()), outline_of(news.part(|news| Some(news.class))));
    let is_whole = news.part(|news| {
        news.condition.hull == 100
            && news.condition.systems.iter().all(|&(_, health)| health >= 90)
            && news.condition.shields.is_none_or(|shields| shields == [100; 4])
    });
    view! {
        <div class="health" class:whole=move || is_whole.get() || news.get().is_none()>
            <Faults condition />
            <ShieldRing outline shields=Signal::derive(move || condition.read().shields) marked=Signal::stored(None) />
            <Meter label="Hull" percent=Signal::derive(move || condition.read().hull) />
        </div>
    }
}

/// Whoever is on the radio, and what they last said.
#[component]
pub fn Hail() -> impl IntoView {
    let talk = use_request(Caller).part(|talk| {
        let talk = talk.as_ref()?;
        let theirs = talk.lines.iter().rev().find_map(|line| Some((line.speaker.clone()?, line.text.to_string())));
        Some((talk.stance, theirs.unwrap_or((talk.speaker.clone(), "Hailing…".into()))))
    });
    move || {
        talk.get().map(|(stance, (speaker, words))| {
            view! {
                <aside class="panel caller" aria-label="Caller" data-stance=stance.name()>
                    <VoicePrint name=speaker.clone() /><h2 class="name">{speaker.to_string()}</h2><p>{words}</p>
                </aside>
            }
        })
    }
}
