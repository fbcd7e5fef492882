//! The shape of space: the galaxy's systems, what is solid in them, and crossing from one to the next.

mod atlas;
mod sectors;
mod solids;
mod traffic;

use glam::DVec3;
use model::{
    content::Content,
    space::{GALAXY_RADIUS_LY, Locale, UNITS_PER_LIGHT_YEAR},
    units::SYSTEM_RADIUS_KM,
};

pub use self::{
    atlas::Atlas,
    solids::{Landmark, Solid, Surroundings, crossings},
    traffic::{Blip, Traffic},
};
use crate::{helm::Warp, objects::Pose};

/// A ship leaves a system a little further out than it enters one, so that it cannot flicker between the two, and
/// both are beyond any position that a command can name.
const ENTRY_KM: f64 = SYSTEM_RADIUS_KM * 1.01;
const EXIT_KM: f64 = SYSTEM_RADIUS_KM * 1.02;

impl Atlas {
    /// How far from its origin a locale ends for good. A system with neighbours has no such edge.
    pub fn edge(&self, locale: Locale) -> Option<f64> {
        match locale {
            None => Some(GALAXY_RADIUS_LY * UNITS_PER_LIGHT_YEAR),
            Some(_) => (self.stars().len() == 1).then_some(SYSTEM_RADIUS_KM),
        }
    }

    /// Moves a ship that has passed a system's boundary on to the other side's axes, at the same true place and speed.
    /// Says whether it did.
    pub fn cross(&self, content: &Content, pose: &mut Pose, warp: &mut Warp) -> bool {
        if let Some(edge) = self.edge(pose.system) {
            pose.position = pose.position.clamp_length_max(edge);
        }
        let locale = match pose.system {
            Some(_) if pose.position.length_squared() > EXIT_KM * EXIT_KM => None,
            Some(_) => return false,
            None => match self.nearest(pose.position) {
                (system, distance) if distance * content.axes(None).unit_km() < ENTRY_KM => Some(system),
                _ => return false,
            },
        };
        let (from, to) = (content.axes(pose.system), content.axes(locale));
        (pose.system, pose.position) = (locale, to.locate(from.at(pose.position)));
        pose.jumps = pose.jumps.wrapping_add(1);
        warp.speed *= from.unit_km() / to.unit_km();
        true
    }
}

/// The level direction to the right of a heading.
pub fn right_of(heading: DVec3) -> DVec3 {
    heading.cross(DVec3::Y).normalize_or(DVec3::X * heading.y.signum())
}
