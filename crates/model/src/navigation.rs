//! Courses, orders and docking.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    id::{Id, Reference},
    space::Spot,
    value::{Name, Position, Spacing},
};

/// What the autopilot can be told to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    /// Flies to a `position` or a `target`, and stops there. A position inside something ends at the nearest safe point.
    GoTo {
        position: Option<Position>,
        /// The position's system. Defaults to the ship's own.
        system: Option<String>,
        target: Option<Reference>,
    },
    /// Keeps station behind a ship, matching its speed.
    Follow {
        target: Reference,
        /// From its hull. Defaults to 1 km.
        distance: Option<Spacing>,
    },
    /// Circles anything.
    Orbit {
        target: Reference,
        /// From its surface. Defaults to where a trip to it would end.
        distance: Option<Spacing>,
    },
    /// Flies to a station, gets clearance and clamps on.
    Dock { target: Reference },
    /// Flies round up to 32 points of the ship's own system, and engages enemies. With none, it guards the spot where it is.
    Patrol {
        #[serde(default)]
        points: Vec<Position>,
    },
    /// Stops where it is, and fires only if fired on.
    Hold {},
    /// Hunts down a ship or station, whoever's it is, and then guards the spot.
    Attack { target: Reference },
    /// Circles anything, and fights the enemies that come near it.
    Defend { target: Reference },
    /// Flies in formation with a ship, and fights the enemies that come near it.
    Escort { target: Reference },
    /// Runs for a friendly station of the system, or else far from its enemies.
    Flee {},
    /// Calls at 2 to 32 places in turn, docking at those that are stations, and runs from any fight.
    Trade { stops: Vec<Reference> },
}

impl Order {
    pub fn go_to(target: Id) -> Self {
        Self::GoTo { position: None, system: None, target: Some(target.into()) }
    }

    /// The objects that it names.
    pub fn references(&self) -> &[Reference] {
        match self {
            Self::GoTo { target, .. } => target.as_slice(),
            Self::Follow { target, .. }
            | Self::Orbit { target, .. }
            | Self::Dock { target }
            | Self::Attack { target }
            | Self::Defend { target }
            | Self::Escort { target } => std::slice::from_ref(target),
            Self::Trade { stops } => stops,
            Self::Patrol { .. } | Self::Hold {} | Self::Flee {} => &[],
        }
    }
}

/// A place on a course: a `target`, or a `position`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    pub target: Option<Reference>,
    pub position: Option<Position>,
    /// The position's system. Defaults to the ship's own.
    pub system: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum CourseCommand {
    /// Replaces the course with one straight to a `target` or a `position`.
    #[serde(rename = "course.set")]
    Set(Destination),
    /// Adds a waypoint to the end of the course, which holds up to 12.
    #[serde(rename = "course.add")]
    Add(Destination),
    /// Takes a waypoint out of the course, counting from 0.
    #[serde(rename = "course.remove")]
    Remove { index: u8 },
    /// Forgets the course. A ship that is flying it stops.
    #[serde(rename = "course.clear")]
    Clear {},
}

/// Where a ship is bound, as its crew sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Voyage {
    /// Navigation's course.
    pub legs: Vec<Leg>,
    pub autopilot: Option<AutopilotStatus>,
    /// The corners of the planned path, ending at its goal.
    pub path: Vec<Spot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub name: String,
    pub spot: Spot,
    /// From now until the ship gets here, if it flies the course without a break.
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AutopilotStatus {
    /// `Flying to Haven`.
    pub doing: String,
    /// False while it only points the ship along the course.
    pub engaged: bool,
    /// Whether its goal is the course's first waypoint.
    pub on_course: bool,
    pub seconds_left: Option<u32>,
}

/// Something that the ship will hit if it carries on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    pub name: String,
    pub seconds: u32,
    /// The drive will drop out by itself, so there will be no impact.
    pub at_warp: bool,
}

/// A berth that a ship has been cleared for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Berth {
    pub station: Name,
    /// Counting from 1.
    pub number: u8,
    /// Where the ship's centre lies when it is clamped.
    pub position: glam::DVec3,
    /// The way that it then faces.
    pub inward: glam::DVec3,
    pub clamped: bool,
}

impl Berth {
    pub const REACH_KM: f64 = 0.15;
    pub const FASTEST_KM_S: f64 = 0.1;
    /// The cosine of 20 degrees.
    pub const STRAIGHTNESS: f64 = 0.94;

    /// Why a ship could not clamp on from here, with the most pressing reason first.
    pub fn objection(&self, position: glam::DVec3, facing: glam::DVec3, speed_km_s: f64) -> Option<&'static str> {
        let faults = [
            (position.distance(self.position) > Self::REACH_KM, "too far from the berth"),
            (facing.dot(self.inward) < Self::STRAIGHTNESS, "not facing the berth"),
            (speed_km_s > Self::FASTEST_KM_S, "too fast to clamp"),
        ];
        faults.into_iter().find(|(fault, _)| *fault).map(|(_, reason)| reason)
    }
}
