//! Power and heat, and what they do to the other stations.

use model::{combat::Subsystem, engineering::PlantState};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sim::{
    combat::{Shields, Weapons},
    engineering::Power,
    helm::Motion,
    objects::Ship,
};

use crate::Arena;

fn set(system: &str, percent: u8) -> Value {
    json!({"command": "power.set", "system": system, "percent": percent})
}

impl Arena {
    fn plant(&self) -> PlantState {
        self.world.plant(self.find("Crew").unwrap()).unwrap()
    }
}

#[test]
fn every_system_works_better_with_more_power_and_worse_with_less() {
    type Measure = fn(&mut Arena) -> f64;
    let measures: [(&str, Measure); 7] = [
        ("impulse", |arena| {
            arena.send(json!({"command": "helm.throttle", "level": 1})).run(8.0).get::<Motion>("Crew").velocity.length()
        }),
        ("steering", |arena| {
            arena.send(json!({"command": "helm.steer", "yaw": 1})).run(2.0).get::<Motion>("Crew").spin.length().into()
        }),
        ("warp", |arena| {
            arena
                .send(json!({"command": "helm.warp", "factor": 1}))
                .run(0.5)
                .get::<sim::helm::Warp>("Crew")
                .charge
                .into()
        }),
        ("beams", |arena| arena.send(json!({"command": "beams.fire"})).run(2.0).get::<Weapons>("Crew").banks[0].into()),
        ("tubes", |arena| {
            arena
                .send(json!({"command": "tube.load", "tube": 0, "warhead": "ion"}))
                .run(4.0)
                .get::<Weapons>("Crew")
                .tubes[0]
                .unwrap()
                .1
                .into()
        }),
        ("shields", |arena| {
            arena.send(json!({"command": "weapons.lock", "ship": "Mark", "target": "Crew"}));
            arena
                .send(json!({"command": "beams.fire", "ship": "Mark"}))
                .get::<Shields>("Crew")
                .charge
                .iter()
                .sum::<f32>()
                .into()
        }),
        ("sensors", |arena| arena.world.viewpoint(arena.find("Crew").unwrap()).unwrap().range()),
    ];
    for (system, measure) in measures {
        let [low, usual, high] = [50, 100, 150].map(|percent| {
            let mut arena = Arena::crewed();
            arena
                .truce()
                .spawn("Mark", "raiders frigate", [3.0, 0.0, 3.5])
                .send(json!({"command": "weapons.lock", "target": "Mark"}));
            measure(arena.send(set(system, percent)))
        });
        assert!(low < usual && usual < high, "{system}: {low} {usual} {high}");
    }
}

#[test]
fn a_system_without_power_says_so_and_a_ship_without_engines_still_stops() {
    let mut arena = Arena::crewed();
    arena
        .truce()
        .spawn("Mark", "raiders frigate", [3.0, 0.0, 3.0])
        .send(json!({"command": "weapons.lock", "target": "Mark"}));
    arena.send(json!({"command": "helm.throttle", "level": 1})).run(4.0);
    ["impulse", "warp", "beams", "sensors"].into_iter().for_each(|system| _ = arena.send(set(system, 0)));
    for command in [
        json!({"command": "helm.warp", "factor": 1}),
        json!({"command": "beams.fire"}),
        json!({"command": "sensors.scan", "target": "Mark"}),
    ] {
        arena.refuses(command, "ask Engineering");
    }
    assert!(arena.run(4.0).get::<Motion>("Crew").velocity.length() < 0.06);
    arena
        .refuses(json!({"command": "power.set", "ship": "Mark", "system": "warp", "percent": 0}), "only a crewed ship");
}

#[test]
fn a_shortfall_drains_the_battery_and_then_browns_out_by_priority() {
    let mut arena = Arena::crewed();
    Subsystem::ALL.into_iter().for_each(|system| _ = arena.send(set(system.name(), 140)));
    let plant = arena.run(5.0).plant();
    assert!(
        plant.battery < 90 && plant.battery_mw == 30 && plant.systems.iter().all(|it| it.supplied == 140),
        "{plant:?}"
    );
    let starved = |arena: &Arena| {
        arena.plant().systems.iter().filter(|it| it.supplied < it.asked).map(|it| it.system).collect::<Vec<_>>()
    };
    assert_eq!(starved(arena.run(30.0)), [Subsystem::Warp, Subsystem::Tubes]);
    assert_eq!(
        starved(arena.send(json!({"command": "power.favour", "system": "warp"}))),
        [Subsystem::Beams, Subsystem::Tubes]
    );
    assert_eq!(arena.send(json!({"command": "power.preset", "preset": "Balanced"})).run(100.0).plant().battery, 100);
}

#[test]
fn energy_is_conserved_whatever_the_engineer_does() {
    for seed in 0..20 {
        let (mut arena, random) = (Arena::crewed(), &mut ChaCha8Rng::seed_from_u64(seed));
        let class = arena.world.content().classes[arena.get::<Ship>("Crew").class].clone();
        let stored = |arena: &Arena| arena.get::<Power>("Crew").fuel_mj + arena.get::<Power>("Crew").battery_mj;
        let (at_first, mut spent) = (stored(&arena), 0.0);
        for _ in 0..600 {
            let system = Subsystem::ALL.choose(random).unwrap();
            match random.random_range(0..12) {
                0..4 => _ = arena.send(set(system.name(), random.random_range(0..=200))),
                4 => _ = arena.send(json!({"command": "power.favour", "system": system})),
                5 => _ = arena.send(json!({"command": "power.reactor", "reactor": random.random_range(0..2), "on": random.random_bool(0.7)})),
                _ => {}
            }
            let supplied = arena.run(0.25).get::<Power>("Crew").supplied;
            spent += Subsystem::ALL
                .map(|system| f64::from(supplied[system as usize] * class.plant.draw(system)) * 0.25)
                .iter()
                .sum::<f64>();
        }
        assert!((at_first - stored(&arena) - spent).abs() < 0.01, "seed {seed}");
    }
}

