//! What subscribers are sent, and what a link that fails does to them.

use cards::{
    pilot::data::{Console, Controls},
    viewscreen::data::{Figures, Gauges, Movement, Outlook},
};
use flight::{Peer, testing::Rig};
use live::{Request, Stream, protocol::SubscriptionId};
use model::{
    helm::{HelmCommand, Sticks},
    id::Id,
    room::Boarding,
    value::Axis,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use sim::{helm::Helm, testing::random_command};

use crate::{rig, rounds, second_crew, take_the_helm};

/// Subscribes to every request and stream that there is, allowed or not.
fn subscribe_to_all(rig: &mut Rig, tab: usize) -> Vec<(&'static str, SubscriptionId)> {
    app::panels().registry.names().map(|name| (name, rig.subscribe(tab, name, &()))).collect()
}

fn assert_sees_only_its_own_ship(rig: &Rig, tab: usize, subscriptions: &[(&str, SubscriptionId)]) {
    let (tab, flight) = (&rig.tabs[tab], rig.flight());
    let Peer::Client(client) = tab.peer else { return };
    let (ship, objects) = (flight.watched_ship(client), flight.world().objects());
    let knows = |id| ship.and_then(|ship| flight.world().viewpoint(ship)).is_some_and(|view| view.knows(id));
    let is_gauge = |id| {
        id >= model::combat::FlashKind::TORPEDO_RECORDS.start
            || Gauges::default().records().iter().any(|gauge| gauge.id == id)
    };
    let mut for_director = live::hub::Registry::default();
    cores::register(&mut for_director);
    for (name, id) in subscriptions {
        let (answer, records) = (tab.answers.get(id).and_then(|answer| answer.as_ref().ok()), tab.records.get(id));
        if for_director.names().any(|own| own == *name) {
            assert!(answer.is_none() && records.is_none(), "crew were sent {name}");
        }
        let aboard = ship.and_then(|ship| flight.world().interior(ship).ok());
        let is_known = |id| match *name {
            Figures::NAME => aboard.is_some_and(|(_, interior)| interior.figures().any(|figure| figure.0 == id)),
            _ => is_gauge(id) || knows(Id(id)),
        };
        assert!(records.into_iter().flatten().all(|record| is_known(record.id)), "{name}");
        let Some(answer) = answer else { continue };
        let listed = [answer, &answer["list"], &answer["bodies"], &answer["targets"]]
            .into_iter()
            .filter_map(|list| list.as_array())
            .flatten();
        assert!(listed.filter_map(|row| row["id"].as_u64()).all(|id| knows(Id(id as u32))), "{name}");
        match *name {
            Outlook::NAME => assert_eq!(answer["ship"], json!(ship)),
            Controls::NAME => {
                let console: Console = serde_json::from_value(answer.clone()).unwrap();
                assert_eq!(console.levers, objects.get::<Helm>(flight.seat(client).unwrap().0).unwrap().levers);
            }
            _ => {}
        }
    }
}

#[test]
fn every_subscriber_holds_what_a_fresh_request_returns_and_only_its_own_ships_data() {
    for seed in rounds(4, 60) {
        let (mut rig, random) = (rig(), &mut ChaCha8Rng::seed_from_u64(seed));
        rig.direct(second_crew()).unwrap();
        let tabs = [
            take_the_helm(&mut rig),
            take_the_helm(&mut rig),
            rig.join(),
            rig.join(),
            rig.join(),
            rig.join(),
            rig.join_as_director(),
        ];
        for (&tab, card) in tabs[2..].iter().zip(["navigation", "targeting", "sensors"]) {
            rig.board(tab, Boarding::Open { card: card.into() }).unwrap();
        }
        let order = json!({"kind": "attack", "target": "Endeavour"});
        rig.direct(json!({"command": "ship.spawn", "name": "Foe", "class": "reaver", "faction": "raiders", "near": "Endeavour", "position": [0, 0, -12], "order": order})).unwrap();
        let subscriptions = tabs.map(|tab| subscribe_to_all(&mut rig, tab));
        for step in 0..25 {
            for _ in 0..random.random_range(1..8) {
                let command = random_command(rig.flight().world(), random).1;
                let _ = rig.act(|flight| flight.direct(command));
                match (tabs[random.random_range(0..tabs.len())], random.random_range(0..12)) {
                    (tab, 0) => rig.tabs[tab].stalled = true,
                    (tab, 1) => rig.connect(tab),
                    _ => rig.run(random.random_range(0.0..0.4)),
                }
            }
            // With the clock stopped, one sweep must be enough.
            rig.direct(json!({"command": "flight.pause"})).unwrap();
            rig.tabs.iter_mut().for_each(|tab| tab.stalled = false);
            rig.run(0.55);
            let held = tabs.map(|tab| (rig.tabs[tab].answers.clone(), rig.tabs[tab].records.clone()));
            for tab in tabs {
                assert_sees_only_its_own_ship(&rig, tab, &subscriptions[tab]);
                let twin = rig.twin(tab);
                subscribe_to_all(&mut rig, twin);
                rig.run(0.05);
                rig.disconnect(twin);
                let fresh = rig.tabs.pop().unwrap();
                assert_eq!(held[tab], (fresh.answers, fresh.records), "seed {seed}, step {step}, tab {tab}");
            }
            rig.direct(json!({"command": "flight.resume"})).unwrap();
        }
    }
}

fn hard_over() -> HelmCommand {
    HelmCommand::Steer(Sticks { yaw: Axis::clamped(1.0), ..Sticks::default() })
}

fn is_steering(rig: &Rig) -> bool {
    !rig.flight().world().releases().is_empty()
}

#[test]
fn a_held_control_lasts_while_it_is_repeated_and_releases_within_a_second() {
    let mut rig = rig();
    let pilot = take_the_helm(&mut rig);
    for _ in 0..15 {
        rig.hold(pilot, hard_over());
        rig.run(0.2);
        assert!(is_steering(&rig));
    }
    rig.run(0.7);
    assert!(!is_steering(&rig));
}

#[test]
fn input_from_a_stalled_screen_or_another_seat_is_not_acted_on() {
    let mut rig = rig();
    let (pilot, onlooker) = (take_the_helm(&mut rig), rig.join());
    rig.hold(onlooker, hard_over());
    assert!(!is_steering(&rig));

    rig.tabs[pilot].stalled = true;
    rig.run(5.0);
    rig.hold(pilot, hard_over());
    assert!(!is_steering(&rig));
    assert!(rig.running.check_link(rig.tabs[pilot].client()).is_err());

    rig.tabs[pilot].stalled = false;
    rig.run(0.3);
    rig.hold(pilot, hard_over());
    assert!(is_steering(&rig));
    rig.restart(true);
    assert!(!is_steering(&rig));
}

#[test]
fn a_stalled_client_costs_one_window_and_skips_to_the_present() {
    let mut rig = rig();
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    (0..100)
        .flat_map(|number| bench::circling_ship(number, random))
        .for_each(|command| _ = rig.direct(command).unwrap());
    let [stalled, healthy] = [(); 2].map(|()| rig.join());
    let streams = [stalled, healthy].map(|tab| rig.subscribe(tab, Movement::NAME, &()));
    rig.tabs[stalled].stalled = true;
    rig.run(30.0);
    assert!(rig.tabs[stalled].unread() < 24 * 1024);
    assert!(rig.tabs[healthy].records[&streams[1]].len() > 100);
    rig.tabs[stalled].stalled = false;
    rig.run(0.1);
    assert_eq!(rig.tabs[stalled].records[&streams[0]], rig.tabs[healthy].records[&streams[1]]);
}

#[test]
fn every_send_has_an_address_of_its_own() {
    let mut paths: Vec<_> = server_fn::axum::server_fn_paths().map(|(path, _)| path).collect();
    paths.sort_unstable();
    assert_eq!(
        paths,
        [
            "/send/card/captain",
            "/send/card/cargo-control",
            "/send/card/coolant",
            "/send/card/damage-control",
            "/send/card/documents",
            "/send/card/long-range",
            "/send/card/messaging",
            "/send/card/navigation",
            "/send/card/pilot",
            "/send/card/power",
            "/send/card/remote-access",
            "/send/card/sensors",
            "/send/card/short-range",
            "/send/card/targeting",
            "/send/card/tractor-beam",
            "/send/card/transporters",
            "/send/core/command",
            "/send/frame/board",
            "/send/frame/control"
        ]
    );
}
