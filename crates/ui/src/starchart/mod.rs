//! One map that zooms from the galaxy down to a ship. Navigation and the director's Starmap are both made of it.

mod camera;
mod panels;
mod stars;

use glam::{DVec2, DVec3};
use leptos::{html, prelude::*};
use live::{
    Record,
    browser::{Answer, Feed},
    stream::find,
};
use model::{
    chart::{Chart, Contacts, Details, Galaxy, Tracked},
    id::Id,
    space::{Axes, Locale, Spot},
    units::{self, AU_KM},
};

pub use self::{
    camera::Camera,
    panels::{DetailsPanel, Finder, ZoomButtons},
};
use crate::{
    frames::{Frame, on_frame},
    gesture::{Gesture, Surface},
    paint::{Easel, Ink, Painter},
    scope::{Marks, Plot, Projection, glyph, locale_of},
};

/// Beyond this reach a system is only its star.
const SYSTEM_SHOWN_WITHIN_KM: f64 = 1500.0 * AU_KM;

/// The data that a map draws, and the state that its controls share.
#[derive(Clone, Copy)]
pub struct Starchart {
    pub galaxy: Answer<Galaxy>,
    /// Of the locale in `viewed`.
    pub chart: Answer<Chart>,
    pub contacts: Answer<Contacts>,
    pub feed: Feed,
    /// The ships whose routes are drawn, and which are marked wherever they are. The first is the crew's.
    pub fleet: Answer<Vec<Tracked>>,
    /// Of the object in `selected`.
    pub details: Answer<Option<Details>>,
    pub controls: Controls,
}

#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub camera: StoredValue<Camera>,
    /// Where the map is looking. None until it has looked, when the crew's own locale is meant.
    pub viewed: RwSignal<Option<Locale>>,
    pub selected: RwSignal<Option<Id>>,
    /// A marked point, and where it is being drawn from.
    pub pin: RwSignal<Option<(Spot, Option<Spot>)>>,
    /// Ships that are selected together, and the corners of the box that is being drawn around some.
    pub group: RwSignal<Vec<Id>>,
    pub lasso: StoredValue<Option<[DVec2; 2]>>,
}

/// What the last frame drew, which is what a finger or the mouse acts on.
#[derive(Default)]
pub struct Picture {
    pub view: Projection,
    pub axes: Axes,
    pub marks: Marks,
    /// The ships of the locale that is in view.
    pub records: Vec<Record>,
}

impl Picture {
    pub fn spot_at(&self, pixel: DVec2) -> Spot {
        self.axes.at(self.view.unproject(pixel))
    }

    /// Where something in view is.
    pub fn position(&self, chart: &Chart, id: Id) -> Option<DVec3> {
        let charted = || chart.place(id).filter(|_| chart.axes == self.axes).map(|(_, position, _)| position);
        find(&self.records, id.0).map(|record| record.position).or_else(charted)
    }
}

impl Starchart {
    /// The details of what is selected, once they have arrived.
    pub fn selection(self) -> Option<Details> {
        self.details.get()?.as_ref().clone().filter(|details| Some(details.id) == self.controls.selected.get())
    }

