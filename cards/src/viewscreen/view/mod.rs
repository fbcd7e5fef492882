//! The picture on the big screen.

mod cameras;
mod overlay;
mod sight;
mod status;

use std::sync::Arc;

use glam::Vec2;
use leptos::{html, prelude::*};
use live::browser::use_request;
use model::{
    bridge::Angle,
    chart::{Chart, ChartedBody, Neighbour, Stance},
    look::{BodyLook, Colour, Livery, Surface},
    space::Spot,
    units,
};
use ui::{
    action,
    frames::{on_frame, write_text},
    page,
    paint::Easel,
    scene::{Scene, SceneBody, SceneField, SceneShip, Shot},
    widgets::Choice,
};

use self::cameras::Rig;
pub use self::{
    sight::{Lookout, Sight, Target},
    status::Bulletins,
};
use super::data::{Models, News, ShipModels};

pub const ICON: icondata_core::Icon = icondata_lu::LuMonitor;

/// A contact that is too far off to make out is a glint of this size.
const UNSEEN_KM: f64 = 0.01;
/// The paint of a ship that has not been identified, and of a wreck.
const UNMARKED: Livery =
    Livery { hull: Colour([120, 126, 134]), trim: Colour([84, 90, 98]), glow: Colour([210, 200, 255]) };
const CHARRED: Livery = Livery { hull: Colour([52, 46, 44]), trim: Colour([34, 28, 26]), glow: Colour([0; 3]) };
const ANGLE_KEY: &str = "camera";
const SHOWINGS_KEY: &str = "showings";

pub fn view() -> impl IntoView {
    let (mut lookout, models) = (Lookout::subscribe(), use_request(Models));
    let remembered = Angle::ALL.into_iter().find(|angle| Some(angle.name()) == page::recall(ANGLE_KEY).as_deref());
    let (angle, problem) = (RwSignal::new(remembered.unwrap_or(Angle::Chase)), RwSignal::new(None));
    // A screen keeps its own choice until the captain makes another.
    let showing = use_request(News).part(|news| Some(news.showing));
    Effect::new(move || {
        if let Some((count, camera)) =
            showing.get().filter(|(count, _)| page::recall(SHOWINGS_KEY).unwrap_or("0".into()) != count.to_string())
        {
            page::remember(SHOWINGS_KEY, Some(&count.to_string()));
            page::remember(ANGLE_KEY, Some(camera.name()));
            angle.set(camera);
        }
    });
    let [canvas, glass] = [NodeRef::<html::Canvas>::new(), NodeRef::new()];
    let [speed, course] = [NodeRef::<html::Div>::new(), NodeRef::new()];

    let (mut scene, mut shapes, mut rig, mut easel) = (None, None::<Arc<ShipModels>>, Rig::default(), Easel::default());
    let has_shaders = StoredValue::new(false);
    leptos::task::spawn_local_scoped_with_cancellation(async move {
        while ui::scene::fetch_shaders().await.is_none() {
            ui::outbox::sleep(2000).await;
        }
        has_shaders.set_value(true);
    });
    let calm = page::prefers_reduced_motion();
    rig.calm = calm;
    on_frame(move |frame| {
        let (Some(canvas), Some(glass), Some(models)) = (canvas.get(), glass.get(), models.peek()) else { return };
        let Some(sight) = lookout.sight(frame.now_ms) else { return };
        let target = sight.foe().filter(|_| !sight.gauges.at_warp()).or_else(|| sight.target());
        speed.get().inspect(|element| write_text(element, &units::speed(sight.gauges.speed_km_s())));
        course.get().inspect(|element| write_text(element, &caption(&sight, target.as_ref())));

        if !has_shaders.get_value() {
            return;
        }
        let scene = scene.get_or_insert_with(|| Scene::new(canvas.clone()));
        let trouble = match scene {
            Ok(scene) => scene.is_lost().then_some("Restoring the picture…"),
            Err(_) => Some(
                "This browser cannot draw the viewscreen, because it lacks WebGL2. The other cards work without it.",
            ),
        };
        if problem.get() != trouble {
            problem.set(trouble);
        }
        let Ok(scene) = scene else { return };
        if !shapes.replace(models.clone()).is_some_and(|known| Arc::ptr_eq(&known, &models)) {
            scene.set_shapes(&models.shapes);
        }
        let size = Vec2::new(canvas.client_width() as f32, canvas.client_height() as f32);
        let (camera, inset) = rig.aim(frame, angle.get(), &sight, target.as_ref(), size);
        let fields: Vec<_> =
            sight.chart.fields.iter().map(|it| SceneField { position: it.position, field: it.field }).collect();
        scene.draw(&Shot {
            camera,
            sky: sight.chart.sky,
            bodies: &bodies(&sight.chart),
            fields: &fields,
            ships: &ships(&sight, &models),
            flashes: &action::flashes(sight.records).collect::<Vec<_>>(),
            torpedoes: &action::torpedoes(sight.records).collect::<Vec<_>>(),
            velocity: if sight.gauges.at_warp() {
                sight.forward() * sight.gauges.speed_km_s()
            } else {
                sight.gauges.velocity
            },
            warp: rig.warp,
            seconds: frame.now_ms / 1000.0,
            frozen: sight.bearing.paused,
            calm,
            inset,
        });
        if let Some(painter) = easel.begin(&glass, frame.now_ms) {
            overlay::draw(painter, &camera, inset.as_ref(), &sight, target.as_ref());
        }
    });

    let choice = move |choice: Angle| {
        let choose = move |_| {
            page::remember(ANGLE_KEY, Some(choice.name()));
            angle.set(choice);
        };
        view! { <Choice chosen=Signal::derive(move || angle.get() == choice) on_click=choose>{choice.name()}</Choice> }
    };
    view! {
        <div class="viewscreen">
            <canvas node_ref=canvas class="space" role="img" aria-label="The view from the ship" />
            <canvas node_ref=glass aria-hidden="true" />
            {move || problem.get().map(|text| view! { <p class="failure" role="alert">{text}</p> })}
            <Bulletins />
            <status::Health />
            <status::Hail />
            <div class="viewscreen-course">
                <div class="figure" node_ref=speed />
                <div class="caption" node_ref=course />
            </div>
            <div class="row cameras" role="group" aria-label="Camera">{Angle::ALL.map(choice)}</div>
        </div>
    }
}

