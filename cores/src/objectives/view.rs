//! Adding objectives, and marking them done or failed.

use icondata_lu::LuX;
use leptos::prelude::*;
use live::browser::use_request;
use model::{
    bridge::{Objective, Progress},
    command::{Command, WorldCommand},
    value::LONGEST_NAME,
};
use ui::{
    outbox::Outbox,
    page,
    widgets::{Choice, IconButton, submit_name},
};

use super::data::Goals;
use crate::send::send_command;

pub const ICON: icondata_core::Icon = icondata_lu::LuListChecks;

pub fn view() -> impl IntoView {
    let (objectives, outbox) = (use_request(Goals).part(Clone::clone), Outbox::new(send_command));
    let typed = page::use_draft("objective");
    let set = |title, state| Command::World(WorldCommand::SetObjective { title, state });
    let add = submit_name(typed, outbox, move |title| set(title, Progress::Open));
    let row = move |Objective { title, state }| {
        let mark = |to: Progress| {
            let command = set(title.clone(), if to == state { Progress::Open } else { to });
            view! { <Choice chosen=Signal::stored(to == state) on_click=move |_| outbox.send(command.clone())>{to.name()}</Choice> }
        };
        let (marks, text) = ([Progress::Done, Progress::Failed].map(mark), title.to_string());
        let remove = Command::World(WorldCommand::RemoveObjective { title });
        view! { <li class="row"><span>{text}</span>{marks}<IconButton icon=LuX label="Remove this objective" on_click=move |_| outbox.send(remove.clone()) /></li> }
    };
    view! {
        <div class="goals">
            <ul>{move || objectives.get().into_iter().map(row).collect_view()}</ul>
            <form class="row" on:submit=add>
                <input aria-label="New objective" placeholder="New objective, up to 100 letters" maxlength=LONGEST_NAME bind:value=typed />
                <button class="button">"Add"</button>
            </form>
        </div>
    }
}
