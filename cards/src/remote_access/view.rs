//! A keypad, a dish that sends what is typed on it, and what has come back.

use icondata_lu::{LuDelete, LuLoader, LuLock, LuLockOpen};
use leptos::prelude::*;
use live::browser::use_request;
use model::{
    comms::{Attempt, RemoteCommand},
    units::{clock, seconds},
    value::LONGEST_NAME,
};
use ui::{
    outbox::Outbox,
    page,
    widgets::{Icon, IconButton, submit_name},
};

use super::data::{Attempts, send_remote};

pub const ICON: icondata_core::Icon = icondata_lu::LuKeyRound;

fn state(attempt: &Attempt) -> (&'static str, icondata_core::Icon) {
    match attempt.verdict {
        None => ("Sending", LuLoader),
        Some((true, _)) => ("Accepted", LuLockOpen),
        Some((false, _)) => ("Refused", LuLock),
    }
}

pub fn view() -> impl IntoView {
    let (attempts, outbox, typed) =
        (use_request(Attempts).part(Clone::clone), Outbox::new(send_remote), page::use_draft("code"));
    let key = move |key: char| view! { <button type="button" class="button square" on:click=move |_| typed.write().push(key)>{key}</button> };
    let row = |attempt: Attempt| {
        let (state, icon) = state(&attempt);
        let words = attempt.verdict.map_or("Waiting for an answer".into(), |(_, words)| words.to_string());
        view! {
            <li data-state=state><h3><Icon icon /><span class="name">{attempt.code.to_string()}</span><span class="hint">{clock(seconds(attempt.sent))}</span></h3><p class="prose">{words}</p></li>
        }
    };
    let dish = move || {
        let (state, icon) = attempts.read().last().map_or(("Ready", ICON), state);
        view! { <div class="uplink" data-state=state role="status"><i /><i /><i /><Icon icon /><b class="caption">{state}</b></div> }
    };
    view! {
        <div class="split remote-access">
            <section class="split-list" aria-label="Codes sent">
                <h2 class="caption">"Codes sent"</h2>
                <ul class="stack attempts">{move || attempts.get().into_iter().rev().map(row).collect_view()}</ul>
                {move || attempts.read().is_empty().then(|| view! { <p class="empty hint">"A code can open another ship's systems. Look for one in messages, documents and hails."</p> })}
            </section>
            <form class="split-pane" on:submit=submit_name(typed, outbox, |code| RemoteCommand::Send { code })>
                {dish}
                <div class="row">
                    <input class="code" aria-label="Code" placeholder="Code, up to 100 letters" maxlength=LONGEST_NAME autocomplete="off" spellcheck="false" bind:value=typed />
                    <IconButton icon=LuDelete label="Delete" on_click=move |_| _ = typed.write().pop() />
                </div>
                <div class="keys">{('0'..='9').chain('A'..='Z').map(key).collect_view()}</div>
                <button class="button primary scan">"Transmit"</button>
            </form>
        </div>
    }
}
