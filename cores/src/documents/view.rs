//! Handing a crew text and pictures, and taking them back.

use icondata_lu::{LuImagePlus, LuX};
use leptos::{prelude::*, task::spawn_local};
use live::browser::use_changing_request;
use model::{
    command::{Command, WorldCommand},
    desk::Document,
    room::FlightCommand,
    value::{LONGEST_NAME, Name, Text},
};
use ui::{
    notice,
    outbox::Outbox,
    page, picture,
    widgets::{Icon, IconButton},
};

use super::data::Handed;
use crate::{Focus, send::send_command};

pub const ICON: icondata_core::Icon = icondata_lu::LuFiles;

pub fn view() -> impl IntoView {
    let (focus, outbox) = (Focus::expect(), Outbox::new(send_command));
    let handed = use_changing_request(move || Handed(focus.ship.get()));
    let (documents, pictures) = (handed.part(|it| it.0.clone()), handed.part(|it| it.1.clone()));
    let drafts @ [title, text, chosen] = ["title", "document", "picture"].map(page::use_draft);
    let row = move |Document { title, read, .. }| {
        let name = title.to_string();
        let remove = move |_| {
            outbox.send(Command::World(WorldCommand::RemoveDocument { ship: focus.reference(), title: title.clone() }))
        };
        view! { <li class="row"><span>{name}</span><small class="hint">{if read { "Read" } else { "Unread" }}</small><IconButton icon=LuX label="Take it back" on_click=remove /></li> }
    };
    let upload = move |input: leptos::web_sys::HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        spawn_local(async move {
            match picture::read(&file).await {
                Ok(data) => {
                    let name = Name::of(&file.name());
                    outbox.send_then(
                        Command::Flight(FlightCommand::AddPicture { name: name.clone(), data }),
                        move |_| chosen.set(name.to_string()),
                    );
                }
                Err(reason) => notice::refuse(reason),
            }
        });
    };
    let command = move || {
        let title = Name::try_from(title.get_untracked()).map_err(|_| "give it a title")?;
        let text = Some(text.get_untracked()).filter(|text| !text.trim().is_empty()).map(Text::try_from).transpose()?;
        Ok(WorldCommand::GiveDocument {
            ship: focus.reference(),
            title,
            text,
            picture: chosen.get_untracked().try_into().ok(),
        })
    };
    let give = move |_| match command() {
        Ok(command) => outbox
            .send_then(Command::World(command), move |_| drafts.into_iter().for_each(|draft| draft.set(String::new()))),
        Err(reason) => notice::refuse(reason),
    };
    let option = move |name: String| {
        let own = name.clone();
        view! { <option prop:selected=move || *chosen.read() == own>{name}</option> }
    };
    view! {
        <div class="sheet">
            <ul>{move || documents.get().into_iter().map(row).collect_view()}</ul>
            <input aria-label="Title" placeholder="Title, up to 100 letters" maxlength=LONGEST_NAME bind:value=title />
            <textarea aria-label="Text" placeholder="Text, up to 2,000 letters" rows="3" bind:value=text />
            <div class="row">
                <select aria-label="Picture" on:change:target=move |change| chosen.set(change.target().value())>
                    <option value="" prop:selected=move || chosen.read().is_empty()>"No picture"</option>
                    {move || pictures.get().into_iter().map(option).collect_view()}
                </select>
                <label class="button square" title="Add a picture">
                    <Icon icon=LuImagePlus />
                    <input class="unseen" type="file" accept="image/png,image/jpeg,image/webp" aria-label="Add a picture" on:change:target=move |change| upload(change.target()) />
                </label>
                <button class="button primary" on:click=give>"Hand over"</button>
            </div>
        </div>
    }
}
