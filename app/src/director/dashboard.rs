//! A flight's cores, all together or one alone, under a bar that keeps pause and rewind one press away.

use cores::{
    Focus,
    flight::data::{FlightStatus, Status},
    send::send_command,
};
use icondata_lu::{LuChevronLeft, LuLayoutDashboard, LuQrCode, LuRewind, LuTv};
use leptos::prelude::*;
use live::browser::{Answer, Link, use_request};
use model::{
    command::Command,
    id::Id,
    intel::Loss,
    room::{Credentials, FlightCommand, LIVE_PATH},
    units::clock,
    value::Seconds,
};
use ui::{
    outbox::Outbox,
    page,
    panel::Panel,
    widgets::{Choice, Dialog, Icon, IconButton, Invitation, LinkBanner, LinkLamp, PauseButton, Warnings},
};

use super::{
    layouts::{Layouts, use_arrangement},
    panes::{Panes, find},
    viewscreen_address,
};

const QUICK_REWIND_SECONDS: f64 = 30.0;

/// `flight` is as the address has it.
#[component]
pub fn Dashboard(flight: String, core: Option<String>) -> impl IntoView {
    Link::provide(LIVE_PATH, Credentials::Director { flight: flight.clone() }.to_string(), page::setting("build"));
    let (home, status, picked) = (format!("/director/{flight}"), use_request(Status), RwSignal::new(None));
    let crews = status.part(|status| status.crews.clone());
    let ship = Memo::new(move |_| {
        crews
            .read()
            .iter()
            .map(|it| it.0)
            .find(|&id| picked.get().is_none_or(|it| it == id))
            .or(crews.read().first().map(|it| it.0))
    });
    let (arrangement, alone) = (use_arrangement(), core.is_some());
    provide_context(Focus {
        ship,
        object: RwSignal::new(None),
        show: Callback::new(move |core| arrangement.write().show(core)),
    });
    let cores = match core.map(|id| find(&id)) {
        None => view! { <Panes arrangement home=home.clone() /> }.into_any(),
        Some(None) => {
            view! { <div class="cores"><p class="failure">"There is no core at this address."</p></div> }.into_any()
        }
        Some(Some(panel)) => view! {
            <div class="cores"><div class=format!("core-tile core-{}", panel.id)>
                <header><h2><Icon icon=panel.icon />{panel.title}</h2></header>
                <Panel panel kind="core" />
            </div></div>
        }
        .into_any(),
    };
    let crew = move |(id, name): (Id, String)| view! { <Choice chosen=Signal::derive(move || ship.get() == Some(id)) on_click=move |_| picked.set(Some(id))>{name}</Choice> };
    let arranging = RwSignal::new(false);
    view! {
        <main class="dashboard director">
            <Bar status back=if alone { home.clone() } else { "/director".into() }>
                <div class="row crews" role="group" aria-label="Crewed ship" hidden=move || { crews.read().len() < 2 }>{move || crews.get().into_iter().map(crew).collect_view()}</div>
                {(!alone).then(|| view! { <IconButton icon=LuLayoutDashboard label="Layouts" on_click=move |_| arranging.set(true) /> })}
                <Dialog title="Layouts" open=arranging><Layouts arrangement open=arranging /></Dialog>
            </Bar>
            {cores}
        </main>
        <LinkBanner home="/director" />
    }
}

#[component]
fn Bar(status: Answer<FlightStatus>, back: String, children: Children) -> impl IntoView {
    let (outbox, inviting) = (Outbox::new(send_command), RwSignal::new(false));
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
            {children()}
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
