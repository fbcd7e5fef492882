//! A sight to hold on the signal, which becomes the pad once there is a lock.

use icondata_lu::{LuCheck, LuPackage, LuUsers, LuX};
use leptos::{ev, prelude::*};
use live::browser::{Answer, use_request};
use model::{
    id::Id,
    reach::{Check, Consignment, Lot, TransporterCommand, TransporterState},
    value::{Axis, Count},
};
use ui::{
    frames::css_number,
    gesture::{capture, locate},
    notice,
    outbox::Outbox,
    widgets::{Choice, Icon, Stepper},
};

use super::data::{Pads, send_transporter};
use crate::{contacts::ContactList, viewscreen::view::Bulletins};

pub const ICON: icondata_core::Icon = icondata_lu::LuSparkles;

/// How far an arrow key moves the sight.
const NUDGE: f32 = 0.12;

pub fn view() -> impl IntoView {
    let (pads, outbox) = (use_request(Pads), Outbox::new(send_transporter));
    let target = pads.part(|it| it.target.as_ref().map(|it| it.id));
    let lock = move |id: Id| {
        outbox.send(TransporterCommand::Lock { target: (target.get_untracked() != Some(id)).then(|| id.into()) })
    };
    let checks = pads.part(|it| it.checks.clone());
    let check = |Check { label, problem }| {
        view! { <li class:failed=problem.is_some()><Icon icon=if problem.is_some() { LuX } else { LuCheck } />{label}</li> }
    };
    let advice = pads.part(|it| match (&it.target, it.checks.iter().find_map(|check| check.problem.clone())) {
        (None, _) => "Pick something to lock on to".into(),
        (_, Some(problem)) => problem,
        _ if it.passage.is_some() => "Energising".into(),
        _ if it.lock < 100 => "Drag the sight on to the signal to lock faster".into(),
        _ => "Ready. Pick who or what goes".into(),
    });
    view! {
        <div class="reach transporters">
            <ContactList contacts=pads.part(|it| it.targets.clone()) chosen=target.into() on_pick=lock />
            <div class="reach-stage"><Sight pads outbox /><Bulletins /></div>
            <div class="reach-foot">
                <p class="problem" role="status" class:report=move || checks.read().iter().all(|it| it.problem.is_none())>{advice}</p>
                <ul class="checks" aria-label="Checks">{move || checks.get().into_iter().map(check).collect_view()}</ul>
            </div>
            <Loads pads outbox />
        </div>
    }
}

#[component]
fn Sight(pads: Answer<TransporterState>, outbox: Outbox<TransporterCommand>) -> impl IntoView {
    let (hand, lock) = (RwSignal::new(None::<[f32; 2]>), pads.part(|it| it.target.as_ref().map(|_| it.lock)));
    let (signal, sight) = (pads.part(|it| it.signal), pads.part(|it| it.sight));
    let passage = pads.part(|it| it.passage.clone());
    let aim = move |[x, y]: [f32; 2]| {
        if lock.get_untracked().is_some_and(|lock| lock < 100) {
            outbox.send_latest(TransporterCommand::Aim { x: Axis::clamped(x), y: Axis::clamped(y) });
        }
    };
    let drag = move |event: ev::PointerEvent| {
        if let Some((at, bounds)) = locate(&event).filter(|_| event.buttons() == 1) {
            let at = (at / bounds.width() * 2.0 - 1.0).clamp_length_max(0.85).as_vec2().to_array();
            hand.set(Some(at));
            aim(at);
        }
    };
    let key = move |event: ev::KeyboardEvent| {
        let steps =
            [("ArrowLeft", -1.0, 0.0), ("ArrowRight", 1.0, 0.0), ("ArrowUp", 0.0, -1.0), ("ArrowDown", 0.0, 1.0)];
        if let Some((_, right, down)) = steps.into_iter().find(|step| step.0 == event.key()) {
            let [x, y] = sight.get_untracked();
            aim([x + right * NUDGE, y + down * NUDGE]);
        }
    };
    let place = |[x, y]: [f32; 2]| format!("--x: {}; --y: {}", css_number(x.into()), css_number(y.into()));
    let phase = move || match (lock.get(), passage.get()) {
        (None, _) => "idle",
        (_, Some((_, inbound))) => ["sending", "fetching"][usize::from(inbound)],
        (Some(100), _) => "locked",
        _ => "seeking",
    };
    let pad = move |place: u8| {
        let load =
            move || passage.get().filter(|(lot, _)| u32::from(place) < lot.count).map(|(lot, _)| lot.is_people());
        let icon = |people| view! { <Icon icon=if people { icondata_lu::LuPersonStanding } else { LuPackage } /> };
        view! { <i style=format!("--step: {place}; --out: {}", css_number((f64::from(place) + 0.5).sqrt()))>{move || load().map(icon)}</i> }
    };
    let count = pads.part(|it| it.pads);
    view! {
        <div class="sight" data-phase=phase role="group" tabindex="0" aria-label="Sight: drag it, or use the arrow keys"
            style=move || format!("--full: {}%; --pads: {}", lock.get().unwrap_or(0), css_number(f64::from(count.get()).sqrt()))
            on:pointerdown=move |event| _ = (capture(&event), drag(event)) on:pointermove=drag on:lostpointercapture=move |_: ev::PointerEvent| hand.set(None) on:keydown=key>
            <div class="pads">{move || (0..count.get()).map(pad).collect_view()}</div>
            <i class="signal" style=move || place(signal.get()) />
            <i class="crosshair" style=move || place(hand.get().unwrap_or(sight.get())) />
            <output class="figure" aria-label="Lock">{move || lock.get().map(|lock| if lock < 100 { format!("{lock}%") } else { "Locked".into() })}</output>
        </div>
    }
}

