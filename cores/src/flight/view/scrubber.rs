//! The whole flight as a line, on which to pick a moment.

use leptos::prelude::*;
use model::{event::Event, units::clock, value::Name};

#[component]
pub fn Scrubber(
    now: Memo<f64>,
    marks: Memo<Vec<Event>>,
    bookmarks: Memo<Vec<(Name, f64)>>,
    chosen: RwSignal<Option<f64>>,
) -> impl IntoView {
    let shown = move || chosen.get().unwrap_or(f64::MAX).min(now.get());
    let mark = move |class: &'static str, time: f64, text: &str| {
        let label = format!("{} {text}", clock(time));
        view! {
            <button class=class style=("--time", time.to_string()) title=label.clone() aria-label=label
                on:click=move |_| chosen.set(Some(time.floor())) />
        }
    };
    let latest = move || {
        let last = marks.read().iter().find(|mark| mark.time < shown() + 1.0).cloned();
        last.map_or("0:00 The flight began".into(), |mark| format!("{} {}", clock(mark.time), mark.text))
    };
    view! {
        <div class="scrubber" style=("--now", move || now.get().max(1.0).to_string()) style=("--time", move || shown().to_string())>
            <div class="scrubber-marks">
                {move || marks.read().iter().map(|event| mark("mark", event.time, &event.text)).collect_view()}
                {move || {
                    let reached = now.get() + 1.0;
                    bookmarks.read().iter().filter(|(_, time)| *time < reached).map(|(name, time)| mark("mark named", *time, name)).collect_view()
                }}
            </div>
            <input type="range" aria-label="Moment to rewind to" aria-valuetext=move || clock(shown()) min="0" step="1" max=now
                prop:value=move || (now.get(), shown()).1 on:input=move |moved| chosen.set(event_target_value(&moved).parse::<u32>().ok().map(f64::from)) />
            <p class="hint name">{latest}</p>
        </div>
    }
}
