//! The simulation alone.

use std::{path::Path, process::Command, time::Duration};

use model::{combat::Subsystem, units::TICKS_PER_SECOND};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sim::{
    Start, World,
    testing::tournament::{self, Ending},
};

use super::{folder, timed, traffic};
use crate::{percentile, report};

pub fn ticks(_: &Path) {
    let cases = [
        ("1,000 ships in skirmishes", battles(1000, 20), 0.65, None),
        ("10,000 ships in skirmishes", battles(10_000, 20), 8.0, Some(16.0)),
        ("one melee of 1,000", battles(1000, 1000), 3.0, None),
        ("1,000 ships on autopilot", patrols(1000), 0.65, None),
        ("10,000 ships on autopilot", patrols(10_000), 8.0, Some(16.0)),
        ("10,000 ships circling", traffic(10_000).collect(), 8.0, Some(16.0)),
    ];
    for (label, commands, mean_target, p99_target) in cases {
        let mut world = sandbox();
        commands.into_iter().for_each(|command| _ = apply(&mut world, command));
        let count = |world: &World| world.objects().all().filter(|object| object.ship.is_some()).count();
        let before = count(&world);
        let mut times: Vec<_> =
            (0..30 * TICKS_PER_SECOND).map(|_| timed(|| _ = (world.step(), world.take_news()))).collect();
        report(&format!("Tick, {label}: mean"), mean(&times), "ms", Some(mean_target));
        if count(&world) < before {
            let seconds = times.chunks(TICKS_PER_SECOND as usize).map(mean);
            report(&format!("Tick, {label}: the worst second"), seconds.fold(0.0, f64::max), "ms", None);
            report(&format!("Tick, {label}: ships destroyed"), (before - count(&world)) as f64, "", None);
        }
        report(&format!("Tick, {label}: p99"), percentile(&mut times, 0.99), "ms", p99_target);
    }
}

/// A cruiser with 15 decks, which are its own five three times over, and 500 people. It is at red alert, and a fire
/// starts and a system breaks every 10 s.
pub fn decks(_: &Path) {
    let mut content = json!(plugins::built_in().unwrap());
    let mut cruiser = |table: &str, edit: &dyn Fn(&mut Value)| {
        edit(&mut content[table].as_array_mut().unwrap().iter_mut().find(|row| row[0] == "cruiser").unwrap()[1]);
    };
    cruiser("classes", &|class| class["people"] = 500.into());
    cruiser("decks", &|plan| {
        let own = plan["decks"].as_array().unwrap().clone();
        // Every other copy is upside down, so that the lifts meet.
        let mut copies: Vec<Value> = own.iter().rev().chain(&own).cloned().collect();
        for (number, deck) in copies.iter_mut().enumerate() {
            for room in deck["rooms"].as_array_mut().unwrap() {
                let is_unique = ["reactor", "transporter"].iter().any(|kind| room["kind"] == *kind);
                room["kind"] = if is_unique { "lab".into() } else { room["kind"].clone() };
                (room["name"], room["systems"], room["stock"]) =
                    (format!("{} {number}", room["name"]).into(), json!([]), json!({}));
            }
        }
        plan["decks"] = own.into_iter().chain(copies).collect();
    });
    let content = serde_json::from_value(content).unwrap();
    plugins::check(&content).unwrap();
    let start = Start { mission: "sandbox".into(), seed: 1, ship: None, class: Some("cruiser".into()) };
    let (mut world, random) = (World::start(content.into(), &start).unwrap(), &mut ChaCha8Rng::seed_from_u64(1));
    let ship = world.objects().crewed()[0];
    let floor = world.interior(ship).unwrap().0.clone();
    apply(&mut world, json!({"command": "bridge.alert", "level": "red"}));
    let tick = |tick: u64| {
        if tick.is_multiple_of(10 * TICKS_PER_SECOND) {
            let (room, system) =
                (&floor.rooms[random.random_range(0..floor.rooms.len())], Subsystem::ALL[tick as usize / 600 % 7]);
            apply(&mut world, json!({"command": "room.hazard", "room": room.name, "hazard": "fire"}));
            apply(&mut world, json!({"command": "ship.damage", "ship": ship, "amount": 0.6, "system": system}));
        }
        timed(|| _ = (world.step(), world.take_news()))
    };
    let mut times: Vec<_> = (0..300 * TICKS_PER_SECOND).map(tick).collect();
    let label = format!(
        "Tick, 15 decks of {} rooms, {} people",
        floor.rooms.len(),
        world.interior(ship).unwrap().1.headcount()
    );
    report(&format!("{label}: mean"), mean(&times), "ms", Some(0.5));
    report(&format!("{label}: p99"), percentile(&mut times, 0.99), "ms", None);
}

fn mean(times: &[Duration]) -> f64 {
    times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64
}