    fn draw(self, painter: &Painter, frame: Frame, picture: &mut Picture) -> Option<()> {
        let (galaxy, chart, contacts, fleet) =
            (self.galaxy.peek()?, self.chart.peek()?, self.contacts.peek()?, self.fleet.peek()?);
        self.feed.sample(frame.now_ms, &mut picture.records);
        let streamed = locale_of(&picture.records).map(|locale| galaxy.axes(locale));
        let smooth = |id: Id| Some(streamed?.at(find(&picture.records, id.0)?.position));
        let details = self.details.peek().and_then(|details| details.as_ref().clone());
        let (locale, centre, reach) =
            self.controls.camera.write_value().glide(frame, &galaxy, fleet.first(), details.as_ref(), smooth);
        let fleet: Vec<_> = fleet.iter().map(|ship| (ship, smooth(ship.id).unwrap_or(ship.spot))).collect();
        if self.controls.viewed.get() != Some(locale) {
            self.controls.viewed.set(Some(locale));
        }

        let (axes, is_close) = (galaxy.axes(locale), reach < SYSTEM_SHOWN_WITHIN_KM);
        let scale = painter.size.min_element() / 2.0 / reach * axes.unit_km();
        let view =
            Projection { centre: axes.locate(centre), scale, origin: painter.size / 2.0, ..Projection::default() };
        picture.records.retain(|_| is_close && streamed == Some(axes));
        let mut plot = Plot::new(painter, view, f64::INFINITY, self.controls.selected.get());
        let shows_system = is_close && chart.locale == locale && locale.is_some();
        if is_close {
            plot.grid(painter.size.max_element() / scale / 2.0, 0.1);
        }
        stars::draw(&mut plot, &galaxy, axes, locale.filter(|_| shows_system));
        if shows_system {
            plot.orbits(&chart);
            plot.belts(&chart);
            plot.fields(&chart);
            plot.bodies(&chart);
            plot.stations(&chart, &picture.records);
        }
        for (ship, spot) in &fleet {
            plot.route(axes, *spot, &ship.route);
            if find(&picture.records, ship.id.0).is_none() {
                let at = view.project(axes.locate(*spot));
                let heading = ship.route.first().map_or(DVec3::Z, |&next| spot.to(next));
                glyph(
                    painter,
                    model::chart::Stance::Friendly,
                    false,
                    at,
                    view.flatten(heading).normalize_or(DVec2::NEG_Y),
                    9.0,
                );
                painter.fill(Ink::Friendly, 1.0);
                // The star that it is at comes first, being what a tap there most likely means.
                plot.labels.add(&ship.name, at, 11.0, Ink::Friendly, -2.0);
            }
        }
        plot.action(&picture.records);
        plot.ships(&contacts, &picture.records, None);
        let (group, lasso) = (self.controls.group.read(), self.controls.lasso.get_value());
        if !group.is_empty() || lasso.is_some() {
            group
                .iter()
                .filter_map(|id| find(&picture.records, id.0))
                .for_each(|ship| painter.bracket(view.project(ship.position), 13.0));
            lasso
                .into_iter()
                .for_each(|[one, other]| painter.polyline([one, one.with_x(other.x), other, other.with_x(one.x), one]));
            painter.stroke(Ink::Text, 0.9, 1.5);
        }
        if let Some((pin, from)) = self.controls.pin.get() {
            let at = view.project(axes.locate(pin));
            from.into_iter().for_each(|from| painter.line(view.project(axes.locate(from)), at));
            painter.circle(at, 11.0);
            painter.circle(at, 1.5);
            painter.stroke(Ink::Text, 0.9, 1.5);
        }
        scale_bar(painter, scale / axes.unit_km());
        (picture.view, picture.axes, picture.marks) = (view, axes, plot.finish());
        Some(())
    }
}

fn scale_bar(painter: &Painter, pixels_per_km: f64) {
    let most = 220.0 / pixels_per_km;
    let unit = [units::LIGHT_YEAR_KM, AU_KM].into_iter().find(|unit| most >= unit / 10.0).unwrap_or(1.0);
    let (km, end) = (10f64.powf((most / unit).log10().floor()) * unit, painter.size - DVec2::splat(16.0));
    let start = end - DVec2::X * km * pixels_per_km;
    painter.polyline([start - DVec2::Y * 6.0, start, end, end - DVec2::Y * 6.0]);
    painter.stroke(Ink::Dim, 1.0, 1.0);
    painter.text(&units::distance(km), end - DVec2::Y * 16.0, "right", Ink::Dim);
}

/// The map itself. It pans and zooms, unless `on_gesture` takes a gesture for itself by returning true.
#[component]
pub fn StarchartCanvas(
    map: Starchart,
    on_gesture: impl Fn(&Picture, Gesture) -> bool + Send + Sync + 'static,
) -> impl IntoView {
    let (canvas, picture, mut easel) =
        (NodeRef::<html::Canvas>::new(), StoredValue::new(Picture::default()), Easel::default());
    on_frame(move |frame| {
        let painter = canvas.get().and_then(|canvas| easel.begin(&canvas, frame.now_ms));
        painter.and_then(|painter| map.draw(painter, frame, &mut picture.write_value()));
    });
    let on_gesture = move |gesture| {
        let picture = picture.read_value();
        match gesture {
            _ if on_gesture(&picture, gesture) => {}
            Gesture::Drag { to, by } => {
                map.controls.camera.write_value().pan(picture.spot_at(to).to(picture.spot_at(to - by)))
            }
            Gesture::Zoom { factor, about } => {
                let pointed = picture.axes.at(picture.view.centre).to(picture.spot_at(about));
                map.controls.camera.write_value().zoom(factor, pointed);
            }
            _ => {}
        }
    };
    view! { <Surface node_ref=canvas label="Map: drag to pan, pinch or scroll to zoom" on_gesture /> }
}
