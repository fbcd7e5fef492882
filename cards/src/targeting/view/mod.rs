//! The weapons officer's station: a scope with the arcs, shields under the left thumb and beams under the right.

mod beams;
mod tubes;

use leptos::{html, prelude::*};
use live::{
    browser::{Answer, Feed, use_request, use_stream},
    stream::find,
};
use model::{
    combat::{Subsystem, WeaponsCommand},
    id::Id,
    intel::Dossier,
};
use ui::{
    frames::{on_frame, write_property},
    keys::use_keys,
    outbox::Outbox,
    paint::Ink,
    widgets::{Choice, Faults, Meter, ShieldRing, Switch},
};

use self::{beams::Beams, tubes::Tubes};
use super::data::{Armoury, Charges, Console, Controls, Fit, Lock, Targets, send_weapons};
use crate::{
    contacts::{ContactList, Portrait, Radar, Underlay, outline_of},
    viewscreen::view::{Bulletins, Sight},
};

pub const ICON: icondata_core::Icon = icondata_lu::LuCrosshair;

/// The scope draws back this far to keep the target in view.
const FURTHEST_KM: f64 = 30.0;

/// What each part of the card needs.
#[derive(Clone, Copy)]
struct Desk {
    armoury: Memo<Armoury>,
    console: Answer<Console>,
    target: Memo<Option<Dossier>>,
    charges: Feed,
    outbox: Outbox<WeaponsCommand>,
}

impl Desk {
    /// A bar that follows one of the [`Charges`].
    fn gauge(self, record: u32) -> impl IntoView {
        let (bar, mut records) = (NodeRef::<html::Div>::new(), Vec::new());
        on_frame(move |frame| {
            self.charges.sample(frame.now_ms, &mut records);
            bar.get()
                .inspect(|bar| write_property(bar, "--level", find(&records, record).map_or(0.0, |it| it.f.into())));
        });
        view! { <div class="charge" node_ref=bar /> }
    }
}

pub fn view() -> impl IntoView {
    let desk @ Desk { console, target, outbox, .. } = Desk {
        armoury: use_request(Fit).part(Clone::clone),
        console: use_request(Controls),
        target: use_request(Lock).part(Clone::clone),
        charges: use_stream(Charges),
        outbox: Outbox::new(send_weapons),
    };
    let (contacts, locked) =
        (use_request(Targets).part(Clone::clone), Memo::new(move |_| Some(target.read().as_ref()?.contact.id)));
    let lock = move |id: Id| {
        outbox.send(WeaponsCommand::Lock { target: (locked.get_untracked() != Some(id)).then(|| id.into()) })
    };
    use_keys(move |code| {
        let next = || {
            let contacts = contacts.get_untracked();
            let after =
                contacts.iter().position(|it| Some(it.id) == locked.get_untracked()).map_or(0, |place| place + 1);
            contacts.get(after).or(contacts.first()).map(|it| it.id.into())
        };
        outbox.send(match (code, code.strip_prefix("Digit").and_then(|digit| digit.parse::<u8>().ok())) {
            (_, Some(number @ 1..)) => WeaponsCommand::Launch { tube: number - 1 },
            ("KeyF", _) => WeaponsCommand::Fire { bank: None },
            ("KeyD", _) => WeaponsCommand::Intercept {},
            ("KeyT", _) => WeaponsCommand::Lock { target: next() },
            _ => return false,
        });
        true
    });
    let incoming = console.part(|console| console.incoming);
    let alarm = move || {
        let label = move || {
            if incoming.get() == 1 {
                "Torpedo! Shoot it down".into()
            } else {
                format!("{} torpedoes! Shoot one down", incoming.get())
            }
        };
        view! { <button class="button danger incoming" on:click=move |_| outbox.send(WeaponsCommand::Intercept {})>{label}</button> }
    };
    let is_hunted = Memo::new(move |_| incoming.get() > 0);
    view! {
        <div class="targeting">
            <Radar chosen=locked.into() fit=Box::new(move |sight| fit(console, sight)) underlay=arcs(console) on_pick=lock />
            <div class="targeting-news"><Bulletins />{move || is_hunted.get().then(alarm)}</div>
            <ContactList contacts chosen=locked.into() on_pick=lock />
            <Defences desk />
            <Target desk />
            <Beams desk />
            <Tubes desk />
        </div>
    }
}

