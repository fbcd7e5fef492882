//! Drawing who and what walks a deck.

use glam::DVec2;
use live::Record;
use model::interior::Figure;

use crate::paint::{Ink, Painter};

/// `origin` is the corner of the canvas in squares, and `scale` the size of one.
pub fn draw(painter: &Painter, records: &[Record], deck: u8, origin: DVec2, scale: f64) {
    let all = |figure: Figure| {
        let here = records.iter().filter(move |record| record.s == deck && record.f.round() as u8 == figure as u8);
        here.map(move |record| (record.id, (record.position.truncate() - origin) * scale))
    };
    for (figure, ink, alpha) in [(Figure::Crew, Ink::Dim, 0.7), (Figure::Passenger, Ink::Unknown, 1.0)] {
        all(figure).for_each(|(_, at)| painter.circle(at, (scale * 0.16).max(1.5)));
        painter.fill(ink, alpha);
    }
    for (figure, ink) in [(Figure::Container, Ink::Ground), (Figure::LoadedContainer, Ink::Neutral)] {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, 1.0)];
        let outline = |(_, at): (u32, DVec2)| painter.polyline(corners.map(|it| at + DVec2::from(it) * scale * 0.42));
        all(figure).for_each(outline);
        painter.fill(ink, 1.0);
        all(figure).for_each(outline);
        painter.stroke(Ink::Warning, 1.0, 1.5);
    }
    all(Figure::Team).for_each(|(_, at)| painter.circle(at, 10.0));
    painter.fill(Ink::Friendly, 1.0);
    all(Figure::Team).for_each(|(id, at)| painter.text(&(id + 1).to_string(), at + DVec2::Y, "center", Ink::Ground));
}
