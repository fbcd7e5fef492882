//! The deck plan, with what is wrong beside it and the teams below it.

mod panel;

use icondata_lu::{LuHardHat, LuUndo2};
use leptos::prelude::*;
use live::browser::{Answer, use_request, use_stream};
use model::{
    combat::Subsystem,
    content::DeckPlan,
    interior::{DamageCommand, DamageReport, FaultState, Peril},
    units::clock,
};
use ui::{
    decks::{Decking, Decks, Marking, Portable, peril_icon, room_of, system_icon},
    outbox::Outbox,
    widgets::{Icon, IconButton, Meter},
};

use self::panel::Bypass;
use super::data::{Report, send_damage};
use crate::viewscreen::{
    data::{Figures, Hazards, Plan},
    view::Bulletins,
};

pub const ICON: icondata_core::Icon = icondata_lu::LuWrench;

#[derive(Clone, Copy)]
struct Post {
    plan: Answer<DeckPlan>,
    report: Answer<DamageReport>,
    outbox: Outbox<DamageCommand>,
    /// The team that the next tap sends, in place of the nearest.
    picked: RwSignal<Option<u8>>,
    /// The system whose panel is open.
    opened: RwSignal<Option<Subsystem>>,
}

impl Post {
    fn send(self, team: Option<u8>, room: u16) {
        if let Some(room) = self.plan.peek().and_then(|plan| Some(room_of(&plan, room)?.name.clone())) {
            self.outbox.send(DamageCommand::Send { team, room });
            self.picked.set(None);
        }
    }

    fn name_of(self, room: u16) -> String {
        self.plan.get().and_then(|plan| Some(room_of(&plan, room)?.name.to_string())).unwrap_or_default()
    }

    fn fault(self, system: Subsystem) -> Memo<Option<FaultState>> {
        self.report.part(move |report| report.faults.iter().find(|fault| fault.system == system).cloned())
    }
}

fn is_offline(fault: &FaultState) -> bool {
    f32::from(fault.health) < Subsystem::OFFLINE_BELOW * 100.0
}

pub fn view() -> impl IntoView {
    let (plan, report, hazards) = (use_request(Plan), use_request(Report), use_request(Hazards).part(Clone::clone));
    let post = Post {
        plan,
        report,
        outbox: Outbox::new(send_damage),
        picked: RwSignal::new(None),
        opened: RwSignal::new(None),
    };
    let marking = Callback::new(move |room| {
        let worst = report
            .get()
            .and_then(|it| it.faults.iter().filter(|it| it.room == room).min_by_key(|it| it.health).cloned());
        worst.map_or(Marking::default(), |fault| Marking {
            state: if is_offline(&fault) { "offline" } else { "damaged" },
            note: format!("{}%", fault.health),
            level: fault.health,
        })
    });
    let on_pick = Callback::new(move |room| post.send(post.picked.get_untracked(), room));
    let decking = Decking { figures: use_stream(Figures), hazards, marking, on_pick };
    let (systems, teams) =
        (report.part(|it| it.faults.iter().map(|it| it.system).collect::<Vec<_>>()), report.part(|it| it.teams.len()));
    let is_well = move || systems.read().is_empty() && hazards.read().is_empty();
    let computer = report.part(|it| match it.manual_seconds {
        Some(seconds) => format!("You have the teams. The computer takes over in {}.", clock(seconds.into())),
        None => "The computer sends teams, slowly, when you do not.".into(),
    });
    view! {
        <div class="inboard damage-control">
            <Decks plan=Signal::derive(move || plan.get()) decking />
            <Bulletins />
            {move || post.opened.get().map(|system| view! { <Bypass post system /> })}
            <section class="inboard-side" aria-label="Damage">
                <Meter label="Hull" percent=report.part(|it| it.hull) />
                <div class="stack">
                    <For each=move || hazards.get() key=|it| (it.0, it.1 as u8) children=move |(room, peril, _)| view! { <Hazard post hazards room peril /> } />
                    <For each=move || systems.get() key=|&it| it as u8 children=move |system| view! { <Fault post system /> } />
                    {move || is_well().then(|| view! { <p class="empty hint">"All is well. When a room lights up, tap it or drag a team on to it."</p> })}
                </div>
                <p class="hint">{computer}</p>
            </section>
            <div class="inboard-foot" role="group" aria-label="Teams">{move || (0..teams.get() as u8).map(|team| view! { <Team post team /> }).collect_view()}</div>
        </div>
    }
}

