//! Beams, torpedoes, shields and what they do.

use model::{combat::Subsystem, event::EventKind};
use serde_json::{Value, json};
use sim::{
    combat::{Shields, Weapons},
    helm::{Motion, Warp},
    objects::Ship,
};

use crate::Arena;

fn fire() -> Value {
    json!({"command": "beams.fire"})
}

/// The crew has locked on to a raider that will not fire back.
fn range(class: &str, at: [f64; 3]) -> Arena {
    let mut arena = Arena::crewed();
    arena
        .truce()
        .spawn("Mark", &format!("raiders {class}"), at)
        .send(json!({"command": "weapons.lock", "target": "Mark"}));
    arena
}

fn load(arena: &mut Arena, warhead: &str) {
    arena.send(json!({"command": "tube.load", "tube": 0, "warhead": warhead})).run(12.5);
}

#[test]
fn a_beam_needs_a_lock_range_arc_charge_and_a_clear_line() {
    Arena::crewed().refuses(fire(), "lock on").refuses(json!({"command": "weapons.lock", "target": "Crew"}), "its own");
    let mut arena = range("cruiser", [0.0, 0.0, 8.5]);
    arena.refuses(fire(), "out of range").refuses(json!({"command": "beams.fire", "bank": 7}), "no such");
    // Focus buys range with arc: the forward banks no longer overlap ahead.
    arena.send(json!({"command": "beams.focus", "level": 1})).refuses(fire(), "outside the arc");
    arena.send(json!({"command": "object.move", "object": "Mark", "position": [6, 0, 6]}));
    arena.spawn("Friend", "alliance frigate", [3.0, 0.0, 3.0]).refuses(fire(), "Friend is in the line of fire");
    arena.send(json!({"command": "object.remove", "object": "Friend"})).send(fire()).refuses(fire(), "charging");
    assert_eq!(arena.get::<Weapons>("Crew").banks, [0.0, 1.0, 1.0]);
    arena.run(4.25).send(fire());
}

#[test]
fn the_facing_that_is_hit_takes_it_and_then_the_hull_does() {
    for (position, facing) in [([0.0, 0.0, 3.0], 0), ([-3.0, 0.0, 0.0], 1), ([0.0, 0.0, -3.0], 2), ([3.0, 0.0, 0.0], 3)]
    {
        let mut arena = range("frigate", position);
        arena.send(fire());
        let hit = arena.get::<Shields>("Mark").charge.map(|charge| charge < 1.0);
        assert_eq!((hit, arena.get::<Ship>("Mark").hull), ([0, 1, 2, 3].map(|side| side == facing), 1.0));
    }
    let mut arena = range("marauder", [0.0, 0.0, 3.0]);
    arena.send(json!({"command": "beams.auto", "on": true})).run_until(60, |arena| arena.find("Mark").is_none());
    let sample = json!(arena.world.sample());
    let kinds: Vec<_> =
        sample["objects"].as_array().unwrap().iter().map(|it| (it["kind"].as_str(), it["name"].as_str())).collect();
    assert_eq!(kinds, [(Some("ship"), Some("Crew")), (Some("wreck"), Some("Marauder wreck"))]);
    assert!(arena.saw(EventKind::Destroyed, "Mark") && arena.run(1.0).get::<Weapons>("Crew").target.is_none());
    assert!(arena.run(615.0).find("Marauder wreck").is_none());
}

#[test]
fn the_right_frequency_beats_none_which_beats_the_wrong_one() {
    let drained = |offset: Option<u8>| {
        let mut arena = range("cruiser", [0.0, 0.0, 3.0]);
        let theirs = arena.world.shield_frequency(arena.find("Mark").unwrap());
        arena.send(
            json!({"command": "beams.tune", "frequency": offset.map_or(0, |offset| (theirs - 1 + offset) % 6 + 1)}),
        );
        1.0 - arena.send(fire()).get::<Shields>("Mark").charge[0]
    };
    assert!(drained(Some(0)) > 1.7 * drained(None) && drained(None) > 1.3 * drained(Some(1)));
}

#[test]
fn a_reinforced_shield_fills_at_the_cost_of_the_others() {
    let mut arena = Arena::crewed();
    arena
        .spawn("Mark", "raiders cruiser", [0.0, 0.0, 3.0])
        .send(json!({"command": "weapons.lock", "ship": "Mark", "target": "Crew"}));
    arena
        .send(json!({"command": "beams.fire", "ship": "Mark"}))
        .send(json!({"command": "shields.reinforce", "facing": "Fore"}));
    let before = arena.get::<Shields>("Crew").charge[0];
    let [fore, starboard, ..] = arena.run(3.0).get::<Shields>("Crew").charge;
    assert!(fore > before + 0.1 && starboard < 0.99, "{fore} {starboard}");
}

