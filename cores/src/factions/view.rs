//! The table of standings, in which a click picks one to change, and the two dials of a fight.

use leptos::prelude::*;
use live::browser::use_request;
use model::{
    command::{Command, WorldCommand},
    value::{Share, Standing},
};
use ui::{
    outbox::Outbox,
    widgets::{Choice, StanceMark},
};

use super::data::Standings;
use crate::send::send_command;

pub const ICON: icondata_core::Icon = icondata_lu::LuFlag;

pub fn view() -> impl IntoView {
    let (relations, outbox) = (use_request(Standings), Outbox::new(send_command));
    let (factions, rows) = (relations.part(|it| it.factions.clone()), relations.part(|it| it.rows.clone()));
    let headings = relations.part(|it| it.rows.iter().map(|row| (row.name.clone(), row.ship)).collect::<Vec<_>>());
    // A row and a column. Rows of ships come and go, so the choice does not outlast a change to them.
    let picked = RwSignal::new(None::<(usize, usize)>);
    Effect::watch(move || headings.track(), move |(), _, _| picked.set(None), false);
    let standing = move |(row, column): (usize, usize)| rows.read().get(row)?.standings.get(column).copied();
    let cell = move |at @ (row, column)| {
        let content =
            move || standing(at).map(|(standing, stance)| view! { <StanceMark stance=Some(stance) />{standing} });
        let choice = view! { <Choice chosen=Signal::derive(move || picked.get() == Some(at)) on_click=move |_| picked.set(Some(at))>{content}</Choice> };
        view! { <td>{(row != column).then_some(choice)}</td> }
    };
    let table = move || {
        let line = |(row, (name, ship)): (usize, (model::value::Name, Option<_>))| {
            let cells = (0..factions.read().len()).map(|column| cell((row, column))).collect_view();
            view! { <tr class:ship=ship.is_some()><th scope="row" class="name">{name.to_string()}</th>{cells}</tr> }
        };
        let columns =
            factions.get().into_iter().map(|(_, name)| view! { <th scope="col" class="name">{name.to_string()}</th> });
        view! { <tr><td />{columns.collect_view()}</tr>{headings.get().into_iter().enumerate().map(line).collect_view()} }
    };
    let send = move |command| outbox.send_latest(Command::World(command));
    let editor = move |at @ (row, column): (usize, usize)| {
        let ((name, ship), (faction, theirs)) =
            (headings.read_untracked().get(row)?.clone(), factions.read_untracked().get(column)?.clone());
        let other = factions.read_untracked().get(row).map(|(id, _)| id.clone()).unwrap_or_default();
        let set = Callback::new(move |standing: Option<Standing>| {
            let (faction, other) = (faction.clone(), other.clone());
            send(match ship {
                Some(ship) => WorldCommand::Regard { faction, ship: ship.into(), standing },
                None => WorldCommand::Relate { faction, other, standing: standing.unwrap_or_default() },
            })
        });
        let preset = move |(label, to): (&'static str, i16)| view! { <button class="button" on:click=move |_| set.run(Some(Standing::clamped(to)))>{label}</button> };
        Some(view! {
            <Dial label=format!("{theirs} and {name}") least=-100 value=Signal::derive(move || standing(at).map_or(0, |(standing, _)| standing))
                describe=|value: i16| value.to_string() on_move=move |to| set.run(Some(Standing::clamped(to))) />
            <div class="row">
                {[("Enemy", -100), ("Neutral", 0), ("Friend", 100)].map(preset)}
                {ship.map(|_| view! { <button class="button" on:click=move |_| set.run(None)>"Forget deeds"</button> })}
            </div>
        })
    };
    let share = |percent: i16| Some(Share::clamped(f32::from(percent) / 100.0));
    view! {
        <div class="factions">
            <Dial label="Aggression" value=relations.part(|it| i16::from(it.aggression)) describe=mood
                on_move=move |to| send(WorldCommand::Tune { aggression: share(to), hull_floor: None }) />
            <Dial label="Crew's hull floor" value=relations.part(|it| i16::from(it.hull_floor))
                describe=|value| if value == 0 { "None".into() } else { format!("{value}%") }
                on_move=move |to| send(WorldCommand::Tune { aggression: None, hull_floor: share(to) }) />
            <table aria-label="Standings"><tbody>{table}</tbody></table>
            {move || picked.get().and_then(editor)}
        </div>
    }
}

fn mood(aggression: i16) -> String {
    let word = match aggression {
        0 => "Hold fire",
        1..45 => "Gentle",
        45..=55 => "Normal",
        56..100 => "Fierce",
        _ => "To the death",
    };
    word.into()
}

#[component]
fn Dial(
    #[prop(into)] label: String,
    #[prop(optional)] least: i16,
    #[prop(into)] value: Signal<i16>,
    describe: fn(i16) -> String,
    #[prop(into)] on_move: Callback<i16>,
) -> impl IntoView {
    view! {
        <label class="dial">
            <span class="name">{label}</span>
            <input type="range" min=least max="100" step="5" prop:value=value
                on:input=move |moved| event_target_value(&moved).parse().into_iter().for_each(|to| on_move.run(to)) />
            <output>{move || describe(value.get())}</output>
        </label>
    }
}
