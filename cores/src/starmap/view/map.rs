//! The canvas, its camera, and what the mouse does on it.

use glam::{DVec2, DVec3};
use leptos::{html, prelude::*};
use live::{
    Record,
    browser::{use_request, use_stream},
    stream::find,
};
use model::{
    chart::Chart,
    command::{Command, WorldCommand},
    id::Id,
    units::{self, SYSTEM_RADIUS_KM},
    value::Position,
};
use ui::{
    frames::on_frame,
    gesture::{Gesture, Surface},
    notice,
    paint::{Easel, Ink, Painter},
    scope::{Marks, Plot, Projection},
};

use super::Starmap;
use crate::starmap::data::{Courses, Movement};

/// Shows the whole of a fight.
const USUAL_REACH_KM: f64 = 16.0;
/// A dropped object is drawn where it was put for this long, by which time the stream shows it there.
const DROP_MS: f64 = 500.0;

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// The first crewed ship. At warp the view widens to hold its trip.
    Crew,
    Object(Id),
    Point(DVec3),
}

#[derive(Clone, Copy)]
pub struct Camera {
    focus: Focus,
    /// From the middle of the map to its nearest edge.
    reach_km: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { focus: Focus::Crew, reach_km: USUAL_REACH_KM }
    }
}

impl Camera {
    pub fn whole(chart: &Chart) -> Self {
        let furthest =
            chart.bodies.iter().map(|body| body.position.length() + body.radius).fold(USUAL_REACH_KM, f64::max);
        Self { focus: Focus::Point(DVec3::ZERO), reach_km: furthest * 1.1 }
    }

    pub fn following(id: Id, chart: &Chart) -> Self {
        Self { focus: Focus::Object(id), reach_km: chart.get(id).map_or(USUAL_REACH_KM, |body| body.radius * 5.0) }
    }

    pub fn zoom(&mut self, factor: f64) {
        self.reach_km = (self.reach_km / factor).clamp(0.1, 1.5 * SYSTEM_RADIUS_KM);
    }
}

/// An object being dragged.
#[derive(Clone, Copy)]
struct Carried {
    id: Id,
    position: DVec3,
    dropped_ms: Option<f64>,
}

/// What the last frame drew, which is what the mouse acts on.
#[derive(Default)]
struct Picture {
    view: Projection,
    marks: Marks,
    records: Vec<Record>,
    carried: Option<Carried>,
}

impl Picture {
    fn position(&self, chart: &Chart, id: Id) -> Option<DVec3> {
        chart.get(id).map(|body| body.position).or_else(|| Some(find(&self.records, id.0)?.position))
    }
}

#[component]
pub fn MapCanvas(map: Starmap) -> impl IntoView {
    let (canvas, picture) = (NodeRef::<html::Canvas>::new(), StoredValue::new(Picture::default()));
    let (feed, courses, mut easel, mut reach) =
        (use_stream(Movement), use_request(Courses), Easel::default(), USUAL_REACH_KM);
    on_frame(move |frame| {
        let (Some(chart), Some(contacts), Some(courses)) = (map.chart.peek(), map.contacts.peek(), courses.peek())
        else {
            return;
        };
        let Some(painter) = canvas.get().and_then(|canvas| easel.begin(&canvas, frame.now_ms)) else { return };
        let (picture, camera) = (&mut *picture.write_value(), &mut *map.camera.write_value());
        feed.sample(frame.now_ms, &mut picture.records);
        picture.carried.take_if(|carried| carried.dropped_ms.is_some_and(|dropped| frame.now_ms - dropped > DROP_MS));

        let crew = contacts.list.iter().find(|contact| contact.player).map(|ship| ship.id);
        let centre = match camera.focus {
            Focus::Crew => crew.and_then(|ship| picture.position(&chart, ship)),
            Focus::Object(id) => picture.position(&chart, id),
            Focus::Point(point) => Some(point),
        };
        let centre = centre.unwrap_or(picture.view.centre);
        let at_warp = crew.filter(|ship| {
            camera.focus == Focus::Crew && find(&picture.records, ship.0).is_some_and(|record| record.f > 1.0)
        });
        if let Some(goal) = courses
            .iter()
            .find(|(ship, _)| Some(*ship) == at_warp)
            .and_then(|&(_, goal)| picture.position(&chart, goal))
        {
            camera.reach_km = (goal.distance(centre) * 1.5).max(USUAL_REACH_KM);
        }
        reach *= (camera.reach_km / reach).powf(frame.ease(0.1));
        let view = Projection {
            centre,
            scale: painter.size.min_element() / 2.0 / reach,
            origin: painter.size / 2.0,
            ..Projection::default()
        };

        let mut plot = Plot::new(painter, view, f64::INFINITY, map.selected.get());
        let across = painter.size.max_element() / view.scale;
        plot.grid(across / 2.0, 0.1);
        plot.orbits(&chart);
        plot.bodies(&chart);
        for (from, to) in courses
            .iter()
            .filter_map(|&(ship, goal)| picture.position(&chart, ship).zip(picture.position(&chart, goal)))
        {
            painter.line(
                view.project(from),
                view.project(from + (to - from).clamp_length_max(across + from.distance(centre))),
            );
        }
        if let Some((carried, from)) =
            picture.carried.and_then(|carried| Some((carried, picture.position(&chart, carried.id)?)))
        {
            painter.line(view.project(from), view.project(carried.position));
            painter.circle(view.project(carried.position), 12.0);
        }
        painter.stroke(Ink::Text, 0.5, 1.5);
        plot.ships(&contacts, &picture.records, None);
        scale_bar(painter, view.scale);
        (picture.view, picture.marks) = (view, plot.finish());
    });
    let on_gesture = move |gesture| handle(map, &mut picture.write_value(), gesture);
    view! { <Surface node_ref=canvas label="Map of the system" on_gesture /> }
}

