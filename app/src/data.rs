//! The data of the lobby and the station frame.

use live::send::Sent;
use model::{
    command::Outcome,
    id::Id,
    intel::Loss,
    room::{Boarding, Bridge, FlightCommand, Person},
    value::Name,
};
use serde::{Deserialize, Serialize};
use server_fn::codec::Json;
use server_fn_macro_default::server;

live::declare! {
    owner "frame" of flight::Flight;
    request Whereabouts -> Place;
    request Bridges -> Vec<Bridge>;
    request Clock -> u64;
    request Fate -> Option<Loss>;
}

#[server(prefix = "/send", endpoint = "frame/board", input = Json, client = live::send::Client)]
pub async fn send_boarding(boarding: Boarding) -> Sent<Outcome> {
    Ok(flight::send::board(boarding).await.map(|()| Outcome::default()))
}

#[server(prefix = "/send", endpoint = "frame/control", input = Json, client = live::send::Client)]
pub async fn send_control(command: FlightCommand) -> Sent<Outcome> {
    Ok(flight::send::control(command).await)
}

#[derive(Serialize, Deserialize)]
pub struct Whereabouts;

#[derive(Serialize, Deserialize)]
pub struct Bridges;

/// Whole seconds of flight time.
#[derive(Serialize, Deserialize)]
pub struct Clock;

/// How the ship that the tab was on or was showing was destroyed.
#[derive(Serialize, Deserialize)]
pub struct Fate;

/// One tab's place in a flight.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub person: Person,
    pub flight: Name,
    pub join_code: String,
    pub directed: bool,
    pub paused: bool,
    pub can_undo: bool,
    /// For a flight with no director to read them.
    pub warnings: Vec<String>,
    /// The crew that the tab belongs to, with or without a station.
    pub crew: Option<Id>,
    pub seat: Option<Seat>,
    /// Nobody has a station on the ship that the tab shows.
    pub deserted: bool,
    /// [`Fate`] has something to tell, and the tab was in that crew.
    pub lost: bool,
    pub was_aboard: bool,
    /// Its place in [`model::bridge::Alert::ALL`].
    pub alert: u8,
    /// Cards' ids, and how many things want attention on each. Documents is listed only once there are any.
    pub badges: Vec<(String, u32)>,
    /// Changes when a new crew takes over.
    pub restarts: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub ship: Id,
    pub ship_name: String,
    pub station: Name,
    pub cards: Vec<String>,
}

#[cfg(feature = "ssr")]
mod server {
    use flight::{Flight, Guest};
    use live::hub::Resolve;
    use model::{bridge::Progress, event::Publish, id::ClientId, room::FlightSummary};

    use super::*;

    fn moves_people(publish: &Publish) -> bool {
        matches!(publish, Publish::Room | Publish::Objects)
    }

    fn badges(flight: &Flight, client: ClientId) -> Vec<(String, u32)> {
        let (world, Some((ship, _))) = (flight.world(), flight.seat(client)) else { return Vec::new() };
        let (Ok(comms), Some(condition)) = (world.comms(ship), world.condition(ship)) else { return Vec::new() };
        let (documents, faults) = (&comms.desk.documents, condition.systems.iter().filter(|it| it.1 < 90));
        let unread = flight.threads(client).into_iter().flatten().map(|(_, unread)| unread as usize);
        let counts = [
            (cards::objectives::data::ID, world.objectives().iter().filter(|it| it.state == Progress::Open).count()),
            (cards::messaging::data::ID, unread.sum()),
            (cards::officers_log::data::ID, 0),
            (cards::short_range::data::ID, comms.radio.callers().count()),
            (cards::long_range::data::ID, comms.letters.iter().filter(|it| it.is_unread()).count()),
            (cards::damage_control::data::ID, world.hazards(ship).len() + faults.count()),
        ];
        let unopened = (cards::documents::data::ID, documents.iter().filter(|it| !it.read).count());
        let counts = counts.into_iter().chain((!documents.is_empty()).then_some(unopened));
        counts.map(|(card, count)| (card.into(), count as u32)).collect()
    }

    impl Resolve<Flight> for Whereabouts {
        type Viewer = Guest;

        fn filter(&self, _: &Guest, publish: &Publish) -> bool {
            moves_people(publish)
        }

        fn resolve(&self, flight: &Flight, &Guest { client }: &Guest) -> Result<Place, String> {
            let FlightSummary { name, join_code, paused, directed, .. } = flight.summary();
            let seat = flight.seat(client).map(|(ship, station)| Seat {
                ship,
                ship_name: flight.world().objects().name(ship).into(),
                station: station.name.clone(),
                cards: station.cards.clone(),
            });
            Ok(Place {
                person: flight.person(client),
                flight: name,
                join_code,
                directed,
                paused,
                can_undo: !directed && flight.can_undo(),
                warnings: if directed { Vec::new() } else { flight.warnings() },
                crew: flight.crew_of(client),
                deserted: seat.is_none()
                    && flight.watched_ship(client).is_none_or(|ship| flight.present(ship).next().is_none()),
                seat,
                alert: flight.watched_ship(client).and_then(|ship| flight.alert(ship)).unwrap_or_default() as u8,
                badges: badges(flight, client),
                restarts: flight.restarts(),
                lost: flight.loss_for(client).is_some(),
                was_aboard: flight.own_loss(client).is_some(),
            })
        }
    }

    impl Resolve<Flight> for Bridges {
        type Viewer = Guest;

        fn filter(&self, _: &Guest, publish: &Publish) -> bool {
            moves_people(publish)
        }

        fn resolve(&self, flight: &Flight, _: &Guest) -> Result<Vec<Bridge>, String> {
            Ok(flight.bridges())
        }
    }

    impl Resolve<Flight> for Fate {
        type Viewer = Guest;

        fn resolve(&self, flight: &Flight, &Guest { client }: &Guest) -> Result<Option<Loss>, String> {
            Ok(flight.loss_for(client).cloned())
        }
    }

    impl Resolve<Flight> for Clock {
        type Viewer = Guest;

        fn resolve(&self, flight: &Flight, _: &Guest) -> Result<u64, String> {
            Ok(flight.world().seconds() as u64)
        }
    }
}
