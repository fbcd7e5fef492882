//! Slow facts about what is in space. Where ships are from moment to moment travels in streams.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Class, Faction, Key, System},
    field::Field,
    id::Id,
    intel::Reasoning,
    look::{BodyLook, Colour, Livery, Sky},
    space::{Axes, Locale, Spot},
    value::Name,
};

/// A solar system, or the space between stars, and everything that stands still in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub locale: Locale,
    /// A system's id.
    pub id: Option<String>,
    pub axes: Axes,
    pub name: String,
    pub sky: Sky,
    /// In order of id.
    pub bodies: Vec<ChartedBody>,
    pub fields: Vec<ChartedField>,
    pub stations: Vec<ChartedStation>,
    /// The nearest stars, with a system's own first.
    pub neighbours: Vec<Neighbour>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartedField {
    pub id: Id,
    pub name: Name,
    pub position: DVec3,
    pub field: Field,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartedStation {
    pub id: Id,
    pub name: Name,
    pub position: DVec3,
    pub radius: f64,
    pub stance: Stance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Neighbour {
    pub system: Key<System>,
    pub light_years: DVec3,
    pub radius: f64,
    pub colour: Colour,
}

/// Every system, in the order of their keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Galaxy {
    pub stars: Vec<Star>,
    pub factions: Vec<FactionLegend>,
}

impl Galaxy {
    pub fn axes(&self, locale: Locale) -> Axes {
        Axes(locale.and_then(|system| Some(self.stars.get(system.index())?.1)))
    }

    /// As a map sees it, from above.
    pub fn nearest(&self, light_years: DVec3) -> Key<System> {
        let distances =
            (0..).zip(&self.stars).map(|(index, star)| (index, (star.1 - light_years).with_y(0.0).length_squared()));
        Key::new(distances.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(index, _)| index))
    }
}

/// A ship that a map marks wherever it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tracked {
    pub id: Id,
    pub name: Name,
    pub locale: Locale,
    pub spot: Spot,
    /// Its planned path, and then the rest of its course.
    pub route: Vec<Spot>,
    /// While it is at warp with somewhere to go: where, and how large that is.
    pub goal: Option<(Spot, f64)>,
}

/// A system's name, its place in light-years, its star's id and colour, whose territory it is, and whether it has a
/// station. The fields go unnamed because there are hundreds of these to send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Star(pub Name, pub DVec3, pub Option<(Id, Colour)>, pub Option<Key<Faction>>, pub bool);

/// What there is to say about one thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Details {
    pub id: Id,
    pub name: Name,
    /// `Gas giant`, `Alliance frigate`.
    pub kind: String,
    pub description: String,
    /// Labels and values.
    pub facts: Vec<(String, String)>,
    pub locale: Locale,
    pub spot: Spot,
    /// How far around it a map should reach to show it well.
    pub reach: f64,
    /// None for what belongs to nobody.
    pub stance: Option<Stance>,
    pub mobile: bool,
    pub crewed: bool,
    /// For the director alone.
    pub reasoning: Option<Reasoning>,
}

/// Something whose name matches a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub id: Id,
    pub name: Name,
    /// The name of its system.
    pub within: String,
}

impl Chart {
    /// The name, position and radius of a body, field or station.
    pub fn place(&self, id: Id) -> Option<(&Name, DVec3, f64)> {
        let field = || self.fields.iter().find(|it| it.id == id).map(|it| (&it.name, it.position, it.field.radius));
        let station = || self.stations.iter().find(|it| it.id == id).map(|it| (&it.name, it.position, it.radius));
        self.get(id).map(|body| (&body.name, body.position, body.radius)).or_else(field).or_else(station)
    }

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

/// The ships, stations and wrecks that a screen may show, in order of id.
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

    pub fn class(&self, contact: &Contact) -> Option<&ClassLegend> {
        self.classes.get(contact.class?.index())
    }

    /// Zero until the contact's class is known.
    pub fn length_km(&self, contact: &Contact) -> f64 {
        self.class(contact).map_or(0.0, |class| class.length_km)
    }

    pub fn is_station(&self, contact: &Contact) -> bool {
        self.class(contact).is_some_and(|class| class.station)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    pub id: Id,
    pub name: Name,
    /// Known once it is identified, or near enough to see.
    pub class: Option<Key<Class>>,
    /// Known once it is identified.
    pub faction: Option<Key<Faction>>,
    pub stance: Stance,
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
    /// Not yet identified.
    Unknown,
    Wreck,
}

impl Stance {
    pub const ALL: [Self; 5] = [Self::Friendly, Self::Neutral, Self::Hostile, Self::Unknown, Self::Wreck];

    pub fn name(self) -> &'static str {
        match self {
            Self::Friendly => "friendly",
            Self::Neutral => "neutral",
            Self::Hostile => "hostile",
            Self::Unknown => "unknown",
            Self::Wreck => "wreck",
        }
    }
}
