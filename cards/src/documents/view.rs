//! The documents down one side, newest first, and the open one beside them.

use icondata_lu::{LuFileImage, LuFileText};
use leptos::{prelude::*, task::spawn_local};
use live::browser::use_request;
use model::{
    desk::{DeskCommand, Document},
    value::Name,
};
use ui::{
    outbox::Outbox,
    widgets::{Choice, Icon},
};

use super::data::{Shelf, fetch_picture};
use crate::messaging::data::send_desk;

pub const ICON: icondata_core::Icon = icondata_lu::LuFiles;

pub fn view() -> impl IntoView {
    let (shelf, outbox, wanted) =
        (use_request(Shelf).part(Clone::clone), Outbox::new(send_desk), RwSignal::new(None::<Name>));
    let open = Memo::new(move |_| {
        let shelf = shelf.read();
        shelf.iter().find(|it| Some(&it.title) == wanted.read().as_ref()).or(shelf.last()).cloned()
    });
    Effect::new(move || {
        _ = open.get().filter(|it| !it.read).map(|it| outbox.send(DeskCommand::Open { title: it.title }))
    });
    let shown = Memo::new(move |_| open.get().map(|it| Document { read: true, ..it }));
    let row = move |Document { title, picture, read, .. }| {
        let (name, title) = (title.to_string(), StoredValue::new(title));
        view! {
            <Choice class="lot" chosen=Signal::derive(move || open.get().is_some_and(|it| it.title == title.get_value())) on_click=move |_| wanted.set(Some(title.get_value()))>
                <Icon icon=if picture.is_some() { LuFileImage } else { LuFileText } /><span class="name" class:unread=!read>{name}</span>
            </Choice>
        }
    };
    view! {
        <div class="split documents">
            <nav class="split-list" aria-label="Documents"><div class="stack">{move || shelf.get().into_iter().rev().map(row).collect_view()}</div></nav>
            {move || match shown.get() {
                Some(document) => view! { <Page document /> }.into_any(),
                None => view! { <p class="empty hint">"Nothing has been handed over yet. A friendly station may have charts: ask by radio."</p> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Page(document: Document) -> impl IntoView {
    let (Document { title, text, picture, .. }, loaded) = (document, RwSignal::new(None));
    let (heading, label) = (title.to_string(), title.to_string());
    if picture.is_some() {
        spawn_local(async move {
            let fetched = fetch_picture(title)
                .await
                .unwrap_or_else(|_| Err("the picture did not arrive: open this again".into()));
            loaded.try_set(Some(fetched));
        });
    }
    let image = move || {
        loaded.get().map(|fetched| match fetched {
            Ok(picture) => view! { <img src=picture.address().to_owned() alt=label.clone() /> }.into_any(),
            Err(reason) => view! { <p class="problem">{reason}</p> }.into_any(),
        })
    };
    view! { <article class="panel split-pane" tabindex="0"><h2>{heading}</h2>{image}{text.map(|text| view! { <p class="prose">{text.to_string()}</p> })}</article> }
}
