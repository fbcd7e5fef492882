//! Choosing what a click on the map adds.

use icondata_lu::{LuGlobe, LuRocket};
use leptos::{ev, prelude::*};
use model::{
    command::{Command, SpawnBody, SpawnShip, WorldCommand},
    look::Surface,
    navigation::Order,
    value::{Name, Position, Radius},
};
use ui::{
    notice,
    widgets::{Choice, Icon, Switch},
};

use super::Starmap;

const RADII: [(&str, f64); 4] = [("Rock", 1.0), ("Moon", 1500.0), ("Planet", 6000.0), ("Giant", 60_000.0)];

#[derive(Clone, PartialEq)]
pub struct Plan {
    is_ship: bool,
    /// Blank for a numbered one.
    name: String,
    class: String,
    faction: String,
    crewed: bool,
    on_guard: bool,
    surface: Surface,
    size: usize,
}

impl Plan {
    pub fn carry_out(&self, starmap: Starmap, (position, system): (Position, Option<String>)) {
        let Self { is_ship, name, class, faction, crewed, on_guard, surface, size } = self.clone();
        let (Some(contacts), Some(chart)) = (starmap.map.contacts.peek(), starmap.map.chart.peek()) else { return };
        let is_free = |name: &String| {
            contacts
                .list
                .iter()
                .map(|ship| &ship.name)
                .chain(chart.bodies.iter().map(|body| &body.name))
                .all(|taken| **taken != **name)
        };
        let typed = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        let legend = contacts.classes.iter().find(|legend| legend.id == class).filter(|_| is_ship);
        let stem = typed.as_deref().or(legend.map(|legend| &*legend.name)).unwrap_or(RADII[size].0);
        let name = typed.iter().cloned().chain((1..).map(|number| format!("{stem} {number}"))).find(is_free);
        let Ok(name) = Name::try_from(name.unwrap_or_default()).inspect_err(|reason| notice::refuse(reason)) else {
            return;
        };
        let command = if is_ship {
            WorldCommand::SpawnShip(SpawnShip {
                name,
                class,
                faction,
                position,
                facing: None,
                player: crewed,
                order: (on_guard && !crewed && legend.is_some_and(|legend| !legend.station))
                    .then(|| Order::Patrol { points: Vec::new() }),
                near: None,
                system,
            })
        } else {
            let radius = Radius::clamped(RADII[size].1);
            WorldCommand::SpawnBody(SpawnBody { name, position, radius, surface, near: None, system })
        };
        starmap.outbox.send_then(Command::World(command), move |outcome| starmap.map.controls.selected.set(outcome.id));
    }
}

#[component]
pub fn Spawner(starmap: Starmap) -> impl IntoView {
    let plan = starmap.plan;
    let kind = Memo::new(move |_| plan.read().as_ref().map(|plan| plan.is_ship));
    let escape = window_event_listener(ev::keydown, move |key| _ = (key.key() == "Escape").then(|| plan.set(None)));
    on_cleanup(move || escape.remove());
    let toggle = move |is_ship: bool| {
        let Some(contacts) = starmap.map.contacts.peek() else { return };
        let class =
            contacts.classes.iter().find(|class| !class.station).map(|class| class.id.clone()).unwrap_or_default();
        let faction = contacts.factions.first().map(|faction| faction.id.clone()).unwrap_or_default();
        let fresh = Plan {
            is_ship,
            name: String::new(),
            class,
            faction,
            crewed: false,
            on_guard: true,
            surface: Surface::Barren,
            size: 0,
        };
        plan.set((kind.get_untracked() != Some(is_ship)).then_some(fresh));
    };
    let edit = move |change: &dyn Fn(&mut Plan)| plan.write().iter_mut().for_each(change);
    let form = move |is_ship: bool| {
        view! {
            <div class="panel spawner">
                <input aria-label="Name" placeholder="Name (optional)" maxlength="100"
                    on:input=move |typed| edit(&|plan| plan.name = event_target_value(&typed)) />
                {if is_ship { ship_options(starmap) } else { body_options(plan) }}
                <p class="hint">"Click the map to place it. Esc when you are done."</p>
            </div>
        }
    };
    view! {
        <Choice chosen=Signal::derive(move || kind.get() == Some(true)) on_click=move |_| toggle(true)><Icon icon=LuRocket />"Add ship"</Choice>
        <Choice chosen=Signal::derive(move || kind.get() == Some(false)) on_click=move |_| toggle(false)><Icon icon=LuGlobe />"Add body"</Choice>
        {move || kind.get().map(form)}
    }
}

/// A row of choices for one field of the plan.
fn options<T: Clone + PartialEq + Send + Sync + 'static>(
    plan: RwSignal<Option<Plan>>,
    field: fn(&mut Plan) -> &mut T,
    choices: impl Iterator<Item = (T, String)>,
) -> AnyView {
    let choice = |(value, label): (T, String)| {
        let wanted = value.clone();
        let chosen = Signal::derive(move || plan.get().is_some_and(|mut plan| *field(&mut plan) == wanted));
        view! { <Choice chosen on_click=move |_| plan.write().iter_mut().for_each(|plan| *field(plan) = value.clone())>{label}</Choice> }
    };
    view! { <div class="row">{choices.map(choice).collect_view()}</div> }.into_any()
}

fn ship_options(starmap: Starmap) -> AnyView {
    let (plan, Some(contacts)) = (starmap.plan, starmap.map.contacts.peek()) else { return ().into_any() };
    view! {
        {options(plan, |plan| &mut plan.class, contacts.classes.iter().map(|class| (class.id.clone(), class.name.to_string())))}
        {options(plan, |plan| &mut plan.faction, contacts.factions.iter().map(|faction| (faction.id.clone(), faction.name.to_string())))}
        <Switch label="Guards its spot against enemies" on=Signal::derive(move || plan.read().as_ref().is_some_and(|plan| plan.on_guard))
            on_change=move |on| plan.write().iter_mut().for_each(|plan| plan.on_guard = on) />
        <Switch label="Has a bridge for another crew" on=Signal::derive(move || plan.read().as_ref().is_some_and(|plan| plan.crewed))
            on_change=move |on| plan.write().iter_mut().for_each(|plan| plan.crewed = on) />
    }
    .into_any()
}

fn body_options(plan: RwSignal<Option<Plan>>) -> AnyView {
    let sizes = options(plan, |plan| &mut plan.size, RADII.iter().map(|(name, _)| name.to_string()).enumerate());
    let surfaces = Surface::ALL.into_iter().map(|surface| (surface, surface.describe().0.to_owned()));
    (sizes, options(plan, |plan| &mut plan.surface, surfaces)).into_any()
}
