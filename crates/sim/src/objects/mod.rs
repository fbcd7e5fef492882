//! Everything in space: its components, and how it is found, added and removed.

mod commands;
mod lookup;
mod store;

use glam::{DVec3, Quat};
use model::{
    content::{Class, Content, Faction, Key},
    id::Id,
    look::{BodyLook, Surface},
    space::Locale,
    value::Name,
};
use serde::{Deserialize, Serialize};

pub(crate) use self::commands::{relocate, remove, spawn_body, spawn_ship};
pub use self::{
    lookup::Site,
    store::{Object, Objects},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub id: Id,
    pub name: Name,
}

/// Forward is +Z and up is +Y, so the right wing points along -X.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub system: Locale,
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

impl Ship {
    pub(crate) fn new(content: &Content, class: &str, faction: &str, crewed: bool) -> Result<Self, String> {
        let (class, faction) = (content.classes.find("class", class)?, content.factions.find("faction", faction)?);
        if crewed && !content.classes[class].playable {
            return Err(format!("a crew cannot fly a {}", content.classes.id(class)));
        }
        Ok(Self { class, faction, hull: 1.0, crewed })
    }
}

impl Object {
    pub(crate) fn with_ship(mut self, content: &Content, ship: Ship) -> Self {
        if content.classes[ship.class].drives.is_some() {
            (self.helm, self.motion, self.warp) = (Some(<_>::default()), Some(<_>::default()), Some(<_>::default()));
        }
        Self { ship: Some(ship), ..self }
    }
}
