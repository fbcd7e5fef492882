//! The log that all of a ship's officers keep. Its entries go by the send of Messaging.

use model::{
    desk::LogEntry,
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Officer's Log", duties: &[Duty::Desk], needs_seat: true };

live::declare! {
    owner "officers-log" of flight::Flight;
    request Entries -> Vec<LogEntry>;
}

#[derive(Serialize, Deserialize)]
pub struct Entries;

resolve!(Entries, |world, ship| Ok(world.comms(ship)?.desk.log.clone()));
