//! Solar systems.

use serde::{Deserialize, Serialize};

use crate::{
    look::{Colour, Sky, Surface},
    value::{Degrees, Name, Positive, Radius},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct System {
    pub name: Name,
    pub sky: Sky,
    /// A body comes after the one that it orbits.
    #[serde(default)]
    pub bodies: Vec<BodyPlan>,
    #[serde(default)]
    pub stations: Vec<StationPlan>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BodyPlan {
    pub name: Name,
    pub surface: Surface,
    pub radius_km: Radius,
    /// Defaults to the usual colour of its surface.
    pub colour: Option<Colour>,
    #[serde(default)]
    pub rings: bool,
    /// Without one, the body stands at the system's origin.
    pub orbit: Option<Orbit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StationPlan {
    pub name: Name,
    pub class: String,
    pub faction: String,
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
