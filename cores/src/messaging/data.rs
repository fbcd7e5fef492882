//! Every message within a crewed ship, and its log.

use model::{
    desk::{LogEntry, Message},
    panel::Core,
    value::Name,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Messaging" };

live::declare! {
    owner "messaging" of ::flight::Flight;
    request Overheard -> Intercom;
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Intercom {
    pub stations: Vec<Name>,
    /// The latest of each, oldest first.
    pub messages: Vec<Message>,
    pub log: Vec<LogEntry>,
}

about_ship!(Overheard, |flight, ship| {
    const MOST_SHOWN: usize = 200;
    let sim::comms::Desk { messages, log, .. } = &flight.world().comms(ship).ok()?.desk;
    Some(Intercom {
        stations: flight.stations(ship).iter().map(|station| station.name.clone()).collect(),
        messages: messages[messages.len().saturating_sub(MOST_SHOWN)..].into(),
        log: log[log.len().saturating_sub(MOST_SHOWN)..].into(),
    })
});
