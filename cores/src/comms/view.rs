//! Speaking as anybody, writing as anybody, and judging codes.

use leptos::prelude::*;
use live::browser::{Answer, use_changing_request};
use model::{
    command::{Command, DeliverMail, StartHail, WorldCommand},
    comms::{Cipher, Line, Phase},
    value::{LONGEST_NAME, Name, Text, folded},
};
use ui::{
    outbox::Outbox,
    page,
    widgets::{Bubble, Choice, Composer, Scroll, submit_name},
};

use super::data::{Airwaves, Traffic};
use crate::{Focus, send::send_command};

pub const ICON: icondata_core::Icon = icondata_lu::LuRadioTower;

const SECTIONS: [&str; 3] = ["Radio", "Long range", "Codes"];

pub fn view() -> impl IntoView {
    let (focus, outbox, section) = (Focus::expect(), Outbox::new(send_command), page::use_draft("comms section"));
    let traffic = use_changing_request(move || Airwaves(focus.ship.get()));
    let shown = Memo::new(move |_| SECTIONS.iter().position(|&name| *section.read() == name).unwrap_or(0));
    let tab = move |name: &'static str| view! { <Choice chosen=Signal::derive(move || SECTIONS[shown.get()] == name) on_click=move |_| section.set(name.into())>{name}</Choice> };
    view! {
        <div class="sheet fill">
            <div class="row even">{SECTIONS.map(tab)}</div>
            {move || match shown.get() {
                0 => view! { <Radio traffic outbox /> }.into_any(),
                1 => view! { <Mail traffic outbox /> }.into_any(),
                _ => view! { <Codes traffic outbox /> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Radio(traffic: Answer<Traffic>, outbox: Outbox<Command>) -> impl IntoView {
    let (focus, speaker, nearby) = (Focus::expect(), page::use_draft("speaker"), traffic.part(|it| it.nearby.clone()));
    let open = traffic
        .part(|it| it.talk.as_ref().filter(|it| it.phase != Phase::Over).map(|it| (it.speaker.clone(), it.live)));
    let lines = traffic.part(|it| it.talk.iter().flat_map(|it| it.lines.clone()).collect::<Vec<_>>());
    let status = traffic.part(|it| match (it.talk.as_ref().filter(|it| it.phase != Phase::Over), it.callers.first()) {
        (Some(talk), _) if talk.live => format!("You are {}", talk.speaker),
        (Some(talk), _) => format!("The crew has {}. Speak to take over", talk.speaker),
        (None, Some(caller)) => format!("{caller} is waiting for the crew to answer"),
        (None, None) => "No channel is open. Speak to hail the crew".into(),
    });
    let command = move |text| {
        let (ship, speaker) = (focus.reference(), Name::try_from(speaker.get_untracked()).ok());
        if open.get_untracked().is_some() {
            return Ok(Command::World(WorldCommand::Speak { ship, text, speaker, replies: Vec::new() }));
        }
        let speaker = speaker.ok_or("say who is calling")?;
        let from =
            nearby.get_untracked().into_iter().find(|it| folded(&it.1) == folded(&speaker)).map(|it| it.0.into());
        Ok(Command::World(WorldCommand::StartHail(StartHail {
            ship,
            from,
            speaker: Some(speaker),
            text: Some(text),
            dialogue: None,
            node: None,
        })))
    };
    let line = |Line { speaker, text }| view! { <Bubble ours=speaker.is_some() heading=speaker.as_deref().unwrap_or("Crew") text /> };
    let release = move |_| outbox.send(Command::World(WorldCommand::ReleaseHail { ship: focus.reference() }));
    view! {
        <p class="hint" role="status">{status}</p>
        <Scroll label="Talk">{move || lines.get().into_iter().map(line).collect_view()}</Scroll>
        <div class="row">
            <input aria-label="Speak as" list="callers" maxlength=LONGEST_NAME bind:value=speaker
                placeholder=move || open.get().map_or("Speak as…".into(), |(name, _)| format!("Speak as {name}")) />
            <datalist id="callers">{move || nearby.get().into_iter().map(|(_, name)| view! { <option value=name /> }).collect_view()}</datalist>
            <button class="button" title="Hand back to the dialogue, or hang up" disabled=move || open.get().is_none_or(|(_, live)| !live) on:click=release>"Release"</button>
        </div>
        <Composer draft="hail" label="What they say" action="Speak" outbox command />
    }
}

#[component]
fn Mail(traffic: Answer<Traffic>, outbox: Outbox<Command>) -> impl IntoView {
    let (focus, sender, cipher) = (Focus::expect(), page::use_draft("sender"), RwSignal::new(None));
    let letters = traffic.part(|it| it.letters.clone());
    let command = move |text| {
        let from = Name::try_from(sender.get_untracked()).map_err(|_| "say who it is from")?;
        Ok(Command::World(WorldCommand::DeliverMail(DeliverMail {
            ship: focus.reference(),
            from,
            text,
            cipher: cipher.get_untracked(),
        })))
    };
    let code = move |(label, choice): (&'static str, Option<Cipher>)| {
        view! { <Choice chosen=Signal::derive(move || cipher.get() == choice) on_click=move |_| cipher.set(choice)>{label}</Choice> }
    };
    view! {
        <Scroll label="Letters">{move || letters.get().into_iter().map(|(heading, text, theirs)| view! { <Bubble heading text ours=!theirs /> }).collect_view()}</Scroll>
        <div class="row">
            <input aria-label="From" placeholder="From…" maxlength=LONGEST_NAME bind:value=sender />
            {[("Plain", None), ("Wheels", Some(Cipher::Wheels)), ("Symbols", Some(Cipher::Symbols))].map(code)}
        </div>
        <Composer draft="letter" label="The message" outbox command />
    }
}

#[component]
fn Codes(traffic: Answer<Traffic>, outbox: Outbox<Command>) -> impl IntoView {
    let (focus, typed, waiting) = (Focus::expect(), page::use_draft("code"), traffic.part(|it| it.waiting.clone()));
    let row = move |code: Name| {
        let verdict = |(label, accept): (&'static str, bool)| {
            let command = Command::World(WorldCommand::AnswerCode {
                ship: focus.reference(),
                code: code.clone(),
                accept,
                reply: None,
            });
            view! { <button class="button" on:click=move |_| outbox.send(command.clone())>{label}</button> }
        };
        view! { <li class="row"><span>{code.to_string()}</span>{[("Accept", true), ("Refuse", false)].map(verdict)}</li> }
    };
    let expected = traffic.part(|it| it.expected.iter().map(|code| &**code).collect::<Vec<_>>().join(", "));
    let expect = |code| {
        Command::World(WorldCommand::ExpectCode { code, reply: Text::of("Access granted."), commands: Vec::new() })
    };
    view! {
        <ul aria-label="Codes waiting">{move || waiting.get().into_iter().map(row).collect_view()}</ul>
        <p class="hint">{move || waiting.read().is_empty().then_some("The crew is waiting on no code.")}</p>
        <p class="hint">{move || (!expected.read().is_empty()).then(|| format!("Accepted by themselves: {}", expected.get()))}</p>
        <form class="row" on:submit=submit_name(typed, outbox, expect)>
            <input aria-label="Code to expect" placeholder="A code to accept when it comes" maxlength=LONGEST_NAME bind:value=typed />
            <button class="button">"Expect"</button>
        </form>
    }
}
