//! The round scope that is centred on a ship and turns with it.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use model::{
    chart::{Chart, Stance},
    units,
};

use super::{Plot, Projection, glyph};
use crate::paint::{Ink, Painter};

impl<'a> Plot<'a> {
    /// What lies under everything else. `unit_km` is the length of a unit on the range rings.
    pub fn dish(&mut self, chart: &'a Chart, unit_km: f64) {
        let (painter, view, range) = (self.painter, self.view, self.range);
        painter.context.save();
        painter.ellipse(view.origin, view.ring(range));
        painter.context.clip();
        let (glow, radius) = (painter.colour(Ink::Accent), range * view.scale);
        painter.fill_radial(
            (view.origin, radius * 0.2),
            (view.origin, radius),
            &[(0.0, "transparent"), (1.0, glow)],
            0.13,
        );
        self.grid(range, 0.1);
        self.fields(chart);
        painter.context.restore();
        dial(painter, view, range, unit_km);
    }

    pub fn own_ship(&mut self) {
        glyph(self.painter, Stance::Friendly, false, self.view.origin, DVec2::NEG_Y, 13.0);
        self.painter.fill(Ink::Text, 1.0);
        self.labels.keep_clear(self.view.origin, 12.0);
    }

    /// Adds an arrow to the painter's path, so many pixels outside the rim, and says where.
    pub fn pointer(&self, outward: DVec2, outside: f64) -> DVec2 {
        let at = self.view.origin + outward * (self.view.ring(self.range) + outside);
        self.painter.polyline(
            [[7.0, 0.0], [-5.0, 6.0], [-1.0, 0.0], [-5.0, -6.0]].map(|corner| at + outward.rotate(corner.into())),
        );
        at
    }
}

/// The range rings, the lubber line and the compass.
fn dial(painter: &Painter, view: Projection, range: f64, unit_km: f64) {
    let around =
        |angle: f64, outside: f64| view.origin + DVec2::new(angle.sin(), -angle.cos()) * (view.ring(range) + outside);
    let decade = 10f64.powf((range / 2.2).log10().floor());
    let gap = [5.0, 2.0, 1.0].map(|step| step * decade).into_iter().find(|&gap| gap <= range / 2.2).unwrap_or(decade);
    for km in (1..).map(|ring| f64::from(ring) * gap).take_while(|&km| km < range * 0.96) {
        painter.ellipse(view.origin, view.ring(km));
        if (km / gap).round() % 2.0 == 0.0 {
            painter.text(
                &units::distance(km * unit_km),
                view.origin + view.ring(km) * DVec2::new(-0.87, 0.5),
                "center",
                Ink::Dim,
            );
        }
    }
    painter.line(view.origin, around(0.0, 0.0));
    painter.stroke(Ink::Accent, 0.3, 1.0);

    let ahead = view.frame * DVec3::Z;
    let heading = (-ahead.x).atan2(ahead.z);
    for tick in 0..72 {
        let angle = f64::from(tick) * TAU / 72.0 - heading;
        painter.line(around(angle, 0.0), around(angle, if tick % 6 == 0 { -13.0 } else { -5.0 }));
    }
    painter.ellipse(view.origin, view.ring(range));
    painter.stroke(Ink::Accent, 0.85, 1.5);
    painter.ellipse(view.origin, view.ring(range) + 3.0);
    painter.stroke(Ink::Accent, 0.14, 6.0);
}
