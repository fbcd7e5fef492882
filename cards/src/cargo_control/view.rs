//! The deck plan, with the crates beside it and what the ship needs below it. Pick a crate, and then a room.

use icondata_lu::{LuCog, LuFuel, LuPackage, LuRocket, LuX};
use leptos::prelude::*;
use live::browser::{Answer, use_request, use_stream};
use model::{
    content::DeckPlan,
    interior::{CargoCommand, GoodKind, GoodLegend, HaulState, Manifest},
    value::{Count, LONGEST_NAME, folded},
};
use ui::{
    decks::{Decking, Decks, Marking, Portable, room_of},
    notice,
    outbox::Outbox,
    page,
    widgets::{Icon, IconButton, Stepper},
};

use super::data::{Cargo, Goods, send_cargo};
use crate::viewscreen::data::{Figures, Hazards, Plan};

pub const ICON: icondata_core::Icon = icondata_lu::LuBoxes;

/// A room, and a good in it.
type Lot = (u16, u16);

#[derive(Clone, Copy)]
struct Bay {
    plan: Answer<DeckPlan>,
    cargo: Answer<Manifest>,
    goods: Answer<Vec<Option<GoodLegend>>>,
    outbox: Outbox<CargoCommand>,
    picked: RwSignal<Option<Lot>>,
    count: RwSignal<u32>,
}

impl Bay {
    fn good(self, good: u16) -> Option<GoodLegend> {
        self.goods.get()?.get(usize::from(good))?.clone()
    }

    fn name_of(self, good: u16) -> String {
        self.good(good).map(|it| it.name.to_string()).unwrap_or_default()
    }

    fn icon_of(self, good: u16) -> icondata_core::Icon {
        [LuRocket, LuFuel, LuCog, LuPackage][self.good(good).map_or(GoodKind::Freight, |it| it.kind) as usize]
    }

    fn room(self, room: u16) -> String {
        self.plan.get().and_then(|plan| Some(room_of(&plan, room)?.name.to_string())).unwrap_or_default()
    }

    fn stock(self, lot: Lot) -> u32 {
        self.cargo.get().and_then(|it| it.stock.iter().find(|it| (it.0, it.1) == lot).map(|it| it.2)).unwrap_or(0)
    }

    /// Where a good is used, and how many more that would take.
    fn need(self, good: u16) -> Option<(u16, u32)> {
        self.cargo.get()?.needs.iter().find(|need| need.good == good).map(|need| (need.room, need.short))
    }

    fn pick(self, lot: Lot) {
        self.count.set(untrack(|| self.need(lot.1)).map(|need| need.1).filter(|&short| short > 0).unwrap_or(u32::MAX));
        self.picked.set(Some(lot));
    }

    fn haul(self, lot: Lot, to: u16) -> Option<()> {
        if self.picked.get_untracked() != Some(lot) {
            self.pick(lot);
        }
        let (plan, count) = (self.plan.peek()?, Count::clamped(untrack(|| self.count.get().min(self.stock(lot)))));
        let (good, from, to) =
            (untrack(|| self.good(lot.1))?.id, room_of(&plan, lot.0)?.name.clone(), room_of(&plan, to)?.name.clone());
        self.outbox.send_then(CargoCommand::Move { good, count, from, to }, move |_| self.picked.set(None));
        Some(())
    }
}