#[test]
fn aiming_at_a_system_cripples_it_and_spares_the_hull() {
    let mut arena = range("frigate", [0.0, 0.0, 3.0]);
    arena.send(json!({"command": "shields.raise", "ship": "Mark", "on": false}));
    arena.send(json!({"command": "weapons.aim", "system": "warp"})).send(json!({"command": "beams.auto", "on": true}));
    arena.run_until(20, |arena| arena.saw(EventKind::Crippled, "Mark lost its warp"));
    let ship = arena.get::<Ship>("Mark");
    assert!(ship.hull > 0.85 && ship.damage.health(Subsystem::Beams) == 1.0);
    arena.refuses(json!({"command": "helm.warp", "ship": "Mark", "factor": 1}), "offline");
}

#[test]
fn damage_slows_a_system_until_it_mends() {
    let mut arena = Arena::crewed();
    arena.send(json!({"command": "ship.damage", "ship": "Crew", "amount": 1, "system": "impulse"}));
    arena.send(json!({"command": "ship.damage", "ship": "Crew", "amount": 0.8}));
    arena.send(json!({"command": "helm.throttle", "level": 1})).run(8.0);
    assert!(arena.get::<Motion>("Crew").velocity.length() < 0.35);
    assert!(arena.run(200.0).get::<Motion>("Crew").velocity.length() > 0.99);
    assert_eq!(arena.get::<Ship>("Crew").hull, Ship::PATCHED);
}

#[test]
fn torpedoes_are_loaded_guided_and_finite_and_a_dock_restocks_them() {
    let (mut arena, launch) = (range("tanker", [3.0, 1.0, 7.0]), json!({"command": "tube.launch", "tube": 0}));
    arena
        .refuses(launch.clone(), "empty")
        .refuses(json!({"command": "tube.load", "tube": 0, "warhead": "nova"}), "carries no Nova");
    arena.send(json!({"command": "tube.load", "tube": 0, "warhead": "seeker"})).refuses(launch.clone(), "loading");
    arena.send(json!({"command": "cargo.remove", "load": "breacher-torpedo", "count": 99}));
    for _ in 0..2 {
        load(&mut arena, "Breacher");
        arena.send(json!({"command": "helm.throttle", "ship": "Mark", "level": 0.3})).send(launch.clone());
        assert_eq!(json!(arena.world.sample())["objects"][2]["kind"], "torpedo");
        arena.run_until(10, |arena| arena.world.battle().torpedoes.is_empty());
        assert!(arena.get::<Ship>("Mark").is_under_fire(arena.world.tick()));
        arena.send(json!({"command": "helm.stop", "ship": "Mark"}));
    }
    arena.refuses(json!({"command": "tube.load", "tube": 0, "warhead": "breacher"}), "ask Cargo, or dock");
    let stock = |arena: &Arena| arena.get::<Weapons>("Crew").magazine.iter().map(|(_, count)| count).sum::<u8>();
    assert_eq!(stock(&arena), 8);
    arena
        .spawn("Port", "alliance starbase", [0.0, 0.0, -30.0])
        .order("Crew", json!({"kind": "dock", "target": "Port"}));
    arena.run_until(90, |arena| stock(arena) == 10);
    assert_eq!(stock(arena.run(10.0)), 10);
}

#[test]
fn each_warhead_has_its_use() {
    let harm = |warhead: &str, raised: bool| {
        let mut arena = range("tanker", [0.0, 0.0, 6.0]);
        arena.send(json!({"command": "shields.raise", "ship": "Mark", "on": raised}));
        load(&mut arena, warhead);
        arena
            .send(json!({"command": "tube.launch", "tube": 0}))
            .run_until(9, |arena| arena.world.battle().torpedoes.is_empty());
        (1.0 - arena.get::<Shields>("Mark").charge[0], 1.0 - arena.get::<Ship>("Mark").hull)
    };
    assert!(harm("ion", true).0 > harm("seeker", true).0 && harm("ion", false).1 < harm("seeker", false).1 / 4.0);
    assert!(harm("breacher", false).1 > 1.5 * harm("seeker", false).1);

    let mut arena = Arena::new(1);
    arena.spawn("Gun", "alliance destroyer", [0.0; 3]).spawn("Mark", "raiders tanker", [9.0, 0.0, 0.0]);
    arena.spawn("Near", "raiders tanker", [9.0, 0.0, 1.0]).spawn("Far", "raiders tanker", [9.0, 0.0, 3.0]);
    arena.send(json!({"command": "weapons.lock", "ship": "Gun", "target": "Mark"}));
    arena.send(json!({"command": "tube.load", "ship": "Gun", "tube": 1, "warhead": "nova"})).run(10.5);
    arena.send(json!({"command": "tube.launch", "ship": "Gun", "tube": 1})).run(6.0);
    assert_eq!(["Mark", "Near", "Far"].map(|name| arena.is_unhurt(name)), [false, false, true]);
}

