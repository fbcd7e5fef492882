//! Slow facts about what is in space. Where ships are from moment to moment travels in streams.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Class, Faction, Key},
    id::Id,
    look::{BodyLook, Livery, Sky},
    value::Name,
};

/// A solar system and everything that stands still in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub name: Name,
    pub sky: Sky,
    /// In order of id.
    pub bodies: Vec<ChartedBody>,
}

impl Chart {
    pub fn get(&self, id: Id) -> Option<&ChartedBody> {
        self.bodies.binary_search_by_key(&id, |body| body.id).ok().map(|index| &self.bodies[index])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartedBody {
    pub id: Id,
    pub name: Name,
    pub position: DVec3,
    pub radius: f64,
    pub look: BodyLook,
    /// The body at the centre of its orbit.
    pub orbits: Option<Id>,
}

/// The ships and stations that a screen may show, in order of id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contacts {
    pub list: Vec<Contact>,
    pub classes: Vec<ClassLegend>,
    pub factions: Vec<FactionLegend>,
}

impl Contacts {
    pub fn get(&self, id: Id) -> Option<&Contact> {
        self.list.binary_search_by_key(&id, |contact| contact.id).ok().map(|index| &self.list[index])
    }

    pub fn class(&self, contact: &Contact) -> &ClassLegend {
        &self.classes[contact.class.index()]
    }

    pub fn faction(&self, contact: &Contact) -> &FactionLegend {
        &self.factions[contact.faction.index()]
    }

    /// `Alliance frigate`.
    pub fn describe(&self, contact: &Contact) -> String {
        format!("{} {}", self.faction(contact).name, self.class(contact).name.to_ascii_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    pub id: Id,
    pub name: Name,
    pub class: Key<Class>,
    pub faction: Key<Faction>,
    pub player: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassLegend {
    pub id: String,
    pub name: Name,
    pub length_km: f64,
    pub station: bool,
    pub playable: bool,
}

impl ClassLegend {
    pub fn new(id: &str, class: &Class) -> Self {
        let (length_km, station) = (class.radius_km() * 2.0, class.drives.is_none());
        Self { id: id.into(), name: class.name.clone(), length_km, station, playable: class.playable }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FactionLegend {
    pub id: String,
    pub name: Name,
    pub livery: Livery,
    /// Toward whoever is looking.
    pub stance: Stance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Friendly,
    Neutral,
    Hostile,
}

impl Stance {
    pub fn name(self) -> &'static str {
        match self {
            Self::Friendly => "friendly",
            Self::Neutral => "neutral",
            Self::Hostile => "hostile",
        }
    }
}
