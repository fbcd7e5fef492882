//! Working out a coded message from the words that it is known to begin with.

use icondata_lu::{LuChevronDown, LuChevronUp};
use leptos::prelude::*;
use model::comms::{Cipher, Coded, MailCommand};
use ui::{
    outbox::Outbox,
    widgets::{Choice, Icon, IconButton},
};

const LETTERS: u8 = 26;
const SYMBOLS: [icondata_core::Icon; 8] = {
    use icondata_lu::*;
    [LuStar, LuMoon, LuDiamond, LuTriangle, LuAnchor, LuHexagon, LuZap, LuEye]
};

fn glyph(character: char, slot: Option<u8>) -> AnyView {
    match slot.filter(|_| character == '?') {
        Some(symbol) => view! { <Icon icon=SYMBOLS[usize::from(symbol) % 8] /> }.into_any(),
        None => character.to_string().into_any(),
    }
}

#[component]
pub fn Decoder(letter: u32, coded: Memo<Option<Coded>>, outbox: Outbox<MailCommand>) -> impl IntoView {
    let (cipher, slots) = coded.get_untracked().map_or((Cipher::Wheels, 0), |it| (it.cipher, it.guess.len() as u8));
    let (picked, guess) =
        (RwSignal::new(0), move |slot: u8| coded.get().and_then(|it| *it.guess.get(usize::from(slot))?));
    let set = move |slot, value| outbox.send(MailCommand::Decode { letter, slot, value });
    let cells = move || coded.get().map(|it| it.text.chars().zip(it.slots).collect::<Vec<_>>()).unwrap_or_default();
    let is_lit = move |slot: Option<u8>| cipher == Cipher::Symbols && slot == Some(picked.get());
    let crib = move || {
        let cell = |((shown, slot), known): ((char, Option<u8>), char)| {
            view! { <span data-slot=slot class:right=shown == known class:lit=is_lit(slot)><b>{glyph(shown, slot)}</b><small>{known}</small></span> }
        };
        cells().into_iter().zip(Cipher::CRIB.chars()).map(cell).collect_view()
    };
    let body = move || {
        let cell = |(shown, slot)| view! { <span data-slot=slot class:lit=is_lit(slot)>{glyph(shown, slot)}</span> };
        cells().into_iter().skip(Cipher::CRIB.len() + 1).map(cell).collect_view()
    };
    let wheel = move |slot: u8| {
        let turn = move |by: u8| set(slot, (untrack(|| guess(slot)).unwrap_or(0) + by) % LETTERS);
        let first = move || cells().into_iter().zip(Cipher::CRIB.chars()).find(|(cell, _)| cell.1 == Some(slot));
        view! {
            <div class="wheel" data-slot=slot role="group" aria-label=format!("Wheel {}", slot + 1) style=move || format!("--at: {}", guess(slot).unwrap_or(0))>
                <IconButton icon=LuChevronDown label="Turn back" on_click=move |_| turn(LETTERS - 1) />
                <output>{move || first().map(|((shown, _), _)| shown)}</output>
                <IconButton icon=LuChevronUp label="Turn on" on_click=move |_| turn(1) />
            </div>
        }
    };
    let symbol = move |slot: u8| {
        view! {
            <Choice title=format!("Symbol {}", slot + 1) chosen=Signal::derive(move || picked.get() == slot) on_click=move |_| picked.set(slot)>
                {glyph('?', Some(slot))}{move || guess(slot).map(|letter| char::from(b'A' + letter))}
            </Choice>
        }
    };
    let key = move |value: u8| {
        let press = move |_| {
            set(picked.get_untracked(), value);
            picked.update(|slot| *slot = (*slot + 1) % slots.max(1));
        };
        view! { <button class="button square" on:click=press>{char::from(b'A' + value)}</button> }
    };
    let (advice, controls) = match cipher {
        Cipher::Wheels => ("Turn each wheel until the letters of its colour match.", view! { <div class="wheels">{(0..slots).map(wheel).collect_view()}</div> }.into_any()),
        Cipher::Symbols => (
            "Find the lit symbol there, and press the letter under it.",
            view! { <div class="keys symbols">{(0..slots).map(symbol).collect_view()}</div><div class="keys">{(0..LETTERS).map(key).collect_view()}</div> }.into_any(),
        ),
    };
    view! {
        <div class="decoder" data-cipher=if cipher == Cipher::Wheels { "wheels" } else { "symbols" }>
            <p class="hint">"Every coded message begins with the same words. "{advice}</p>
            <div class="crib">{crib}</div>
            <p class="ciphertext">{body}</p>
            {controls}
        </div>
    }
}
