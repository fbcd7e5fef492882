//! The radio: the band above, and the talk below.

mod spectrum;

use icondata_lu::{LuPhoneIncoming, LuPhoneOff, LuRadio};
use leptos::prelude::*;
use live::browser::{Answer, use_request};
use model::{
    comms::{Line, Phase, RadioCommand, RadioState},
    value::{Name, Tuning},
};
use ui::{
    outbox::Outbox,
    widgets::{Bubble, Composer, Icon, IconButton, Scroll, VoicePrint},
};

use self::spectrum::Spectrum;
use super::data::{Band, send_radio};

pub const ICON: icondata_core::Icon = icondata_lu::LuRadioTower;

pub fn view() -> impl IntoView {
    let (band, outbox) = (use_request(Band), Outbox::new(send_radio));
    let is_open = band.part(|it| it.talk.is_some());
    // Who a press would reach, unless the channel to them is open already, whether they are calling, and where.
    let tuned = band.part(|band| {
        let is_on =
            |name: &Name| band.talk.as_ref().is_some_and(|talk| talk.phase != Phase::Over && talk.speaker == *name);
        let signal =
            band.tuned().filter(|it| it.calling || !is_on(&it.name)).or(band.signals.iter().find(|it| it.calling))?;
        Some((signal.name.to_string(), signal.calling, signal.dial))
    });
    let call = move |(name, calling, dial): (String, bool, u8)| {
        let command = move || if calling { RadioCommand::Answer {} } else { RadioCommand::Hail { target: None } };
        view! {
            <button class="button primary hail" class:calling=calling on:click=move |_| [RadioCommand::Tune { dial: Tuning::clamped(dial) }, command()].into_iter().for_each(|it| outbox.send(it))>
                <Icon icon=if calling { LuPhoneIncoming } else { LuRadio } /><span class="name">{if calling { "Answer " } else { "Hail " }}{name}</span>
            </button>
        }
    };
    let idle = band.part(|it| {
        if it.signals.is_empty() {
            "Nobody is in range. Write by long range instead."
        } else {
            "Tune to a signal, and hail it."
        }
    });
    view! {
        <div class="short-range">
            <Spectrum band outbox />
            <div class="call">{move || tuned.get().map(call)}</div>
            {move || match is_open.get() {
                true => view! { <Channel band outbox /> }.into_any(),
                false => view! { <p class="empty hint">{idle}</p> }.into_any(),
            }}
        </div>
    }
}

#[component]
fn Channel(band: Answer<RadioState>, outbox: Outbox<RadioCommand>) -> impl IntoView {
    let face = band.part(|it| {
        it.talk
            .as_ref()
            .map(|it| (it.speaker.clone(), it.stance, it.lines.iter().filter(|it| it.speaker.is_some()).count()))
    });
    let (lines, replies) = (
        band.part(|it| it.talk.iter().flat_map(|it| it.lines.clone()).collect::<Vec<_>>()),
        band.part(|it| it.talk.iter().flat_map(|it| it.replies.clone()).collect::<Vec<_>>()),
    );
    let is_live = band.part(|it| it.talk.as_ref().is_some_and(|it| it.live && it.phase == Phase::Open));
    let status = band.part(|it| match it.talk.as_ref() {
        Some(talk) if talk.phase == Phase::Hailing => "Hailing…",
        Some(talk) if talk.phase == Phase::Open => "Channel open",
        _ => "Channel closed",
    });
    let line = |Line { speaker, text }| view! { <Bubble ours=speaker.is_none() heading=speaker.as_deref().unwrap_or("Us") text /> };
    let reply = move |reply: Name| {
        let words = reply.to_string();
        view! { <button class="button" on:click=move |_| outbox.send(RadioCommand::Reply { reply: reply.clone() })>{words}</button> }
    };
    let portrait = |(name, stance, _): (Name, model::chart::Stance, _)| {
        view! { <div data-stance=stance.name()><VoicePrint name=name.clone() /><h2>{name.to_string()}</h2></div> }
    };
    view! {
        <section class="channel" aria-label="Channel">
            <div class="channel-face">
                {move || face.get().map(portrait)}
                <p class="caption" role="status">{status}</p>
                <IconButton icon=LuPhoneOff label="Close" shown=true on_click=move |_| outbox.send(RadioCommand::Close {}) />
            </div>
            <Scroll label="Talk">{move || lines.get().into_iter().map(line).collect_view()}</Scroll>
            <div class="stack replies" role="group" aria-label="Replies">
                {move || replies.get().into_iter().map(reply).collect_view()}
                {move || is_live.get().then(|| view! { <Composer draft="radio" label="Say something" outbox command=|text| Ok(RadioCommand::Speak { text }) /> })}
            </div>
        </section>
    }
}
