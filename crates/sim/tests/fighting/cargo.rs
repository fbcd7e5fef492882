//! Goods and people: how they move, how they are used, and that nothing else makes or loses any.

use std::collections::BTreeMap;

use model::event::EventKind;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sim::{World, combat::Weapons, engineering::Power, interior::Interior};

use crate::{Arena, decks::hazard};

fn haul(good: &str, count: u32, from: &str, to: &str) -> Value {
    json!({"command": "cargo.move", "good": good, "count": count, "from": from, "to": to})
}

fn drain(arena: &mut Arena, part: &str, field: &str, value: Value) {
    let mut save = json!(arena.world.save());
    save["objects"][0][part][field] = value;
    arena.world = World::load(arena.world.content().clone(), serde_json::from_value(save).unwrap()).unwrap();
}

#[test]
fn a_haul_is_refused_with_its_reason_or_walked_to_its_room() {
    let mut arena = Arena::crewed();
    arena.refuses(haul("rations", 11, "Upper hold", "Aft hold"), "has 10 Rations to spare");
    arena
        .refuses(haul("rations", 9, "Upper hold", "Bridge"), "space for only 5")
        .refuses(haul("rations", 1, "Upper hold", "Mid passage"), "no space");
    arena.refuses(haul("rations", 1, "Brig", "Mess"), "no room \"Brig\"");
    arena
        .send(haul("Rations", 10, "upper HOLD", "Aft hold"))
        .refuses(haul("rations", 1, "Upper hold", "Mess"), "has 0");
    arena.run(2.0);
    assert_eq!(arena.world.manifest(arena.crew()).unwrap().hauls.len(), 2);
    arena.run_until(40, |arena| {
        arena.saw(EventKind::CargoDelivered, "Crew brought 8 Rations to Aft hold")
            && arena.saw(EventKind::CargoDelivered, "Crew brought 2")
    });
}

#[test]
fn torpedoes_and_fuel_from_the_holds_are_used_with_an_officer_or_without() {
    let mut arena = Arena::crewed();
    let empty: Vec<_> = arena.get::<Weapons>("Crew").magazine.into_iter().map(|(warhead, _)| (warhead, 0)).collect();
    drain(&mut arena, "weapons", "magazine", json!(empty));
    drain(&mut arena, "power", "fuel_mj", json!(1000));
    let load = json!({"command": "tube.load", "tube": 0, "warhead": "seeker"});
    arena
        .send(haul("seeker-torpedo", 2, "Aft hold", "Magazine"))
        .refuses(load.clone(), "ask Cargo")
        .run(30.0)
        .send(load);
    assert_eq!(
        (
            arena.get::<Weapons>("Crew").torpedoes(),
            arena.count("Crew", "seeker-torpedo"),
            arena.count("Crew", "fuel-cell")
        ),
        (2, 1, 8)
    );
    arena.run_until(150, |arena| {
        arena.get::<Weapons>("Crew").torpedoes() == 6 && arena.get::<Power>("Crew").fuel_mj > 200_000.0
    });
}

/// Everybody, and each good by name, with what has been used.
fn census(arena: &Arena) -> BTreeMap<String, u32> {
    let (world, mut totals) = (&arena.world, BTreeMap::<String, u32>::new());
    for id in world.objects().ids() {
        let (interior, hold) = (world.objects().get::<Interior>(id), world.hold(id).unwrap());
        *totals.entry("people".into()).or_default() += interior.map_or(hold.people(), Interior::headcount);
        for key in world.content().goods.keys() {
            let count = interior.map_or(hold.goods.get(&key).copied().unwrap_or(0), |it| it.aboard(key));
            *totals.entry(world.content().goods[key].name.to_string()).or_default() += count;
        }
    }
    let used = arena.events.iter().filter(|event| event.event == EventKind::CargoUsed);
    used.for_each(|event| *totals.get_mut(event.text.split_once(" used 1 ").unwrap().1).unwrap() += 1);
    totals
}

#[test]
fn cargo_and_people_are_conserved_whatever_the_crew_does() {
    let mut happened = Vec::new();
    for seed in 0..12 {
        let (mut arena, random) = (Arena::crewed(), &mut ChaCha8Rng::seed_from_u64(seed));
        drain(&mut arena, "power", "fuel_mj", json!(900_000));
        arena.truce().spawn("Prize", "raiders marauder", [0.0, 0.0, 3.0]).spawn(
            "Boat",
            "raiders skiff",
            [2.0, 0.0, 0.0],
        );
        arena.send(json!({"command": "ship.spawn", "name": "Sister", "class": "corvette", "faction": "alliance", "position": [-2, 0, 0], "player": true}));
        for (one, other) in [("Prize", "Crew"), ("Boat", "Sister")] {
            arena
                .send(json!({"command": "ship.surrender", "ship": one}))
                .send(json!({"command": "shields.raise", "ship": other, "on": false}));
        }
        let (at_first, floor) = (census(&arena), arena.world.interior(arena.crew()).unwrap().0.clone());
        for step in 0..500 {
            let rooms: Vec<_> =
                floor.rooms.iter().filter(|room| room.capacity() > 12).map(|room| &*room.name).collect();
            let [from, to] = [(); 2].map(|()| *rooms.choose(random).unwrap());
            let load = *["crew", "passengers", "rations", "fuel-cell", "servo", "power-relay"].choose(random).unwrap();
            let ([one, other], count) = (
                [(); 2].map(|()| *["Crew", "Prize", "Boat", "Sister"].choose(random).unwrap()),
                random.random_range(1..12),
            );
            let _ = arena.attempt(match random.random_range(0..40) {
                0..14 => haul(load, count / 3 + 1, from, to),
                14..16 => json!({"command": "cargo.cancel", "haul": arena.get::<Interior>("Crew").hauls.choose(random).map_or(0, |it| it.number)}),
                16 => json!({"command": "transporter.lock", "target": one}),
                17..23 => json!({"command": "transporter.fetch", "load": load, "count": count}),
                23..28 => json!({"command": "transporter.send", "load": load, "count": count}),
                28..31 => json!({"command": "cargo.transfer", "from": one, "to": other, "goods": {load: count}, "in_return": {"rations": 1}}),
                31 => json!({"command": "ship.damage", "ship": "Crew", "amount": 0.6, "system": (["tubes", "beams", "shields"][count as usize % 3])}),
                32..35 => json!({"command": "team.send", "room": (["Magazine", "Beam room", "Shields", to][count as usize % 4])}),
                35 => json!({"command": "team.recall", "team": count % 3}),
                36 => hazard(&floor.rooms.choose(random).unwrap().name, "breach"),
                37 if step > 300 => json!({"command": "tractor.lock", "target": "Boat"}),
                _ => json!({"command": "tractor.mode", "mode": "recover"}),
            });
            assert_eq!(census(arena.run(random.random_range(0.0..2.0))), at_first, "seed {seed}, step {step}");
        }
        happened.extend(arena.events.iter().map(|event| event.event));
    }
    for kind in [EventKind::Transported, EventKind::CargoDelivered, EventKind::CargoUsed, EventKind::Recovered] {
        assert!(happened.contains(&kind), "{kind:?}");
    }
}
