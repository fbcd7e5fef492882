//! Space on a flat canvas: the pilot's scope and the director's map are both drawn with this.

mod action;
mod bodies;
mod dish;
mod fields;
mod labels;
mod ships;

use glam::{DQuat, DVec2, DVec3};
use live::{Record, stream::find};
use model::{
    content::Key,
    id::Id,
    space::{Axes, LOCALE_RECORD, Locale, Spot},
};

pub use self::{labels::Labels, ships::glyph};
use crate::paint::{Ink, Painter};

/// Half of the smallest comfortable touch target.
const REACH: f64 = 22.0;

/// The locale that a stream's ships are in. None until it has sent anything.
pub fn locale_of(records: &[Record]) -> Option<Locale> {
    Some((find(records, LOCALE_RECORD)?.f as u16).checked_sub(1).map(Key::new))
}

/// How space maps to the canvas. The plane is the frame's own XZ, seen from above with +Z up the screen.
#[derive(Clone, Copy, Default)]
pub struct Projection {
    pub centre: DVec3,
    /// From the frame to the world.
    pub frame: DQuat,
    /// In radians from straight down.
    pub tilt: f64,
    /// Pixels to a kilometre.
    pub scale: f64,
    /// Where the centre is drawn.
    pub origin: DVec2,
}

impl Projection {
    /// An offset in the world, in the frame.
    pub fn turned(&self, offset: DVec3) -> DVec3 {
        self.frame.inverse() * offset
    }

    pub fn local(&self, point: DVec3) -> DVec3 {
        self.turned(point - self.centre)
    }

    /// An offset in the frame, in screen directions but still in kilometres.
    pub fn flatten(&self, local: DVec3) -> DVec2 {
        DVec2::new(-local.x, -(local.z * self.tilt.cos() + local.y * self.tilt.sin()))
    }

    pub fn place(&self, local: DVec3) -> DVec2 {
        self.origin + self.flatten(local) * self.scale
    }

    pub fn project(&self, point: DVec3) -> DVec2 {
        self.place(self.local(point))
    }

    /// The point on the plane that a pixel shows.
    pub fn unproject(&self, pixel: DVec2) -> DVec3 {
        let offset = (self.origin - pixel) / self.scale;
        self.centre + self.frame * DVec3::new(offset.x, 0.0, offset.y / self.tilt.cos())
    }

    /// The radii on screen of a circle on the plane.
    pub fn ring(&self, km: f64) -> DVec2 {
        DVec2::new(1.0, self.tilt.cos()) * km * self.scale
    }
}

#[derive(Clone, Copy)]
struct Mark {
    id: Id,
    at: DVec2,
    radius: f64,
}

/// Where everything was drawn, to find what a tap meant.
#[derive(Default)]
pub struct Marks(Vec<Mark>);

impl Marks {
    /// The nearest thing within reach. A small thing in front of a large one wins.
    pub fn at(&self, point: DVec2) -> Option<Id> {
        let within = self.0.iter().filter(|mark| mark.at.distance(point) <= mark.radius.max(REACH));
        let cost = |mark: &&Mark| mark.at.distance(point).min(REACH) + mark.radius.min(4.0 * REACH) / 4.0;
        within.min_by(|one, other| cost(one).total_cmp(&cost(other))).map(|mark| mark.id)
    }
}

/// One frame's drawing.
pub struct Plot<'a> {
    pub painter: &'a Painter,
    pub view: Projection,
    /// Nothing further than this from the centre is drawn.
    range: f64,
    chosen: Option<Id>,
    marks: Vec<Mark>,
    pub labels: Labels<'a>,
}

impl<'a> Plot<'a> {
    /// `chosen` gets a bracket, and its label goes first.
    pub fn new(painter: &'a Painter, view: Projection, range: f64, chosen: Option<Id>) -> Self {
        Self { painter, view, range, chosen, marks: Vec::new(), labels: Labels::default() }
    }

    pub fn range(&self) -> f64 {
        self.range
    }

    pub fn is_chosen(&self, id: Option<Id>) -> bool {
        id.is_some() && id == self.chosen
    }

