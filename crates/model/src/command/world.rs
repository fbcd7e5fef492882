//! What a director, a mission or a script can do to the world.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    bridge::Progress,
    combat::Subsystem,
    id::Reference,
    look::Surface,
    navigation::Order,
    value::{Direction, Name, Position, Radius, Share, Standing},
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
    /// Gives up to 1,000 ships one order. Sent to a position, they spread out around it. The answer's notice names any that refused.
    #[serde(rename = "group.order")]
    OrderGroup { ships: Vec<Reference>, order: Order },
    /// Takes a share of a ship's hull, or of one `system`, whatever its shields.
    #[serde(rename = "ship.damage")]
    Damage { ship: Reference, amount: Share, system: Option<Subsystem> },
    /// Makes a ship as new: hull, shields, systems, torpedoes, fuel, battery and heat. It ends a surrender.
    #[serde(rename = "ship.repair")]
    Repair { ship: Reference },
    /// Sets the standing between two factions.
    #[serde(rename = "faction.relate")]
    Relate { faction: String, other: String, standing: Standing },
    /// Sets a faction's standing toward one ship. Without a `standing`, the ship's deeds are forgotten.
    #[serde(rename = "faction.regard")]
    Regard { faction: String, ship: Reference, standing: Option<Standing> },
    /// Sets how hard fights are. What is left out stays as it is.
    #[serde(rename = "battle.tune")]
    Tune {
        /// At 0 computer-run ships hold their fire, at 0.5 they follow their temperament, and at 1 warships never retreat.
        aggression: Option<Share>,
        /// Weapons take no crewed ship's hull below this.
        hull_floor: Option<Share>,
    },
    /// Gives every crew an objective, or changes the state of the one with this title. A flight holds up to 100.
    #[serde(rename = "objective.set")]
    SetObjective {
        title: Name,
        /// Defaults to `open`.
        #[serde(default)]
        state: Progress,
    },
    /// Takes an objective off the list.
    #[serde(rename = "objective.remove")]
    RemoveObjective { title: Name },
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
