//! Asteroid fields, belts and nebulae on a scope.

use model::{chart::Chart, field::FieldKind};

use super::Plot;
use crate::paint::Ink;

/// A field smaller than this on screen is a plain mark.
const SMALLEST_DETAILED: f64 = 24.0;

impl<'a> Plot<'a> {
    /// A belt runs all the way round its system, through the field that stands for it.
    pub fn belts(&self, chart: &Chart) {
        for belt in chart.fields.iter().filter(|it| it.field.kind == FieldKind::Belt) {
            let radii = self.view.ring(belt.position.with_y(0.0).length());
            if (8.0..4000.0).contains(&radii.x) {
                self.painter.ellipse(self.view.project(glam::DVec3::ZERO), radii);
                self.painter.stroke(Ink::Dim, 0.1, (radii.x * 0.12).min(60.0));
            }
        }
    }

    pub fn fields(&mut self, chart: &'a Chart) {
        let (view, painter, range) = (self.view, self.painter, self.range);
        for it in chart.fields.iter().filter(|it| it.position.distance(view.centre) - it.field.radius <= range) {
            let (at, radius) = (view.project(it.position), it.field.radius * view.scale);
            if !self.shows(at, radius + 8.0) {
                continue;
            }
            if radius < SMALLEST_DETAILED {
                (0..5).for_each(|dot| painter.circle(at + glam::DVec2::from_angle(f64::from(dot) * 1.257) * 4.5, 1.6));
                painter.fill(Ink::Dim, 0.9);
            } else if it.field.is_solid() {
                let near = it.field.pieces().map(|rock| (view.local(it.position + rock.offset), rock.radius));
                let near: Vec<_> = near.filter(|(local, _)| local.length() <= range).collect();
                // Those in the plane are the ones that the ship could hit without climbing or diving.
                for (level, alpha) in [(false, 0.25), (true, 0.85)] {
                    let rocks = near
                        .iter()
                        .filter(|(local, radius)| (view.tilt == 0.0 || local.y.abs() < radius + 0.6) == level);
                    rocks
                        .for_each(|&(local, radius)| painter.circle(view.place(local), (radius * view.scale).max(1.0)));
                    painter.fill(Ink::Dim, alpha);
                }
            } else {
                let colour = String::from(it.field.colour);
                painter.circle(at, radius);
                painter.fill_radial((at, 0.0), (at, radius), &[(0.6, &colour), (1.0, &format!("{colour}00"))], 0.22);
            }
            self.mark(it.id, &it.name, at, if radius < SMALLEST_DETAILED { 7.0 } else { 12.0 }, Ink::Dim, 5.0);
        }
    }
}
