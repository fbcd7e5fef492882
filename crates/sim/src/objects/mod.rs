//! Everything in space: its components, and how it is found, added and removed.

mod commands;
mod store;

use glam::{DVec3, Quat};
use model::{
    content::{Class, Faction, Key, System},
    id::Id,
    look::{BodyLook, Surface},
    value::Name,
};
use serde::{Deserialize, Serialize};

pub(crate) use self::commands::{populate, relocate, remove, spawn_body, spawn_ship};
pub use self::store::{Landmark, Object, Objects};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub id: Id,
    pub name: Name,
}

/// Forward is +Z and up is +Y, so the right wing points along -X.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub system: Key<System>,
    pub position: DVec3,
    pub rotation: Quat,
    /// Counts moves that were not flown, so that screens snap instead of gliding.
    pub jumps: u8,
}

impl Pose {
    pub fn forward(&self) -> DVec3 {
        (self.rotation * glam::Vec3::Z).as_dvec3().normalize()
    }
}

/// A star, planet, moon or rock. Bodies stand still.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub radius: f64,
    pub look: BodyLook,
    pub orbits: Option<Id>,
}

impl Body {
    /// How far from its centre a trip ends: close enough to fill the view, and clear of any rings.
    pub fn standoff(&self) -> f64 {
        let radii = match self.look {
            BodyLook { surface: Surface::Star, .. } => 9.0,
            BodyLook { rings: true, .. } => 4.6,
            _ => 3.2,
        };
        (self.radius * radii).max(self.radius + 5.0)
    }
}

/// A ship or a station.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub class: Key<Class>,
    pub faction: Key<Faction>,
    /// From 0 to 1.
    pub hull: f32,
    pub crewed: bool,
}
