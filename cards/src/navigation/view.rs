//! The navigator's station: the map, and the course that is being plotted on it.

use icondata_lu::{LuMapPinPlus, LuRoute, LuTrash2, LuX};
use leptos::prelude::*;
use live::browser::{use_changing_request, use_request, use_stream};
use model::{
    navigation::{CourseCommand, Destination, Leg},
    units::{self, LIGHT_YEAR_KM},
    value::Position,
};
use ui::{
    gesture::Gesture,
    outbox::Outbox,
    page,
    starchart::{Controls, DetailsPanel, Finder, Picture, Starchart, StarchartCanvas, ZoomButtons},
    widgets::IconButton,
};

use super::data::{About, MapOf, OwnShip, Search, Stars, send_course};
use crate::viewscreen::data::{Movement, Passage, Traffic};

pub const ICON: icondata_core::Icon = icondata_lu::LuCompass;

/// The nearest dozen stars or so.
const FIRST_REACH_KM: f64 = 8.0 * LIGHT_YEAR_KM;
const DRAFT: &str = "navigation search";

pub fn view() -> impl IntoView {
    let (controls, typed) = (Controls::default(), RwSignal::new(page::recall(DRAFT).unwrap_or_default()));
    Effect::new(move || page::remember(DRAFT, Some(&typed.read())));
    controls.camera.write_value().show_crew(FIRST_REACH_KM, false);
    let map = Starchart {
        galaxy: use_request(Stars),
        chart: use_changing_request(move || MapOf(controls.viewed.get().map(|locale| [locale]))),
        contacts: use_request(Traffic),
        feed: use_stream(Movement),
        fleet: use_request(OwnShip),
        details: use_changing_request(move || About(controls.selected.get())),
        controls,
    };
    let (found, outbox) = (use_changing_request(move || Search(Some(typed.get()))), Outbox::new(send_course));
    let on_gesture = move |picture: &Picture, gesture| {
        let Gesture::Tap(at) = gesture else { return false };
        let (tapped, spot) = (picture.marks.at(at), picture.spot_at(at));
        let was_empty = controls.selected.get_untracked().is_none() && controls.pin.get_untracked().is_none();
        let in_system = spot.axes.0.is_some() && Position::try_from(spot.position.to_array()).is_ok();
        controls.selected.set(tapped);
        controls.pin.set((tapped.is_none() && was_empty && in_system).then_some((spot, None)));
        true
    };
    let at_pin = move || {
        let (spot, chart) = (controls.pin.get()?.0, map.chart.get()?);
        let position = Position::try_from(spot.position.to_array()).ok().filter(|_| chart.axes == spot.axes)?;
        let destination = Destination { target: None, position: Some(position), system: chart.id.clone() };
        Some(
            view! { <div class="panel details"><h3>"Open space in "{chart.name.clone()}</h3><div class="row"><Plot outbox destination /></div></div> },
        )
    };
    let to_selection = move || {
        let id = controls
            .selected
            .get()
            .filter(|&id| map.fleet.peek().is_none_or(|own| own.iter().all(|ship| ship.id != id)))?;
        Some(
            view! { <Plot outbox destination=Destination { target: Some(id.into()), position: None, system: None } /> },
        )
    };
    view! {
        <div class="navigation starchart">
            <StarchartCanvas map on_gesture />
            <div class="row starchart-tools"><Finder map typed found /></div>
            <div class="row starchart-zoom"><ZoomButtons map /></div>
            <div class="navigation-side">
                <DetailsPanel map>{to_selection}</DetailsPanel>
                {at_pin}
                <Course map outbox />
            </div>
        </div>
    }
}

#[component]
fn Plot(outbox: Outbox<CourseCommand>, destination: Destination) -> impl IntoView {
    let (set, add) = (CourseCommand::Set(destination.clone()), CourseCommand::Add(destination));
    view! {
        <IconButton icon=LuRoute label="Set course" shown=true class="primary" on_click=move |_| outbox.send(set.clone()) />
        <IconButton icon=LuMapPinPlus label="Add stop" shown=true on_click=move |_| outbox.send(add.clone()) />
    }
}

#[component]
fn Course(map: Starchart, outbox: Outbox<CourseCommand>) -> impl IntoView {
    let voyage = use_request(Passage);
    let names = voyage.part(|voyage| voyage.legs.iter().map(|leg| leg.name.clone()).collect::<Vec<_>>());
    let leg = move |index: u8| voyage.get()?.legs.get(usize::from(index)).cloned();
    let row = move |(index, name): (u8, String)| {
        let distance = move |Leg { spot, .. }| {
            let from = index
                .checked_sub(1)
                .map_or_else(|| Some(map.fleet.get()?.first()?.spot), |before| Some(leg(before)?.spot))?;
            Some(units::distance(from.to(spot).length()))
        };
        view! {
            <li>
                <span class="leg"><b class="name">{name}</b><span class="hint">{move || leg(index).and_then(distance)}</span></span>
                <span class="figure" title="Time to arrive">{move || leg(index).map(|leg| units::clock(leg.seconds.into()))}</span>
                <IconButton icon=LuX label="Remove this stop" on_click=move |_| outbox.send(CourseCommand::Remove { index }) />
            </li>
        }
    };
    let status = voyage.part(|voyage| match (&voyage.autopilot, voyage.legs.is_empty()) {
        (Some(autopilot), _) => autopilot.doing.clone(),
        (None, true) => "Tap a star or a world, and set a course for it.".into(),
        (None, false) => "Tell the pilot to lock the course and engage.".into(),
    });
    view! {
        <section class="panel course" aria-label="Course">
            <header>
                <h2 class="caption">"Course"</h2>
                <IconButton icon=LuTrash2 label="Clear the course" disabled=Signal::derive(move || names.read().is_empty())
                    on_click=move |_| outbox.send(CourseCommand::Clear {}) />
            </header>
            <ol>{move || (0..).zip(names.get()).map(row).collect_view()}</ol>
            <p class="hint" role="status">{status}</p>
        </section>
    }
}
