//! Stars, planets and moons on a scope.

use glam::{DVec2, DVec3};
use model::{
    chart::{Chart, ChartedBody},
    look::Surface,
};

use super::Plot;
use crate::paint::Ink;

/// Each is a draw call; the rest share one, as plain dots.
const MOST_SHADED: usize = 12;
/// Canvases lose precision on larger circles.
const LARGEST_RADIUS: f64 = 2e5;

impl<'a> Plot<'a> {
    pub fn orbits(&self, chart: &Chart) {
        for body in &chart.bodies {
            let Some(centre) = body.orbits.and_then(|id| chart.get(id)) else { continue };
            let radii = self.view.ring((body.position - centre.position).with_y(0.0).length());
            if (8.0..LARGEST_RADIUS).contains(&radii.x) {
                self.painter.ellipse(self.view.project(centre.position), radii);
            }
        }
        self.painter.stroke(Ink::Accent, 0.22, 1.0);
    }

    pub fn bodies(&mut self, chart: &'a Chart) {
        let (view, range) = (self.view, self.range);
        let sun = chart
            .bodies
            .iter()
            .find(|body| body.look.surface == Surface::Star)
            .map_or(DVec3::ZERO, |star| star.position);
        let near = chart.bodies.iter().filter(|body| body.position.distance(view.centre) - body.radius <= range);
        let mut shown: Vec<_> =
            near.map(|body| (body, view.project(body.position), body.radius * view.scale)).collect();
        shown.retain(|&(_, at, radius)| radius < LARGEST_RADIUS && self.shows(at, radius * 2.2 + 8.0));
        shown.sort_unstable_by(|one, other| other.2.total_cmp(&one.2));
        for (index, &(body, at, radius)) in shown.iter().enumerate() {
            // A moon too close to tell from its planet would only hide it.
            let centre = body.orbits.and_then(|id| chart.get(id)).map(|centre| view.project(centre.position));
            if centre.is_some_and(|centre| centre.distance(at) < 9.0) && self.chosen != Some(body.id) {
                continue;
            }
            let radius = radius.max(if body.look.surface == Surface::Star { 6.0 } else { 4.0 });
            if index < MOST_SHADED {
                self.shade(body, at, radius, view.flatten(view.turned(sun - body.position)).normalize_or_zero());
            } else {
                self.painter.circle(at, radius);
            }
            self.mark(body.id, &body.name, at, radius, Ink::Text, 1e3 / body.radius);
        }
        self.painter.fill(Ink::Dim, 0.8);
    }

    fn shade(&self, body: &ChartedBody, at: DVec2, radius: f64, to_sun: DVec2) {
        let (painter, colour) = (self.painter, String::from(body.look.colour));
        if body.look.surface == Surface::Star {
            let (halo, clear) = (format!("{colour}55"), format!("{colour}00"));
            painter.circle(at, radius * 2.6);
            return painter.fill_radial(
                (at, 0.0),
                (at, radius * 2.6),
                &[(0.0, "#fff"), (0.37, &colour), (0.41, &halo), (1.0, &clear)],
                1.0,
            );
        }
        if body.look.rings && radius > 5.0 {
            painter.ellipse(at, self.view.ring(body.radius * 1.75));
            painter.stroke(Ink::Dim, 0.25, radius * 0.9 * self.view.tilt.cos());
        }
        let night = if radius > 6.0 { "#0b1626" } else { &colour };
        painter.circle(at, radius);
        painter.fill_radial(
            (at + to_sun * radius * 0.6, radius * 0.1),
            (at + to_sun * radius * 0.5, radius * 1.4),
            &[(0.0, &colour), (1.0, night)],
            0.95,
        );
    }
}
