//! The captain's chair: the ship in the middle, what everybody is doing around it, and two rows of orders.

use leptos::prelude::*;
use live::browser::use_request;
use model::{
    bridge::{Alert, Angle, CaptainCommand},
    intel::Nearby,
    room::SeatView,
};
use ui::{
    outbox::Outbox,
    widgets::{Choice, Faults, Meter, PresenceLamp, ShieldRing, StanceMark},
};

use super::data::{Glance, send_captain};
use crate::{
    contacts::outline_of,
    objectives::view::ObjectiveList,
    viewscreen::{data::News, view::Bulletins},
};

pub const ICON: icondata_core::Icon = icondata_lu::LuStar;

pub fn view() -> impl IntoView {
    let (glance, news, outbox) = (use_request(Glance), use_request(News), Outbox::new(send_captain));
    let (condition, outline) =
        (news.part(|news| news.condition.clone()), outline_of(news.part(|news| Some(news.class))));
    let (reports, nearby, seats) =
        (glance.part(|it| it.reports.clone()), glance.part(|it| it.nearby.clone()), glance.part(|it| it.seats.clone()));
    let alert = move |level: Alert| {
        view! { <Choice chosen=glance.part(move |it| it.alert == level) on_click=move |_| outbox.send(CaptainCommand::Alert { level })>{level.name()}</Choice> }
    };
    let camera = move |camera: Angle| {
        view! { <Choice chosen=glance.part(move |it| it.camera == camera) on_click=move |_| outbox.send(CaptainCommand::Show { camera })>{camera.name()}</Choice> }
    };
    let report = |(department, report): (String, String)| view! { <div><dt class="caption">{department}</dt><dd>{report}</dd></div> };
    let contact = |Nearby { name, stance, distance, .. }| {
        view! { <li class="row"><StanceMark stance=Some(stance) /><span class="name">{name.to_string()}</span><span class="hint">{distance}</span></li> }
    };
    let officer = |SeatView { station, officer, .. }| {
        officer.map(|it| view! { <li class="row"><span class="hint">{station.to_string()}</span><span class="name">{it.label()}</span><PresenceLamp presence=it.presence /></li> })
    };
    view! {
        <div class="captain">
            <section class="panel reports" aria-label="Reports">
                <dl>{move || reports.get().into_iter().map(report).collect_view()}</dl>
                <h2 class="caption">"Nearest contacts"</h2>
                <ul>{move || nearby.get().into_iter().map(contact).collect_view()}</ul>
                {move || nearby.read().is_empty().then(|| view! { <p class="hint">"Nothing is in sensor range."</p> })}
            </section>
            <section class="ship" aria-label="The ship">
                <ShieldRing outline shields=Signal::derive(move || condition.read().shields) marked=Signal::stored(None) />
                <Faults condition />
                <Meter label="Hull" percent=Signal::derive(move || condition.read().hull) />
                <Meter label="Battery" percent=glance.part(|it| it.battery) />
                <Meter label="Fuel" percent=glance.part(|it| it.fuel) />
            </section>
            <section class="panel aims-and-crew" aria-label="Objectives and crew">
                <h2 class="caption">"Objectives"</h2>
                <ObjectiveList />
                <h2 class="caption">"Crew"</h2>
                <ul>{move || seats.get().into_iter().map(officer).collect_view()}</ul>
            </section>
            <div class="alerts" role="group" aria-label="Alert level"><h2 class="caption">"Alert level"</h2>{Alert::ALL.map(alert)}</div>
            <div class="screens" role="group" aria-label="Viewscreen"><h2 class="caption">"On the viewscreen"</h2>{Angle::ALL.map(camera)}</div>
            <Bulletins />
        </div>
    }
}
