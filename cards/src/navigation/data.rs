//! The charts of the whole galaxy, and the ship's course across it.

use model::{
    chart::{Chart, Details, Found, Galaxy, Tracked},
    id::Id,
    navigation::CourseCommand,
    panel::{Card, Duty},
    space::Locale,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Navigation", duties: &[Duty::Navigation], needs_seat: true };

live::declare! {
    owner "navigation" of flight::Flight;
    request Stars -> Galaxy;
    request MapOf -> Chart;
    request Search -> Vec<Found>;
    request About -> Option<Details>;
    request OwnShip -> Vec<Tracked>;
}

send!(send_course, "card/navigation", CourseCommand);

#[derive(Serialize, Deserialize)]
pub struct Stars;

/// Without a locale, the ship's own.
#[derive(Serialize, Deserialize)]
pub struct MapOf(pub Option<[Locale; 1]>);

#[derive(Serialize, Deserialize)]
pub struct Search(pub Option<String>);

#[derive(Serialize, Deserialize)]
pub struct About(pub Option<Id>);

#[derive(Serialize, Deserialize)]
pub struct OwnShip;

#[cfg(feature = "ssr")]
mod server {
    use flight::{Aboard, Flight};
    use live::hub::Resolve;
    use model::event::Publish;

    use super::*;

    impl Resolve<Flight> for Stars {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Galaxy, String> {
            Ok(aboard.viewpoint(flight)?.galaxy())
        }
    }

    impl Resolve<Flight> for MapOf {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Chart, String> {
            let view = aboard.viewpoint(flight)?;
            self.0.map_or_else(|| Ok(view.chart()), |[locale]| view.chart_of(locale))
        }
    }

    impl Resolve<Flight> for Search {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Vec<Found>, String> {
            Ok(aboard.viewpoint(flight)?.search(self.0.as_deref().unwrap_or_default()))
        }
    }

    impl Resolve<Flight> for About {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Option<Details>, String> {
            let view = aboard.viewpoint(flight)?;
            Ok(self.0.and_then(|id| view.details(id)))
        }
    }

    impl Resolve<Flight> for OwnShip {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Vec<Tracked>, String> {
            Ok(aboard.viewpoint(flight)?.track(aboard.ship).into_iter().collect())
        }
    }
}
