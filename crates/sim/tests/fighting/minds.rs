//! What computer-run ships make of their orders.

use glam::DVec3;
use model::event::EventKind;
use serde_json::json;
use sim::{
    Start, World,
    combat::{Shields, Weapons},
    docking::Docking,
    mind::{Action, Mind},
    objects::{Pose, Ship},
};

use crate::Arena;

impl Arena {
    fn action(&self, name: &str) -> Action {
        self.get::<Mind>(name).action
    }

    fn target(&self, name: &str) -> &str {
        self.get::<Weapons>(name).target.map_or("", |id| self.world.objects().name(id))
    }

    fn patrol(&mut self, name: &str) -> &mut Self {
        self.order(name, json!({"kind": "patrol"}))
    }
}

#[test]
fn a_guard_engages_an_enemy_spares_a_neutral_and_goes_back_to_its_post() {
    let mut arena = Arena::new(1);
    arena.spawn("Guard", "alliance frigate", [0.0; 3]).patrol("Guard").spawn(
        "Neutral",
        "traders tanker",
        [4.0, 0.0, 0.0],
    );
    arena.spawn("Distant", "raiders tanker", [0.0, 0.0, -180.0]).spawn("Enemy", "raiders courier", [0.0, 0.0, 90.0]);
    arena.run_until(60, |arena| arena.find("Enemy").is_none()).run(60.0);
    assert!(arena.is_unhurt("Neutral") && arena.is_unhurt("Distant") && arena.position("Guard").length() < 3.0);
    assert_eq!(arena.action("Guard"), Action::Patrol);
}

#[test]
fn a_ship_without_orders_holds_its_place_and_only_fires_back() {
    let mut arena = Arena::new(1);
    arena.spawn("Idle", "alliance frigate", [0.0; 3]).spawn("Enemy", "raiders marauder", [0.0, 0.0, 4.0]).run(20.0);
    assert!(arena.is_unhurt("Enemy"));
    arena.attack("Enemy", "Idle").run_until(20, |arena| !arena.is_unhurt("Enemy")).run(10.0);
    assert_eq!(arena.position("Idle"), DVec3::ZERO);
}

#[test]
fn an_attacker_crosses_a_system_and_goes_round_a_planet_to_reach_its_target() {
    let mut arena = Arena::new(1);
    arena.send(json!({"command": "body.spawn", "name": "World", "position": [0, 0, 1e8], "radius": 6000}));
    arena.spawn("Hunter", "raiders marauder", [0.0; 3]).spawn("Prey", "traders courier", [0.0, 0.0, 1e8 + 6010.0]);
    arena.refuses(
        json!({"command": "ship.order", "ship": "Prey", "order": {"kind": "attack", "target": "Hunter"}}),
        "no weapons",
    );
    arena.refuses(
        json!({"command": "ship.order", "ship": "Hunter", "order": {"kind": "attack", "target": "World"}}),
        "not a ship",
    );
    arena.attack("Hunter", "Prey").run_until(120, |arena| arena.find("Prey").is_none()).run(5.0);
    assert!(arena.action("Hunter") == Action::Patrol && !arena.saw(EventKind::Collided, ""));
}

#[test]
fn targets_are_scored_and_a_slightly_better_one_does_not_win_a_ship_over() {
    let mut arena = Arena::new(1);
    arena.truce().spawn("Base", "alliance starbase", [0.0; 3]);
    arena.spawn("Near", "raiders tanker", [7.0, 0.0, 0.0]).spawn("Far", "raiders tanker", [-8.0, 0.0, 0.0]).run(1.0);
    assert_eq!(arena.target("Base"), "Near");
    arena.send(json!({"command": "object.move", "object": "Far", "position": [-6, 0, 0]})).run(1.0);
    assert_eq!(arena.target("Base"), "Near");
    arena.send(json!({"command": "ship.damage", "ship": "Far", "amount": 0.5})).run(1.0);
    let reasoning = arena.world.reasoning(arena.find("Base").unwrap()).unwrap();
    assert_eq!((&*reasoning.action, reasoning.scores.len()), ("Engaging Far", 2));
    assert!(reasoning.scores[0].chosen && reasoning.scores[0].parts[3] > reasoning.scores[1].parts[3]);
}

