//! Messages between this station, the others, their groups and the director.

use model::{
    desk::{DeskCommand, Message},
    panel::{Card, Duty},
    value::Name,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Messaging", duties: &[Duty::Desk], needs_seat: true };

live::declare! {
    owner "messaging" of flight::Flight;
    request Messages -> Inbox;
}

send!(send_desk, "card/messaging", DeskCommand);

/// Those of one thread. Without a name, of the first that has any unread.
#[derive(Serialize, Deserialize)]
pub struct Messages(pub Option<Name>);

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Inbox {
    pub station: Name,
    /// Each with how many are unread.
    pub threads: Vec<(Name, u32)>,
    pub open: Name,
    /// Oldest first.
    pub messages: Vec<Message>,
}

#[cfg(feature = "ssr")]
impl live::hub::Resolve<flight::Flight> for Messages {
    type Viewer = flight::Officer;

    fn filter(&self, _: &flight::Officer, publish: &model::event::Publish) -> bool {
        *publish != model::event::Publish::Objects
    }

    fn resolve(&self, flight: &flight::Flight, officer: &flight::Officer) -> Result<Inbox, String> {
        let (threads, (ship, station)) =
            (flight.threads(officer.client)?, flight.seat(officer.client).ok_or("you have no station")?);
        let wanted = threads.iter().find(|(name, unread)| self.0.as_ref().map_or(*unread > 0, |wanted| wanted == name));
        let open = wanted.unwrap_or(&threads[0]).0.clone();
        let messages = flight.world().comms(ship)?.desk.thread(&station.name, &open).cloned().collect();
        Ok(Inbox { station: station.name.clone(), threads, open, messages })
    }
}
