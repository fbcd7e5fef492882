use leptos::{html, prelude::*};
use live::browser::{use_request, use_stream};
use model::{helm::HelmCommand, units};
use ui::{
    frames::{on_frame, write_text},
    outbox::Outbox,
};

use super::data::{Engines, Speed, send_brake};

pub const ICON: icondata_core::Icon = icondata_lu::LuOctagonX;

pub fn view() -> impl IntoView {
    let running = use_request(Engines).part(|&running| running);
    let outbox = Outbox::new(send_brake);

    let (speed, dial, mut records) = (use_stream(Speed), NodeRef::<html::P>::new(), Vec::new());
    on_frame(move |frame| {
        speed.sample(frame.now_ms, &mut records);
        if let (Some(dial), Some(record)) = (dial.get(), records.first()) {
            write_text(&dial, &units::speed(record.f.into()));
        }
    });

    view! {
        <div class="panel">
            <p class="figure" node_ref=dial />
            <p class="caption">{move || if running.get() { "Engines running" } else { "Engines idle" }}</p>
            <button class="button danger" on:click=move |_| outbox.send(HelmCommand::Stop {})>"Full stop"</button>
        </div>
    }
}