#[test]
fn a_wing_focuses_its_fire() {
    let mut arena = Arena::new(1);
    arena.truce().spawn("Left", "raiders tanker", [1.0, 0.0, -20.0]).spawn(
        "Right",
        "raiders tanker",
        [-1.0, 0.0, -20.0],
    );
    arena.spawn("Leader", "alliance frigate", [0.0; 3]).attack("Leader", "Left").run(0.5);
    assert_eq!(
        arena.spawn("Wingman", "alliance frigate", [-2.0, 0.0, 0.0]).patrol("Wingman").run(0.5).target("Wingman"),
        "Left"
    );
    assert_eq!(
        arena.spawn("Loner", "alliance frigate", [-20.0, 0.0, -20.0]).patrol("Loner").run(0.5).target("Loner"),
        "Right"
    );
}

#[test]
fn each_style_fights_in_its_own_way() {
    // The nearest and furthest range, and the share of the time that the target is abeam.
    let watch = |class: &str| {
        let mut arena = Arena::new(1);
        arena
            .spawn("Ship", &format!("alliance {class}"), [0.0, 0.0, 16.0])
            .spawn("Mark", "raiders tanker", [0.0; 3])
            .attack("Ship", "Mark");
        let look = |arena: &mut Arena| {
            arena
                .send(json!({"command": "ship.repair", "ship": "Mark"}))
                .send(json!({"command": "ship.repair", "ship": "Ship"}));
            (arena.run(0.5).distance("Ship", "Mark"), arena.get::<Pose>("Ship").bearing_of(DVec3::ZERO).abs())
        };
        let looks: Vec<_> = (0..200).map(|_| look(&mut arena)).skip(80).collect();
        assert!(!arena.saw(EventKind::Collided, ""), "{class}");
        let (ranges, abeam) =
            (looks.iter().map(|look| look.0), looks.iter().filter(|look| (45.0..135.0).contains(&look.1)));
        (ranges.clone().fold(f64::MAX, f64::min), ranges.fold(0.0, f64::max), abeam.count() as f64 / 120.0)
    };
    let [passes, broadside, standoff] = ["fighter", "dreadnought", "reaver"].map(watch);
    assert!(passes.0 < 2.0 && passes.1 > passes.0 + 1.5, "{passes:?}");
    assert!(broadside.2 > 0.9 && broadside.1 < 10.0, "{broadside:?}");
    assert!(standoff.0 > 6.0 && standoff.1 < 14.0, "{standoff:?}");
}

#[test]
fn a_ship_spreads_the_hits_over_its_shields() {
    let mut arena = Arena::crewed();
    arena
        .spawn("Enemy", "raiders frigate", [0.0, 0.0, 8.0])
        .attack("Enemy", "Crew")
        .send(json!({"command": "battle.tune", "hull_floor": 1}));
    for command in ["helm.face", "weapons.lock"] {
        arena.send(json!({"command": command, "target": "Enemy"}));
    }
    arena
        .send(json!({"command": "beams.auto", "on": true}))
        .run_until(90, |arena| arena.get::<Ship>("Enemy").hull < 0.9);
    assert!(arena.get::<Shields>("Enemy").charge.iter().sum::<f32>() < 2.4);
}

#[test]
fn nobody_fires_through_a_friend() {
    let mut arena = Arena::new(1);
    arena.spawn("Base", "alliance starbase", [0.0; 3]).spawn("Friend", "alliance cruiser", [0.0, 0.0, 4.0]);
    assert!(arena.spawn("Enemy", "raiders tanker", [0.0, 0.0, 8.0]).run(30.0).is_unhurt("Enemy"));
    assert!(
        !arena
            .send(json!({"command": "object.move", "object": "Friend", "position": [3, 0, 4]}))
            .run(1.0)
            .is_unhurt("Enemy")
    );
}

