//! The ship-centred scope. It turns with the ship, tilts by dragging, and zooms out by itself at warp.

use glam::{DVec2, DVec3};
use icondata_lu::{LuMinus, LuPlus};
use leptos::{html, prelude::*};
use live::browser::Answer;
use model::{combat::Arc, id::Id, navigation::Berth};
use ui::{
    frames::on_frame,
    gesture::{Gesture, Surface},
    paint::{Easel, Ink, Painter},
    scope::{Marks, Plot, Projection},
    widgets::IconButton,
};

use crate::{
    pilot::data::Console,
    viewscreen::view::{Lookout, Sight},
};

/// Shows the whole of a fight.
const USUAL_RANGE_KM: f64 = 20.0;
const SHORTEST_RANGE_KM: f64 = 0.5;
/// The width of a system, and between stars of the galaxy.
const LONGEST_RANGE_KM: f64 = 1e11;
/// Within this range of a berth, the scope closes in on it.
const DOCKING_RANGE_KM: f64 = 12.0;
const USUAL_TILT: f64 = 0.62;
const MOST_TILT: f64 = 1.35;
/// Room outside the rim for the marks of distant things.
const MARGIN: f64 = 28.0;
/// Of the distant bodies, only this many get a mark on the rim.
const MOST_ON_THE_RIM: usize = 5;

/// How the pilot has set the scope. The picture glides toward it.
#[derive(Clone, Copy)]
pub struct Lens {
    range_km: StoredValue<f64>,
    tilt: StoredValue<f64>,
}

impl Lens {
    pub fn new() -> Self {
        Self { range_km: StoredValue::new(USUAL_RANGE_KM), tilt: StoredValue::new(USUAL_TILT) }
    }

    pub fn zoom(self, factor: f64) {
        self.set_range(self.range_km.get_value() / factor);
    }

    fn set_range(self, km: f64) {
        self.range_km.set_value(km.clamp(SHORTEST_RANGE_KM, LONGEST_RANGE_KM));
    }

    /// At warp the scope holds the rest of the trip, so that the destination draws nearer and the system flows past.
    fn follow(self, sight: &Sight, new_target: bool, berth: Option<&Berth>) {
        let to_end = sight.voyage.path.last().map(|&end| sight.chart.axes.locate(end).distance(sight.own.position));
        let to_target = sight.target().map(|target| target.range + 2.0 * target.radius).or(to_end).map(|km| km * 1.15);
        let to_berth = berth.filter(|berth| !berth.clamped).map(|berth| berth.position.distance(sight.own.position));
        if sight.gauges.at_warp() {
            // However far there is to go, a ship that has only just set off is shown what it is leaving.
            let horizon =
                sight.gauges.speed_km_s() / sight.chart.axes.unit_km() * if to_target.is_some() { 30.0 } else { 2.0 };
            self.set_range(to_target.unwrap_or(horizon).min(horizon).max(USUAL_RANGE_KM));
        } else if let Some(km) = to_berth.filter(|&km| km < DOCKING_RANGE_KM) {
            self.set_range(km * 1.2 + 2.5);
        } else if let Some(km) = to_target.filter(|&km| new_target && km * 20.0 < self.range_km.get_value()) {
            self.set_range(km.max(USUAL_RANGE_KM));
        }
    }
}

#[component]
pub fn Scope(lens: Lens, console: Answer<Console>, #[prop(into)] on_pick: Callback<Id>) -> impl IntoView {
    let (canvas, marks) = (NodeRef::<html::Canvas>::new(), StoredValue::new(Marks::default()));
    let (mut lookout, mut easel, mut last_target) = (Lookout::subscribe(), Easel::default(), None);
    let (mut range, mut tilt, mut unit_km) = (USUAL_RANGE_KM, USUAL_TILT, None);
    on_frame(move |frame| {
        let Some(sight) = lookout.sight(frame.now_ms) else { return };
        let Some(painter) = canvas.get().and_then(|canvas| easel.begin(&canvas, frame.now_ms)) else { return };
        let (console, unit) = (console.peek(), sight.chart.axes.unit_km());
        let berth = console.as_ref().and_then(|console| console.berth.as_ref());
        range *= unit_km.replace(unit).unwrap_or(unit) / unit;
        lens.follow(&sight, std::mem::replace(&mut last_target, sight.target_id()) != sight.target_id(), berth);
        range *= (lens.range_km.get_value() / range).powf(frame.ease(0.16));
        tilt += (lens.tilt.get_value() - tilt) * frame.ease(0.06);
        let radius = (painter.size.x / 2.0 - MARGIN).min((painter.size.y / 2.0 - MARGIN) / tilt.cos()).max(MARGIN);
        let (centre, origin) = (sight.own.position, painter.size / 2.0);
        let view =
            Projection { centre, frame: sight.own.r.as_dquat().normalize(), tilt, scale: radius / range, origin };
        marks.set_value(draw(painter, view, range, &sight, berth));
    });
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap(at) => marks.with_value(|marks| marks.at(at)).into_iter().for_each(|id| on_pick.run(id)),
        Gesture::Drag { by, .. } => lens.tilt.update_value(|tilt| *tilt = (*tilt - by.y / 200.0).clamp(0.0, MOST_TILT)),
        Gesture::Zoom { factor, .. } => lens.zoom(factor),
        Gesture::Grab(_) | Gesture::Release | Gesture::Menu(_) => {}
    };
    view! {
        <div class="pilot-scope"><Surface node_ref=canvas label="Scope: drag to tilt, pinch or scroll to zoom" on_gesture /></div>
        <div class="pilot-zoom">
            <IconButton icon=LuPlus label="Zoom in" on_click=move |_| lens.zoom(2.0) />
            <IconButton icon=LuMinus label="Zoom out" on_click=move |_| lens.zoom(0.5) />
        </div>
    }
}