pub fn view() -> impl IntoView {
    let (plan, cargo, goods, outbox) =
        (use_request(Plan), use_request(Cargo), use_request(Goods), Outbox::new(send_cargo));
    let bay = Bay { plan, cargo, goods, outbox, picked: RwSignal::new(None), count: RwSignal::new(1) };
    let (sought, browsed) = (page::use_draft("cargo search"), RwSignal::new(None));
    let lots = Memo::new(move |_| {
        let (words, stock) = (folded(&sought.read()), cargo.get().map(|it| it.stock.clone()).unwrap_or_default());
        let is_shown = |&(room, good): &Lot| match words.as_str() {
            "" => browsed.get().is_none_or(|browsed| browsed == room),
            words => folded(&bay.name_of(good)).contains(words) || folded(&bay.room(room)).contains(words),
        };
        let mut lots: Vec<Lot> = stock.into_iter().map(|(room, good, _)| (room, good)).filter(is_shown).collect();
        lots.sort_by_key(|&(_, good)| (bay.good(good).map(|it| it.kind), good));
        lots
    });
    let marking = Callback::new(move |room| {
        let held = cargo.get().map_or(0, |it| it.stock.iter().filter(|it| it.0 == room).map(|it| it.2).sum());
        let capacity = plan.get().and_then(|plan| Some(room_of(&plan, room)?.capacity())).unwrap_or(0);
        let state = match bay.picked.get() {
            Some((from, _)) if from == room => "chosen",
            Some((_, good)) if bay.need(good).is_some_and(|need| need.0 == room) => "wanted",
            None if (browsed.get().is_some() || !sought.read().is_empty())
                && lots.read().iter().any(|lot| lot.0 == room) =>
            {
                "chosen"
            }
            None if browsed.get() == Some(room) => "chosen",
            _ => "",
        };
        Marking {
            state,
            note: if held > 0 { held.to_string() } else { String::new() },
            level: (100 * held / capacity.max(1)).min(100) as u8,
        }
    });
    let on_pick = Callback::new(move |room| match bay.picked.get_untracked() {
        Some(lot) if lot.0 != room => drop(bay.haul(lot, room)),
        _ => {
            _ = (
                bay.picked.set(None),
                sought.set(String::new()),
                browsed.update(|it| *it = Some(room).filter(|_| *it != Some(room))),
            )
        }
    });
    let decking =
        Decking { figures: use_stream(Figures), hazards: use_request(Hazards).part(Clone::clone), marking, on_pick };
    let heading =
        move || browsed.get().filter(|_| sought.read().is_empty()).map_or("Whole ship".into(), |room| bay.room(room));
    let needs = cargo.part(|it| it.needs.iter().map(|need| need.good).collect::<Vec<_>>());
    view! {
        <div class="inboard cargo-control">
            <Decks plan=Signal::derive(move || plan.get()) decking />
            <section class="inboard-side" aria-label="Cargo">
                <input type="search" aria-label="Search the cargo" placeholder="Search the cargo" maxlength=LONGEST_NAME bind:value=sought />
                <h2 class="caption name">{heading}</h2>
                <div class="stack lots">
                    <For each=move || lots.get().into_iter().filter(move |lot| bay.good(lot.1).is_some()) key=|&lot| lot children=move |lot| view! { <Crate bay lot /> } />
                    {move || lots.read().is_empty().then(|| view! { <p class="empty hint">"Nothing here. Tap another room, or search."</p> })}
                </div>
                {move || match bay.picked.get() {
                    Some(lot) => view! {
                        <p class="hint">{move || bay.good(lot.1).map(|it| it.description)}" "<span class="advice">"Tap the room to send it to."</span></p>
                        <Stepper count=bay.count most=Signal::derive(move || bay.stock(lot)) />
                    }.into_any(),
                    None => view! { <Hauls bay /> }.into_any(),
                }}
            </section>
            <div class="inboard-foot" role="group" aria-label="Supplies">{move || needs.get().into_iter().map(|good| view! { <Supply bay good /> }).collect_view()}</div>
        </div>
    }
}

#[component]
fn Crate(bay: Bay, lot: Lot) -> impl IntoView {
    let (chosen, icon) = (Signal::derive(move || bay.picked.get() == Some(lot)), untrack(|| bay.icon_of(lot.1)));
    let toggle = move |()| if chosen.get_untracked() { bay.picked.set(None) } else { bay.pick(lot) };
    view! {
        <Portable class="lot" icon chosen on_click=toggle on_drop=move |room| _ = bay.haul(lot, room)>
            <Icon icon /><span class="name">{move || bay.name_of(lot.1)}<small>{move || bay.room(lot.0)}</small></span><b>{move || bay.stock(lot)}</b>
        </Portable>
    }
}

#[component]
fn Hauls(bay: Bay) -> impl IntoView {
    let hauls = bay.cargo.part(|it| it.hauls.clone());
    let row = move |HaulState { number: haul, good, count, doing, blocked, .. }| {
        view! {
            <li class="row" class:problem=blocked>
                <span class="name">{count}" "{move || bay.name_of(good)}<small>{doing}</small></span>
                <IconButton icon=LuX label="Call it off" on_click=move |_| bay.outbox.send(CargoCommand::Cancel { haul }) />
            </li>
        }
    };
    view! {
        <ul class="hauls" aria-label="Hauls">{move || hauls.get().into_iter().map(row).collect_view()}</ul>
        {move || hauls.read().is_empty().then(|| view! { <p class="hint">"Drag a crate to a room, or tap one and then the other."</p> })}
    }
}

/// A rack or the tank. Pressing it picks the crates that would fill it.
#[component]
fn Supply(bay: Bay, good: u16) -> impl IntoView {
    let need = bay.cargo.part(move |it| {
        it.needs
            .iter()
            .find(|need| need.good == good)
            .map(|need| (need.percent, need.short, need.room))
            .unwrap_or_default()
    });
    let pick = move |_| {
        let lots = bay.cargo.peek().map(|it| it.stock.clone()).unwrap_or_default();
        match lots.into_iter().filter(|it| it.1 == good && it.0 != need.get_untracked().2).max_by_key(|it| it.2) {
            Some((room, ..)) => bay.pick((room, good)),
            None => notice::refuse("there are none in the holds: dock, or ask Communications to trade"),
        }
    };
    let words = move || match need.get() {
        (_, short @ 1.., room) => format!("{} needs {short}", bay.room(room)),
        (percent, ..) => format!("{percent}% ready"),
    };
    view! {
        <button class="button supply" class:short=move || { need.get().1 > 0 } style=move || format!("--full: {}%", need.get().0) on:click=pick>
            {move || view! { <Icon icon=bay.icon_of(good) /> }}<span class="name">{move || bay.name_of(good)}<small>{words}</small></span>
        </button>
    }
}
