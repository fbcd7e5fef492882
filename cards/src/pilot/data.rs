//! The helm's controls, and the places that it can steer for. The scope draws the viewscreen's data.

use model::{
    chart::Stance,
    helm::{HelmCommand, Levers},
    id::Id,
    navigation::{Berth, Hazard},
    panel::{Card, Duty},
    value::Name,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Pilot", duties: &[Duty::Helm], needs_seat: true };

live::declare! {
    owner "pilot" of flight::Flight;
    request Controls -> Console;
    request Courses -> Vec<Course>;
    request Lookahead -> Option<Hazard>;
}

send!(send_helm, "card/pilot", HelmCommand);

#[derive(Serialize, Deserialize)]
pub struct Controls;

#[derive(Serialize, Deserialize)]
pub struct Lookahead;

/// The nearest ships and stations, and then the bodies and fields of the system.
#[derive(Serialize, Deserialize)]
pub struct Courses;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Console {
    pub ship: Id,
    pub berth: Option<Berth>,
    pub levers: Levers,
    pub impulse_km_s: f64,
    /// Why the ship last stopped by itself.
    pub report: Option<Box<str>>,
    /// Why it does not answer the helm as it should.
    pub trouble: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub id: Id,
    pub name: Name,
    /// None for a body.
    pub stance: Option<Stance>,
    pub moon: bool,
    /// As it is shown, so that a change too small to show is not sent.
    pub distance: String,
}

#[cfg(feature = "ssr")]
mod server {
    use flight::{Aboard, Flight};
    use live::hub::Resolve;
    use model::{chart::ChartedBody, combat::Subsystem, event::Publish, units};
    use sim::{
        helm::{Helm, Warp},
        objects::{Pose, Ship},
    };

    use super::*;

    const MOST_SHIPS: usize = 8;
    const MOST_BODIES: usize = 40;

    impl Resolve<Flight> for Controls {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Console, String> {
            let class = &flight.world().content().classes[aboard.get::<Ship>(flight)?.class];
            Ok(Console {
                ship: aboard.ship,
                berth: flight.world().berth(aboard.ship),
                levers: aboard.get::<Helm>(flight)?.levers,
                impulse_km_s: class.drives.as_ref().ok_or("your ship has no engines")?.impulse_km_s.get(),
                report: aboard.get::<Warp>(flight)?.report.clone(),
                trouble: trouble(aboard.get(flight)?, flight.world().tick(), aboard.get::<Helm>(flight)?.levers),
            })
        }
    }

    fn trouble(ship: &Ship, tick: units::Tick, levers: Levers) -> Option<String> {
        let wants_warp = levers.warp.get() > 0;
        let fault = |system: Subsystem| match [ship.power(system), ship.damage.health(system)]
            .map(|share| (share * 100.0).round() as u8)
        {
            [power @ ..100, _] => Some(format!("{} has {power}% power: ask Engineering", system.name())),
            [_, health @ ..75] => Some(format!("{} is damaged: {}% whole", system.name(), health / 5 * 5)),
            _ => None,
        };
        let harried = (wants_warp && ship.is_under_fire(tick)).then(|| "Warp charges slowly under fire".into());
        harried.or_else(|| {
            wants_warp
                .then_some(Subsystem::Warp)
                .into_iter()
                .chain([Subsystem::Impulse, Subsystem::Steering])
                .find_map(fault)
        })
    }

    impl Resolve<Flight> for Lookahead {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Option<Hazard>, String> {
            Ok(flight.world().hazard(aboard.ship))
        }
    }

    impl Resolve<Flight> for Courses {
        type Viewer = Aboard;

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Vec<Course>, String> {
            let (view, here) = (aboard.viewpoint(flight)?, aboard.get::<Pose>(flight)?.position);
            let mut ships = Vec::new();
            view.sight(|sighting| {
                let radius = flight.world().content().classes[sighting.class].radius_km();
                if sighting.identity.id != aboard.ship && sighting.ship.is_some() {
                    ships.push((sighting.pose.position.distance(here) - radius, sighting.identity.id, sighting));
                }
            });
            let chart = view.chart();
            let is_moon = |body: &ChartedBody| body.orbits.and_then(|planet| chart.get(planet)?.orbits).is_some();
            let bodies =
                chart.bodies.iter().map(|body| (body.id, body.position, body.radius, (&body.name, is_moon(body))));
            let fields = chart.fields.iter().map(|it| (it.id, it.position, it.field.radius, (&it.name, false)));
            let distance = |position: glam::DVec3, radius| (position.distance(here) - radius) * chart.axes.unit_km();
            let bodies =
                bodies.chain(fields).map(|(id, position, radius, rest)| (distance(position, radius), id, rest));

            let ships = nearest(ships, MOST_SHIPS).map(|(distance, id, sighting)| Course {
                id,
                name: view.name(id),
                stance: Some(view.stance_of(&sighting)),
                moon: false,
                distance,
            });
            let bodies = nearest(bodies.collect(), MOST_BODIES).map(|(distance, id, (name, moon))| Course {
                id,
                name: name.clone(),
                stance: None,
                moon,
                distance,
            });
            Ok(ships.chain(bodies).collect())
        }
    }

    /// In order of id, so that rows do not change places under a finger.
    fn nearest<T>(mut all: Vec<(f64, Id, T)>, count: usize) -> impl Iterator<Item = (String, Id, T)> {
        all.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        all.truncate(count);
        all.sort_unstable_by_key(|&(_, id, _)| id);
        all.into_iter().map(|(km, id, thing)| (units::distance(km.max(0.0)), id, thing))
    }
}