/// How many of 30 seekers hit a ship of this class that is under way and has these orders.
fn hits_on(class: &str, prepare: impl Fn(&mut Arena)) -> usize {
    let hits = |&seed: &u64| {
        let mut arena = Arena::new(seed);
        arena.truce().spawn("Gun", "alliance frigate", [0.0, 0.0, 11.0]).spawn(
            "Mark",
            &format!("raiders {class}"),
            [0.0; 3],
        );
        arena.send(json!({"command": "weapons.lock", "ship": "Gun", "target": "Mark"}));
        arena.send(json!({"command": "tube.load", "ship": "Gun", "tube": 0, "warhead": "seeker"})).run(12.5);
        arena.send(json!({"command": "tube.launch", "ship": "Gun", "tube": 0}));
        prepare(&mut arena);
        !arena.run_until(15, |arena| arena.world.battle().torpedoes.is_empty()).is_unhurt("Mark")
    };
    (0..30).filter(hits).count()
}

#[test]
fn a_torpedo_can_be_shot_down_or_dodged() {
    let blind = |arena: &mut Arena| {
        _ = arena.send(json!({"command": "ship.damage", "ship": "Mark", "amount": 1, "system": "beams"}))
    };
    assert_eq!(hits_on("fighter", blind), 30);
    assert!((3..22).contains(&hits_on("freighter", |_| {})));
    let dodging = hits_on("fighter", |arena| {
        blind(arena);
        arena.attack("Mark", "Gun");
    });
    assert!(dodging < 15, "{dodging}");
}

#[test]
fn a_crew_shoots_down_a_torpedo_only_when_it_is_near() {
    let (mut arena, intercept) = (Arena::crewed(), json!({"command": "beams.intercept"}));
    arena
        .refuses(intercept.clone(), "no torpedo")
        .spawn("Boat", "raiders reaver", [0.0, 0.0, 11.0])
        .attack("Boat", "Crew");
    arena.run_until(30, |arena| !arena.world.battle().torpedoes.is_empty()).refuses(intercept.clone(), "too far");
    arena.run_until(8, |arena| arena.attempt(intercept.clone()).is_ok());
    assert!(arena.get::<Weapons>("Crew").banks.contains(&0.0));
}

#[test]
fn ramming_hurts_both_ships_and_the_smaller_more() {
    let mut arena = range("cruiser", [0.0, 0.0, 5.0]);
    arena
        .send(json!({"command": "helm.throttle", "level": 1}))
        .run_until(10, |arena| arena.saw(EventKind::Collided, "Crew"));
    let [ours, theirs] = ["Crew", "Mark"].map(|name| arena.get::<Ship>(name));
    assert!(ours.hull < theirs.hull && theirs.hull < 1.0);
    assert!(Subsystem::ALL.into_iter().any(|system| ours.damage.health(system) < 1.0));
}

#[test]
fn warp_is_slow_to_charge_under_fire() {
    let mut arena = Arena::crewed();
    arena
        .spawn("Bully", "raiders marauder", [0.0, 0.0, -4.0])
        .attack("Bully", "Crew")
        .run_until(20, |arena| !arena.is_unhurt("Crew"));
    assert_eq!(arena.send(json!({"command": "helm.warp", "factor": 2})).run(6.0).get::<Warp>("Crew").speed, 0.0);
    arena.run_until(15, |arena| arena.get::<Warp>("Crew").speed > 0.0);
}

#[test]
fn the_floor_keeps_a_crew_alive_and_without_it_they_are_told_why_they_died() {
    let mut arena = Arena::crewed();
    arena.run(100.0).send(json!({"command": "battle.tune", "hull_floor": 0.3}));
    arena.spawn("Nemesis", "raiders dreadnought", [0.0, 0.0, 12.0]).attack("Nemesis", "Crew");
    arena.run_until(90, |arena| arena.get::<Ship>("Crew").hull == 0.3).run(30.0);
    arena.send(json!({"command": "battle.tune", "hull_floor": 0})).run_until(60, |arena| arena.find("Crew").is_none());
    let loss = &arena.world.battle().losses[0];
    assert!(loss.account[0].starts_with("A beam from Contact") && (80.0..100.0).contains(&loss.retry_from), "{loss:?}");
}
