//! The science officer's station: a long-range scope, and a dossier that fills in scan by scan.

use std::f64::consts::TAU;

use glam::DVec2;
use leptos::{html, prelude::*};
use live::{
    browser::{Feed, use_changing_request, use_request, use_stream},
    stream::find,
};
use model::{
    combat::SensorsCommand,
    id::Id,
    intel::{Depth, Dossier},
    units,
};
use ui::{
    frames::{on_frame, write_property},
    outbox::Outbox,
    page,
    paint::Ink,
    widgets::{Choice, Faults, Wave},
};

use super::data::{About, Array, Detected, Progress, send_sensors};
use crate::{
    contacts::{ContactList, Portrait, Radar, Underlay},
    viewscreen::view::{Bulletins, Sight},
};

pub const ICON: icondata_core::Icon = icondata_lu::LuRadar;

/// The scope's ranges, as shares of the sensors'.
const RANGES: [(&str, f64); 3] = [("Near", 0.08), ("Mid", 0.3), ("Full", 1.0)];
const SWEEP_SECONDS: f64 = 5.0;

pub fn view() -> impl IntoView {
    let (array, progress, outbox) = (use_request(Array), use_stream(Progress), Outbox::new(send_sensors));
    let (contacts, picked, share) =
        (use_request(Detected).part(Clone::clone), RwSignal::new(None::<Id>), RwSignal::new(Some(1.0)));
    let (scanning, ranges) = (array.part(|it| it.scanning), array.part(|it| (it.range_km, it.full_range_km)));
    let dossier = use_changing_request(move || About(picked.get())).part(Clone::clone);
    let is_open = Memo::new(move |_| dossier.read().is_some());
    let pick = move |id: Id| _ = (picked.set(Some(id)), share.set(None));
    // A scan that is under way is what a reloaded screen shows.
    Effect::new(move || _ = scanning.get().filter(|_| picked.get_untracked().is_none()).map(pick));
    // Until a range is chosen, the scope draws in around what has been picked.
    let fit = move |sight: &Sight| {
        let contact = picked.get().and_then(|id| find(sight.records, id.0)).filter(|_| share.get().is_none());
        let around = contact.map_or(f64::INFINITY, |contact| contact.position.distance(sight.own.position) * 1.5);
        (ranges.get().0 * share.get().unwrap_or(1.0)).min(around.max(15.0)).max(8.0)
    };
    let range = move |(label, of_range): (&'static str, f64)| {
        view! { <Choice chosen=Signal::derive(move || share.get() == Some(of_range)) on_click=move |_| share.set(Some(of_range))>{label}</Choice> }
    };
    let is_limited = move || ranges.get().0 < ranges.get().1;
    let reach = move || {
        format!(
            "Range {}{}",
            units::distance(ranges.get().0),
            if is_limited() { ", cut by gas, damage or low power" } else { "" }
        )
    };
    let file = move || match (is_open.get(), picked.get()) {
        (true, _) => {
            view! { <Portrait dossier /><Findings dossier /><ScanButton dossier scanning progress outbox /> }.into_any()
        }
        (false, Some(_)) => {
            view! { <p class="empty hint">"The sensors hold no ship there. Tap another contact."</p> }.into_any()
        }
        (false, None) => {
            view! { <p class="empty hint">"Tap a contact, then scan it to learn who it is."</p> }.into_any()
        }
    };
    view! {
        <div class="sensors">
            <Radar chosen=picked.into() fit=Box::new(fit) underlay=sweep(progress) on_pick=pick />
            <div class="sensors-news"><Bulletins /></div>
            <ContactList contacts chosen=picked.into() on_pick=pick />
            <div class="row sensors-range" role="group" aria-label="Scope range">
                {RANGES.map(range)}<span class="caption" class:problem=is_limited>{reach}</span>
            </div>
            <section class="panel dossier" aria-label="Dossier">{file}</section>
        </div>
    }
}

