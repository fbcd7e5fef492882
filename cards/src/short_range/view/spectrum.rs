//! The band, with a peak for everybody on the air and a needle to drag across it.

use glam::DVec2;
use leptos::{html, prelude::*};
use live::browser::Answer;
use model::{
    comms::{Carrier, RadioCommand, RadioState},
    value::Tuning,
};
use ui::{
    frames::on_frame,
    gesture::{Gesture, Surface},
    outbox::Outbox,
    page,
    paint::{Easel, Ink},
    widgets::{Choice, StanceMark},
};

const BAND: f64 = Tuning::MOST as f64;
/// The dial's lowest. Each step of it is one more.
const FOOT_MHZ: u32 = 100;
const SCALE_HEIGHT: f64 = 26.0;

#[component]
pub fn Spectrum(band: Answer<RadioState>, outbox: Outbox<RadioCommand>) -> impl IntoView {
    let (canvas, hand, width) = (NodeRef::<html::Canvas>::new(), StoredValue::new(None::<f64>), StoredValue::new(1.0));
    let (mut easel, mut needle, calm) = (Easel::default(), 0.0, page::prefers_reduced_motion());
    on_frame(move |frame| {
        let (Some(state), Some(painter)) = (band.peek(), canvas.get().and_then(|it| easel.begin(&it, frame.now_ms)))
        else {
            return;
        };
        let (size, seconds) = (painter.size, if calm { 0.0 } else { frame.now_ms / 1000.0 });
        let (floor, place) = (size.y - SCALE_HEIGHT, |dial: f64| dial / BAND * size.x);
        width.set_value(size.x);
        needle += (hand.get_value().unwrap_or(state.dial.into()) - needle) * frame.ease(0.08);
        let peak = |signal: &Carrier, dial: f64| {
            let throb = if signal.calling {
                0.85 + 0.15 * (seconds * 6.0).sin()
            } else {
                0.97 + 0.03 * (seconds * 9.0 + dial).sin()
            };
            f64::from(signal.strength.max(u8::from(signal.calling) * 9)) / 11.0 * throb
                / (1.0 + ((dial - f64::from(signal.dial)) / 1.3).powi(2))
        };
        let point = |dial: f64, level: f64| DVec2::new(place(dial), floor * (1.0 - level.min(1.0)));
        for signal in &state.signals {
            let skirt = (-20..=20).map(|step| f64::from(signal.dial) + f64::from(step) / 4.0);
            let ends = [5.0, -5.0].map(|side| point(f64::from(signal.dial) + side, 0.0));
            painter.polyline(skirt.map(|dial| point(dial, peak(signal, dial))).chain(ends));
            painter.fill(signal.stance.into(), if state.tuned() == Some(signal) { 0.75 } else { 0.3 });
        }
        painter.polyline((0..=480).map(|step| {
            let dial = f64::from(step) / 3.0;
            let hiss = ((dial * 5.3 + seconds * 7.0).sin() * (dial * 1.9 - seconds * 4.3).sin()).abs() * 0.07;
            point(dial, hiss + state.signals.iter().map(|signal| peak(signal, dial)).sum::<f64>())
        }));
        painter.stroke(Ink::Accent, 0.9, 1.5);
        for dial in (0..=u32::from(Tuning::MOST)).step_by(2) {
            let at = DVec2::new(place(dial.into()), floor + 2.0);
            painter.line(at, at + DVec2::Y * if dial % 10 == 0 { 8.0 } else { 4.0 });
            if dial % 40 == 20 {
                painter.text(&format!("{} MHz", FOOT_MHZ + dial), at + DVec2::Y * 16.0, "center", Ink::Dim);
            }
        }
        painter.stroke(Ink::Dim, 0.7, 1.0);
        let (top, slack) = (DVec2::new(place(needle), 0.0), place(f64::from(RadioState::SLACK) + 0.5));
        painter
            .polyline([(-slack, 0.0), (slack, 0.0), (slack, floor), (-slack, floor)].map(|it| top + DVec2::from(it)));
        painter.fill(Ink::Text, 0.1);
        painter.line(top, top + DVec2::Y * floor);
        painter.stroke(Ink::Text, 1.0, 2.0);
        painter.polyline([(-9.0, 0.0), (9.0, 0.0), (0.0, 12.0)].map(|it| top + DVec2::from(it)));
        painter.fill(Ink::Text, 1.0);
    });
    let tune = move |dial: u8| outbox.send_latest(RadioCommand::Tune { dial: Tuning::clamped(dial) });
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap(at) | Gesture::Drag { to: at, .. } => {
            let dial = (at.x / width.get_value() * BAND).clamp(0.0, BAND);
            hand.set_value(matches!(gesture, Gesture::Drag { .. }).then_some(dial));
            tune(dial.round() as u8);
        }
        _ => hand.set_value(None),
    };
    let signals = band.part(|it| {
        let mut signals: Vec<_> =
            it.signals.iter().map(|it| (it.dial, it.name.to_string(), it.stance, it.calling)).collect();
        signals.sort_by_key(|it| it.0);
        signals
    });
    let label = move |(dial, name, stance, calling): (u8, String, _, bool)| {
        view! {
            <div style=format!("--at: {}%; --row: {}", u32::from(dial) * 100 / u32::from(Tuning::MOST), dial / 10 % 2)>
                <Choice class=if calling { "calling" } else { "" } chosen=band.part(move |it| it.tuned().is_some_and(|it| it.dial == dial)) on_click=move |_| tune(dial)>
                    <StanceMark stance=Some(stance) /><span class="name">{name}</span>
                </Choice>
            </div>
        }
    };
    view! {
        <section class="spectrum" aria-label="Signals">
            <div class="carriers">{move || signals.get().into_iter().map(label).collect_view()}</div>
            <div class="radar"><Surface node_ref=canvas label="The band: drag the needle to a signal" on_gesture /></div>
        </section>
    }
}
