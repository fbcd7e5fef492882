//! Asteroid fields and nebulae: places that ships fly through.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::look::Colour;

const ROCKS: u32 = 220;
const CLOUDS: u32 = 36;
/// The largest rock, as a share of the field's radius.
const LARGEST_ROCK: f64 = 0.04;
/// A field is this much flatter than it is wide, so that it lies near the plane that scopes show.
const FLATTENING: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum FieldKind {
    Asteroids,
    /// A stretch of a belt that circles the body that it orbits.
    Belt,
    Nebula,
}

crate::value::any_case!(FieldKind);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub kind: FieldKind,
    pub radius: f64,
    pub colour: Colour,
    pub seed: u32,
}

/// A rock or a cloud, from the middle of its field.
#[derive(Clone, Copy)]
pub struct Piece {
    pub offset: DVec3,
    pub radius: f64,
    /// From 0 to 1 on each axis, to vary its look.
    pub variety: DVec3,
}

impl FieldKind {
    /// The name players see, and the colour of a field that states none.
    pub fn describe(self) -> (&'static str, Colour) {
        match self {
            Self::Asteroids => ("Asteroid field", Colour([150, 138, 124])),
            Self::Belt => ("Asteroid belt", Colour([150, 138, 124])),
            Self::Nebula => ("Nebula", Colour([150, 96, 220])),
        }
    }
}

impl Field {
    pub fn is_solid(&self) -> bool {
        self.kind != FieldKind::Nebula
    }

    /// The same on the server and in every browser, so that pieces need be neither saved nor sent. Saved ships sit
    /// among these rocks, so the numbers here must not change.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        let mut state = u64::from(self.seed);
        let mut next = move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 11) as f64 / (1u64 << 53) as f64
        };
        let points = std::iter::repeat_with(move || [(); 2].map(|()| DVec3::new(next(), next(), next())));
        let inside =
            points.map(|[point, variety]| (point * 2.0 - 1.0, variety)).filter(|(point, _)| point.length() < 1.0);
        inside.take(if self.is_solid() { ROCKS } else { CLOUDS } as usize).map(move |(point, variety)| {
            let size = variety.x * variety.x * variety.x;
            let share = if self.is_solid() { LARGEST_ROCK * (0.15 + 0.85 * size) } else { 0.3 + 0.25 * size };
            let offset = point * DVec3::new(1.0, FLATTENING, 1.0) * self.radius * (1.0 - share);
            Piece { offset, radius: self.radius * share, variety }
        })
    }
}