#[test]
fn an_empty_tank_leaves_enough_to_reach_a_dock_which_fills_it() {
    let mut arena = Arena::crewed();
    let mut save = json!(arena.send(json!({"command": "cargo.remove", "load": "fuel-cell", "count": 99})).world.save());
    (save["objects"][0]["power"]["fuel_mj"], save["objects"][0]["power"]["battery_mj"]) = (json!(50), json!(0));
    arena.world = sim::World::load(arena.world.content().clone(), serde_json::from_value(save).unwrap()).unwrap();
    assert!(arena.run(3.0).plant().fuel == 0 && arena.plant().systems.iter().any(|it| it.supplied == 0));
    arena.spawn("Port", "alliance starbase", [0.0, 0.0, 1e8]);
    arena.order("Crew", json!({"kind": "dock", "target": "Port"})).run_until(150, |arena| arena.plant().fuel == 100);
}

#[test]
fn stopping_a_reactor_hides_the_ship() {
    let mut arena = Arena::crewed();
    arena.spawn("Watcher", "raiders frigate", [0.0, 0.0, 200.0]);
    let is_seen = |arena: &Arena| {
        arena.world.viewpoint(arena.find("Watcher").unwrap()).unwrap().knows(arena.find("Crew").unwrap())
    };
    assert!(is_seen(&arena) && !is_seen(arena.send(json!({"command": "power.reactor", "reactor": 0, "on": false}))));
}

#[test]
fn left_alone_no_playable_ship_harms_itself_in_a_long_fight() {
    for class in ["fighter", "corvette", "frigate", "cruiser", "freighter"] {
        let mut arena = Arena::new(1);
        arena.send(json!({"command": "ship.spawn", "name": "Crew", "class": class, "faction": "alliance", "position": [0, 0, 0], "player": true}));
        arena.truce().spawn("Mark", "raiders dreadnought", [0.0, 0.0, 8.0]).attack("Crew", "Mark");
        for _ in 0..100 {
            let plant = arena.send(json!({"command": "ship.repair", "ship": "Mark"})).run(3.0).plant();
            assert!(
                plant.battery == 100 && plant.systems.iter().all(|it| it.heat < 90 && it.health == 100),
                "{class}: {plant:?}"
            );
        }
    }
}

#[test]
fn heat_follows_work_and_harms_unless_coolant_is_routed_to_it() {
    let route = |system: &str, flow: u8| json!({"command": "coolant.route", "system": system, "flow": flow});
    let impulse = |throttle: f32, flow: u8| {
        let mut arena = Arena::crewed();
        arena.send(set("warp", 0)).send(set("impulse", 150)).send(route("impulse", flow));
        arena.send(json!({"command": "helm.throttle", "level": throttle})).run(70.0).plant().systems[0]
    };
    let [idle, starved, cooled] = [impulse(0.0, 0), impulse(1.0, 0), impulse(1.0, 4)];
    assert!(
        idle.heat < 50 && starved.heat > 100 && starved.health < 80 && cooled.heat < 70 && cooled.health == 100,
        "{starved:?} {cooled:?}"
    );

    let mut arena = Arena::crewed();
    arena.send(route("beams", 5)).send(route("shields", 4)).refuses(route("warp", 2), "no more to give");
    assert_eq!((arena.plant().radiator_flow, arena.plant().manual_seconds), (0, Some(90)));
    assert_eq!((arena.run(91.0).plant().radiator_flow, arena.plant().manual_seconds), (7, None));
}

#[test]
fn every_system_can_be_burnt_out_and_mended_three_times_over() {
    for system in Subsystem::ALL {
        let (mut arena, health) = (Arena::crewed(), |arena: &Arena| arena.get::<Ship>("Crew").damage.health(system));
        for _ in 0..3 {
            arena.send(json!({"command": "power.preset", "preset": "silent"})).send(set(system.name(), 200));
            arena.run_until(90, |arena| health(arena) < Subsystem::OFFLINE_BELOW);
            arena.send(set(system.name(), 100)).run_until(150, |arena| health(arena) == 1.0);
        }
    }
}

#[test]
fn an_alert_raises_the_shields_and_objectives_are_set_marked_and_removed() {
    let mut arena = Arena::crewed();
    arena
        .send(json!({"command": "shields.raise", "on": false}))
        .send(json!({"command": "bridge.alert", "level": "Red"}));
    assert!(arena.get::<Shields>("Crew").raised);
    arena.send(json!({"command": "objective.set", "title": "Find the relief ship"}));
    arena.send(json!({"command": "objective.set", "title": " find the RELIEF ship", "state": "done"}));
    assert_eq!(json!(arena.world.objectives()), json!([{"title": "Find the relief ship", "state": "done"}]));
    let remove = json!({"command": "objective.remove", "title": "Find the relief ship"});
    arena.send(remove.clone()).refuses(remove, "no objective");
}