#[component]
fn SendButton(post: Post, room: u16) -> impl IntoView {
    let team = post.report.part(move |report| report.teams.iter().position(|team| team.post == Some(room)));
    view! {
        <button class="button" class:primary=move || team.get().is_none() on:click=move |_| post.send(post.picked.get_untracked(), room)>
            {move || team.get().map_or("Send a team", |_| "Send another")}
        </button>
    }
}

#[component]
fn Hazard(post: Post, hazards: Memo<Vec<(u16, Peril, u8)>>, room: u16, peril: Peril) -> impl IntoView {
    let severity = move || format!("--full: {}%", hazards.read().iter().find(|it| it.0 == room).map_or(0, |it| it.2));
    view! {
        <div class="trouble" data-peril=peril.name() style=severity role="group" aria-label=move || format!("{} in {}", peril.name(), post.name_of(room))>
            <h3><Icon icon=peril_icon(peril) />{peril.name()}<span class="hint name">{move || post.name_of(room)}</span></h3>
            <div class="row"><SendButton post room /></div>
        </div>
    }
}

#[component]
fn Fault(post: Post, system: Subsystem) -> impl IntoView {
    let fault = post.fault(system);
    let (room, health) = (fault.get_untracked().map_or(0, |it| it.room), move || fault.get().map_or(0, |it| it.health));
    let is_diagnosed = move || fault.get().is_some_and(|it| it.diagnosis == Some(100));
    let finding = move || {
        fault.get().map(|it| match (it.diagnosis, it.part) {
            (None, _) => "Cause unknown".into(),
            (Some(done @ ..100), _) => format!("Diagnosing: {done}%"),
            (_, Some((part, 0))) => format!("Needs a part: {part}. None aboard"),
            (_, Some((part, count))) => format!("Needs a part: {part}. {count} aboard"),
            (_, None) => "Needs no part".into(),
        })
    };
    let examine = move |_| match untrack(is_diagnosed) {
        true => post.opened.set(Some(system)),
        false => post.outbox.send(DamageCommand::Diagnose { system }),
    };
    view! {
        <div class="trouble" class:offline=move || fault.get().is_some_and(|it| is_offline(&it)) style=move || format!("--full: {}%", health())
            role="group" aria-label=system.name()>
            <h3><Icon icon=system_icon(system) />{system.name()}<span>{health}"%"</span></h3>
            <p class="hint">{finding}</p>
            <div class="row">
                <button class="button" disabled=move || is_diagnosed() && fault.get().is_none_or(|it| it.panel.is_none()) on:click=examine>
                    {move || if is_diagnosed() { "Panel" } else { "Diagnose" }}
                </button>
                <SendButton post room />
            </div>
        </div>
    }
}

#[component]
fn Team(post: Post, team: u8) -> impl IntoView {
    let state = post.report.part(move |report| report.teams.get(usize::from(team)).cloned());
    let is_busy = Memo::new(move |_| state.get().is_some_and(|it| it.post.is_some()));
    let toggle = move |()| post.picked.update(|picked| *picked = Some(team).filter(|_| *picked != Some(team)));
    view! {
        <div class="team" class:blocked=move || state.get().is_some_and(|it| it.blocked) class:busy=is_busy>
            <Portable class="" icon=LuHardHat chosen=Signal::derive(move || post.picked.get() == Some(team)) on_click=toggle
                on_drop=move |room| post.send(Some(team), room)>
                <b class="team-number"><span class="unseen">"Team "</span>{team + 1}</b><span>{move || state.get().map(|it| it.doing)}</span>
            </Portable>
            {move || is_busy.get().then(|| view! { <IconButton icon=LuUndo2 label="Recall" on_click=move |_| post.outbox.send(DamageCommand::Recall { team }) /> })}
        </div>
    }
}
