//! The measurements, in groups that can be run alone.

mod live;
mod process;
mod rules;
mod saves;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

type Measure = fn(&Path);

pub const ALL: [(&str, Measure); 11] = [
    ("ticks", rules::ticks),
    ("decks", rules::decks),
    ("tournament", rules::tournament),
    ("courses", rules::courses),
    ("simulate", rules::simulate),
    ("streams", live::stream_bytes),
    ("latency", live::send_to_push),
    ("start", process::start),
    ("memory", process::memory),
    ("api", process::api),
    ("saves", saves::long_flight),
];

const MEGABYTE: f64 = 1e6;

/// The commands for this many ships, all under way.
fn traffic(ships: usize) -> impl Iterator<Item = Value> {
    let mut random = ChaCha8Rng::seed_from_u64(ships as u64);
    (0..ships).flat_map(move |number| bench::circling_ship(number, &mut random))
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn folder() -> tempfile::TempDir {
    tempfile::tempdir().expect("there is a temporary folder")
}

/// A server with one flight of this many extra ships.
fn flying(executable: &Path, data: &Path, ships: usize) -> (bench::Server, model::room::FlightSummary) {
    let server = bench::Server::start(executable, data);
    let flight = server.launch("Bench");
    traffic(ships).for_each(|command| _ = server.command(&flight.id, &command).ok());
    (server, flight)
}
