//! Ships and stations on a scope. Each stance has a shape as well as a colour.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec3};
use live::Record;
use model::{
    chart::{Chart, Contacts, Stance},
    id::Id,
};

use super::Plot;
use crate::paint::{Ink, Painter};

const SMALLEST_GLYPH: f64 = 8.0;
/// Among more ships than this, stalks go without their feet.
const CROWD: usize = 100;
/// Ships of one stance closer than this on screen are drawn once.
const CELL: f64 = 5.0;

/// Adds a ship's or station's mark to the painter's path, pointing along a unit direction.
pub fn glyph(painter: &Painter, stance: Stance, station: bool, at: DVec2, heading: DVec2, size: f64) {
    let corners: &[[f64; 2]] = match stance {
        Stance::Friendly => &[[1.1, 0.0], [-0.8, 0.8], [-0.35, 0.0], [-0.8, -0.8]],
        Stance::Neutral => &[[1.0, 0.0], [0.35, 0.55], [-0.75, 0.55], [-0.75, -0.55], [0.35, -0.55]],
        Stance::Hostile => &[[1.2, 0.0], [-0.2, 0.7], [-0.9, 0.0], [-0.2, -0.7]],
        Stance::Unknown => &[[0.65, 0.65], [-0.65, 0.65], [-0.65, -0.65], [0.65, -0.65]],
        Stance::Wreck => {
            &[[0.7, 0.7], [0.0, 0.2], [-0.7, 0.7], [-0.2, 0.0], [-0.7, -0.7], [0.0, -0.2], [0.7, -0.7], [0.2, 0.0]]
        }
    };
    let size = if station {
        // A ring, wound so that it stays hollow, around the usual shape.
        for (radius, turn) in [(size + 2.0, TAU), (size, -TAU)] {
            painter.polyline((0..6).map(|corner| at + DVec2::from_angle(f64::from(corner) * turn / 6.0) * radius));
        }
        (size * 0.5).min(SMALLEST_GLYPH)
    } else {
        size
    };
    let heading = if station { DVec2::NEG_Y } else { heading };
    painter.polyline(corners.iter().map(|&corner| at + heading.rotate(corner.into()) * size));
}

impl<'a> Plot<'a> {
    /// The stations on a chart that are not among a stream's records.
    pub fn stations(&mut self, chart: &'a Chart, records: &[Record]) {
        for station in chart.stations.iter().filter(|station| live::stream::find(records, station.id.0).is_none()) {
            let (at, size) =
                (self.view.project(station.position), (station.radius * self.view.scale).max(SMALLEST_GLYPH));
            if self.shows(at, size) {
                glyph(self.painter, station.stance, true, at, DVec2::NEG_Y, size);
                self.painter.fill(station.stance.into(), 1.0);
                self.mark(station.id, &station.name, at, size + 2.0, station.stance.into(), 1.0);
            }
        }
    }

    /// Draws every ship in range but `own`, each on a stalk from the plane if the view is tilted.
    pub fn ships(&mut self, contacts: &'a Contacts, records: &[Record], own: Option<Id>) {
        let (view, painter) = (self.view, self.painter);
        let mut shown = Vec::new();
        for record in records.iter().filter(|record| Some(Id(record.id)) != own) {
            let local = view.local(record.position);
            let at = view.place(local);
            if let Some(contact) =
                contacts.get(Id(record.id)).filter(|_| local.length() <= self.range && self.shows(at, 40.0))
            {
                shown.push((contact.stance, (at / CELL).as_ivec2().to_array(), contact, record, local));
            }
        }
        // In a crowd, the chosen ship and crewed ships are the ones kept.
        let plain = |id: Id, player: bool| (self.chosen != Some(id), !player);
        shown.sort_unstable_by_key(|&(stance, cell, contact, ..)| {
            (stance as u8, cell, plain(contact.id, contact.player), contact.id)
        });
        shown.dedup_by_key(|&mut (stance, cell, ..)| (stance, cell));

        for group in shown.chunk_by(|one, other| one.0 == other.0) {
            let stance = group[0].0;
            for &(.., local) in group.iter().filter(|_| view.tilt > 0.0) {
                let foot = view.place(local * DVec3::new(1.0, 0.0, 1.0));
                painter.line(foot, view.place(local));
                if shown.len() < CROWD {
                    painter.line(foot - DVec2::X * 3.0, foot + DVec2::X * 3.0);
                }
            }
            for &(.., local) in group.iter().filter(|(_, _, contact, ..)| contact.player) {
                painter.circle(view.place(local), SMALLEST_GLYPH * 1.9);
            }
            painter.stroke(stance.into(), 0.55, 1.0);
            for &(_, _, contact, record, local) in group {
                let at = view.place(local);
                let heading = view.flatten(view.turned((record.r * Vec3::Z).as_dvec3())).normalize_or(DVec2::NEG_Y);
                let size = (contacts.length_km(contact) / 2.0 * view.scale).max(SMALLEST_GLYPH);
                glyph(painter, stance, contacts.is_station(contact), at, heading, size);
                let rank = if contact.player {
                    -1.0
                } else {
                    1.0 + at.distance(view.origin) + if stance == Stance::Wreck { 1e4 } else { 0.0 }
                };
                self.mark(
                    contact.id,
                    &contact.name,
                    at,
                    size + if contact.player { 7.0 } else { 2.0 },
                    stance.into(),
                    rank,
                );
            }
            painter.fill(Ink::from(stance), 1.0);
        }
    }
}
