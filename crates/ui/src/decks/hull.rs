//! The lines of a deck that never change: the hull around its rooms, and its doors.

use std::fmt::Write;

use glam::Vec2;
use model::content::{Deck, Door};

use crate::frames::css_number;

/// In squares: how far the hull stands off the rooms, and how far the bow reaches beyond them.
pub const SKIN: f32 = 0.55;
pub const BOW: f32 = 2.0;
/// How steeply the hull falls away behind a room, and ahead of one.
const RAKE: [f32; 2] = [1.6, 0.7];
const SAMPLES_A_SQUARE: f32 = 4.0;
const DOOR_WIDTH: f32 = 1.1;

fn point(path: &mut String, verb: char, at: Vec2) {
    let _ = write!(path, "{verb}{} {}", css_number(at.x.into()), css_number(at.y.into()));
}

/// The least and the greatest corner of its rooms.
pub fn bounds(deck: &Deck) -> [Vec2; 2] {
    let corners = deck.rooms.iter().flat_map(|room| room.corners()).map(|corner| corner.as_vec2());
    [corners.clone().reduce(Vec2::min), corners.reduce(Vec2::max)].map(Option::unwrap_or_default)
}

/// An SVG path, with chamfers where the rooms step in.
pub fn outline(deck: &Deck) -> String {
    let ([least, most], mut path) = (bounds(deck), String::new());
    let (from, to, middle) = (least.x - SKIN, most.x + BOW, (least.y + most.y) / 2.0);
    let steps = ((to - from) * SAMPLES_A_SQUARE) as u32;
    let reach = |x: f32, side: f32| {
        let rooms = deck.rooms.iter().map(|room| room.corners().map(|corner| corner.as_vec2()));
        let reaches = rooms.map(|[near, far]| {
            let fall = ((near.x - 0.25 - x) * RAKE[0]).max((x - far.x - 0.25) * RAKE[1]).max(0.0);
            (side * (near.y - middle)).max(side * (far.y - middle)) + SKIN - fall
        });
        Vec2::new(x, middle + side * reaches.fold(0.0, f32::max))
    };
    for (step, side) in (0..=steps).map(|step| (step, -1.0)).chain((0..=steps).rev().map(|step| (step, 1.0))) {
        let verb = if path.is_empty() { 'M' } else { 'L' };
        point(&mut path, verb, reach(from + (to - from) * step as f32 / steps as f32, side));
    }
    path + "Z"
}

/// An SVG path with a stroke along each.
pub fn doorways<'a>(doors: impl Iterator<Item = &'a Door>) -> String {
    let mut path = String::new();
    for door in doors.filter(|door| door.across != Vec2::ZERO) {
        let half = door.across.perp() * DOOR_WIDTH / 2.0;
        point(&mut path, 'M', door.at - half);
        point(&mut path, 'L', door.at + half);
    }
    path
}
