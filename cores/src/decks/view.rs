//! The deck plan, with a way to start and end trouble in any room, and to overrule those who work below decks.

use std::sync::Arc;

use icondata_lu::{LuMinus, LuPlus, LuX};
use leptos::prelude::*;
use live::browser::{Answer, use_changing_request, use_changing_stream};
use model::{
    command::{Command, WorldCommand},
    interior::{CargoCommand, DamageCommand, GoodLegend, Peril},
    reach::{Consignment, TractorCommand, TransporterCommand},
    value::Count,
};
use ui::{
    decks::{Decking, Decks, Marking, room_of},
    outbox::Outbox,
    widgets::IconButton,
};

use super::data::{Aboard, Fittings, Life, Walkers};
use crate::{Focus, send::send_command};

pub const ICON: icondata_core::Icon = icondata_lu::LuLayers;

pub fn view() -> impl IntoView {
    let (focus, outbox, picked) = (Focus::expect(), Outbox::new(send_command), RwSignal::new(None));
    let (fittings, life) = (
        use_changing_request(move || Fittings(focus.ship.get())),
        use_changing_request(move || Aboard(focus.ship.get())),
    );
    let (plan, goods) = (
        fittings.part(|it| it.clone().map(|it| Arc::new(it.0))),
        fittings.part(|it| it.clone().map(|it| it.1).unwrap_or_default()),
    );
    let marking = Callback::new(move |room| {
        let fault =
            life.get().and_then(|it| it.damage.faults.iter().filter(|it| it.room == room).map(|it| it.health).min());
        let state = if picked.get() == Some(room) { "chosen" } else { fault.map_or("open", |_| "damaged") };
        Marking { state, note: fault.map(|health| format!("{health}%")).unwrap_or_default(), level: fault.unwrap_or(0) }
    });
    let figures = use_changing_stream(move || Walkers(focus.ship.get()));
    let decking = Decking {
        figures,
        hazards: life.part(|it| it.hazards.clone()),
        marking,
        on_pick: Callback::new(move |room| picked.set(Some(room))),
    };
    let room = Memo::new(move |_| Some(room_of(&*plan.get()?, picked.get()?)?.name.clone()));
    let act = move |label: &'static str, hazard: Option<Option<Peril>>| {
        let command = move |room| match hazard {
            Some(hazard) => Command::World(WorldCommand::Hazard { ship: focus.reference(), room, hazard }),
            None => focus.aboard(DamageCommand::Send { team: None, room }),
        };
        view! { <button class="button" disabled=move || room.read().is_none() on:click=move |_| _ = room.get_untracked().map(|room| outbox.send(command(room)))>{label}</button> }
    };
    view! {
        <div class="below" class:bare=move || plan.read().is_none()>
            <Decks plan=plan.into() decking />
            <p class="empty hint">"No crewed ship has a deck plan."</p>
            <div class="sheet">
                <h3>{move || room.get().map_or("Pick a room".into(), |name| name.to_string())}</h3>
                <div class="row">{act("Fire", Some(Some(Peril::Fire)))}{act("Breach", Some(Some(Peril::Breach)))}{act("Make safe", Some(None))}{act("Send a team", None)}</div>
                <Doings life goods outbox />
                <Stores life goods outbox />
            </div>
        </div>
    }
}

/// All that is going on, each with a way to stop it.
#[component]
fn Doings(life: Answer<Life>, goods: Memo<Vec<GoodLegend>>, outbox: Outbox<Command>) -> impl IntoView {
    let focus = Focus::expect();
    let doings = life.part(move |Life { damage, cargo, transporter, tractor, .. }| {
        let teams = (0..).zip(&damage.teams).filter(|(_, it)| it.post.is_some());
        let teams = teams.map(|(team, it)| {
            (format!("Team {}: {}", team + 1, it.doing), focus.aboard(DamageCommand::Recall { team }))
        });
        let name = |good: u16| goods.read().get(usize::from(good)).map(|it| it.name.to_string()).unwrap_or_default();
        let hauls = cargo.hauls.iter().map(|it| {
            (
                format!("{} {}: {}", it.count, name(it.good), it.doing),
                focus.aboard(CargoCommand::Cancel { haul: it.number }),
            )
        });
        let lock = transporter.target.iter().map(|it| {
            (
                format!("Transporter on {}: {}%", it.name, transporter.lock),
                focus.aboard(TransporterCommand::Lock { target: None }),
            )
        });
        let catch = tractor
            .target
            .iter()
            .map(|_| (format!("Tractor: {}", tractor.doing), focus.aboard(TractorCommand::Lock { target: None })));
        teams.chain(hauls).chain(lock).chain(catch).collect::<Vec<_>>()
    });
    let row = move |place: usize| {
        let stop = move |_| _ = doings.read_untracked().get(place).map(|it| outbox.send(it.1.clone()));
        view! { <li class="row"><span>{move || doings.read().get(place).map(|it| it.0.clone())}</span><IconButton icon=LuX label="Stop this" on_click=stop /></li> }
    };
    view! { <ul aria-label="Going on"><For each=move || 0..doings.read().len() key=|&place| place children=row /></ul> }
}

#[component]
fn Stores(life: Answer<Life>, goods: Memo<Vec<GoodLegend>>, outbox: Outbox<Command>) -> impl IntoView {
    let focus = Focus::expect();
    let row = move |load: String, name: String, count: Memo<u32>| {
        let (load, one) = (StoredValue::new(load), Count::clamped(1));
        let remove = move |_| {
            outbox.send(Command::World(WorldCommand::RemoveCargo {
                object: focus.reference(),
                load: load.get_value(),
                count: one,
            }))
        };
        let add = move |_| {
            outbox.send(Command::World(WorldCommand::AddCargo {
                object: focus.reference(),
                load: load.get_value(),
                count: one,
            }))
        };
        let label = name.clone();
        view! {
            <li class="row" aria-label=label class:none=move || count.get() == 0>
                <span class="name">{name}</span><IconButton icon=LuMinus label="One fewer" on_click=remove /><b>{count}</b><IconButton icon=LuPlus label="One more" on_click=add />
            </li>
        }
    };
    let good = move |(good, GoodLegend { id, name, .. }): (u16, _)| {
        row(
            id,
            name.to_string(),
            life.part(move |it| it.cargo.stock.iter().filter(|it| it.1 == good).map(|it| it.2).sum()),
        )
    };
    view! {
        <ul class="stores" aria-label="Aboard">
            {row(Consignment::CREW.into(), "Crew".into(), life.part(|it| it.people[0]))}
            {row(Consignment::PASSENGERS.into(), "Passengers".into(), life.part(|it| it.people[1]))}
            {move || (0..).zip(goods.get()).map(good).collect_view()}
        </ul>
    }
}
