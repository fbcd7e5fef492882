//! What the ship is doing about its course and its target, and the next step for each.

use leptos::prelude::*;
use live::browser::{Answer, use_request};
use model::{helm::HelmCommand, navigation::Order, units::clock};

use super::Helm;
use crate::{
    pilot::data::{Console, Lookahead},
    viewscreen::data::{Kind, Outlook, Passage},
};

/// A label, the command that it sends, and whether it is the obvious thing to do.
type Step = (String, HelmCommand, bool);

#[component]
pub fn Banner(helm: Helm, console: Answer<Console>) -> impl IntoView {
    let (voyage, bearing, lookahead) = (use_request(Passage), use_request(Outlook), use_request(Lookahead));
    let timed = |text: &str, seconds: Option<u32>| {
        seconds.map_or(text.to_owned(), |seconds| format!("{text} · {}", clock(seconds.into())))
    };
    let line = move || {
        let (voyage, console) = (voyage.get()?, console.get()?);
        let first = voyage.legs.first();
        Some(match (&voyage.autopilot, first, &console.report) {
            (Some(autopilot), ..) => timed(
                &autopilot.doing,
                autopilot.seconds_left.or(first.filter(|_| !autopilot.engaged).map(|leg| leg.seconds)),
            ),
            (None, Some(leg), _) => timed(&format!("Course for {}", leg.name), Some(leg.seconds)),
            (None, None, Some(report)) => report.to_string(),
            (None, None, None) => match (&console.berth, &bearing.get()?.target) {
                (Some(berth), _) => format!(
                    "{} berth {}, {}",
                    if berth.clamped { "Docked in" } else { "Cleared for" },
                    berth.number,
                    berth.station
                ),
                (None, Some(target)) => format!("Facing {}", target.name),
                (None, None) if console.levers.warp.get() > 0 => "No course is set: warp holds this heading".into(),
                (None, None) => "Tap anything to turn toward it".into(),
            },
        })
    };
    let steps = Memo::new(move |_| {
        let (Some(voyage), Some(console), Some(bearing)) = (voyage.get(), console.get(), bearing.get()) else {
            return Vec::new();
        };
        let (mut steps, clamped) = (Vec::<Step>::new(), console.berth.as_ref().is_some_and(|berth| berth.clamped));
        let mut offer = |label: &str, command| steps.push((label.into(), command, steps.is_empty()));
        match (&voyage.autopilot, &bearing.target) {
            _ if clamped => offer("Undock", HelmCommand::Undock {}),
            (Some(autopilot), _) if !autopilot.engaged => offer("Engage", HelmCommand::Engage {}),
            (Some(_), _) => {}
            (None, target) => {
                if !voyage.legs.is_empty() {
                    offer("Lock course", HelmCommand::LockCourse {});
                }
                for (id, kind, there) in target.iter().map(|target| (target.id, target.kind, target.reached)) {
                    let order = |order| HelmCommand::Order { order };
                    if !there {
                        offer("Fly there", order(Order::go_to(id)));
                    }
                    match kind {
                        Kind::Station => offer("Dock", order(Order::Dock { target: id.into() })),
                        Kind::Ship => offer("Follow", order(Order::Follow { target: id.into(), distance: None })),
                        Kind::Place => {}
                    }
                    offer("Orbit", order(Order::Orbit { target: id.into(), distance: None }));
                    if kind == Kind::Station && console.berth.is_none() {
                        offer("Ask for a berth", HelmCommand::RequestBerth { station: id.into() });
                    }
                }
            }
        }
        if let Some(foe) = bearing.foe.filter(|_| voyage.autopilot.is_none() && !clamped) {
            steps.push((
                "Attack run".into(),
                HelmCommand::Order { order: Order::Attack { target: foe.into() } },
                false,
            ));
        }
        steps
    });
    let button = move |(label, command, obvious): Step| {
        view! { <button class="button" class:primary=obvious on:click=move |_| helm.outbox.send(command.clone())>{label}</button> }
    };
    let warning = move || {
        let hazard = lookahead.get()?.as_ref().clone()?;
        let text = if hazard.at_warp { "ahead: leaving warp in" } else { "ahead: impact in" };
        Some(
            view! { <p class="hazard" class:impact=!hazard.at_warp role="alert">{format!("{} {text} {} s", hazard.name, hazard.seconds)}</p> },
        )
    };
    view! {
        <div class="pilot-banner">
            <p class="name" role="status">{line}</p>
            <div class="row">{move || steps.get().into_iter().map(button).collect_view()}</div>
            {warning}
            {move || console.get()?.trouble.clone().map(|text| view! { <p class="hazard trouble" role="status">{text}</p> })}
        </div>
    }
}
