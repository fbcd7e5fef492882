//! The log, oldest first, and a box for the next entry.

use leptos::prelude::*;
use live::browser::use_request;
use model::{
    desk::{DeskCommand, LogEntry},
    units::{clock, seconds},
};
use ui::{
    outbox::Outbox,
    widgets::{Composer, Scroll},
};

use super::data::Entries;
use crate::messaging::data::send_desk;

pub const ICON: icondata_core::Icon = icondata_lu::LuNotebookPen;

pub fn view() -> impl IntoView {
    let (entries, outbox) = (use_request(Entries).part(Clone::clone), Outbox::new(send_desk));
    let entry = |LogEntry { tick, from, text }| {
        view! { <article class="entry"><b>{clock(seconds(tick))}</b><h3 class="caption">{from.to_string()}</h3><p class="prose">{text.to_string()}</p></article> }
    };
    view! {
        <div class="split officers-log">
            <section class="split-pane">
                <Scroll label="Log">
                    {move || entries.get().into_iter().map(entry).collect_view()}
                    {move || entries.read().is_empty().then(|| view! { <p class="empty hint">"Note down names, codes and clues. The whole crew shares this log."</p> })}
                </Scroll>
                <Composer draft="log" label="Write an entry" action="Record" outbox command=|text| Ok(DeskCommand::Write { from: None, text }) />
            </section>
        </div>
    }
}