fn draw(painter: &Painter, view: Projection, range: f64, sight: &Sight, berth: Option<&Berth>) -> Marks {
    let mut plot = Plot::new(painter, view, range, sight.target_id());
    // Between stars, only what is near enough to fight is measured as it would be in a system.
    plot.dish(&sight.chart, if range > 1e4 { sight.chart.axes.unit_km() } else { 1.0 });
    let ahead = sight.forward();
    let (bearing, climb) = (
        (-ahead.x).atan2(ahead.z).to_degrees().round() as i32,
        ahead.y.clamp(-1.0, 1.0).asin().to_degrees().round() as i32,
    );
    let below = view.origin + DVec2::Y * (view.ring(range).y - MARGIN);
    painter.text(&format!("Heading {:03}°   Pitch {climb:+}°", bearing.rem_euclid(360)), below, "center", Ink::Dim);
    plot.bodies(&sight.chart);
    // What Weapons needs of the pilot: this target, inside these arcs.
    if let Some(foe) = sight.foe() {
        sight
            .bearing
            .arcs
            .iter()
            .for_each(|&[bearing, half_width, range]| plot.wedge(&Arc { bearing, half_width, range }));
        painter.stroke(Ink::Accent, 0.55, 1.0);
        painter.circle(view.place(view.local(foe.position).clamp_length_max(range)), 15.0);
        painter.stroke(Ink::Hostile, 1.0, 2.0);
    }
    plot.action(sight.records);
    rim(&mut plot, range, sight);

    plot.route(sight.chart.axes, sight.chart.axes.at(view.centre), &sight.voyage.path);
    if let Some(berth) = berth.filter(|berth| berth.position.distance(view.centre) < range) {
        // A funnel that leads in to the berth.
        let side = berth.inward.cross(DVec3::Y);
        let funnel = [(1.5, 0.4), (0.0, 0.1), (0.0, -0.1), (1.5, -0.4)];
        painter.polyline(funnel.map(|(out, aside)| view.project(berth.position - berth.inward * out + side * aside)));
        painter.stroke(Ink::Friendly, 0.9, 2.0);
    }
    if let Some(target) = sight.target().filter(|_| sight.voyage.path.is_empty()) {
        painter.line(view.origin, view.place(view.local(target.position).clamp_length_max(range)));
        painter.stroke(Ink::Text, 0.45, 1.5);
    }
    // Where the ship will be in five seconds, which shows a drift.
    painter.line(view.origin, view.place(view.turned(sight.gauges.velocity * 5.0).clamp_length_max(range)));
    painter.stroke(Ink::Accent, 0.9, 3.0);
    plot.ships(&sight.contacts, sight.records, Some(sight.bearing.ship));
    plot.own_ship();
    plot.finish()
}

/// Marks which way the target and the most prominent bodies lie, when they are beyond the rim.
fn rim<'a>(plot: &mut Plot<'a>, range: f64, sight: &'a Sight) {
    let (painter, view) = (plot.painter, plot.view);
    let bodies = sight.chart.bodies.iter().filter(|body| Some(body.id) != sight.target_id());
    let mut distant: Vec<_> =
        bodies.map(|body| (body.id, &*body.name, view.local(body.position), body.radius)).collect();
    distant.retain(|(_, _, local, radius)| local.length() - radius > range);
    distant.sort_unstable_by(|one, other| (one.2.length() / one.3).total_cmp(&(other.2.length() / other.3)));
    distant.truncate(MOST_ON_THE_RIM);
    distant.extend(
        sight
            .target()
            .filter(|target| target.range > range)
            .map(|it| (it.id, it.name, view.local(it.position), it.radius)),
    );
    for (rank, (id, name, local, _)) in (0..).zip(distant) {
        let outward = DVec2::new(-local.x, -local.z).normalize_or(DVec2::NEG_Y);
        let at = plot.pointer(outward, 13.0);
        plot.mark(id, name, at, 6.0, Ink::Dim, 1e4 + f64::from(rank));
    }
    painter.fill(Ink::Accent, 0.9);
}
