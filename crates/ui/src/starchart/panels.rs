//! The controls around a map: search, details and zoom.

use icondata_lu::{LuCrosshair, LuMinus, LuOrbit, LuPlus, LuSparkles, LuX};
use leptos::{ev, prelude::*};
use live::browser::Answer;
use model::{chart::Found, id::Id, space::Spot, units::LIGHT_YEAR_KM};

use super::{
    Starchart,
    camera::{SHIP_REACH_KM, SYSTEM_REACH_KM},
};
use crate::widgets::{IconButton, StanceMark};

/// `found` answers for what is in `typed`. Choosing a match selects it, and flies the map there.
#[component]
pub fn Finder(map: Starchart, typed: RwSignal<String>, found: Answer<Vec<Found>>) -> impl IntoView {
    let sought = RwSignal::new(None);
    Effect::new(move || {
        if let Some(details) = map.selection().filter(|details| Some(details.id) == sought.get()) {
            map.controls.camera.write_value().show(&details);
            sought.set(None);
        }
    });
    let go = move |id: Id| {
        typed.set(String::new());
        map.controls.pin.set(None);
        map.controls.selected.set(Some(id));
        sought.set(Some(id));
    };
    let first = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        found.peek().iter().filter_map(|found| found.first()).for_each(|first| go(first.id));
    };
    let row = move |Found { id, name, within }: Found| {
        view! { <button type="button" class="button" on:click=move |_| go(id)><span class="name">{name.to_string()}</span><span class="hint name">{within}</span></button> }
    };
    let list = move || {
        let found = found.get().filter(|_| !typed.read().trim().is_empty())?;
        let none = found.is_empty().then(|| view! { <p class="hint">"Nothing has that name."</p> });
        Some(view! { <div class="panel">{none}{found.iter().cloned().map(row).collect_view()}</div> })
    };
    view! {
        <form class="finder" on:submit=first>
            <input type="search" aria-label="Find" placeholder="Find by name" maxlength="100" autocomplete="off" bind:value=typed />
            {list}
        </form>
    }
}

/// What is selected. `children` are the things that can be done with it.
#[component]
pub fn DetailsPanel(map: Starchart, children: ChildrenFn) -> impl IntoView {
    let heading =
        Memo::new(move |_| map.selection().map(|it| (it.id, it.name.to_string(), it.kind, it.description, it.stance)));
    let fact = |(label, value)| view! { <div><dt class="caption">{label}</dt><dd>{value}</dd></div> };
    let look = move |_| {
        untrack(|| map.selection()).into_iter().for_each(|details| map.controls.camera.write_value().show(&details))
    };
    move || {
        heading.get().map(|(_, name, kind, description, stance)| {
            view! {
                <div class="panel details">
                    <header>
                        <h3><StanceMark stance /><span class="name">{name}</span></h3>
                        <IconButton icon=LuCrosshair label="Look closer" on_click=look />
                        <IconButton icon=LuX label="Deselect" on_click=move |_| map.controls.selected.set(None) />
                    </header>
                    <p><b>{kind}</b><br /><span class="hint">{description}</span></p>
                    <dl>{move || map.selection().into_iter().flat_map(|details| details.facts).map(fact).collect_view()}</dl>
                    <div class="row">{untrack(|| children())}</div>
                </div>
            }
        })
    }
}

#[component]
pub fn ZoomButtons(map: Starchart) -> impl IntoView {
    let camera = map.controls.camera;
    let system = move |_| {
        let Some(chart) = map.chart.peek() else { return };
        let centre = chart.neighbours.first().map_or(Spot::default(), |star| Spot::star(star.light_years));
        let furthest = chart.bodies.iter().map(|body| body.position.length()).fold(0.0, f64::max);
        camera.write_value().show_spot(
            centre,
            if chart.locale.is_some() && furthest > 0.0 { furthest * 1.15 } else { SYSTEM_REACH_KM },
        );
    };
    let galaxy = move |_| {
        let reach =
            map.galaxy.peek().iter().flat_map(|galaxy| &galaxy.stars).map(|star| star.1.length()).fold(1.0, f64::max);
        camera.write_value().show_spot(Spot::default(), reach * LIGHT_YEAR_KM);
    };
    view! {
        <IconButton icon=LuCrosshair label="Ship" shown=true on_click=move |_| camera.write_value().show_crew(SHIP_REACH_KM, true) />
        <IconButton icon=LuOrbit label="System" shown=true on_click=system />
        <IconButton icon=LuSparkles label="Galaxy" shown=true on_click=galaxy />
        <IconButton icon=LuPlus label="Zoom in" on_click=move |_| camera.write_value().zoom(3.0, glam::DVec3::ZERO) />
        <IconButton icon=LuMinus label="Zoom out" on_click=move |_| camera.write_value().zoom(1.0 / 3.0, glam::DVec3::ZERO) />
    }
}
