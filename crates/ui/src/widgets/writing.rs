//! Writing and reading words, and choosing a number.

use icondata_lu::{LuMinus, LuPlus, LuSendHorizontal};
use leptos::{ev, prelude::*};
use model::value::{LONGEST_TEXT, Name, Text};

use super::{Icon, IconButton};
use crate::{notice, outbox::Outbox, page};

/// A box whose text is a [draft](page::use_draft) until `command` has been accepted. Enter sends it, unless it is `long`.
#[component]
pub fn Composer<C: 'static>(
    #[prop(into)] draft: String,
    label: &'static str,
    #[prop(default = "Send")] action: &'static str,
    #[prop(optional)] long: bool,
    outbox: Outbox<C>,
    #[prop(into)] command: Callback<Text, Result<C, String>>,
    #[prop(optional, into)] on_sent: Option<Callback<()>>,
) -> impl IntoView {
    let (typed, draft) = (page::use_draft(&draft), StoredValue::new(draft));
    let send =
        move || match Text::try_from(typed.get_untracked()).map_err(String::from).and_then(|text| command.run(text)) {
            Ok(command) => {
                let (sent, draft) = (typed.get_untracked(), draft.get_value());
                outbox.send_then(command, move |_| {
                    // Whatever has been typed since is the start of the next.
                    typed.try_update(|typed| *typed = typed.strip_prefix(&sent).unwrap_or(typed).to_owned());
                    page::forget_draft(&draft);
                    on_sent.map(|sent| sent.try_run(()));
                });
            }
            Err(reason) => notice::refuse(&reason),
        };
    form(typed, label, action, long, Callback::new(move |()| send()))
}

fn form(typed: RwSignal<String>, label: &'static str, action: &'static str, long: bool, send: Callback<()>) -> AnyView {
    let key = move |key: ev::KeyboardEvent| {
        if key.key() == "Enter" && !(long || key.shift_key() || key.is_composing()) {
            key.prevent_default();
            send.run(());
        }
    };
    let count = move || typed.read().chars().count();
    view! {
        <div class="composer" class:long=long>
            <textarea aria-label=label placeholder=label rows="1" bind:value=typed on:keydown=key />
            <small class="hint" class:problem=move || { count() > LONGEST_TEXT }>{move || format!("{} of 2,000", count())}</small>
            <button type="button" class="button primary" on:click=move |_| send.run(())><Icon icon=LuSendHorizontal /><span>{action}</span></button>
        </div>
    }
    .into_any()
}

/// Handles a form whose one line is a name, and empties that once its command has been accepted.
pub fn submit_name<C>(
    typed: RwSignal<String>,
    outbox: Outbox<C>,
    command: impl Fn(Name) -> C,
) -> impl Fn(ev::SubmitEvent) {
    move |submit| {
        submit.prevent_default();
        match Name::try_from(typed.get_untracked()) {
            Ok(name) => outbox.send_then(command(name), move |_| typed.set(String::new())),
            Err(_) if typed.read_untracked().trim().is_empty() => notice::refuse("write something first"),
            Err(reason) => notice::refuse(&reason),
        }
    }
}

/// A list that stays at its end as it grows, unless it has been scrolled back.
#[component]
pub fn Scroll(label: &'static str, children: Children) -> impl IntoView {
    view! { <div class="scroll" role="log" aria-label=label tabindex="0"><div>{children()}</div></div> }
}

/// Something that somebody said.
#[component]
pub fn Bubble(#[prop(into)] heading: String, text: Text, ours: bool) -> impl IntoView {
    view! { <div class="bubble" class:ours=ours><b>{heading}</b><p>{text.to_string()}</p></div> }
}

/// A count from 1 to `most`.
#[component]
pub fn Stepper(count: RwSignal<u32>, #[prop(into)] most: Signal<u32>) -> impl IntoView {
    let shown = move || count.get().clamp(1, most.get().max(1));
    view! {
        <div class="stepper" role="group" aria-label="How many">
            <IconButton icon=LuMinus label="Fewer" disabled=move || shown() == 1 on_click=move |_| count.set(untrack(shown) - 1) />
            <output class="figure">{shown}</output>
            <IconButton icon=LuPlus label="More" disabled=move || { shown() >= most.get() } on_click=move |_| count.set(untrack(shown) + 1) />
        </div>
    }
}

/// A face for a voice: a ring of bars that is always the same for one name, and moves as it appears.
#[component]
pub fn VoicePrint(name: Name) -> impl IntoView {
    let seed = name.bytes().fold(7u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let bar = |step: u32| {
        let height = (seed ^ step.abs_diff(18)).wrapping_mul(0x9e37_79b9) >> 28;
        view! { <i style=format!("--step: {step}; --height: {height}") /> }
    };
    let initials: String =
        name.split_whitespace().filter_map(|word| word.chars().next()).filter(|it| !it.is_lowercase()).collect();
    view! { <div class="voice-print" aria-hidden="true">{(0..36).map(bar).collect_view()}<b>{initials.chars().take(2).collect::<String>()}</b></div> }
}
