//! A ship's deck plan. Rooms are buttons, and whoever walks among them is drawn over them from a stream.

mod carry;
mod figures;
mod hull;

use std::sync::Arc;

use glam::Vec2;
use icondata_lu as icons;
use leptos::{html, prelude::*};
use live::browser::Feed;
use model::{
    combat::Subsystem,
    content::{DeckPlan, Room, RoomKind},
    interior::Peril,
};

pub use self::carry::Portable;
use crate::{
    frames::{css_number, on_frame},
    paint::Easel,
    widgets::Icon,
};

/// How a card wants a room shown.
#[derive(Clone, Default, PartialEq)]
pub struct Marking {
    /// `chosen`, `wanted`, `damaged`, `offline` or nothing.
    pub state: &'static str,
    pub note: String,
    /// The share of it, in percent, that is filled.
    pub level: u8,
}

pub fn system_icon(system: Subsystem) -> icondata_core::Icon {
    use icons::*;
    [LuFlame, LuMove, LuChevronsRight, LuZap, LuRocket, LuShield, LuRadar][system as usize]
}

pub fn peril_icon(peril: Peril) -> icondata_core::Icon {
    [icons::LuFlame, icons::LuWind][peril as usize]
}

fn icon_of(room: &Room) -> Option<icondata_core::Icon> {
    Some(match (room.kind, room.systems.first()) {
        (RoomKind::Corridor, _) => return None,
        (RoomKind::Bridge, _) => icons::LuStar,
        (RoomKind::Reactor, _) => icons::LuAtom,
        (_, Some(Subsystem::Impulse)) => icons::LuFan,
        (_, Some(&system)) => system_icon(system),
        (RoomKind::Lift, _) => icons::LuChevronsUpDown,
        (RoomKind::Quarters, _) => icons::LuBed,
        (RoomKind::Mess, _) => icons::LuUtensils,
        (RoomKind::Sickbay, _) => icons::LuHeartPulse,
        (RoomKind::Lab, _) => icons::LuFlaskConical,
        (RoomKind::Hold | RoomKind::Magazine, _) => icons::LuPackage,
        (RoomKind::Workshop, _) => icons::LuHammer,
        (RoomKind::Transporter, _) => icons::LuSparkles,
        (RoomKind::Machinery, _) => icons::LuCog,
    })
}

pub fn room_of(plan: &DeckPlan, room: u16) -> Option<&Room> {
    plan.rooms().nth(room.into()).map(|(_, room)| room)
}

/// What all of a plan's decks share.
#[derive(Clone, Copy)]
pub struct Decking {
    pub figures: Feed,
    pub hazards: Memo<Vec<(u16, Peril, u8)>>,
    pub marking: Callback<u16, Marking>,
    pub on_pick: Callback<u16>,
}

/// Every deck, one under another.
#[component]
pub fn Decks(plan: Signal<Option<Arc<DeckPlan>>>, decking: Decking) -> impl IntoView {
    let decks = move |plan: Arc<DeckPlan>| {
        (0..plan.decks.len() as u8).map(|number| deck(&plan, number, decking)).collect_view()
    };
    view! { <div class="decks">{move || plan.get().map(decks)}</div> }
}

fn deck(plan: &DeckPlan, number: u8, decking: Decking) -> AnyView {
    let (deck, all) = (&plan.decks[usize::from(number)], plan.decks.iter().flat_map(hull::bounds));
    let ([least, most], xs) = (hull::bounds(deck), all.map(|corner| corner.x));
    let origin = Vec2::new(xs.clone().fold(least.x, f32::min), least.y) - hull::SKIN - 0.2;
    let size = Vec2::new(xs.fold(most.x, f32::max) + hull::BOW, most.y + hull::SKIN) + 0.2 - origin;
    let rooms: Vec<_> =
        (0..).zip(plan.rooms()).filter(|(_, (deck, _))| *deck == number).map(|(id, (_, room))| (id, room)).collect();
    let doors = plan.doors();
    let doors = hull::doorways(doors.iter().filter(|door| rooms.iter().any(|&(id, _)| id == door.rooms[0])));
    let (canvas, mut easel, mut records) = (NodeRef::<html::Canvas>::new(), Easel::default(), Vec::new());
    on_frame(move |frame| {
        if let Some(painter) = canvas.get().and_then(|canvas| easel.begin(&canvas, frame.now_ms)) {
            decking.figures.sample(frame.now_ms, &mut records);
            figures::draw(painter, &records, number, origin.as_dvec2(), painter.size.x / f64::from(size.x));
        }
    });
    let [x, y, width, height] = [origin.x, origin.y, size.x, size.y].map(|it| css_number(it.into()));
    let frame = format!("{x} {y} {width} {height}");
    view! {
        <section class="deck" aria-label=deck.name.to_string() style=format!("--x: {x}; --y: {y}; --width: {width}; --height: {height}")>
            <svg viewBox=frame.clone() aria-hidden="true"><path class="hull" d=hull::outline(deck) /></svg>
            <h3 class="caption">{deck.name.to_string()}</h3>
            {rooms.into_iter().map(|(id, plan)| room(id, plan, decking)).collect_view()}
            <svg viewBox=frame aria-hidden="true"><path class="doors" d=doors /></svg>
            <canvas node_ref=canvas aria-hidden="true" />
        </section>
    }
    .into_any()
}

fn room(id: u16, room: &Room, Decking { hazards, marking, on_pick, .. }: Decking) -> AnyView {
    let peril = Memo::new(move |_| hazards.read().iter().find(|hazard| hazard.0 == id).map(|hazard| hazard.1));
    let (marking, usual, name) = (Memo::new(move |_| marking.run(id)), icon_of(room), room.name.clone());
    let ([x, y], [length, breadth], is_passage) = (room.at, room.size, room.kind.is_passage());
    let label = move || [&*name, peril.get().map_or("", Peril::name), &marking.read().note].join(" ").trim().to_owned();
    let place = move || {
        format!("--at-x: {x}; --at-y: {y}; --length: {length}; --breadth: {breadth}; --full: {}%", marking.read().level)
    };
    view! {
        <button type="button" class="room" class:passage=is_passage class:vital=!room.systems.is_empty() style=place aria-label=label
            data-room=id data-state=move || marking.read().state data-peril=move || peril.get().map(Peril::name)
            disabled=move || is_passage && peril.get().is_none() && marking.read().state.is_empty() on:click=move |_| on_pick.run(id)>
            <span>{move || peril.get().map(peril_icon).or(usual).map(|icon| view! { <Icon icon /> })}<b>{move || marking.read().note.clone()}</b></span>
            {(!is_passage).then(|| room.name.to_string())}
        </button>
    }
    .into_any()
}