#[test]
fn a_beaten_ship_retreats_is_repaired_and_returns_to_its_post() {
    let mut arena = Arena::new(1);
    arena
        .truce()
        .spawn("Port", "alliance starbase", [5e4, 0.0, 0.0])
        .spawn("Ship", "alliance frigate", [0.0; 3])
        .patrol("Ship");
    arena
        .spawn("Enemy", "raiders cruiser", [0.0, 0.0, 12.0])
        .send(json!({"command": "ship.damage", "ship": "Ship", "amount": 0.85}));
    arena.run_until(90, |arena| arena.saw(EventKind::Docked, "Ship"));
    assert!(arena.saw(EventKind::Retreating, "Ship") && arena.action("Ship") == Action::Retreat);
    arena.run_until(150, |arena| arena.action("Ship") == Action::Engage);
    assert_eq!(arena.get::<Ship>("Ship").hull, 1.0);
}

#[test]
fn one_that_cannot_run_surrenders_and_is_spared_unless_the_dial_is_at_its_top() {
    for aggression in [0.5, 1.0] {
        let mut arena = Arena::new(1);
        arena.send(json!({"command": "battle.tune", "aggression": aggression}));
        arena
            .spawn("Loser", "raiders marauder", [0.0; 3])
            .patrol("Loser")
            .spawn("Winner", "alliance cruiser", [0.0, 0.0, 14.0])
            .attack("Winner", "Loser");
        arena.send(json!({"command": "ship.damage", "ship": "Loser", "amount": 0.85}));
        arena.send(json!({"command": "ship.damage", "ship": "Loser", "amount": 1, "system": "warp"})).run(45.0);
        assert_eq!([arena.saw(EventKind::Surrendered, "Loser"), arena.find("Loser").is_some()], [aggression < 1.0; 2]);
    }
}

#[test]
fn a_lone_patrol_that_is_outgunned_makes_for_a_friend() {
    let mut arena = Arena::new(1);
    arena.truce().spawn("Scout", "alliance corvette", [0.0; 3]).patrol("Scout").spawn(
        "Help",
        "alliance cruiser",
        [0.0, 0.0, -60.0],
    );
    assert_eq!(arena.spawn("Enemy", "raiders dreadnought", [0.0, 0.0, 15.0]).run(1.0).action("Scout"), Action::Regroup);
    arena.run_until(40, |arena| arena.distance("Scout", "Help") < 16.0);
}

#[test]
fn escorts_keep_a_formation_and_a_defender_leaves_it_for_an_attacker() {
    let mut arena = Arena::new(1);
    let escorts = ["A", "B", "C"];
    arena
        .spawn("Ward", "alliance tanker", [0.0; 3])
        .send(json!({"command": "helm.throttle", "ship": "Ward", "level": 1}));
    (1..)
        .zip(escorts)
        .for_each(|(place, name)| _ = arena.spawn(name, "alliance corvette", [f64::from(place) * 3.0, 0.0, 9.0]));
    arena
        .send(json!({"command": "group.order", "ships": escorts, "order": {"kind": "escort", "target": "Ward"}}))
        .run(40.0);
    let [one, other, third] = escorts.map(|name| arena.position(name) - arena.position("Ward"));
    assert!(
        one.abs_diff_eq(other.with_x(-other.x), 0.1) && one.z > 0.5 && third.z > one.z + 0.4,
        "{one} {other} {third}"
    );

    let ambush = (arena.position("Ward") + DVec3::X * 26.0).to_array();
    arena.spawn("Pirate", "remnant drone", ambush).attack("Pirate", "Ward");
    arena.run_until(60, |arena| arena.find("Pirate").is_none() || arena.saw(EventKind::Retreating, "Pirate")).run(60.0);
    assert!(escorts.iter().all(|name| arena.distance(name, "Ward") < 4.0) && !arena.saw(EventKind::Collided, ""));

    arena
        .spawn("Shop", "alliance tanker", [900.0, 0.0, 0.0])
        .order("A", json!({"kind": "defend", "target": "Shop"}))
        .run(40.0);
    assert!(arena.distance("A", "Shop") < 6.0);
    arena.spawn("Thief", "raiders courier", [925.0, 0.0, 0.0]).run_until(60, |arena| arena.find("Thief").is_none());
}

