//! Starting a flight. Everything has a default, so one click will do.

use icondata_lu::{LuRocket, LuTv};
use leptos::{prelude::*, task::spawn_local};
use model::{
    content::{self, LaunchChoices},
    room::{FlightSummary, Launch},
    value::{CrewSize, Name},
};
use ui::{
    notice,
    widgets::{Choice, IconButton},
};

use super::{address, api};

#[component]
pub fn LaunchForm() -> impl IntoView {
    let choices = RwSignal::new(None::<LaunchChoices>);
    spawn_local(
        async move { choices.set(api::get("/api/choices").await.inspect_err(|cause| notice::refuse(cause)).ok()) },
    );
    view! {
        <section class="panel launch" aria-label="New flight">
            <h2>"New flight"</h2>
            {move || choices.get().map(|choices| view! { <Fields choices /> })}
        </section>
    }
}

#[component]
fn Fields(choices: LaunchChoices) -> impl IntoView {
    let LaunchChoices { missions, classes } = choices;
    let first = missions.first().cloned();
    let (mission, class) =
        (RwSignal::new(first.clone().map(|it| it.choice.id)), RwSignal::new(first.clone().map(|it| it.class)));
    let usual_ship = RwSignal::new(first.map(|mission| mission.ship.to_string()).unwrap_or_default());
    let (name, ship) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (crew, busy) = (RwSignal::new(CrewSize::USUAL), RwSignal::new(false));
    let typed = |text: RwSignal<String>| Some(text.get()).filter(|text| !text.trim().is_empty());
    let usual_name = move || format!("Voyage of the {:.80}", typed(ship).unwrap_or_else(|| usual_ship.get()).trim());
    let launch = move |directed: bool| {
        let request = async move {
            let (name, ship) = untrack(|| (typed(name).unwrap_or_else(usual_name), typed(ship)));
            let (name, ship) = (Name::try_from(name)?, ship.map(Name::try_from).transpose()?);
            let (mission, class, crew) = (mission.get_untracked(), class.get_untracked(), Some(crew.get_untracked()));
            let launch = Launch { name, mission, crew, seed: None, ship, class, directed: Some(directed) };
            api::post::<FlightSummary>("/api/flights", &launch).await
        };
        busy.set(true);
        spawn_local(async move {
            match request.await {
                Ok(flight) => drop(window().location().assign(&address(&flight))),
                Err(cause) => notice::refuse(&cause),
            }
            set_timeout(move || busy.set(false), std::time::Duration::from_secs(1));
        });
    };

    let mission_tile = move |it: content::MissionChoice| {
        let (usual_class, ship) = (it.class, it.ship.to_string());
        view! { <Tile choice=it.choice picked=mission on_click=move || _ = (class.set(Some(usual_class.clone())), usual_ship.set(ship.clone())) /> }
    };
    let size = move |size: CrewSize| {
        view! { <Choice chosen=Signal::derive(move || crew.get() == size) on_click=move |_| crew.set(size)>{size.get()}</Choice> }
    };
    view! {
        <h3 class="caption">"Mission"</h3>
        <div class="tiles">{missions.into_iter().map(mission_tile).collect_view()}</div>
        <h3 class="caption">"Ship"</h3>
        <div class="tiles ships">{classes.into_iter().map(|choice| view! { <Tile choice picked=class /> }).collect_view()}</div>
        <div class="row fields">
            <label>"Ship's name"<input maxlength="100" placeholder=usual_ship bind:value=ship /></label>
            <label>"Flight's name"<input maxlength="100" placeholder=usual_name bind:value=name /></label>
        </div>
        <h3 class="caption">"Crew"</h3>
        <div class="row sizes" role="group" aria-label="Crew size">{CrewSize::all().map(size).collect_view()}</div>
        <div class="row fields">
            <IconButton icon=LuRocket label="Launch and direct" shown=true class="primary" disabled=busy on_click=move |_| launch(true) />
            <IconButton icon=LuTv label="Play without a director" shown=true disabled=busy on_click=move |_| launch(false) />
        </div>
    }
}

#[component]
fn Tile(
    choice: content::Choice,
    picked: RwSignal<Option<String>>,
    #[prop(optional, into)] on_click: Option<Callback<()>>,
) -> impl IntoView {
    let content::Choice { id, name, description, outline } = choice;
    let id = StoredValue::new(Some(id));
    let plan = (!outline.is_empty())
        .then(|| view! { <svg class="plan" viewBox="-520 -440 1040 880" aria-hidden="true"><path d=outline /></svg> });
    view! {
        <Choice chosen=Signal::derive(move || picked.get() == id.get_value()) class="tile" on_click=move |_| _ = (picked.set(id.get_value()), on_click.map(|then| then.run(())))>
            {plan}<b>{name.to_string()}</b><span class="hint">{description}</span>
        </Choice>
    }
}