#[component]
fn Loads(pads: Answer<TransporterState>, outbox: Outbox<TransporterCommand>) -> impl IntoView {
    // Whether it comes aboard, and what it is.
    let (picked, count) = (RwSignal::new(None::<(bool, String)>), RwSignal::new(u32::MAX));
    let sides = [pads.part(|it| it.here.clone()), pads.part(|it| it.there.clone())];
    let held = move |inbound: bool, load: &str| {
        sides[usize::from(inbound)].read().iter().find(|it| it.load == load).map_or(0, |it| it.count)
    };
    let most = Signal::derive(move || {
        picked.get().map_or(0, |(inbound, load)| held(inbound, &load)).min(pads.get().map_or(0, |it| it.pads.into()))
    });
    let list = move |inbound: bool| {
        let row = move |lot: Lot| {
            let (icon, key) =
                (if lot.is_people() { LuUsers } else { LuPackage }, StoredValue::new((inbound, lot.load)));
            view! {
                <Choice class="lot" chosen=Signal::derive(move || picked.get() == Some(key.get_value())) on_click=move |_| picked.set(Some(key.get_value()))>
                    <Icon icon /><span class="name">{lot.name.to_string()}</span><b>{move || held(inbound, &key.get_value().1)}</b>
                </Choice>
            }
        };
        view! { <For each=move || sides[usize::from(inbound)].get() key=|it| it.load.clone() children=row /> }
    };
    let energise = move |_| {
        let Some((inbound, load)) = picked.get_untracked() else {
            return notice::refuse("pick who or what goes first");
        };
        let what = Consignment { load, count: Some(Count::clamped(count.get_untracked())) };
        outbox.send(if inbound { TransporterCommand::Fetch(what) } else { TransporterCommand::Send(what) });
    };
    let nothing = pads.part(|it| {
        it.there.is_empty().then_some(if it.lock < 100 {
            "Seen once there is a lock."
        } else {
            "Nothing that we may take."
        })
    });
    let is_ready =
        pads.part(|it| it.lock == 100 && it.passage.is_none() && it.checks.iter().all(|it| it.problem.is_none()));
    view! {
        <section class="reach-side">
            <h2 class="caption name">"From "{pads.part(|it| it.target.as_ref().map_or("over there".into(), |it| it.name.to_string()))}</h2>
            <div class="stack" role="group" aria-label="Over there">{list(true)}{move || nothing.get().map(|words| view! { <p class="hint">{words}</p> })}</div>
            <h2 class="caption">"From our pads"</h2>
            <div class="stack" role="group" aria-label="Aboard">{list(false)}</div>
            <Stepper count most />
            <button class="button scan mount" class:primary=move || { is_ready.get() && most.get() > 0 } on:click=energise>
                <span>"Energise"</span><small>{move || picked.get().map_or("Pick a load", |(inbound, _)| if inbound { "Bring it aboard" } else { "Send it over" })}</small>
            </button>
        </section>
    }
}