#[test]
fn a_ship_that_is_told_to_flee_gets_clear() {
    let mut arena = Arena::new(1);
    arena
        .spawn("Ship", "alliance frigate", [0.0; 3])
        .spawn("Enemy", "raiders marauder", [0.0, 0.0, -9.0])
        .patrol("Enemy");
    assert!(arena.order("Ship", json!({"kind": "flee"})).run(50.0).distance("Ship", "Enemy") > 1500.0);
    assert!(arena.position("Ship").z > 0.0);
}

#[test]
fn a_group_order_spreads_ships_out_and_names_those_that_refuse() {
    let mut arena = Arena::new(1);
    arena.spawn("A", "alliance frigate", [0.0; 3]).spawn("B", "alliance frigate", [2.0, 0.0, 0.0]).spawn(
        "Base",
        "alliance starbase",
        [9.0, 0.0, 0.0],
    );
    let order = |ships: &[&str]| json!({"command": "group.order", "ships": ships, "order": {"kind": "go_to", "position": [0, 0, -300]}});
    arena
        .refuses(order(&["Base"]), "no engines")
        .refuses(order(&["A", "Nobody"]), "Nobody")
        .refuses(order(&[]), "1 to 1000");
    let outcome = arena.world.apply(&serde_json::from_value(order(&["A", "B", "Base"])).unwrap()).unwrap();
    assert!(outcome.notice.unwrap().starts_with("1 of 3 refused. Base"));
    assert!((0.8..1.2).contains(&arena.run(40.0).distance("A", "B")) && arena.position("B").z < -298.0);
}

#[test]
fn every_system_gets_its_ships_and_traders_keep_to_their_routes() {
    let content = plugins::built_in().unwrap();
    let start = Start { mission: "sandbox".into(), seed: 1, ship: None, class: None };
    let mut arena = Arena { world: World::start(content.clone(), &start).unwrap(), events: Vec::new() };
    for (id, _) in content.systems.iter().filter(|(_, system)| !system.ships.is_empty()) {
        arena.send(
            json!({"command": "body.spawn", "name": "Pebble", "system": id, "position": [0, 1e10, 0], "radius": 1}),
        );
    }
    arena.run(420.0);
    for ship in content.systems.values().flat_map(|system| &system.ships) {
        assert!(arena.find(&ship.name).is_some() && arena.is_unhurt(&ship.name), "{}", ship.name);
    }
    let calls = |name: &str| {
        arena.events.iter().filter(|it| it.event == EventKind::Undocked && it.text.starts_with(name)).count()
    };
    assert!(calls("Fair Price") >= 3 && calls("Morning Post") >= 2, "{:#?}", arena.events);
    assert!(!arena.saw(EventKind::Collided, "") && !arena.saw(EventKind::OrderAbandoned, ""));
}

#[test]
fn a_trader_runs_when_it_is_fired_on() {
    let mut arena = Arena::new(1);
    arena.spawn("Here", "traders market", [0.0, 0.0, 30.0]).spawn("There", "traders market", [9e4, 0.0, 0.0]);
    arena
        .spawn("Trader", "traders freighter", [0.0; 3])
        .spawn("Pirate", "raiders skiff", [0.0, 0.0, -2.5])
        .attack("Pirate", "Trader");
    arena
        .order("Trader", json!({"kind": "trade", "stops": ["Here", "There"]}))
        .run_until(120, |arena| arena.saw(EventKind::Docked, "Trader"));
    assert!(
        arena.saw(EventKind::Retreating, "Trader")
            && Some(arena.get::<Docking>("Trader").station) == arena.find("There")
    );
}
