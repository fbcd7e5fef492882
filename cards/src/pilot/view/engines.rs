//! The throttle, the warp lever and the speed that comes of them.

use leptos::{html, prelude::*};
use live::browser::use_stream;
use model::{
    helm::HelmCommand,
    units,
    value::{Axis, WarpFactor},
};
use ui::{
    frames::{on_frame, write_property, write_text},
    widgets::Lever,
};

use super::Helm;
use crate::viewscreen::data::{Gauges, Movement};

/// One notch astern, and four ahead.
const THROTTLE_MARKS: [&str; 6] = ["Astern", "Idle", "¼", "½", "¾", "Full"];
const IDLE: f64 = 1.0;
const NOTCHES_AHEAD: f64 = 4.0;

fn notch(level: f64) -> f64 {
    IDLE + level * if level < 0.0 { IDLE } else { NOTCHES_AHEAD }
}

fn level(notch: f64) -> Axis {
    Axis::clamped(((notch - IDLE) / if notch < IDLE { IDLE } else { NOTCHES_AHEAD }) as f32)
}

#[component]
pub fn Engines(helm: Helm, impulse_km_s: Memo<f64>) -> impl IntoView {
    let Helm { levers, outbox } = helm;
    let [speed, state, impulse, charge] = [(); 4].map(|()| NodeRef::<html::Div>::new());
    let (feed, mut records) = (use_stream(Movement), Vec::new());
    on_frame(move |frame| {
        feed.sample(frame.now_ms, &mut records);
        let (gauges, levers) = (Gauges::read(&records), levers.get());
        let share = (gauges.velocity.length() / impulse_km_s.get().max(f64::MIN_POSITIVE)).min(1.0);
        let doing = match () {
            () if gauges.at_warp() => "At warp",
            () if levers.warp.get() > 0 => {
                if gauges.warp_charge < 1.0 {
                    "Charging warp"
                } else {
                    "Lining up"
                }
            }
            () if share < 0.001 => "At rest",
            () if levers.dampeners => "Under way",
            () => "Drifting",
        };
        speed.get().inspect(|element| write_text(element, &units::speed(gauges.speed_km_s())));
        state.get().inspect(|element| write_text(element, doing));
        impulse.get().inspect(|element| write_property(element, "--level", share));
        charge.get().inspect(|element| write_property(element, "--level", gauges.warp_charge.into()));
    });

    let throttle = Signal::derive(move || f64::from(levers.get().throttle.get()));
    let warp = Signal::derive(move || levers.get().warp.get());
    view! {
        <div class="pilot-engines">
            <div class="speed">
                <div class="figure" node_ref=speed />
                <div class="caption" node_ref=state />
            </div>
            <Lever label="Impulse" marks=&THROTTLE_MARKS rest=IDLE fineness=5.0 gauge=impulse
                position=Signal::derive(move || notch(throttle.get()))
                describe=|at| format!("{}%", (level(at).get() * 100.0).round() as i32)
                on_move=move |at| outbox.send_latest(HelmCommand::Throttle { level: level(at) }) />
            <Lever label="Warp" marks=&["Off", "1", "2", "3", "4", "5"] gauge=charge
                position=Signal::derive(move || f64::from(warp.get()))
                describe=|at| if at == 0.0 { "Off".into() } else { format!("Warp {}", at as u8) }
                on_move=move |at| outbox.send_latest(HelmCommand::Warp { factor: WarpFactor::clamped(at as u8) }) />
            <button class="button danger stop" on:click=move |_| outbox.send(HelmCommand::Stop {})>"Full stop"</button>
        </div>
    }
}
