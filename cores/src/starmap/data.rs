//! Everything in the crew's system, whatever their sensors know.

use model::{
    chart::{Chart, Contacts},
    id::Id,
    panel::Core,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Starmap" };

live::declare! {
    owner "starmap" of ::flight::Flight;
    request Map -> Chart;
    request Traffic -> Contacts;
    request Courses -> Vec<(Id, Id)>;
    stream Movement;
}

#[derive(Serialize, Deserialize)]
pub struct Map;

#[derive(Serialize, Deserialize)]
pub struct Traffic;

/// Each crewed ship that has set a course, and for what.
#[derive(Serialize, Deserialize)]
pub struct Courses;

#[derive(Serialize, Deserialize)]
pub struct Movement;

#[cfg(feature = "ssr")]
mod server {
    use ::flight::{Director, Flight};
    use live::{
        hub::{Resolve, Select},
        stream::Selection,
    };
    use model::event::Publish;
    use sim::{Viewpoint, helm::Helm};

    use super::*;

    fn overview(flight: &Flight) -> Viewpoint<'_> {
        flight.world().overview(flight.world().home_system())
    }

    impl Resolve<Flight> for Map {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Chart, String> {
            Ok(overview(flight).chart())
        }
    }

    impl Resolve<Flight> for Traffic {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Contacts, String> {
            Ok(overview(flight).contacts())
        }
    }

    impl Resolve<Flight> for Courses {
        type Viewer = Director;

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Vec<(Id, Id)>, String> {
            let objects = flight.world().objects();
            Ok(objects
                .crewed()
                .iter()
                .filter_map(|&ship| Some((ship, objects.get::<Helm>(ship)?.levers.lock?)))
                .collect())
        }
    }

    impl Select<Flight> for Movement {
        type Viewer = Director;

        fn select(&self, flight: &Flight, _: &Director, selection: &mut Selection) -> Result<(), String> {
            overview(flight).sight(|sighting| selection.push(::flight::record(&sighting)));
            Ok(())
        }
    }
}
