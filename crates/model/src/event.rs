//! Things that happen, and notes that something changed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::Id;

/// Something worth telling people and scripts about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Event {
    pub event: EventKind,
    /// Seconds of flight time.
    pub time: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub object: Option<Id>,
    /// The event in a sentence.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum EventKind {
    #[serde(rename = "body.spawned")]
    BodySpawned,
    #[serde(rename = "ship.spawned")]
    ShipSpawned,
    #[serde(rename = "object.removed")]
    ObjectRemoved,
    #[serde(rename = "warp.entered")]
    WarpEntered,
    #[serde(rename = "warp.left")]
    WarpLeft,
    #[serde(rename = "system.entered")]
    SystemEntered,
    #[serde(rename = "system.left")]
    SystemLeft,
    #[serde(rename = "ship.arrived")]
    Arrived,
    #[serde(rename = "order.abandoned")]
    OrderAbandoned,
    #[serde(rename = "ship.collided")]
    Collided,
    #[serde(rename = "ship.docked")]
    Docked,
    #[serde(rename = "ship.undocked")]
    Undocked,
    #[serde(rename = "ship.hit")]
    Hit,
    #[serde(rename = "ship.crippled")]
    Crippled,
    #[serde(rename = "ship.retreating")]
    Retreating,
    #[serde(rename = "ship.surrendered")]
    Surrendered,
    #[serde(rename = "ship.destroyed")]
    Destroyed,
    #[serde(rename = "scan.finished")]
    Scanned,
    #[serde(rename = "standing.changed")]
    StandingChanged,
    #[serde(rename = "alert.changed")]
    AlertChanged,
    #[serde(rename = "objective.changed")]
    ObjectiveChanged,
    #[serde(rename = "hazard.started")]
    HazardStarted,
    #[serde(rename = "hazard.ended")]
    HazardEnded,
    #[serde(rename = "system.repaired")]
    Repaired,
    #[serde(rename = "cargo.used")]
    CargoUsed,
    #[serde(rename = "cargo.delivered")]
    CargoDelivered,
    #[serde(rename = "transport.finished")]
    Transported,
    #[serde(rename = "tractor.locked")]
    TractorLocked,
    #[serde(rename = "tractor.released")]
    TractorReleased,
    #[serde(rename = "tractor.recovered")]
    Recovered,
    #[serde(rename = "hail.started")]
    Hailed,
    #[serde(rename = "hail.spoken")]
    Spoke,
    #[serde(rename = "hail.ended")]
    HailEnded,
    #[serde(rename = "mail.arrived")]
    MailArrived,
    #[serde(rename = "mail.decoded")]
    MailDecoded,
    #[serde(rename = "message.sent")]
    Messaged,
    #[serde(rename = "code.sent")]
    CodeSent,
    #[serde(rename = "code.accepted")]
    CodeAccepted,
    #[serde(rename = "document.given")]
    DocumentGiven,
    #[serde(rename = "flight.paused")]
    Paused,
    #[serde(rename = "flight.resumed")]
    Resumed,
    #[serde(rename = "flight.rewound")]
    Rewound,
    #[serde(rename = "flight.restarted")]
    Restarted,
}

/// A note that some requests may now have a different answer. It carries nothing to a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Publish {
    /// Something aboard this ship.
    Ship(Id),
    /// An object appeared or went, or a body was moved.
    Objects,
    /// Seats, pause, bookmarks or anything else that does not rewind.
    Room,
}