fn fit(console: Answer<Console>, sight: &Sight) -> f64 {
    let reach = console
        .peek()
        .iter()
        .flat_map(|it| &it.banks)
        .filter_map(|bank| bank.arc)
        .fold(4.0, |most, arc| arc.range.max(most));
    (sight.foe().map_or(0.0, |foe| foe.range.min(FURTHEST_KM)) * 1.15).max(f64::from(reach) * 1.3)
}

/// An arc lights up while its weapon can fire.
fn arcs(console: Answer<Console>) -> Underlay {
    Box::new(move |plot, _, _| {
        let Some(console) = console.peek() else { return };
        let wedges = |mounts: &[super::data::Mount], only_ready: bool| {
            let shown = mounts.iter().filter(|mount| !only_ready || mount.objection.is_none());
            shown.filter_map(|mount| mount.arc).for_each(|arc| plot.wedge(&arc));
        };
        wedges(&console.tubes, false);
        plot.painter.stroke(Ink::Neutral, 0.4, 1.0);
        wedges(&console.banks, false);
        plot.painter.fill(Ink::Accent, 0.11);
        wedges(&console.banks, true);
        plot.painter.fill(Ink::Accent, 0.24);
        wedges(&console.banks, false);
        plot.painter.stroke(Ink::Accent, 0.8, 1.5);
    })
}

#[component]
fn Defences(desk: Desk) -> impl IntoView {
    let Desk { console, outbox, .. } = desk;
    let (condition, reinforced) = (console.part(|it| it.condition.clone()), console.part(|it| it.reinforced));
    let reinforce = move |facing| {
        outbox.send(WeaponsCommand::Reinforce {
            facing: Some(facing).filter(|&it| reinforced.get_untracked() != Some(it)),
        })
    };
    let hint = move || {
        reinforced
            .get()
            .map_or("Tap a shield to reinforce it".into(), |facing| format!("{} shield reinforced", facing.name()))
    };
    view! {
        <section class="defences" aria-label="Shields">
            <Faults condition />
            <ShieldRing outline=outline_of(Memo::new(move |_| desk.armoury.read().class)) shields=Signal::derive(move || condition.read().shields)
                marked=reinforced on_pick=Callback::new(reinforce) />
            <p class="hint">{hint}</p>
            <Meter label="Hull" percent=Signal::derive(move || condition.read().hull) />
            <Switch label="Shields" on=console.part(|it| it.raised) on_change=move |on| outbox.send(WeaponsCommand::Raise { on }) />
        </section>
    }
}

#[component]
fn Target(desk: Desk) -> impl IntoView {
    let (is_locked, aim) = (Memo::new(move |_| desk.target.read().is_some()), desk.console.part(|it| it.aim));
    let choice = move |system: Option<Subsystem>| {
        let health = move || {
            let systems = desk.target.get()?.findings?.condition.systems;
            systems
                .into_iter()
                .find(|&(it, health)| Some(it) == system && health < 100)
                .map(|(_, health)| format!("{health}%"))
        };
        view! {
            <Choice chosen=Signal::derive(move || aim.get() == system) on_click=move |_| desk.outbox.send(WeaponsCommand::Aim { system })>
                {system.map_or("Hull", Subsystem::name)}<small>{health}</small>
            </Choice>
        }
    };
    let advice = move || match desk.target.get()?.findings {
        None => Some("Ask Sensors for a full scan.".into()),
        Some(findings) => {
            findings.condition.weak_facing().map(|facing| format!("Weakest shield: {}", facing.name().to_lowercase()))
        }
    };
    let panel = move || match is_locked.get() {
        true => view! { <Portrait dossier=desk.target /><p class="advice">{advice}</p> }.into_any(),
        false => view! { <p class="empty hint">"No target. Tap a contact to lock on to it."</p> }.into_any(),
    };
    view! {
        <section class="panel target" aria-label="Target">
            {panel}
            <div class="aims" role="group" aria-label="Aim at">{[None].into_iter().chain(Subsystem::ALL.map(Some)).map(choice).collect_view()}</div>
        </section>
    }
}
