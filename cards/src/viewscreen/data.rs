//! What can be seen from the ship. The viewscreen needs no seat, so any card may use this data too.

use glam::DVec3;
use live::{Record, stream::find};
use model::{
    bridge::Angle,
    chart::{Chart, Contacts},
    comms::TalkState,
    content::{Class, DeckPlan, Key},
    id::Id,
    intel::Condition,
    interior::Peril,
    navigation::Voyage,
    panel::Card,
    shape::Shape,
    space::Spot,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Viewscreen", duties: &[], needs_seat: false };

live::declare! {
    owner "viewscreen" of flight::Flight;
    request Map -> Chart;
    request Traffic -> Contacts;
    request Models -> ShipModels;
    request Outlook -> Bearing;
    request Passage -> Voyage;
    request News -> Situation;
    request Silhouette -> String;
    request Caller -> Option<TalkState>;
    request Plan -> DeckPlan;
    request Hazards -> Vec<(u16, Peril, u8)>;
    stream Movement;
    stream Figures;
}

#[derive(Serialize, Deserialize)]
pub struct Map;

#[derive(Serialize, Deserialize)]
pub struct Traffic;

#[derive(Serialize, Deserialize)]
pub struct Models;

#[derive(Serialize, Deserialize)]
pub struct Outlook;

#[derive(Serialize, Deserialize)]
pub struct Passage;

#[derive(Serialize, Deserialize)]
pub struct News;

/// The talk on the radio, with its last two lines.
#[derive(Serialize, Deserialize)]
pub struct Caller;

resolve!(Caller, |world, ship| {
    let is_recent = |talk: &sim::comms::Talk| {
        talk.phase != model::comms::Phase::Over || world.tick() < talk.since + LAST_WORD_TICKS
    };
    let mut talk =
        world.channel(ship).filter(|_| world.comms(ship).is_ok_and(|it| it.radio.channel().is_some_and(is_recent)));
    talk.iter_mut().for_each(|talk| drop(talk.lines.drain(..talk.lines.len().saturating_sub(2))));
    Ok(talk)
});

/// How long a talk that is over stays on the screen.
#[cfg(feature = "ssr")]
const LAST_WORD_TICKS: u64 = 7 * model::units::TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
pub struct Plan;

resolve!(Plan, |world, ship| world.deck_plan(ship).cloned());

/// Each with its room, and its severity in percent.
#[derive(Serialize, Deserialize)]
pub struct Hazards;

resolve!(Hazards, |world, ship| Ok(world.hazards(ship)));

/// Everybody and everything that walks the decks.
#[derive(Serialize, Deserialize)]
pub struct Figures;

/// A class from above, as an SVG path.
#[derive(Serialize, Deserialize)]
pub struct Silhouette(pub Option<Key<Class>>);

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub class: Key<Class>,
    pub condition: Condition,
    /// Oldest first.
    pub bulletins: Vec<String>,
    /// How many times the captain has chosen a camera, and the last choice.
    pub showing: (u32, Angle),
}

/// Every known ship and station, with its engines' glow as the free number, the fighting, and the ship's own [`Gauges`].
#[derive(Serialize, Deserialize)]
pub struct Movement;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ShipModels {
    pub shapes: Vec<Shape>,
    /// For each class, its place in `shapes`.
    pub of_class: Vec<usize>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Bearing {
    pub ship: Id,
    pub target: Option<Quarry>,
    /// What the weapons are locked on to, and then the bearing, half width and range of each beam.
    pub foe: Option<Id>,
    pub arcs: Vec<[f32; 3]>,
    pub paused: bool,
}

/// What the pilot has locked on to, or the autopilot is making for.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Quarry {
    pub id: Id,
    pub name: String,
    pub kind: Kind,
    /// None for a ship, whose place is in the stream.
    pub spot: Option<Spot>,
    pub radius: f64,
    /// The ship is as close as a trip there would bring it.
    pub reached: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Ship,
    Station,
    Place,
}

/// The ship's fast-changing readings. They travel as two records whose ids no object can have.
#[derive(Clone, Copy, Default)]
pub struct Gauges {
    /// In km/s, not counting warp.
    pub velocity: DVec3,
    /// True speed, even between stars.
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
    use sim::{
        helm::{Motion, Warp},
        objects::{Pose, Ship},
    };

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
            let (world, view) = (flight.world(), aboard.viewpoint(flight)?);
            let quarry = |id| {
                let (site, own) = (world.site(id).filter(|_| view.knows(id))?, world.site(aboard.ship)?);
                let is_station = world.objects().get::<Ship>(id).is_some();
                Some(Quarry {
                    id,
                    name: view.name(id).to_string(),
                    kind: if site.mobile {
                        Kind::Ship
                    } else if is_station {
                        Kind::Station
                    } else {
                        Kind::Place
                    },
                    spot: (!site.mobile).then_some(site.spot),
                    // A ship's size would give its class away.
                    radius: if site.mobile { 0.0 } else { site.radius },
                    reached: site.spot.position.distance(site.spot.axes.locate(own.spot)) < site.standoff * 1.1,
                })
            };
            let foe = world.lock_of(aboard.ship, aboard.get(flight)?);
            let banks = foe.and_then(|_| world.armament(aboard.ship)).into_iter().flat_map(|armament| armament.banks);
            Ok(Bearing {
                ship: aboard.ship,
                target: world.target_of(aboard.ship).and_then(quarry),
                foe,
                arcs: banks.map(|(arc, _)| [arc.bearing, arc.half_width, arc.range]).collect(),
                paused: flight.is_paused(),
            })
        }
    }

    impl Resolve<Flight> for News {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Situation, String> {
            let (world, class) = (flight.world(), aboard.get::<Ship>(flight)?.class);
            let bridge = aboard.get::<sim::bridge::Bridge>(flight)?;
            Ok(Situation {
                showing: (bridge.showings, bridge.camera),
                class,
                condition: world.condition(aboard.ship).unwrap_or_default(),
                bulletins: world.bulletins(aboard.ship),
            })
        }
    }

    impl Resolve<Flight> for Silhouette {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, _: &Aboard) -> Result<String, String> {
            let content = flight.world().content();
            Ok(self
                .0
                .filter(|&class| content.classes.holds(class))
                .map(|class| content.outline(&content.classes[class]))
                .unwrap_or_default())
        }
    }

    impl Resolve<Flight> for Passage {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Voyage, String> {
            Ok(flight.world().voyage(aboard.ship))
        }
    }

    impl Select<Flight> for Figures {
        type Viewer = Aboard;

        fn select(&self, flight: &Flight, aboard: &Aboard, selection: &mut Selection) -> Result<(), String> {
            flight::select_figures(flight.world(), aboard.ship, selection);
            Ok(())
        }
    }

    impl Select<Flight> for Movement {
        type Viewer = Aboard;

        fn select(&self, flight: &Flight, aboard: &Aboard, selection: &mut Selection) -> Result<(), String> {
            let (motion, warp) = (aboard.get::<Motion>(flight)?, aboard.get::<Warp>(flight)?);
            let unit_km = flight.world().content().axes(aboard.get::<Pose>(flight)?.system).unit_km();
            let gauges = Gauges {
                velocity: motion.velocity,
                warp_km_s: (warp.speed * unit_km) as f32,
                warp_charge: warp.charge,
            };
            gauges.records().into_iter().for_each(|record| selection.push(record));
            flight::select_ships(aboard.viewpoint(flight)?, Some(aboard.ship), selection);
            Ok(())
        }
    }
}
