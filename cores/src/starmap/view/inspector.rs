//! Finding an object by name, and what can be done to the selected one.

use icondata_lu::{LuCrosshair, LuTrash2};
use leptos::{ev, prelude::*};
use model::{
    chart::Stance,
    command::{Command, WorldCommand},
    id::Id,
    units,
    value::folded,
};
use ui::widgets::{Confirm, IconButton, StanceMark};

use super::{Camera, Starmap};

const MOST_MATCHES: usize = 8;

fn follow(map: Starmap, id: Id) {
    map.selected.set(Some(id));
    map.chart.peek().into_iter().for_each(|chart| map.camera.set_value(Camera::following(id, &chart)));
}

#[component]
pub fn Finder(map: Starmap) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let matches = Memo::new(move |_| {
        let wanted = Some(folded(&typed.read())).filter(|wanted| !wanted.is_empty())?;
        let (chart, contacts) = (map.chart.get()?, map.contacts.get()?);
        let all = contacts
            .list
            .iter()
            .map(|ship| (ship.id, &ship.name))
            .chain(chart.bodies.iter().map(|body| (body.id, &body.name)));
        let mut found: Vec<_> = all
            .filter_map(|(id, name)| Some((folded(name).find(&wanted)?, name.len(), id, name.to_string())))
            .collect();
        found.sort_unstable();
        Some(found.into_iter().take(MOST_MATCHES).map(|(.., id, name)| (id, name)).collect::<Vec<_>>())
    });
    let go = move |id| {
        typed.set(String::new());
        follow(map, id);
    };
    let first = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        matches.get_untracked().into_iter().flatten().take(1).for_each(|(id, _)| go(id));
    };
    let row = move |(id, name)| view! { <button type="button" class="button" on:click=move |_| go(id)><span class="name">{name}</span></button> };
    let list = move |found: Vec<(Id, String)>| {
        let none = found.is_empty().then(|| view! { <p class="hint">"Nothing has that name."</p> });
        view! { <div class="panel">{none}{found.into_iter().map(row).collect_view()}</div> }
    };
    view! {
        <form class="finder" on:submit=first>
            <input type="search" aria-label="Find" placeholder="Find by name" bind:value=typed />
            {move || matches.get().map(list)}
        </form>
    }
}

#[derive(Clone, PartialEq)]
struct Facts {
    id: Id,
    name: String,
    description: String,
    stance: Option<Stance>,
    crewed: bool,
}

#[component]
pub fn Inspector(map: Starmap) -> impl IntoView {
    let facts = Memo::new(move |_| {
        let (id, chart, contacts) = (map.selected.get()?, map.chart.get()?, map.contacts.get()?);
        if let Some(body) = chart.get(id) {
            let description =
                format!("{} · {} across", body.look.surface.describe().0, units::distance(body.radius * 2.0));
            return Some(Facts { id, name: body.name.to_string(), description, stance: None, crewed: false });
        }
        let ship = contacts.get(id)?;
        let description = format!("{} · {}", contacts.describe(ship), if ship.player { "crewed" } else { "no crew" });
        Some(Facts {
            id,
            name: ship.name.to_string(),
            description,
            stance: Some(contacts.faction(ship).stance),
            crewed: ship.player,
        })
    });
    let inspect = move |Facts { id, name, description, stance, crewed }| {
        let (asking, remove) =
            (RwSignal::new(false), move || map.outbox.send(Command::World(WorldCommand::Remove { object: id.into() })));
        let title = format!("Remove {name}?");
        view! {
            <div class="panel inspector">
                <h3><StanceMark stance /><span class="name">{name}</span></h3>
                <p class="hint">{description}</p>
                <div class="row">
                    <IconButton icon=LuCrosshair label="Follow" shown=true on_click=move |_| follow(map, id) />
                    <IconButton icon=LuTrash2 label="Remove" shown=true on_click=move |_| if crewed { asking.set(true) } else { remove() } />
                </div>
                <Confirm title open=asking action="Remove the ship" on_confirm=remove
                    warning="Its crew will go back to the lobby. A rewind brings the ship back, with them aboard." />
            </div>
        }
    };
    move || facts.get().map(inspect)
}
