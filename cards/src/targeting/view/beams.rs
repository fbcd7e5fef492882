//! The beam banks: their charge, their focus and frequency, and the trigger.

use leptos::prelude::*;
use model::{
    combat::WeaponsCommand,
    value::{Frequency, Name, Share},
};
use ui::widgets::{Choice, Lever, Switch, Wave};

use super::Desk;
use crate::targeting::data::Charges;

const FOCUS_MARKS: [&str; 3] = ["Wide", "", "Far"];

fn describe(notch: f64) -> String {
    match notch {
        0.0 => "Wide".into(),
        2.0 => "Far".into(),
        _ => format!("{}%", (notch * 50.0) as u32),
    }
}

#[component]
pub fn Beams(desk: Desk) -> impl IntoView {
    let Desk { armoury, console, target, outbox, .. } = desk;
    let (banks, tuned) = (console.part(|it| it.banks.clone()), console.part(|it| it.frequency));
    let bank = move |(index, name): (usize, Name)| {
        let objection = move || banks.read().get(index).and_then(|bank| bank.objection.clone());
        view! {
            <button class="button mount" class:ready=move || objection().is_none()
                on:click=move |_| outbox.send(WeaponsCommand::Fire { bank: Some(index as u8) })>
                {desk.gauge(Charges::bank(index))}
                <span class="name">{name.to_string()}</span>
                <small>{move || objection().unwrap_or("Ready".into())}</small>
            </button>
        }
    };
    let theirs = Memo::new(move |_| target.get()?.findings?.frequency);
    let frequency = move |number: u8| {
        let tune = move |_| {
            outbox.send(WeaponsCommand::Tune {
                frequency: Frequency::clamped(if tuned.get_untracked() == number { 0 } else { number }),
            })
        };
        view! {
            <span class:theirs=move || theirs.get() == Some(number)>
                <Choice chosen=Signal::derive(move || tuned.get() == number) on_click=tune><Wave frequency=number />{number}</Choice>
            </span>
        }
    };
    let focus = console.part(|it| it.focus);
    view! {
        <section class="beams" aria-label="Beams">
            <div class="frequencies" role="group" aria-label="Beam frequency">{(1..=Frequency::MOST).map(frequency).collect_view()}</div>
            <div class="banks">
                {move || armoury.get().banks.into_iter().enumerate().map(bank).collect_view()}
                {move || armoury.read().banks.is_empty().then(|| view! { <p class="hint">"This ship has no beams."</p> })}
                <Switch label="Auto-fire" on=console.part(|it| it.auto) on_change=move |on| outbox.send(WeaponsCommand::Auto { on }) />
            </div>
            <Lever label="Focus" marks=&FOCUS_MARKS fineness=4.0 gauge=NodeRef::new()
                position=Signal::derive(move || f64::from(focus.get()) * 2.0)
                describe
                on_move=move |at| outbox.send_latest(WeaponsCommand::Focus { level: Share::clamped(at as f32 / 2.0) }) />
            <button class="button fire" class:primary=move || banks.read().iter().any(|bank| bank.objection.is_none())
                on:click=move |_| outbox.send(WeaponsCommand::Fire { bank: None })>"Fire beams"</button>
        </section>
    }
}
