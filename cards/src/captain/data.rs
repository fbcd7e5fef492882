//! The ship at a glance, its alert level and its viewscreen. The rest of the card is other cards' data that needs no seat.

use model::{
    bridge::{Alert, Angle, CaptainCommand},
    intel::Nearby,
    panel::{Card, Duty},
    room::SeatView,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Captain", duties: &[Duty::Command], needs_seat: true };

live::declare! {
    owner "captain" of flight::Flight;
    request Glance -> Overview;
}

send!(send_captain, "card/captain", CaptainCommand);

#[derive(Serialize, Deserialize)]
pub struct Glance;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub alert: Alert,
    pub camera: Angle,
    /// In percent.
    pub battery: u8,
    pub fuel: u8,
    /// What each department is doing, after its name.
    pub reports: Vec<(String, String)>,
    pub nearby: Vec<Nearby>,
    pub seats: Vec<SeatView>,
}

#[cfg(feature = "ssr")]
mod server {
    use flight::{Aboard, Flight};
    use live::hub::Resolve;
    use model::{comms::Phase, event::Publish, units};
    use sim::{bridge::Bridge, combat::Weapons, helm::Motion, sensors::Intel};

    use super::*;

    const MOST_NEARBY: usize = 4;

    impl Resolve<Flight> for Glance {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            [Publish::Ship(aboard.ship), Publish::Room].contains(publish)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<Overview, String> {
            let (world, view, plant) = (flight.world(), aboard.viewpoint(flight)?, aboard.plant(flight)?);
            let (&Bridge { alert, camera, .. }, weapons) = (aboard.get(flight)?, aboard.get::<Weapons>(flight)?);
            let docked = world
                .berth(aboard.ship)
                .filter(|berth| berth.clamped)
                .map(|berth| format!("Docked at {}", berth.station));
            let by_hand = match aboard.get::<Motion>(flight)?.velocity.length() {
                _ if aboard.get::<sim::helm::Warp>(flight)?.speed > 0.0 => "At warp".into(),
                ..0.001 => "At rest".into(),
                speed => format!("Under way at {}", units::speed(speed)),
            };
            let lock = world
                .lock_of(aboard.ship, weapons)
                .map_or("No target".into(), |target| format!("Locked on {}", view.name(target)));
            let scan = aboard.get::<Intel>(flight)?.scan.filter(|&(target, _)| view.knows(target));
            let engineering = match plant.systems.iter().find(|it| it.heat > 100) {
                Some(hot) => format!("{} overheating", hot.system.name()),
                None if plant.systems.iter().any(|it| it.supplied < it.asked) => "Power shortfall".into(),
                None if plant.battery_seconds.is_some() => "Running on the battery".into(),
                None => "Power is steady".into(),
            };
            let busy =
                world.damage_report(aboard.ship).into_iter().flat_map(|it| it.teams).find(|it| it.post.is_some());
            let hazard = world
                .hazards(aboard.ship)
                .first()
                .map(|(_, peril, _)| format!("{} aboard, and no team on it", peril.name()));
            let damage = busy.map(|team| team.doing).or(hazard).unwrap_or("Standing by".into());
            let (radio, name) = (&world.comms(aboard.ship)?.radio, |talk| world.speaker_of(aboard.ship, talk));
            let radio = match (radio.callers().next(), radio.channel().filter(|it| it.phase != Phase::Over)) {
                (Some(call), _) => format!("{} is hailing us", name(call)),
                (_, Some(talk)) => format!("Talking to {}", name(talk)),
                _ => "Listening".into(),
            };
            let reports = [
                ("Helm", world.voyage(aboard.ship).autopilot.map(|it| it.doing).or(docked).unwrap_or(by_hand)),
                ("Weapons", format!("{lock} · torpedoes: {}", weapons.torpedoes())),
                ("Sensors", scan.map_or("Watching".into(), |(target, _)| format!("Scanning {}", view.name(target)))),
                ("Engineering", engineering),
                ("Damage control", damage),
                ("Communications", radio),
            ];
            Ok(Overview {
                alert,
                camera,
                battery: plant.battery,
                fuel: plant.fuel,
                reports: reports.map(|(department, report)| (department.into(), report)).into(),
                nearby: view.nearby(MOST_NEARBY),
                seats: flight
                    .bridges()
                    .into_iter()
                    .filter(|it| it.ship == aboard.ship)
                    .flat_map(|it| it.stations)
                    .collect(),
            })
        }
    }
}
