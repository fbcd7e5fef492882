//! A fight on a scope: what the weapons cover, beams, torpedoes and explosions.

use glam::DVec3;
use live::Record;
use model::{
    chart::Stance,
    combat::{Arc, FlashKind},
};

use super::Plot;
use crate::{action, paint::Ink};

const CORNERS: u8 = 32;

impl Plot<'_> {
    /// Adds a weapon's wedge to the painter's path, on a scope that is centred on its ship and turns with it.
    pub fn wedge(&self, arc: &Arc) {
        let corner = |step: u8| {
            let bearing = f64::from(arc.bearing + arc.half_width * (2.0 * f32::from(step) / f32::from(CORNERS) - 1.0))
                .to_radians();
            self.view.place(DVec3::new(-bearing.sin(), 0.0, bearing.cos()) * f64::from(arc.range).min(self.range))
        };
        let apex = (arc.half_width < 180.0).then_some(self.view.origin);
        self.painter.polyline(apex.into_iter().chain((0..=CORNERS).map(corner)).chain(apex));
    }

    pub fn action(&self, records: &[Record]) {
        let (painter, view) = (self.painter, self.view);
        let place =
            |point| Some(view.local(point)).filter(|local| local.length() < self.range).map(|local| view.place(local));
        let flashes: Vec<_> = action::flashes(records).collect();
        for (stance, beams) in [
            (Stance::Friendly, FlashKind::OurBeam),
            (Stance::Hostile, FlashKind::TheirBeam),
            (Stance::Neutral, FlashKind::Explosion),
        ] {
            let mut is_drawn = false;
            for flash in flashes
                .iter()
                .filter(|flash| flash.kind == beams || (stance == Stance::Neutral && flash.kind == FlashKind::Burst))
            {
                let Some((from, to)) = place(flash.from).zip(place(flash.to)) else { continue };
                match stance {
                    Stance::Neutral => {
                        painter.circle(to, (f64::from(flash.size) * view.scale + 14.0) * f64::from(flash.age).sqrt())
                    }
                    _ => painter.line(from, to),
                }
                is_drawn = true;
            }
            for torpedo in action::torpedoes(records).filter(|torpedo| torpedo.stance == stance) {
                let Some(at) = place(torpedo.position) else { continue };
                painter.circle(at, 2.5);
                painter.line(at, at + (view.project(torpedo.tail) - at).clamp_length_max(16.0));
                is_drawn = true;
            }
            if is_drawn {
                painter.stroke(Ink::from(stance), 0.95, 2.0);
            }
        }
    }
}
