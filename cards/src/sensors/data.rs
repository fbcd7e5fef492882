//! What the ship has detected, and what scans have shown of it. The scope draws the viewscreen's data.

use model::{
    combat::SensorsCommand,
    id::Id,
    intel::{Dossier, Nearby},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Sensors", duties: &[Duty::Sensors], needs_seat: true };

live::declare! {
    owner "sensors" of flight::Flight;
    request Array -> ArrayState;
    request Detected -> Vec<Nearby>;
    request About -> Option<Dossier>;
    stream Progress;
}

send!(send_sensors, "card/sensors", SensorsCommand);

#[derive(Serialize, Deserialize)]
pub struct Array;

#[derive(Serialize, Deserialize)]
pub struct Detected;

#[derive(Serialize, Deserialize)]
pub struct About(pub Option<Id>);

/// A record for what is being scanned, if anything is, with how far along that is as its free number.
#[derive(Serialize, Deserialize)]
pub struct Progress;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ArrayState {
    /// Less in a nebula, or with the sensors damaged.
    pub range_km: f64,
    pub full_range_km: f64,
    pub scanning: Option<Id>,
}

#[cfg(feature = "ssr")]
mod server {
    use flight::{Aboard, Flight};
    use live::{
        Record,
        hub::{Resolve, Select},
        stream::Selection,
    };
    use model::event::Publish;
    use sim::{objects::Ship, sensors::Intel};

    use super::*;

    const MOST_LISTED: usize = 30;

    /// The scan in hand, while the sensors still hold what it is of.
    fn scan(flight: &Flight, aboard: &Aboard) -> Result<Option<(Id, f32)>, String> {
        let view = aboard.viewpoint(flight)?;
        Ok(aboard.get::<Intel>(flight)?.scan.filter(|&(target, _)| view.knows(target)))
    }

    impl Resolve<Flight> for Array {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<ArrayState, String> {
            Ok(ArrayState {
                range_km: aboard.viewpoint(flight)?.range().round(),
                full_range_km: flight.world().content().classes[aboard.get::<Ship>(flight)?.class]
                    .sensor_range_km
                    .get()
                    .round(),
                scanning: scan(flight, aboard)?.map(|(target, _)| target),
            })
        }
    }

    impl Resolve<Flight> for Detected {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Vec<Nearby>, String> {
            Ok(aboard.viewpoint(flight)?.nearby(MOST_LISTED))
        }
    }

    impl Resolve<Flight> for About {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Option<Dossier>, String> {
            let view = aboard.viewpoint(flight)?;
            Ok(self.0.and_then(|id| view.dossier(id)))
        }
    }

    impl Select<Flight> for Progress {
        type Viewer = Aboard;

        fn select(&self, flight: &Flight, aboard: &Aboard, selection: &mut Selection) -> Result<(), String> {
            scan(flight, aboard)?
                .into_iter()
                .for_each(|(Id(id), f)| selection.push(Record { id, f, ..Record::default() }));
            Ok(())
        }
    }
}
