//! The simulation alone.

use std::{path::Path, process::Command, time::Duration};

use model::units::TICKS_PER_SECOND;
use serde_json::json;
use sim::{Start, World};

use super::{folder, timed, traffic};
use crate::{percentile, report};

pub fn ticks(_: &Path) {
    for (ships, label, mean_target, p99_target) in [(1000, "1,000", 0.65, None), (10_000, "10,000", 8.0, Some(16.0))] {
        let start = Start { mission: "sandbox".into(), seed: 1, ship: None, class: None };
        let mut world = World::start(plugins::built_in().unwrap(), &start).unwrap();
        traffic(ships).for_each(|command| _ = world.apply(&serde_json::from_value(command).unwrap()).unwrap());
        let mut times: Vec<_> = (0..30 * TICKS_PER_SECOND).map(|_| timed(|| world.step())).collect();
        let mean = times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64;
        report(&format!("Tick, {label} ships under way: mean"), mean, "ms", Some(mean_target));
        report(&format!("Tick, {label} ships under way: p99"), percentile(&mut times, 0.99), "ms", p99_target);
    }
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
