//! What a director, a mission or a script can do to the world.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    id::Reference,
    look::Surface,
    navigation::Order,
    value::{Direction, Name, Position, Radius},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum WorldCommand {
    /// Adds a star, planet, moon or rock, and answers with its id.
    #[serde(rename = "body.spawn")]
    SpawnBody(SpawnBody),
    /// Adds a ship or a station, and answers with its id.
    #[serde(rename = "ship.spawn")]
    SpawnShip(SpawnShip),
    /// Gives a ship's autopilot an order, in place of its last.
    #[serde(rename = "ship.order")]
    Order { ship: Reference, order: Order },
    /// Puts an object somewhere else. A ship leaves warp and its berth.
    #[serde(rename = "object.move")]
    Move {
        object: Reference,
        position: Position,
        /// Defaults to the object's own.
        system: Option<String>,
    },
    /// Takes an object out of the flight.
    #[serde(rename = "object.remove")]
    Remove { object: Reference },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpawnBody {
    pub name: Name,
    pub position: Position,
    pub radius: Radius,
    /// Defaults to `barren`.
    #[serde(default)]
    pub surface: Surface,
    /// Makes `position` relative to this object, in its system.
    pub near: Option<Reference>,
    /// Defaults to the first crewed ship's.
    pub system: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpawnShip {
    pub name: Name,
    /// One of the catalog's classes.
    pub class: String,
    /// One of the catalog's factions.
    pub faction: String,
    pub position: Position,
    /// Defaults to `[0, 0, 1]`.
    pub facing: Option<Direction>,
    /// Gives the ship a bridge that people can join.
    #[serde(default)]
    pub player: bool,
    /// Without one, the ship holds its place.
    pub order: Option<Order>,
    /// Makes `position` relative to this object, in its system.
    pub near: Option<Reference>,
    /// Defaults to the first crewed ship's.
    pub system: Option<String>,
}
