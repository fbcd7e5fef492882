//! Solar systems.

use serde::{Deserialize, Serialize};

use crate::{
    command::SpawnShip,
    field::FieldKind,
    look::{Colour, Sky, Surface},
    space::Axes,
    value::{Degrees, LightYears, Name, Positive, Radius},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct System {
    pub name: Name,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// From the middle of the galaxy.
    #[serde(default)]
    pub position_ly: [LightYears; 3],
    /// The id of the faction whose territory it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faction: Option<String>,
    pub sky: Sky,
    /// A body comes after the one that it orbits. The first stands for the system on maps.
    #[serde(default)]
    pub bodies: Vec<BodyPlan>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stations: Vec<StationPlan>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<FieldPlan>,
    /// Those that appear as the system wakes, as the fields of `ship.spawn`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ships: Vec<SpawnShip>,
}

impl System {
    pub fn light_years(&self) -> glam::DVec3 {
        self.position_ly.map(LightYears::get).into()
    }

    pub fn axes(&self) -> Axes {
        Axes(Some(self.light_years()))
    }

    /// The name and description of each thing in it, in the order of their ids.
    pub fn things(&self) -> impl Iterator<Item = (&Name, &str)> {
        let bodies = self.bodies.iter().map(|it| (&it.name, it.description.as_str()));
        let stations = self.stations.iter().map(|it| (&it.name, it.description.as_str()));
        bodies.chain(stations).chain(self.fields.iter().map(|it| (&it.name, it.description.as_str())))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BodyPlan {
    pub name: Name,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub surface: Surface,
    pub radius_km: Radius,
    /// Defaults to the usual colour of its surface.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rings: bool,
    /// Without one, the body stands at the system's origin.
    pub orbit: Option<Orbit>,
}

impl BodyPlan {
    pub fn tint(&self) -> Colour {
        self.colour.unwrap_or(self.surface.describe().1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StationPlan {
    pub name: Name,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub class: String,
    pub faction: String,
    pub orbit: Orbit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FieldPlan {
    pub name: Name,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub kind: FieldKind,
    pub radius_km: Radius,
    /// Defaults to the usual colour of its kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    pub orbit: Orbit,
}

/// A fixed place on a circle around a body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orbit {
    pub around: Name,
    /// Centre to centre.
    pub distance_km: Positive,
    /// From +Z toward +X.
    pub angle: Degrees,
    /// Above the system's plane.
    #[serde(default)]
    pub tilt: Degrees,
}
