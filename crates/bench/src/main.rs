//! Measures a release executable, and prints each figure beside its target. `docs/performance.md` explains them.

mod measures;

use std::{path::PathBuf, time::Duration};

fn main() {
    let mut arguments = std::env::args().skip(1);
    let executable = PathBuf::from(arguments.next().expect("usage: bench EXECUTABLE [GROUP]"));
    let only = arguments.next();
    println!("{:<62} {:>10} {:>9}", "Measure", "Result", "Target");
    for (group, measure) in measures::ALL {
        if only.as_ref().is_none_or(|only| only == group) {
            measure(&executable);
        }
    }
}

/// Lower is better for every figure.
fn report(measure: &str, value: f64, unit: &str, target: Option<f64>) {
    let decimals = if value < 1.0 { 3 } else { usize::from(value < 100.0) };
    let verdict = target
        .map(|target| format!("{:>9}{}", format!("{target} {unit}"), if value > target { "  MISSED" } else { "" }));
    println!("{measure:<62} {:>10} {}", format!("{value:.decimals$} {unit}"), verdict.unwrap_or_default());
}

/// In milliseconds, the time that this share of `times` did not exceed.
fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1e3
}
