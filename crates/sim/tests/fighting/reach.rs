//! The transporter and the tractor beam.

use model::{event::EventKind, reach::TransporterState};
use serde_json::{Value, json};
use sim::{helm::Warp, objects::Ship};

use crate::{Arena, decks::hazard};

fn fetch(load: &str) -> Value {
    json!({"command": "transporter.fetch", "load": load})
}

fn grab(target: &str) -> Value {
    json!({"command": "tractor.lock", "target": target})
}

impl Arena {
    fn pads(&self) -> TransporterState {
        self.world.transporter(self.crew()).unwrap()
    }

    fn lock_on(&mut self, target: &str) -> &mut Self {
        let [x, y] = self.send(json!({"command": "transporter.lock", "target": target})).pads().signal;
        self.send(json!({"command": "transporter.aim", "x": x, "y": y})).run(2.5)
    }

    fn shields(&mut self, on: bool) -> &mut Self {
        self.send(json!({"command": "shields.raise", "on": on}))
    }

    fn held(&self) -> bool {
        self.world.tractor(self.crew()).unwrap().target.is_some()
    }
}

#[test]
fn a_transport_needs_range_a_lock_and_both_shields_down_and_says_which_it_lacks() {
    let mut arena = Arena::crewed();
    arena.truce().spawn("Foe", "raiders marauder", [0.0, 0.0, 12.0]).refuses(fetch("passengers"), "lock on");
    arena.lock_on("Foe").refuses(fetch("passengers"), "out of range");
    arena
        .send(json!({"command": "object.move", "object": "Foe", "position": [0, 0, 5]}))
        .refuses(fetch("passengers"), "our shields");
    arena
        .shields(false)
        .refuses(fetch("passengers"), "their shields")
        .send(json!({"command": "shields.raise", "ship": "Foe", "on": false}));
    arena.refuses(fetch("passengers"), "not complete").run(2.5).refuses(fetch("passengers"), "may take");
    arena.send(json!({"command": "ship.surrender", "ship": "Foe"})).send(fetch("passengers")).shields(true).run(3.0);
    assert_eq!([arena.count("Crew", "passengers"), arena.count("Foe", "passengers")], [0, 26]);
    arena.shields(false).send(fetch("passengers")).run(3.0).send(fetch("passengers")).run(3.0);
    assert_eq!([arena.count("Crew", "passengers"), arena.count("Foe", "passengers")], [26, 0]);
    arena.refuses(json!({"command": "transporter.send", "load": "rations"}), "ask Cargo");
    arena.send(hazard("Transport room", "fire")).refuses(fetch("rations"), "Damage Control");
    assert!(arena.run(120.0).distance("Crew", "Foe") < 5.1);
}

#[test]
fn a_lock_builds_by_itself_only_slowly_and_a_friend_takes_passengers_but_gives_nothing_away() {
    let mut arena = Arena::crewed();
    arena
        .spawn("Port", "alliance starbase", [0.0, 0.0, 6.0])
        .shields(false)
        .send(json!({"command": "transporter.lock", "target": "Port"}));
    assert!(arena.run(6.0).pads().lock < 60 && arena.run(6.5).pads().lock == 100);
    arena
        .send(json!({"command": "cargo.add", "load": "passengers", "count": 3}))
        .send(json!({"command": "ship.welcome", "ship": "Port"}));
    arena
        .refuses(fetch("fuel-cell"), "may take")
        .send(json!({"command": "transporter.send", "load": "passengers"}))
        .run(3.0);
    assert_eq!(arena.pads().there.iter().map(|lot| (&*lot.load, lot.count)).collect::<Vec<_>>(), [("passengers", 3)]);
    arena.run(120.0).refuses(fetch("passengers"), "their shields");
}

#[test]
fn a_wreck_is_recovered_with_its_survivors_and_salvage() {
    let mut arena = Arena::crewed();
    arena.spawn("Foe", "raiders marauder", [0.0, 0.0, 4.0]).refuses(grab("Foe"), "slides off");
    let scrap = arena.send(json!({"command": "ship.damage", "ship": "Foe", "amount": 1})).count("Crew", "scrap");
    arena.send(grab("Marauder wreck")).send(json!({"command": "tractor.mode", "mode": "recover"}));
    arena.run_until(20, |arena| arena.saw(EventKind::Recovered, "Crew recovered Marauder wreck"));
    assert!(
        arena.count("Crew", "passengers") == 5
            && arena.count("Crew", "scrap") > scrap
            && arena.find("Marauder wreck").is_none()
    );
}

#[test]
fn a_firm_grip_stops_a_ship_from_running_until_the_strain_snaps_it() {
    let mut arena = Arena::crewed();
    arena
        .truce()
        .spawn("Runner", "raiders corvette", [0.0, 0.0, 3.0])
        .send(json!({"command": "shields.raise", "ship": "Runner", "on": false}));
    arena.send(grab("Runner")).order("Runner", json!({"kind": "go_to", "position": [0, 0, 1e6]})).run(30.0);
    assert!(
        arena.held()
            && (arena.distance("Crew", "Runner") - 3.0).abs() < 0.1
            && arena.get::<Warp>("Runner").speed == 0.0
    );
    arena.refuses(json!({"command": "tractor.mode", "mode": "recover"}), "surrendered");
    arena
        .send(json!({"command": "tractor.pull", "level": 1}))
        .run_until(15, |arena| !arena.held())
        .refuses(grab("Runner"), "rest");
    assert!(arena.run(20.0).distance("Crew", "Runner") > 1000.0);
}

#[test]
fn a_tow_follows_at_warp_given_grip_enough() {
    for (pull, arrives) in [(0.7, true), (0.3, false)] {
        let mut arena = Arena::crewed();
        arena
            .spawn("Hulk", "alliance freighter", [0.0, 0.0, -2.0])
            .send(grab("Hulk"))
            .send(json!({"command": "tractor.mode", "mode": "tow"}));
        arena
            .send(json!({"command": "tractor.pull", "level": pull}))
            .order("Crew", json!({"kind": "go_to", "position": [3e7, 0, 1e8]}));
        arena.run_until(60, |arena| arena.saw(EventKind::Arrived, "Crew"));
        assert_eq!(
            (arena.held(), arena.distance("Crew", "Hulk") < 2.0, arena.get::<Ship>("Hulk").hull),
            (arrives, arrives, 1.0)
        );
    }
}
