//! What a ship can hit. Everything is a sphere.

use glam::DVec3;
use model::{field::Field, id::Id};

/// A rock is worth telling from its field within this many of the field's radii.
const FIELD_DETAIL: f64 = 3.0;
/// Warp ends this far from a rock or a ship that is in its way.
const SMALL_STANDOFF_KM: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    /// A rock has its field's.
    pub id: Id,
    pub position: DVec3,
    pub radius: f64,
    /// How far from its centre warp ends if it is in the way.
    pub standoff: f64,
}

impl Solid {
    pub fn small(id: Id, position: DVec3, radius: f64) -> Self {
        Self { id, position, radius, standoff: radius + SMALL_STANDOFF_KM }
    }

    pub fn altitude(&self, point: DVec3) -> f64 {
        self.position.distance(point) - self.radius
    }
}

/// Something that stands still: a body, a station or a field.
#[derive(Clone)]
pub struct Landmark {
    pub solid: Solid,
    /// A field's rocks. A nebula has none.
    rocks: Option<Box<[Solid]>>,
}

impl Landmark {
    pub fn whole(solid: Solid) -> Self {
        Self { solid, rocks: None }
    }

    pub fn field(solid: Solid, field: Field) -> Self {
        let rocks = field.pieces().filter(|_| field.is_solid());
        Self {
            solid,
            rocks: Some(rocks.map(|rock| Solid::small(solid.id, solid.position + rock.offset, rock.radius)).collect()),
        }
    }

    pub fn is_nebula(&self) -> bool {
        self.rocks.as_ref().is_some_and(|rocks| rocks.is_empty())
    }

    /// From afar a field counts as one solid, which spares every ship in the system a look at each rock.
    fn solids(&self, from: DVec3) -> &[Solid] {
        match &self.rocks {
            Some(rocks) if rocks.is_empty() || self.solid.altitude(from) < self.solid.radius * (FIELD_DETAIL - 1.0) => {
                rocks
            }
            _ => std::slice::from_ref(&self.solid),
        }
    }
}

/// Everything that one ship has to keep clear of.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub landmarks: &'a [Landmark],
    pub ships: &'a [Solid],
}

impl Surroundings<'_> {
    pub fn solids(&self, from: DVec3) -> impl Iterator<Item = &Solid> {
        self.landmarks.iter().flat_map(move |landmark| landmark.solids(from)).chain(self.ships)
    }
}

/// How far along a ray from the origin it enters and leaves a sphere.
pub fn crossings(centre: DVec3, heading: DVec3, radius: f64) -> Option<(f64, f64)> {
    let along = centre.dot(heading);
    // From the perpendicular, because a difference of squares loses a small moon at 100 AU.
    let spare = radius * radius - (centre - heading * along).length_squared();
    (spare >= 0.0).then(|| (along - spare.sqrt(), along + spare.sqrt()))
}
