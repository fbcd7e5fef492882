//! Everything in the galaxy, whatever the crew's sensors know.

use model::{
    chart::{Chart, Contacts, Details, Found, Galaxy, Tracked},
    id::Id,
    panel::Core,
    space::Locale,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Starmap" };

live::declare! {
    owner "starmap" of ::flight::Flight;
    request Stars -> Galaxy;
    request MapOf -> Chart;
    request Traffic -> Contacts;
    request Search -> Vec<Found>;
    request About -> Option<Details>;
    request Fleet -> Vec<Tracked>;
    stream Movement;
}

/// Without a locale, the first crew's system.
pub type Viewed = Option<[Locale; 1]>;

#[derive(Serialize, Deserialize)]
pub struct Stars;

#[derive(Serialize, Deserialize)]
pub struct MapOf(pub Viewed);

#[derive(Serialize, Deserialize)]
pub struct Traffic(pub Viewed);

#[derive(Serialize, Deserialize)]
pub struct Movement(pub Viewed);

#[derive(Serialize, Deserialize)]
pub struct Search(pub Option<String>);

#[derive(Serialize, Deserialize)]
pub struct About(pub Option<Id>);

/// The crewed ships, and one more.
#[derive(Serialize, Deserialize)]
pub struct Fleet(pub Option<Id>);

#[cfg(feature = "ssr")]
mod server {
    use ::flight::{Director, Flight};
    use live::{
        hub::{Resolve, Select},
        stream::Selection,
    };
    use model::event::Publish;
    use sim::Viewpoint;

    use super::*;

    fn overview(flight: &Flight, viewed: Viewed) -> Viewpoint<'_> {
        flight.world().overview(viewed.map_or_else(|| Some(flight.world().home_system()), |[locale]| locale))
    }

    impl Resolve<Flight> for Stars {
        type Viewer = Director;

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Galaxy, String> {
            Ok(overview(flight, None).galaxy())
        }
    }

    impl Resolve<Flight> for MapOf {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Chart, String> {
            let view = overview(flight, self.0);
            view.chart_of(view.locale())
        }
    }

    impl Resolve<Flight> for Traffic {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Contacts, String> {
            Ok(overview(flight, self.0).contacts())
        }
    }

    impl Resolve<Flight> for Search {
        type Viewer = Director;

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Vec<Found>, String> {
            Ok(overview(flight, None).search(self.0.as_deref().unwrap_or_default()))
        }
    }

    impl Resolve<Flight> for About {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Option<Details>, String> {
            Ok(self.0.and_then(|id| overview(flight, None).details(id)))
        }
    }

    impl Resolve<Flight> for Fleet {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Objects || self.0.is_some_and(|id| *publish == Publish::Ship(id))
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Vec<Tracked>, String> {
            let (crewed, view) = (flight.world().objects().crewed(), overview(flight, None));
            Ok(crewed
                .iter()
                .copied()
                .chain(self.0.filter(|id| !crewed.contains(id)))
                .filter_map(|id| view.track(id))
                .collect())
        }
    }

    impl Select<Flight> for Movement {
        type Viewer = Director;

        fn select(&self, flight: &Flight, _: &Director, selection: &mut Selection) -> Result<(), String> {
            ::flight::select_ships(overview(flight, self.0), None, selection);
            Ok(())
        }
    }
}
