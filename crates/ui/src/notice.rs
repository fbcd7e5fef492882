//! A line that appears for a few seconds, to say why something was refused or what came of it.

use std::time::Duration;

use leptos::prelude::*;

use crate::sound::{self, Cue};

const SHOWN_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
struct Notice {
    number: u32,
    text: String,
    refusal: bool,
}

thread_local! {
    static LATEST: ArcRwSignal<Notice> = ArcRwSignal::default();
}

pub fn tell(text: &str) {
    show(text, false);
}

pub fn refuse(reason: &str) {
    sound::play(Cue::Refusal);
    show(reason, true);
}

fn show(text: &str, refusal: bool) {
    let latest = LATEST.with(Clone::clone);
    let number = latest.with_untracked(|before| before.number + 1);
    latest.set(Notice { number, text: text.into(), refusal });
    set_timeout(move || latest.update(|notice| notice.text.retain(|_| notice.number != number)), SHOWN_FOR);
}

#[component]
pub fn Notices() -> impl IntoView {
    let latest = LATEST.with(Clone::clone);
    let line = move || {
        let Notice { text, refusal, .. } = latest.get();
        (!text.is_empty()).then(|| view! { <p class="notice" class:refusal=refusal>{text}</p> })
    };
    view! { <div class="notices" role="alert">{line}</div> }
}
