//! Names beside things, as many as fit without overlapping.

use glam::DVec2;

use crate::paint::{Ink, Painter};

/// Each is a draw call, and more than this cannot be read at a glance anyway.
const MOST_LABELS: usize = 20;
const LONGEST_LABEL: usize = 24;
/// Near enough for the text face, and far cheaper than measuring.
const LETTER: DVec2 = DVec2::new(6.4, 15.0);

struct Label<'a> {
    text: &'a str,
    at: DVec2,
    radius: f64,
    ink: Ink,
    rank: f64,
}

#[derive(Default)]
pub struct Labels<'a> {
    list: Vec<Label<'a>>,
    kept_clear: Option<(DVec2, DVec2)>,
}

impl<'a> Labels<'a> {
    /// Labels of lower rank are placed first.
    pub fn add(&mut self, text: &'a str, at: DVec2, radius: f64, ink: Ink, rank: f64) {
        let end = text.char_indices().nth(LONGEST_LABEL).map_or(text.len(), |(end, _)| end);
        self.list.extend((end > 0).then_some(Label { text: &text[..end], at, radius, ink, rank }));
    }

    pub fn keep_clear(&mut self, at: DVec2, radius: f64) {
        self.kept_clear = Some((at, DVec2::splat(radius)));
    }

    pub fn draw(mut self, painter: &Painter) {
        self.list.sort_unstable_by(|one, other| one.rank.total_cmp(&other.rank));
        self.list.truncate(4 * MOST_LABELS);
        // Boxes, as their centres and half sizes. The things themselves are in the way too.
        let mut taken: Vec<_> =
            self.list.iter().take(MOST_LABELS).map(|label| (label.at, DVec2::splat(label.radius.min(6.0)))).collect();
        taken.extend(self.kept_clear);
        let place = |label: &Label| {
            let half = LETTER * DVec2::new(label.text.chars().count() as f64, 1.0) / 2.0;
            // Away from the middle first, where it is least crowded.
            let outward = (label.at - painter.size / 2.0 + 0.5).signum();
            let sides = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|side| side * outward);
            let spots = sides.map(|side| label.at + side * (half + label.radius + 5.0));
            let is_free = |spot: &DVec2| {
                (*spot - half).cmpge(DVec2::ZERO).all()
                    && (*spot + half).cmple(painter.size).all()
                    && taken.iter().all(|(centre, size)| (*centre - *spot).abs().cmpge(*size + half).any())
            };
            let spot = spots.into_iter().find(is_free)?;
            taken.push((spot, half));
            painter.text(label.text, spot, "center", label.ink);
            Some(())
        };
        self.list.iter().filter_map(place).take(MOST_LABELS).for_each(drop);
    }
}
