//! Pause, rewind, bookmarks and the next crew.

mod scrubber;

use icondata_lu::{LuBookmark, LuBookmarkPlus, LuRefreshCw, LuUndo2, LuX};
use leptos::{ev, prelude::*};
use live::browser::use_request;
use model::{
    command::Command,
    room::FlightCommand,
    units::clock,
    value::{Name, Seconds},
};
use ui::{
    notice,
    outbox::Outbox,
    widgets::{Confirm, Icon, IconButton, PauseButton, Switch},
};

use self::scrubber::Scrubber;
use super::data::{Past, Status};
use crate::send::send_command;

pub const ICON: icondata_core::Icon = icondata_lu::LuHistory;

pub fn view() -> impl IntoView {
    let (status, past, outbox) = (use_request(Status), use_request(Past), Outbox::new(send_command));
    let send = Callback::new(move |command| outbox.send(Command::Flight(command)));
    let (now, can_undo) = (status.part(|status| status.summary.time), status.part(|status| status.can_undo));
    let (bookmarks, chosen, restarting) =
        (past.part(|past| past.bookmarks.clone()), RwSignal::new(None), RwSignal::new(false));
    let rewind = move |_| {
        let to = chosen.try_update(Option::take).flatten().map(Seconds::clamped);
        to.into_iter().for_each(|to| send.run(FlightCommand::Rewind { to }));
    };
    view! {
        <div class="flight">
            <div class="row">
                <PauseButton paused=status.part(|status| status.summary.paused) send />
                <Scrubber now marks=past.part(|past| past.marks.clone()) bookmarks chosen />
                <button class="button primary rewind" disabled=move || chosen.get().is_none() on:click=rewind>
                    {move || chosen.get().map_or("Pick a moment".into(), |time| format!("Rewind to {}", clock(time)))}
                </button>
                <IconButton icon=LuUndo2 label="Undo" shown=true disabled=move || !can_undo.get()
                    on_click=move |_| send.run(FlightCommand::Undo {}) />
            </div>
            <div class="row">
                <Bookmarks now bookmarks send />
                <Switch label="Runs itself" on=status.part(|status| !status.summary.directed)
                    on_change=move |on: bool| send.run(FlightCommand::Direct { directed: !on }) />
                <IconButton icon=LuRefreshCw label="Next crew" shown=true on_click=move |_| restarting.set(true) />
            </div>
            <Confirm title="Make ready for the next crew?" open=restarting action="Restart the mission"
                warning="The mission starts again, paused. Every screen keeps its station; names and bookmarks are cleared."
                on_confirm=move || send.run(FlightCommand::NextCrew {}) />
        </div>
    }
}

#[component]
fn Bookmarks(now: Memo<f64>, bookmarks: Memo<Vec<(Name, f64)>>, send: Callback<FlightCommand>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let add = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        let name = Some(typed.get_untracked()).filter(|name| !name.trim().is_empty());
        match Name::try_from(name.unwrap_or_else(|| format!("Mark at {}", clock(now.get_untracked())))) {
            Ok(name) => {
                typed.set(String::new());
                send.run(FlightCommand::AddBookmark { name });
            }
            Err(reason) => notice::refuse(&reason),
        }
    };
    let chip = move |(name, time): (Name, f64)| {
        let (open, remove) =
            (FlightCommand::OpenBookmark { name: name.clone() }, FlightCommand::RemoveBookmark { name: name.clone() });
        view! {
            <span class="bookmark">
                <button class="button" title="Go to this bookmark" on:click=move |_| send.run(open.clone())>
                    <Icon icon=LuBookmark /><span class="name">{name.to_string()}</span><span class="hint">{clock(time)}</span>
                </button>
                <IconButton icon=LuX label="Forget this bookmark" on_click=move |_| send.run(remove.clone()) />
            </span>
        }
    };
    view! {
        <form class="row" on:submit=add>
            <input aria-label="Bookmark name" placeholder="Name this moment" maxlength="100" bind:value=typed />
            <button class="button"><Icon icon=LuBookmarkPlus />"Bookmark"</button>
        </form>
        <div class="row bookmarks">{move || bookmarks.get().into_iter().map(chip).collect_view()}</div>
    }
}
