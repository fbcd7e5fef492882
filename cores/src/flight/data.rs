//! The flight's clock and its past.

use model::{event::Event, intel::Loss, panel::Core, room::FlightSummary, value::Name};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Flight" };

live::declare! {
    owner "flight" of ::flight::Flight;
    request Status -> FlightStatus;
    request Past -> Timeline;
}

#[derive(Serialize, Deserialize)]
pub struct Status;

#[derive(Serialize, Deserialize)]
pub struct Past;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct FlightStatus {
    /// With the time in whole seconds.
    pub summary: FlightSummary,
    pub can_undo: bool,
    /// The crewed ships, oldest first.
    pub crews: Vec<(model::id::Id, String)>,
    pub warnings: Vec<String>,
    /// A ship that has been destroyed, while its crew have no other.
    pub loss: Option<Loss>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    /// Newest first.
    pub marks: Vec<Event>,
    pub bookmarks: Vec<(Name, f64)>,
}

#[cfg(feature = "ssr")]
mod server {
    use ::flight::{Director, Flight};
    use live::hub::Resolve;
    use model::event::Publish;

    use super::*;

    /// A scrubber has room for about this many, so marks that are closer together are thinned.
    const MOST_MARKS: f64 = 200.0;

    impl Resolve<Flight> for Status {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Room
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<FlightStatus, String> {
            let summary = FlightSummary { time: flight.world().seconds().floor(), ..flight.summary() };
            let is_pressing =
                |loss: &&Loss| flight.world().objects().crewed().is_empty() || flight.is_mourned(loss.ship);
            let loss = flight.world().battle().losses.last().filter(is_pressing).cloned();
            Ok(FlightStatus {
                summary,
                can_undo: flight.can_undo(),
                crews: flight
                    .world()
                    .objects()
                    .crewed()
                    .iter()
                    .map(|&id| (id, flight.world().objects().name(id).into()))
                    .collect(),
                warnings: flight.warnings(),
                loss,
            })
        }
    }

    impl Resolve<Flight> for Past {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Room
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Timeline, String> {
            // A power of two, so that the choice of marks seldom changes.
            let gap = ((flight.world().seconds() / MOST_MARKS).ceil() as u64).next_power_of_two();
            let mut marks: Vec<_> = flight.marks().collect();
            marks.dedup_by_key(|mark| mark.time as u64 / gap);
            let bookmarks = flight.bookmarks().map(|(name, time)| (name.clone(), time)).collect();
            Ok(Timeline { marks: marks.into_iter().cloned().collect(), bookmarks })
        }
    }
}
