//! A close scope with the beam on it, and a lever that trades grip for strain.

use glam::DVec2;
use leptos::{html, prelude::*};
use live::{
    browser::{Answer, use_request},
    stream::find,
};
use model::{
    combat::Arc,
    id::Id,
    reach::{TractorCommand, TractorMode, TractorState},
    value::Share,
};
use ui::{
    frames::write_property,
    outbox::Outbox,
    page,
    paint::Ink,
    widgets::{Choice, Lever, Meter},
};

use super::data::{Emitter, send_tractor};
use crate::{
    contacts::{ContactList, Radar, Underlay},
    viewscreen::view::{Bulletins, Sight},
};

pub const ICON: icondata_core::Icon = icondata_lu::LuMagnet;

const MARKS: [&str; 5] = ["Slack", "25", "50", "75", "Full"];
const RIPPLES: u32 = 7;

pub fn view() -> impl IntoView {
    let (emitter, outbox, gauge) = (use_request(Emitter), Outbox::new(send_tractor), NodeRef::<html::Div>::new());
    let (target, strain) = (emitter.part(|it| it.target.as_ref().map(|it| it.id)), emitter.part(|it| it.strain));
    let lock = move |id: Id| {
        outbox.send(TractorCommand::Lock { target: (target.get_untracked() != Some(id)).then(|| id.into()) })
    };
    let fit = move |sight: &Sight| {
        let caught = target.get().and_then(|id| find(sight.records, id.0));
        caught.map_or(emitter.peek().map_or(0.0, |it| it.range_km) * 1.5, |it| {
            it.position.distance(sight.own.position) * 1.6
        })
    };
    let grip = emitter.part(|it| it.grip);
    Effect::new(move || _ = gauge.get().inspect(|bar| write_property(bar, "--level", f64::from(grip.get()) / 100.0)));
    let mode = move |mode: TractorMode| {
        view! {
            <Choice class="mount" chosen=emitter.part(move |it| it.mode == mode) on_click=move |_| outbox.send(TractorCommand::Mode { mode })>
                <span>{mode.describe().0}</span><small>{mode.describe().1}</small>
            </Choice>
        }
    };
    view! {
        <div class="reach tractor-beam">
            <ContactList contacts=emitter.part(|it| it.targets.clone()) chosen=target.into() on_pick=lock />
            <div class="reach-stage"><Radar chosen=target.into() fit=Box::new(fit) underlay=beam(emitter) on_pick=lock /><Bulletins /></div>
            <div class="reach-foot">
                <p role="status">{emitter.part(|it| it.doing.clone())}{move || target.get().is_none().then_some(". Tap a ship or a wreck inside the ring.")}</p>
                <div class="row modes" role="group" aria-label="Mode">{TractorMode::ALL.map(mode)}</div>
            </div>
            <section class="reach-side">
                <Meter label="Grip" percent=grip />
                <div class="strain" class:high=move || { strain.get() > 65 }><Meter label="Strain" percent=strain /></div>
                <Lever label="Pull" marks=&MARKS fineness=5.0 gauge position=emitter.part(|it| f64::from(it.pull) / 25.0)
                    describe=|at| format!("{}%", (at * 25.0).round() as u32)
                    on_move=move |at: f64| outbox.send_latest(TractorCommand::Pull { level: Share::clamped(at as f32 / 4.0) }) />
                <button class="button scan" disabled=move || target.get().is_none() on:click=move |_| outbox.send(TractorCommand::Lock { target: None })>"Let go"</button>
            </section>
        </div>
    }
}

/// Its range, and a cone to its catch with ripples that run the way it pulls.
fn beam(emitter: Answer<TractorState>) -> Underlay {
    let calm = page::prefers_reduced_motion();
    Box::new(move |plot, sight, frame| {
        let (painter, view, Some(state)) = (plot.painter, plot.view, emitter.peek()) else { return };
        let Some(caught) = state.target.as_ref().and_then(|it| find(sight.records, it.id.0)) else {
            plot.wedge(&Arc { bearing: 0.0, half_width: 180.0, range: state.range_km.min(plot.range()) as f32 });
            return painter.fill(Ink::Accent, 0.12);
        };
        let (reach, ink) =
            (view.project(caught.position) - view.origin, if state.strain > 65 { Ink::Warning } else { Ink::Accent });
        let across = reach.normalize_or(DVec2::X).perp() * (14.0 + 0.3 * f64::from(state.grip));
        painter.polyline([view.origin, view.origin + reach + across, view.origin + reach - across]);
        painter.fill(ink, 0.2);
        let is_still = calm || sight.bearing.paused || state.mode == TractorMode::Hold;
        let phase = if is_still { 0.0 } else { (frame.now_ms / 700.0).fract() };
        for share in (1..=RIPPLES).map(|ripple| (f64::from(ripple) - phase) / f64::from(RIPPLES)) {
            let middle = view.origin + reach * share;
            painter.polyline([middle + across * share, middle + reach * 0.02, middle - across * share]);
        }
        painter.stroke(ink, 0.9, 2.0);
    })
}
