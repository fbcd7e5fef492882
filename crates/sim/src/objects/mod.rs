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
    units::Tick,
    value::Name,
};
use serde::{Deserialize, Serialize};

pub(crate) use self::commands::{populate, relocate, remove, spawn_body, spawn_ship};
pub use self::{
    lookup::Site,
    store::{Object, Objects},
};
use crate::{
    combat::{Damage, Shields, Supply, Weapons},
    engineering::{Coolant, Power},
    interior::Interior,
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

    /// In degrees clockwise from the nose, as seen from above the ship.
    pub fn bearing_of(&self, point: DVec3) -> f32 {
        let local = self.rotation.conjugate() * (point - self.position).as_vec3();
        libm::atan2f(-local.x, local.z).to_degrees()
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
    #[serde(default, skip_serializing_if = "Damage::is_none")]
    pub damage: Damage,
    /// None with the usual power.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub supply: Option<Box<Supply>>,
    #[serde(default)]
    pub conduct: Conduct,
    /// When it was last hit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub struck: Option<Tick>,
    /// For a crewed ship, the first hit of its latest fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fight_began: Option<Tick>,
    /// What its deeds have added to each faction's standing toward it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repute: Vec<(Key<Faction>, i16)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conduct {
    #[default]
    Steady,
    Fleeing,
    Surrendered,
}

impl Ship {
    pub fn has_surrendered(&self) -> bool {
        self.conduct == Conduct::Surrendered
    }

    pub(crate) fn new(content: &Content, class: &str, faction: &str, crewed: bool) -> Result<Self, String> {
        let (class, faction) = (content.classes.find("class", class)?, content.factions.find("faction", faction)?);
        if crewed && !content.classes[class].playable {
            return Err(format!("a crew cannot fly a {}", content.classes.id(class)));
        }
        let (damage, supply, conduct, struck, fight_began, repute) = Default::default();
        Ok(Self { class, faction, hull: 1.0, crewed, damage, supply, conduct, struck, fight_began, repute })
    }
}

impl Object {
    pub(crate) fn with_ship(mut self, content: &Content, ship: Ship) -> Self {
        if content.classes[ship.class].drives.is_some() {
            (self.helm, self.motion, self.warp) = (Some(<_>::default()), Some(<_>::default()), Some(<_>::default()));
        }
        Self { ship: Some(ship), ..self }.fitted_out(content)
    }

    /// Gives a ship whichever of its parts it lacks, as a new one does and one from an early save.
    pub(crate) fn fitted_out(mut self, content: &Content) -> Self {
        if let Some(ship) = &self.ship {
            let class = &content.classes[ship.class];
            self.shields.get_or_insert_with(|| Shields::new(class));
            self.weapons.get_or_insert_with(|| Weapons::new(content, class));
            self.mind.get_or_insert_default();
            if ship.crewed {
                self.intel.get_or_insert_default();
                self.bridge.get_or_insert_default();
                self.reach.get_or_insert_default();
                self.comms.get_or_insert_default();
                if let Some(plan) = content.deck_plan(class) {
                    self.interior.get_or_insert_with(|| Interior::new(content, plan, class.people).into());
                }
                self.power.get_or_insert_with(|| Power::new(class).into());
                self.coolant.get_or_insert_with(|| Coolant::new(class).into());
            }
        }
        self
    }
}