/// Battles of `size` ships each, 1,000 km apart. The sides start 10 to 22 km from each other, with the same mix of
/// classes.
pub(super) fn battles(ships: usize, size: usize) -> Vec<Value> {
    let (random, half_width) = (&mut ChaCha8Rng::seed_from_u64(1), (size as f64).sqrt() * 0.7 + 1.0);
    let ship = |number: usize| {
        let (battle, side) = (number / size, if number.is_multiple_of(2) { 1.0 } else { -1.0 });
        let position = [
            (battle % 25) as f64 * 1000.0 + random.random_range(-half_width..half_width),
            random.random_range(-1.0..1.0),
            1e9 + (battle / 25) as f64 * 1000.0 + side * random.random_range(5.0..11.0),
        ];
        json!({"command": "ship.spawn", "name": "Warship", "class": (["fighter", "corvette", "frigate", "cruiser"][number / 2 % 4]),
            "faction": (["alliance", "raiders"][number % 2]), "position": position, "facing": [0.0, 0.0, -side], "order": {"kind": "patrol"}})
    };
    (0..ships).map(ship).collect()
}

pub fn tournament(_: &Path) {
    const SEEDS: u64 = 400;
    let arena = &tournament::arena(&plugins::built_in().unwrap());
    println!(
        "
{:<34} {:>5} {:>6} {:>5} {:>8} {:>10} {:>15}",
        format!("Duel, {SEEDS} seeds"),
        "Wins",
        "Ended",
        "Kill",
        "Retreat",
        "Surrender",
        "5%, 50%, 95% s"
    );
    for (pairing, results) in tournament::play_all(arena, SEEDS) {
        let [one, other] = pairing.classes;
        let [wins, ended, kills, retreats, surrenders] = [
            results.wins(),
            results.decided(),
            results.ended_by(Ending::Kill),
            results.ended_by(Ending::Retreat),
            results.ended_by(Ending::Surrender),
        ]
        .map(|share| format!("{:.0}%", share * 100.0));
        let seconds = [0.05, 0.5, 0.95].map(|share| format!("{:.0}", results.seconds(share))).join(", ");
        let verdict = pairing.fault(&results, 0.0).map(|fault| format!("  MISSED: {fault}")).unwrap_or_default();
        let label = format!("{one} against {}{other}", if pairing.reckless { "reckless " } else { "" });
        println!("{label:<34} {wins:>5} {ended:>6} {kills:>5} {retreats:>8} {surrenders:>10} {seconds:>15}{verdict}");
    }
    println!();
}

fn sandbox() -> World {
    World::start(plugins::built_in().unwrap(), &Start { mission: "sandbox".into(), seed: 1, ship: None, class: None })
        .unwrap()
}

fn apply(world: &mut World, command: Value) -> Duration {
    let command = serde_json::from_value(command).unwrap();
    timed(|| _ = world.apply(&command).unwrap())
}

/// Groups of twenty, each in a box 16 km wide. Most patrol across it, and one in ten warps to the next box and back.
fn patrols(ships: usize) -> Vec<Value> {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let ship = |number: usize| {
        let mut point = |group: usize| {
            [
                group as f64 * 1000.0 + random.random_range(-8.0..8.0),
                random.random_range(-1.0..1.0),
                1e9 + random.random_range(-8.0..8.0),
            ]
        };
        let (group, class) = (number / 20, ["fighter", "corvette", "frigate", "cruiser"][number % 4]);
        let order =
            json!({"kind": "patrol", "points": [point(group + usize::from(number.is_multiple_of(10))), point(group)]});
        json!({"command": "ship.spawn", "name": "Patrol", "class": class, "faction": "alliance", "position": point(group), "order": order})
    };
    (0..ships).map(ship).collect()
}

pub fn courses(_: &Path) {
    for (label, target) in
        [("to a planet", "Goliath"), ("to the next star", "Harvest Gate"), ("across the galaxy", "Last Light")]
    {
        let mut times = [(); 5].map(|()| apply(&mut sandbox(), json!({"command": "course.set", "target": target})));
        report(&format!("Plot and time a course {label}"), percentile(&mut times, 0.5), "ms", None);
    }
    let world = sandbox();
    let view = world.viewpoint(world.objects().crewed()[0]).unwrap();
    report("Search the galaxy", percentile(&mut [(); 21].map(|()| timed(|| _ = view.search("ar"))), 0.5), "ms", None);
}

pub fn simulate(executable: &Path) {
    let folder = folder();
    for (ships, seconds, label) in [(10, 120, "10 ships for 120 s"), (33_333, 1, "100,000 commands")] {
        let commands: Vec<_> = traffic(ships).collect();
        let scenario = json!({"mission": "sandbox", "seconds": seconds, "sample_every": 1, "commands": commands});
        for format in ["json", "yaml"] {
            let path = folder.path().join("scenario").with_extension(format);
            std::fs::write(&path, format!("{scenario:#}")).unwrap();
            let run =
                || assert!(Command::new(executable).arg("simulate").arg(&path).output().unwrap().status.success());
            report(
                &format!("simulate, {label}, .{format}"),
                percentile(&mut [(); 3].map(|()| timed(run)), 0.5),
                "ms",
                None,
            );
        }
    }
}
