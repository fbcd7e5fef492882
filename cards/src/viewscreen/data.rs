//! What can be seen from the ship. The viewscreen needs no seat, so any card may use this data too.

use glam::DVec3;
use live::{Record, stream::find};
use model::{
    chart::{Chart, Contacts},
    id::Id,
    panel::Card,
    shape::Shape,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Viewscreen", duties: &[], needs_seat: false };

live::declare! {
    owner "viewscreen" of flight::Flight;
    request Map -> Chart;
    request Traffic -> Contacts;
    request Models -> ShipModels;
    request Outlook -> Bearing;
    stream Movement;
}

#[derive(Serialize, Deserialize)]
pub struct Map;

#[derive(Serialize, Deserialize)]
pub struct Traffic;

#[derive(Serialize, Deserialize)]
pub struct Models;

#[derive(Serialize, Deserialize)]
pub struct Outlook;

/// Every known ship and station, with its engines' glow as the free number, and the ship's own [`Gauges`].
#[derive(Serialize, Deserialize)]
pub struct Movement;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ShipModels {
    pub shapes: Vec<Shape>,
    /// For each class, its place in `shapes`.
    pub of_class: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bearing {
    pub ship: Id,
    /// What the pilot has locked on to.
    pub target: Option<Id>,
    pub paused: bool,
}

/// The ship's fast-changing readings. They travel as two records whose ids no object can have.
#[derive(Clone, Copy, Default)]
pub struct Gauges {
    /// In km/s, not counting warp.
    pub velocity: DVec3,
    pub warp_km_s: f32,
    /// From 0 to 1.
    pub warp_charge: f32,
}

impl Gauges {
    const IDS: [u32; 2] = [0, u32::MAX];

    pub fn records(self) -> [Record; 2] {
        [
            Record { id: Self::IDS[0], position: self.velocity, f: self.warp_km_s, ..Record::default() },
            Record { id: Self::IDS[1], f: self.warp_charge, ..Record::default() },
        ]
    }

    pub fn read(records: &[Record]) -> Self {
        let [speeds, charge] = Self::IDS.map(|id| find(records, id).copied().unwrap_or_default());
        Self { velocity: speeds.position, warp_km_s: speeds.f, warp_charge: charge.f }
    }

    pub fn at_warp(self) -> bool {
        self.warp_km_s > 0.0
    }

    pub fn speed_km_s(self) -> f64 {
        self.velocity.length() + f64::from(self.warp_km_s)
    }
}

#[cfg(feature = "ssr")]
mod server {
    use flight::{Aboard, Flight};
    use live::{
        hub::{Resolve, Select},
        stream::Selection,
    };
    use model::event::Publish;
    use sim::helm::{Helm, Motion, Warp};

    use super::*;

    impl Resolve<Flight> for Map {
        type Viewer = Aboard;

        fn filter(&self, _: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Chart, String> {
            Ok(aboard.viewpoint(flight)?.chart())
        }
    }

    impl Resolve<Flight> for Traffic {
        type Viewer = Aboard;

        fn filter(&self, _: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Contacts, String> {
            Ok(aboard.viewpoint(flight)?.contacts())
        }
    }

    impl Resolve<Flight> for Models {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, _: &Aboard) -> Result<ShipModels, String> {
            let content = flight.world().content();
            let of_class =
                content.classes.values().map(|class| Ok(content.shapes.find("shape", &class.shape)?.index()));
            Ok(ShipModels {
                shapes: content.shapes.values().cloned().collect(),
                of_class: of_class.collect::<Result<_, String>>()?,
            })
        }
    }

    impl Resolve<Flight> for Outlook {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            [Publish::Ship(aboard.ship), Publish::Room].contains(publish)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Bearing, String> {
            Ok(Bearing {
                ship: aboard.ship,
                target: aboard.get::<Helm>(flight)?.levers.lock,
                paused: flight.is_paused(),
            })
        }
    }

    impl Select<Flight> for Movement {
        type Viewer = Aboard;

        fn select(&self, flight: &Flight, aboard: &Aboard, selection: &mut Selection) -> Result<(), String> {
            let (motion, warp) = (aboard.get::<Motion>(flight)?, aboard.get::<Warp>(flight)?);
            let gauges = Gauges { velocity: motion.velocity, warp_km_s: warp.speed as f32, warp_charge: warp.charge };
            gauges.records().into_iter().for_each(|record| selection.push(record));
            aboard.viewpoint(flight)?.sight(|sighting| match flight::record(&sighting) {
                own if own.id == aboard.ship.0 => selection.push_exact(own),
                other => selection.push(other),
            });
            Ok(())
        }
    }
}
