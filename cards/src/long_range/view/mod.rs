//! The ship's messages beside one that is being read, decoded or written, or else the relays that can be written to.

mod decoder;

use icondata_lu::{LuLock, LuMail, LuMailOpen, LuPenLine, LuReply, LuSatelliteDish, LuSend};
use leptos::prelude::*;
use live::browser::{Answer, use_request};
use model::{
    comms::{Address, Body, LetterState, MailCommand},
    units::clock,
    value::Name,
};
use ui::{
    outbox::Outbox,
    page,
    widgets::{Choice, Composer, Icon, IconButton},
};

use self::decoder::Decoder;
use super::data::{Addresses, Mailbox, send_mail};

pub const ICON: icondata_core::Icon = LuSatelliteDish;

#[derive(Clone, Copy)]
struct Office {
    mailbox: Answer<Vec<LetterState>>,
    outbox: Outbox<MailCommand>,
    reading: RwSignal<Option<u32>>,
    /// Who is being written to, if anybody is.
    addressee: RwSignal<String>,
}

impl Office {
    fn letter(self, number: u32) -> Memo<Option<LetterState>> {
        self.mailbox.part(move |all| all.iter().find(|it| it.number == number).cloned())
    }

    fn write_to(self, name: &str) {
        self.addressee.set(name.into());
        self.reading.set(None);
    }
}

pub fn view() -> impl IntoView {
    let (mailbox, book) = (use_request(Mailbox), use_request(Addresses).part(Clone::clone));
    let office = Office {
        mailbox,
        outbox: Outbox::new(send_mail),
        reading: RwSignal::new(None),
        addressee: page::use_draft("addressee"),
    };
    let numbers = mailbox.part(|all| all.iter().map(|it| it.number).collect::<Vec<_>>());
    let pane = move || match (office.reading.get(), Name::try_from(office.addressee.get())) {
        (Some(number), _) => view! { <Reader office number /> }.into_any(),
        (None, Ok(to)) => view! { <Writer office book to /> }.into_any(),
        (None, Err(_)) => view! { <Relays office book /> }.into_any(),
    };
    view! {
        <div class="split long-range">
            <section class="split-list" aria-label="Messages">
                <IconButton icon=LuPenLine label="Address book" shown=true on_click=move |_| office.write_to("") />
                <div class="stack">
                    <For each=move || numbers.get() key=|&number| number children=move |number| view! { <Envelope office number /> } />
                    {move || numbers.read().is_empty().then(|| view! { <p class="empty hint">"No messages yet."</p> })}
                </div>
            </section>
            {pane}
        </div>
    }
}

fn summary(letter: &LetterState) -> (icondata_core::Icon, String) {
    match (letter.seconds_left, &letter.body) {
        (Some(left), _) => (LuSend, format!("Arrives in {}", clock(left.into()))),
        _ if letter.outgoing => (LuSend, format!("Delivered at {}", clock(letter.time.into()))),
        (_, Body::Coded(_)) => (LuLock, "In code".into()),
        _ => (if letter.read { LuMailOpen } else { LuMail }, format!("Received at {}", clock(letter.time.into()))),
    }
}

fn heading(letter: &LetterState) -> String {
    format!("{} {}", if letter.outgoing { "To" } else { "From" }, letter.party)
}

#[component]
fn Envelope(office: Office, number: u32) -> impl IntoView {
    let letter = office.letter(number);
    let face = |letter: LetterState| {
        let (icon, note) = summary(&letter);
        view! { <Icon icon /><span class="name" class:unread=!letter.read>{heading(&letter)}<small>{note}</small></span> }
    };
    view! {
        <Choice class="lot" chosen=Signal::derive(move || office.reading.get() == Some(number)) on_click=move |_| office.reading.set(Some(number))>
            {move || letter.get().map(face)}
        </Choice>
    }
}

#[component]
fn Reader(office: Office, number: u32) -> impl IntoView {
    let letter = office.letter(number);
    let coded = Memo::new(move |_| if let Body::Coded(coded) = letter.get()?.body { Some(coded) } else { None });
    let text =
        Memo::new(move |_| if let Body::Plain(text) = letter.get()?.body { Some(text.to_string()) } else { None });
    let is_unread = Memo::new(move |_| letter.get().is_some_and(|it| !it.read));
    Effect::new(move || _ = is_unread.get().then(|| office.outbox.send(MailCommand::Read { letter: number })));
    Effect::new(move || _ = letter.read().is_none().then(|| office.reading.set(None)));
    let reply = move |_| letter.get_untracked().into_iter().for_each(|letter| office.write_to(&letter.party));
    view! {
        <article class="panel split-pane">
            <header><h2 class="name">{move || letter.get().map(|it| heading(&it))}</h2><IconButton icon=LuReply label="Write back" shown=true on_click=reply /></header>
            {move || match text.get() {
                Some(text) => view! { <p class="prose">{text}</p> }.into_any(),
                None => view! { <Decoder letter=number coded outbox=office.outbox /> }.into_any(),
            }}
        </article>
    }
}

#[component]
fn Writer(office: Office, book: Memo<Vec<Address>>, to: Name) -> impl IntoView {
    let (title, to) = (format!("To {to}"), StoredValue::new(to));
    let note = move || {
        book.read()
            .iter()
            .find(|it| it.name == to.get_value())
            .map(|it| format!("{} · arrives in {}", it.note, clock(it.seconds.into())))
    };
    view! {
        <section class="panel split-pane" aria-label="New message">
            <header><h2 class="name">{title}</h2><span class="hint">{note}</span></header>
            <Composer draft="letter" label="Write the message" action="Transmit" long=true outbox=office.outbox
                command=move |text| Ok(MailCommand::Send { to: to.get_value(), text }) on_sent=move |()| office.write_to("") />
        </section>
    }
}

/// Each at the end of a line as long as its delay.
#[component]
fn Relays(office: Office, book: Memo<Vec<Address>>) -> impl IntoView {
    let relay = move |Address { name, note, seconds }| {
        let (label, key) = (name.to_string(), name.clone());
        let is_busy = office.mailbox.part(move |all| all.iter().any(|it| it.party == key && it.seconds_left.is_some()));
        view! {
            <li class:busy=is_busy>
                <button class="button" on:click=move |_| office.write_to(&name)>
                    <Icon icon=LuSatelliteDish /><span class="name">{label}<small>{note}</small></span>
                </button>
                <i style=format!("--seconds: {seconds}") /><b>{clock(seconds.into())}</b>
            </li>
        }
    };
    view! {
        <section class="split-pane relays" aria-label="Address book">
            <p class="hint">"Pick somebody to write to. The further they are, the longer a message takes."</p>
            <ul>{move || book.get().into_iter().map(relay).collect_view()}</ul>
        </section>
    }
}