    /// A line from a ship through the spots that it will pass, as far as the range and the canvas reach.
    pub fn route(&self, axes: Axes, from: Spot, spots: &[Spot]) {
        let (painter, view) = (self.painter, self.view);
        let reach = self.range.min(painter.size.length() / view.scale);
        let mut last = view.local(axes.locate(from));
        for next in spots.iter().map(|&spot| view.local(axes.locate(spot))) {
            // Cut to a circle around the middle, since a canvas cannot draw a line that is light-years long.
            let flat = |point: DVec3| if self.range.is_finite() { point } else { point.with_y(0.0) };
            let start = flat(std::mem::replace(&mut last, next));
            let (heading, length) = (flat(next) - start).normalize_and_length();
            let along = -start.dot(heading);
            let half = (reach * reach - (start + heading * along).length_squared()).sqrt();
            if (along - half).max(0.0) < (along + half).min(length) && half > 0.0 {
                painter.line(
                    view.place(start + heading * (along - half).max(0.0)),
                    view.place(start + heading * (along + half).min(length)),
                );
            }
            if flat(next).length() < reach {
                painter.circle(view.place(next), 3.0);
            }
        }
        painter.stroke(Ink::Accent, 0.9, 2.0);
    }

    pub fn shows(&self, at: DVec2, radius: f64) -> bool {
        (at - self.painter.size / 2.0).abs().cmple(self.painter.size / 2.0 + radius).all()
    }

    /// Notes something that has been drawn. Labels of lower rank are placed first.
    pub fn mark(&mut self, id: Id, name: &'a str, at: DVec2, radius: f64, ink: Ink, rank: f64) {
        self.marks.push(Mark { id, at, radius });
        let (radius, rank) = if self.chosen == Some(id) { (radius + 8.0, f64::MIN) } else { (radius, rank) };
        self.labels.add(name, at, radius, ink, rank);
    }

    /// Lines across the plane, a round number of kilometres apart, that stay put as the centre moves. Returns how
    /// far apart the brighter ones are.
    pub fn grid(&self, reach: f64, strength: f64) -> f64 {
        let decades = (40.0 / self.view.scale).log10();
        let fine = 10f64.powf(decades.floor());
        // Turned with the heading only, so that the grid stays on the plane whatever the pitch and roll.
        let ahead = (self.view.frame * DVec3::Z).with_y(0.0).normalize_or(DVec3::Z);
        let level =
            |offset: DVec3| self.view.place(DVec3::new(offset.dot(DVec3::Y.cross(ahead)), 0.0, offset.dot(ahead)));
        let fading = (1.0 - 2.0 * (decades - decades.floor())).max(0.0);
        for (gap, alpha) in [(fine, 0.6 * fading), (fine * 10.0, 1.0)].into_iter().filter(|(_, alpha)| *alpha > 0.0) {
            let lines = (reach / gap).ceil() as i32;
            for (across, along) in [(DVec3::X, DVec3::Z), (DVec3::Z, DVec3::X)] {
                for line in -lines..=lines + 1 {
                    let middle = across * (f64::from(line) * gap - self.view.centre.dot(across).rem_euclid(gap));
                    self.painter.line(level(middle - along * reach), level(middle + along * reach));
                }
            }
            self.painter.stroke(Ink::Accent, alpha * strength, 1.0);
        }
        fine * 10.0
    }

    pub fn finish(self) -> Marks {
        if let Some(mark) = self.marks.iter().find(|mark| Some(mark.id) == self.chosen) {
            self.painter.bracket(mark.at, mark.radius.max(6.0) + 7.0);
            self.painter.stroke(Ink::Text, 1.0, 1.5);
        }
        self.labels.draw(self.painter);
        Marks(self.marks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ahead_is_up_and_starboard_is_right_and_a_pixel_maps_back() {
        let frame = DQuat::from_rotation_y(1.0);
        let view = Projection { centre: DVec3::splat(1e9), frame, tilt: 0.9, scale: 10.0, origin: DVec2::splat(300.0) };
        let point = view.centre + frame * DVec3::new(-2.0, 0.0, 5.0);
        let pixel = view.project(point);
        assert!(pixel.abs_diff_eq(DVec2::new(320.0, 300.0 - 50.0 * 0.9f64.cos()), 1e-3));
        assert!(view.unproject(pixel).abs_diff_eq(point, 1e-4));
    }

    #[test]
    fn a_tap_prefers_a_ship_to_the_planet_behind_it() {
        let mark = |id, x, radius| Mark { id: Id(id), at: DVec2::new(x, 0.0), radius };
        let marks = Marks(vec![mark(1, 0.0, 200.0), mark(2, 50.0, 7.0)]);
        assert_eq!([40.0, 100.0, 300.0].map(|x| marks.at(DVec2::new(x, 0.0))), [Some(Id(2)), Some(Id(1)), None]);
    }
}
