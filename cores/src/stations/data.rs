//! Who sits where, and who is waiting.

use model::{
    panel::Core,
    room::{Bridge, Person},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Stations" };

live::declare! {
    owner "stations" of ::flight::Flight;
    request Seats -> Roster;
}

#[derive(Serialize, Deserialize)]
pub struct Seats;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub bridges: Vec<Bridge>,
    /// Screens in the lobby, and viewscreens.
    pub unseated: Vec<Person>,
}

#[cfg(feature = "ssr")]
mod server {
    use ::flight::{Director, Flight};
    use model::event::Publish;

    use super::*;

    impl live::hub::Resolve<Flight> for Seats {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            matches!(publish, Publish::Room | Publish::Objects)
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Roster, String> {
            Ok(Roster { bridges: flight.bridges(), unseated: flight.unseated().collect() })
        }
    }
}
