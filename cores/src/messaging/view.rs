//! All that the crew writes, in order of time, and a box to write to any of them as anybody.

use leptos::prelude::*;
use live::browser::use_changing_request;
use model::{
    desk::{DeskCommand, GROUPS},
    units::{clock, seconds},
    value::{LONGEST_NAME, Name},
};
use ui::{
    outbox::Outbox,
    page,
    widgets::{Bubble, Composer, Scroll},
};

use super::data::Overheard;
use crate::{Focus, send::send_command};

pub const ICON: icondata_core::Icon = icondata_lu::LuMessageSquare;

/// In the list of who to write to.
const LOG: &str = "The ship's log";

pub fn view() -> impl IntoView {
    let (focus, outbox) = (Focus::expect(), Outbox::new(send_command));
    let (intercom, from, to) = (
        use_changing_request(move || Overheard(focus.ship.get())),
        page::use_draft("voice"),
        page::use_draft("addressee"),
    );
    let lines = intercom.part(|it| {
        let messages = it.messages.iter().map(|message| (message.tick, &message.from, &*message.to, &message.text));
        let all = messages.chain(it.log.iter().map(|entry| (entry.tick, &entry.from, "the log", &entry.text)));
        let line = |(tick, from, to, text): (_, &Name, _, &model::value::Text)| {
            (tick, format!("{from} to {to} · {}", clock(seconds(tick))), text.clone(), !it.stations.contains(from))
        };
        let mut lines: Vec<_> = all.map(line).collect();
        lines.sort_by_key(|line| line.0);
        lines
    });
    let names = intercom.part(|it| {
        let names = GROUPS.into_iter().map(|group| group.0).chain(it.stations.iter().map(|name| &**name));
        names.chain([LOG]).map(str::to_owned).collect::<Vec<_>>()
    });
    let addressee = move || Some(to.get()).filter(|to| names.read().contains(to)).unwrap_or(GROUPS[0].0.into());
    let command = move |text| {
        let (from, to) = (Name::try_from(from.get_untracked()).ok(), untrack(addressee));
        Ok(focus.aboard(if to == LOG {
            DeskCommand::Write { from, text }
        } else {
            DeskCommand::Send { from, to: to.try_into()?, text }
        }))
    };
    let option = move |name: String| {
        let own = name.clone();
        view! { <option prop:selected=move || addressee() == own>{name}</option> }
    };
    view! {
        <div class="sheet fill">
            <Scroll label="Messages">
                {move || lines.get().into_iter().map(|(_, heading, text, ours)| view! { <Bubble heading text ours /> }).collect_view()}
                {move || lines.read().is_empty().then(|| view! { <p class="hint">"The crew's messages and log entries appear here."</p> })}
            </Scroll>
            <div class="row">
                <input aria-label="Write as" placeholder="As Director" maxlength=LONGEST_NAME bind:value=from />
                <select aria-label="To" on:change:target=move |change| to.set(change.target().value())>{move || names.get().into_iter().map(option).collect_view()}</select>
            </div>
            <Composer draft="message" label="Write a message" outbox command />
        </div>
    }
}