/// The turning beam of the sensors, or during a scan a beam that holds its contact and a ring that fills.
fn sweep(progress: Feed) -> Underlay {
    let (mut records, calm) = (Vec::new(), page::prefers_reduced_motion());
    Box::new(move |plot, sight, frame| {
        let (painter, view) = (plot.painter, plot.view);
        progress.sample(frame.now_ms, &mut records);
        if let Some((scan, contact)) = records.first().and_then(|scan| Some((scan, find(sight.records, scan.id)?))) {
            let at = view.place(view.local(contact.position).clamp_length_max(plot.range()));
            let across = (at - view.origin).normalize_or(DVec2::X).perp() * 22.0;
            painter.polyline([view.origin, at + across, at - across]);
            painter.fill(Ink::Accent, 0.2);
            painter.polyline((0..=40).map(|step| {
                at + DVec2::from_angle(f64::from(scan.f) * TAU * f64::from(step) / 40.0 - TAU / 4.0) * 24.0
            }));
            return painter.stroke(Ink::Accent, 1.0, 3.0);
        }
        let angle = if calm || sight.bearing.paused { return } else { frame.now_ms / 1000.0 / SWEEP_SECONDS * TAU };
        for width in [0.5, 0.28, 0.12, 0.02] {
            let rim = (0..=8).map(|step| {
                view.origin + DVec2::from_angle(angle - width * f64::from(step) / 8.0) * view.ring(plot.range())
            });
            painter.polyline([view.origin].into_iter().chain(rim));
            painter.fill(Ink::Accent, if width < 0.1 { 0.4 } else { 0.05 });
        }
    })
}

#[component]
fn Findings(dossier: Memo<Option<Dossier>>) -> impl IntoView {
    let findings = Memo::new(move |_| dossier.get()?.findings);
    let (frequency, facts) =
        (Memo::new(move |_| findings.get()?.frequency), Memo::new(move |_| findings.get().map(|it| it.facts)));
    let condition = Memo::new(move |_| findings.get().map(|it| it.condition).unwrap_or_default());
    let fact = |(label, value): (String, String)| view! { <div><dt class="caption">{label}</dt><dd>{value}</dd></div> };
    let wave = |frequency: u8| view! { <div class="frequency"><span class="caption">"Shield frequency"</span><Wave frequency /><b>{frequency}</b></div> };
    view! {
        <div class="findings">
            {move || frequency.get().map(wave)}
            <p class="advice">{move || condition.read().weak_facing().map(|facing| format!("Weakest shield: {}", facing.name().to_lowercase()))}</p>
            <dl>{move || facts.get().into_iter().flatten().map(fact).collect_view()}</dl>
            <Faults condition />
        </div>
    }
}

#[component]
fn ScanButton(
    dossier: Memo<Option<Dossier>>,
    scanning: Memo<Option<Id>>,
    progress: Feed,
    outbox: Outbox<SensorsCommand>,
) -> impl IntoView {
    let (bar, mut records) = (NodeRef::<html::Div>::new(), Vec::new());
    let contact = Memo::new(move |_| dossier.read().as_ref().map(|it| (it.contact.id, it.contact.depth)));
    on_frame(move |frame| {
        progress.sample(frame.now_ms, &mut records);
        let done = contact.get().and_then(|(id, _)| find(&records, id.0)).map_or(0.0, |scan| scan.f.into());
        bar.get().inspect(|bar| write_property(bar, "--level", done));
    });
    let is_scanning = move || scanning.get().is_some() && scanning.get() == contact.get().map(|(id, _)| id);
    let is_done = move || contact.get().is_none_or(|(_, depth)| depth == Depth::Scanned);
    let words = move || match contact.get() {
        _ if is_scanning() => ("Scanning", "Tap to stop"),
        Some((_, Depth::Detected)) => ("Identify", "Its name, class and faction"),
        Some((_, Depth::Identified)) => ("Full scan", "Shields, weapons, cargo, life and damage"),
        _ => ("Fully scanned", "Tell Weapons what you see"),
    };
    let press = move |_| match contact.get_untracked() {
        Some((id, _)) if !untrack(is_scanning) => outbox.send(SensorsCommand::Scan { target: id.into() }),
        _ => outbox.send(SensorsCommand::Cancel {}),
    };
    view! {
        <button class="button mount scan" class:primary=move || !is_done() && !is_scanning() disabled=is_done on:click=press>
            <div class="charge" node_ref=bar />
            <span>{move || words().0}</span><small>{move || words().1}</small>
        </button>
    }
}
