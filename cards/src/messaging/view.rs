//! Threads down one side, and the open one beside them.

use leptos::prelude::*;
use live::browser::use_changing_request;
use model::{
    desk::{DeskCommand, Message, group},
    units::{clock, seconds},
    value::Name,
};
use ui::{
    outbox::Outbox,
    page,
    widgets::{Bubble, Choice, Composer, Icon, Scroll},
};

use super::data::{Messages, send_desk};

pub const ICON: icondata_core::Icon = icondata_lu::LuMessageSquare;

pub fn view() -> impl IntoView {
    let (wanted, last, outbox) = (RwSignal::new(None), page::use_draft("thread"), Outbox::new(send_desk));
    let inbox = use_changing_request(move || Messages(wanted.get()));
    let (open, messages) = (inbox.part(|it| Some(it.open.clone())), inbox.part(|it| it.messages.clone()));
    let names = inbox.part(|it| it.threads.iter().map(|it| it.0.clone()).collect::<Vec<_>>());
    let unread =
        move |name: &Name| inbox.get().and_then(|it| it.threads.iter().find(|it| it.0 == *name).map(|it| it.1));
    // It opens on what is unread, or else where it was left, and then stays there as more comes in.
    Effect::new(move || {
        let Some(thread) = open.get() else { return };
        let is_new = unread(&thread) > Some(0);
        if wanted.get_untracked().is_none() {
            wanted.set(Name::try_from(last.get_untracked()).ok().filter(|_| !is_new).or(Some(thread.clone())));
        }
        if is_new {
            outbox.send_latest(DeskCommand::Read { from: None, thread });
        }
    });
    Effect::new(move || _ = wanted.get().map(|name: Name| last.set(name.to_string())));
    let thread = move |name: Name| {
        let (icon, name) =
            (if group(&name).is_some() { icondata_lu::LuUsers } else { icondata_lu::LuUser }, StoredValue::new(name));
        view! {
            <Choice class="lot" chosen=Signal::derive(move || open.get() == Some(name.get_value())) on_click=move |_| wanted.set(Some(name.get_value()))>
                <Icon icon /><span class="name">{name.get_value().to_string()}</span><i class="badged" data-count=move || unread(&name.get_value()) />
            </Choice>
        }
    };
    let bubble = move |Message { tick, from, text, .. }| {
        view! { <Bubble ours=inbox.peek().is_some_and(|it| it.station == from) heading=format!("{from} · {}", clock(seconds(tick))) text /> }
    };
    let composer = move |to: Name| {
        view! { <Composer draft=format!("message to {to}") label="Write a message" outbox command=move |text| Ok(DeskCommand::Send { from: None, to: to.clone(), text }) /> }
    };
    view! {
        <div class="split messaging">
            <nav class="split-list" aria-label="Threads"><div class="stack">{move || names.get().into_iter().map(thread).collect_view()}</div></nav>
            <section class="split-pane">
                <Scroll label="Messages">
                    {move || messages.get().into_iter().map(bubble).collect_view()}
                    {move || messages.read().is_empty().then(|| view! { <p class="empty hint">"Nothing has been said here yet."</p> })}
                </Scroll>
                {move || open.get().map(composer)}
            </section>
        </div>
    }
}
