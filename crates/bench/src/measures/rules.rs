//! The simulation alone.

use std::{path::Path, process::Command, time::Duration};

use model::units::TICKS_PER_SECOND;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sim::{Start, World};

use super::{folder, timed, traffic};
use crate::{percentile, report};

pub fn ticks(_: &Path) {
    for (ships, label, mean_target, p99_target) in [(1000, "1,000", 0.65, None), (10_000, "10,000", 8.0, Some(16.0))] {
        for (doing, commands) in [("circling", traffic(ships).collect::<Vec<_>>()), ("on autopilot", patrols(ships))] {
            let mut world = sandbox();
            commands.into_iter().for_each(|command| _ = apply(&mut world, command));
            let mut times: Vec<_> =
                (0..30 * TICKS_PER_SECOND).map(|_| timed(|| _ = (world.step(), world.take_news()))).collect();
            let mean = times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64;
            report(&format!("Tick, {label} ships {doing}: mean"), mean, "ms", Some(mean_target));
            report(&format!("Tick, {label} ships {doing}: p99"), percentile(&mut times, 0.99), "ms", p99_target);
        }
    }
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
