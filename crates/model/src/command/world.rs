//! What a director, a mission or a script can do to the world.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Template;
use crate::{
    bridge::Progress,
    combat::Subsystem,
    comms::Cipher,
    content::Stores,
    id::Reference,
    interior::Peril,
    look::Surface,
    navigation::Order,
    value::{Count, Direction, Name, Position, Radius, Share, Standing, Text},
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
    /// Makes a ship as new: hull, shields, systems, rooms, torpedoes, parts, fuel, battery and heat. It ends a surrender.
    #[serde(rename = "ship.repair")]
    Repair { ship: Reference },
    /// Makes a ship stop, drop its shields and wait, until it is given an order.
    #[serde(rename = "ship.surrender")]
    Surrender { ship: Reference },
    /// Lets transporters through a ship's shields for two minutes, to bring anything and to take passengers.
    #[serde(rename = "ship.welcome")]
    Welcome { ship: Reference },
    /// Sets what a ship says when it is hailed. Without a `dialogue`, it speaks as its faction does.
    #[serde(rename = "ship.voice")]
    Voice { ship: Reference, dialogue: Option<String> },
    /// Starts a fire or opens a breach in a room of a crewed ship. Without a `hazard`, makes the room safe.
    #[serde(rename = "room.hazard")]
    Hazard { ship: Option<Reference>, room: Name, hazard: Option<Peril> },
    /// Puts people or goods on a ship, station, wreck or world.
    #[serde(rename = "cargo.add")]
    AddCargo {
        /// Defaults to the first crewed ship.
        object: Option<Reference>,
        /// `crew`, `passengers` or the id of a good.
        load: String,
        count: Count,
    },
    /// Takes people or goods away, as many as there are.
    #[serde(rename = "cargo.remove")]
    RemoveCargo {
        /// Defaults to the first crewed ship.
        object: Option<Reference>,
        /// `crew`, `passengers` or the id of a good.
        load: String,
        count: Count,
    },
    /// Hands people or goods from one object to another at any distance: all of them, or none.
    #[serde(rename = "cargo.transfer")]
    TransferCargo(TransferCargo),
    /// Hails a crew. Up to 4 callers can wait.
    #[serde(rename = "hail.start")]
    StartHail(StartHail),
    /// Takes over the other end of a crew's channel, and says something.
    #[serde(rename = "hail.speak")]
    Speak {
        ship: Option<Reference>,
        text: Text,
        /// Defaults to whoever spoke last.
        speaker: Option<Name>,
        /// Up to 6 for the crew to pick from. They may also say anything.
        #[serde(default)]
        replies: Vec<Name>,
    },
    /// Hands the other end of a crew's channel back to its dialogue, or closes it if it has none.
    #[serde(rename = "hail.release")]
    ReleaseHail { ship: Option<Reference> },
    /// Sends a crew a long-range message.
    #[serde(rename = "mail.deliver")]
    DeliverMail(DeliverMail),
    /// Has an access code accepted, once, when any crew sends it. A flight holds up to 100.
    #[serde(rename = "remote.expect")]
    ExpectCode {
        code: Name,
        reply: Text,
        /// Given as it is accepted. `$us` is the ship that sent it.
        #[serde(default, alias = "then")]
        commands: Vec<Template>,
    },
    /// Accepts or refuses a code that a crew is waiting on.
    #[serde(rename = "remote.answer")]
    AnswerCode { ship: Option<Reference>, code: Name, accept: bool, reply: Option<Text> },
    /// Hands a crew a document, in place of any with this title. A ship holds up to 100.
    #[serde(rename = "document.give")]
    GiveDocument {
        ship: Option<Reference>,
        title: Name,
        text: Option<Text>,
        /// One of the catalog's pictures, or one from `picture.add`.
        picture: Option<Name>,
    },
    /// Takes a document back.
    #[serde(rename = "document.remove")]
    RemoveDocument { ship: Option<Reference>, title: Name },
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TransferCargo {
    pub from: Reference,
    pub to: Reference,
    /// How many of each: `crew`, `passengers` or the id of a good.
    pub goods: Stores,
    /// What goes the other way.
    #[serde(default)]
    pub in_return: Stores,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartHail {
    /// Defaults to the first crewed ship.
    pub ship: Option<Reference>,
    /// The ship or station that calls, from any distance.
    pub from: Option<Reference>,
    /// Defaults to the caller's name. One of the two is needed.
    pub speaker: Option<Name>,
    /// The first words, after which the director has the channel.
    pub text: Option<Text>,
    /// What is spoken without a `text`. Defaults to the caller's.
    pub dialogue: Option<String>,
    /// Where in the dialogue to begin. Defaults to `start`.
    pub node: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeliverMail {
    /// Defaults to the first crewed ship.
    pub ship: Option<Reference>,
    /// From a name in the ship's address book it takes that long. From any other it comes at once.
    pub from: Name,
    pub text: Text,
    /// Makes it a puzzle.
    pub cipher: Option<Cipher>,
}
