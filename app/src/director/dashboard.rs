//! A flight's cores, all together or one alone, under a bar that keeps pause and rewind one press away.

use cores::{flight::data::Status, send::send_command};
use icondata_lu::{LuChevronLeft, LuExternalLink, LuQrCode, LuRewind, LuTv};
use leptos::prelude::*;
use live::browser::{Link, PanelView, use_request};
use model::{
    command::Command,
    intel::Loss,
    room::{Credentials, FlightCommand, LIVE_PATH},
    units::clock,
    value::Seconds,
};
use ui::{
    outbox::Outbox,
    page,
    panel::Panel,
    widgets::{Dialog, Icon, IconButton, Invitation, LinkBanner, LinkLamp, PauseButton, Warnings},
};

use super::viewscreen_address;

const QUICK_REWIND_SECONDS: f64 = 30.0;

/// `flight` is as the address has it.
#[component]
pub fn Dashboard(flight: String, core: Option<String>) -> impl IntoView {
    Link::provide(LIVE_PATH, Credentials::Director { flight: flight.clone() }.to_string(), page::setting("build"));
    let (home, alone) = (format!("/director/{flight}"), core.is_some());
    let shown: Vec<_> = cores::VIEWS.iter().filter(|view| core.as_ref().is_none_or(|core| core == view.id)).collect();
    let unknown = shown.is_empty().then(|| view! { <p class="failure">"There is no core at this address."</p> });
    let tile = |&panel: &PanelView| {
        let link = view! { <a href=format!("{home}/{}", panel.id) target="_blank" title="Open alone" aria-label="Open alone"><Icon icon=LuExternalLink /></a> };
        view! {
            <div class=format!("core-tile core-{}", panel.id)>
                <header><Icon icon=panel.icon /><h2>{panel.title}</h2>{(!alone).then_some(link)}</header>
                <Panel panel kind="core" />
            </div>
        }
    };
    // The map and the clock have places of their own, and the rest share a column.
    let (main, side): (Vec<_>, Vec<_>) =
        shown.into_iter().partition(|view| alone || ["starmap", "flight"].contains(&view.id));
    let [main, side] = [main, side].map(|panels| panels.into_iter().map(tile).collect_view());
    view! {
        <main class="dashboard director">
            <Bar back=if alone { home.clone() } else { "/director".into() } />
            <div class="cores" class:alone=alone>{main}{(!alone).then(|| view! { <div class="core-side">{side}</div> })}{unknown}</div>
        </main>
        <LinkBanner home="/director" />
    }
}

#[component]
fn Bar(back: String) -> impl IntoView {
    let (status, outbox, inviting) = (use_request(Status), Outbox::new(send_command), RwSignal::new(false));
    let send = Callback::new(move |command| outbox.send(Command::Flight(command)));
    let (time, paused) = (status.part(|status| status.summary.time), status.part(|status| status.summary.paused));
    let code = status.part(|status| status.summary.join_code.clone());
    let rewind =
        move |_| send.run(FlightCommand::Rewind { to: Seconds::clamped(time.get_untracked() - QUICK_REWIND_SECONDS) });
    let loss = status.part(|status| status.loss.clone());
    let retry = move |Loss { name, account, .. }| {
        view! {
            <div class="row loss" role="alert">
                <p><b>{name.to_string()}" is lost. "</b>{account.into_iter().next()}</p>
                <button class="button primary" on:click=move |_| send.run(FlightCommand::Retry {})>"Retry from before the fight"</button>
            </div>
        }
    };
    view! {
        <header class="dashboard-bar" class:paused=paused>
            <a class="button square" href=back title="Back" aria-label="Back"><Icon icon=LuChevronLeft /></a>
            <h1 class="name">{status.part(|status| status.summary.name.to_string())}</h1>
            {move || paused.get().then(|| view! { <span class="paused-flag" role="status">"Paused"</span> })}
            <span class="figure" role="timer" aria-label="Flight time">{move || clock(time.get())}</span>
            <PauseButton paused send />
            <IconButton icon=LuRewind label="Back 30 s" shown=true on_click=rewind />
            <a class="button" href=move || viewscreen_address(&code.read()) target="_blank" rel="noopener"><Icon icon=LuTv />"Viewscreen"</a>
            <button class="button" title="Show the invitation" on:click=move |_| inviting.set(true)><Icon icon=LuQrCode /><span class="join-code">{code}</span></button>
            <LinkLamp />
            <Dialog title="Invite the crew" open=inviting><Invitation code=code.get_untracked() /></Dialog>
        </header>
        {move || loss.get().map(retry)}
        <Warnings warnings=status.part(|status| status.warnings.clone()) />
    }
}