/// Where the ship is bound, or else where it is.
fn caption(sight: &Sight, target: Option<&Target>) -> String {
    let range =
        |target: &Target| units::distance(target.range * if target.is_here { 1.0 } else { sight.chart.axes.unit_km() });
    let parts = match (&sight.voyage.autopilot, sight.voyage.legs.first(), target) {
        (.., Some(foe)) if Some(foe.id) == sight.bearing.foe => vec![foe.name.into(), range(foe)],
        (Some(autopilot), _, target) => {
            let left = autopilot.seconds_left.map(|seconds| units::clock(seconds.into()));
            [Some(autopilot.doing.clone()), target.map(range), left].into_iter().flatten().collect()
        }
        (None, Some(leg), _) => vec![format!("Course for {}", leg.name), units::clock(leg.seconds.into())],
        (None, None, Some(target)) if target.range == 0.0 => vec![format!("Inside {}", target.name)],
        (None, None, Some(target)) => vec![target.name.into(), range(target)],
        (None, None, None) => vec![sight.chart.name.clone()],
    };
    parts.join(" · ")
}

/// The chart's bodies, and the nearest stars beyond it. Between stars, those are the chart's bodies.
fn bodies(chart: &Chart) -> Vec<SceneBody> {
    let star = |&Neighbour { light_years, radius, colour, .. }: &Neighbour| {
        let look = BodyLook { surface: Surface::Star, colour, rings: false, seed: 0 };
        SceneBody { position: chart.axes.locate(Spot::star(light_years)), radius, look }
    };
    let beyond = chart.neighbours.iter().filter(|star| chart.locale.is_some_and(|own| own != star.system)).map(star);
    chart
        .bodies
        .iter()
        .map(|&ChartedBody { position, radius, look, .. }| SceneBody { position, radius, look })
        .chain(beyond)
        .collect()
}

fn ships(sight: &Sight, models: &ShipModels) -> Vec<SceneShip> {
    let ship = |(contact, record): (&model::chart::Contact, &live::Record)| SceneShip {
        position: record.position,
        rotation: record.r,
        length: sight.contacts.length_km(contact).max(UNSEEN_KM) as f32,
        shape: contact.class.map_or(usize::MAX, |class| models.of_class[class.index()]),
        livery: match contact.faction {
            Some(faction) => sight.contacts.factions[faction.index()].livery,
            None if contact.stance == Stance::Wreck => CHARRED,
            None => UNMARKED,
        },
        thrust: if contact.stance == Stance::Wreck { -1.0 } else { record.f },
    };
    sight.ships().map(ship).collect()
}
