//! Guidance for docking by hand: where the berth lies, how far, and what is still wrong.

use glam::{DVec3, Vec3};
use leptos::{html, prelude::*};
use live::{
    browser::{Answer, use_stream},
    stream::find,
};
use model::{helm::HelmCommand, navigation::Berth, units};
use ui::{
    frames::{on_frame, write_property, write_text},
    widgets::IconButton,
};

use super::Helm;
use crate::{
    pilot::data::Console,
    viewscreen::data::{Gauges, Movement},
};

/// The offset at which the berth's mark is halfway to the edge of the sight.
const HALF_SCALE_KM: f64 = 0.3;

#[component]
pub fn Guidance(helm: Helm, console: Answer<Console>) -> impl IntoView {
    let [sight, range, advice] = [(); 3].map(|()| NodeRef::<html::Div>::new());
    let (feed, ready, mut records) = (use_stream(Movement), RwSignal::new(false), Vec::new());
    on_frame(move |frame| {
        feed.sample(frame.now_ms, &mut records);
        let Some(console) = console.peek() else { return };
        let (Some(berth), Some(own), Some(sight)) = (&console.berth, find(&records, console.ship.0), sight.get())
        else {
            return;
        };
        let (speed, ahead) = (Gauges::read(&records).speed_km_s(), (own.r * Vec3::Z).as_dvec3());
        let aboard = |vector: DVec3| (own.r.inverse() * vector.as_vec3()).as_dvec3();
        // The ring is the line that runs into the berth, and the dot is the way to face.
        let (to_line, inward) =
            (aboard((berth.position - own.position).reject_from_normalized(berth.inward)), aboard(berth.inward));
        let (ring, dot) = (
            to_line / (to_line.length() + HALF_SCALE_KM),
            if inward.z < 0.0 { inward.with_z(0.0).normalize_or(DVec3::X) } else { inward },
        );
        for (name, value) in [("--x", -ring.x), ("--y", ring.y), ("--face-x", -dot.x), ("--face-y", dot.y)] {
            write_property(&sight, name, value);
        }
        let objection = berth.objection(own.position, ahead, speed);
        let words = match objection {
            None => "Ready to clamp",
            _ if ahead.dot(berth.inward) < Berth::STRAIGHTNESS => "Steer to the dot",
            _ if to_line.length() > Berth::REACH_KM * 0.7 => "Slide to the ring",
            _ if speed > Berth::FASTEST_KM_S && own.position.distance(berth.position) < 0.8 => "Slow down",
            _ => "Ease forward",
        };
        range.get().inspect(|element| write_text(element, &units::distance(own.position.distance(berth.position))));
        advice.get().inspect(|element| write_text(element, words));
        if ready.get() != objection.is_none() {
            ready.set(objection.is_none());
        }
    });
    view! {
        <div class="panel pilot-docking" class:ready=ready>
            <div class="docking-sight" node_ref=sight role="img" aria-label="Docking sight" />
            <div class="figure" node_ref=range />
            <div class="hint" node_ref=advice />
            <button class="button" class:primary=ready on:click=move |_| helm.outbox.send(HelmCommand::Clamp {})>"Clamp"</button>
            <IconButton icon=icondata_lu::LuX label="Give up the berth" class="dismiss" on_click=move |_| helm.outbox.send(HelmCommand::Undock {}) />
        </div>
    }
}