fn scale_bar(painter: &Painter, scale: f64) {
    let (km, end) = (10f64.powf((220.0 / scale).log10().floor()), painter.size - DVec2::splat(16.0));
    let start = end - DVec2::X * km * scale;
    painter.polyline([start - DVec2::Y * 6.0, start, end, end - DVec2::Y * 6.0]);
    painter.stroke(Ink::Dim, 1.0, 1.0);
    painter.text(&units::distance(km), end - DVec2::Y * 16.0, "right", Ink::Dim);
}

fn handle(map: Starmap, picture: &mut Picture, gesture: Gesture) {
    let (view, Some(chart)) = (picture.view, map.chart.peek()) else { return };
    let in_system =
        |point: DVec3| Position::try_from(point.to_array()).inspect_err(|reason| notice::refuse(reason)).ok();
    let look_at =
        |point: DVec3| map.camera.write_value().focus = Focus::Point(point.clamp_length_max(SYSTEM_RADIUS_KM));
    match gesture {
        Gesture::Tap(at) => match map.plan.get_untracked() {
            Some(plan) => in_system(view.unproject(at)).into_iter().for_each(|position| plan.carry_out(map, position)),
            None => map.selected.set(picture.marks.at(at)),
        },
        Gesture::Grab(at) => {
            // A body has to be selected first, so that panning across a planet does not move it.
            let movable = |id: &Id| chart.get(*id).is_none() || map.selected.get_untracked() == Some(*id);
            let id = picture.marks.at(at).filter(movable);
            picture.carried =
                id.and_then(|id| Some(Carried { id, position: picture.position(&chart, id)?, dropped_ms: None }));
            id.into_iter().for_each(|id| map.selected.set(Some(id)));
            look_at(view.centre);
        }
        Gesture::Drag { to, by } => {
            let moved = view.unproject(to) - view.unproject(to - by);
            match &mut picture.carried {
                Some(carried) => carried.position += moved,
                None => {
                    picture.view.centre -= moved;
                    look_at(picture.view.centre);
                }
            }
        }
        Gesture::Release => {
            if let Some(carried) = &mut picture.carried {
                carried.dropped_ms = Some(live::browser::now_ms());
                let command = |position| Command::World(WorldCommand::Move { object: carried.id.into(), position });
                in_system(carried.position).into_iter().for_each(|position| map.outbox.send(command(position)));
            }
        }
        Gesture::Zoom { factor, about } => {
            let Camera { focus, reach_km: before } = map.camera.get_value();
            map.camera.write_value().zoom(factor);
            // Toward the pointer, unless the map is following something.
            if let Focus::Point(centre) = focus {
                let pointed = view.unproject(about);
                look_at(pointed + (centre - pointed) * map.camera.get_value().reach_km / before);
            }
        }
    }
}
