//! The whole server: in one process with a hand-turned clock, and as a real process over loopback.

mod access;
mod api;
mod battles;
mod command_line;
#[cfg(unix)]
mod crashes;
mod desks;
mod docs;
mod history;
mod live_data;
mod saves;
mod seats;

use flight::testing::Rig;
use model::room::Boarding;
use serde_json::{Value, json};
use tempfile::TempDir;

const EXECUTABLE: &str = env!("CARGO_BIN_EXE_ironbridge");

/// How many times a long test repeats: a few, or all under `cargo xtask test --full`.
fn rounds(quick: u64, full: u64) -> std::ops::Range<u64> {
    0..if std::env::var_os("IRONBRIDGE_FULL").is_some() { full } else { quick }
}

fn serve() -> (bench::Server, TempDir) {
    let data = tempfile::tempdir().unwrap();
    (bench::Server::start(EXECUTABLE, data.path()), data)
}

fn rig() -> Rig {
    Rig::launch(app::panels(), json!({"name": "Test", "seed": 1}))
}

fn take_the_helm(rig: &mut Rig) -> usize {
    let tab = rig.join();
    rig.board(tab, Boarding::Open { card: "pilot".into() }).unwrap();
    tab
}

fn spawn(name: &str) -> Value {
    json!({"command": "ship.spawn", "name": name, "class": "frigate", "faction": "raiders", "position": [0, 0, 4e6]})
}

fn second_crew() -> Value {
    let mut command = spawn("Heron");
    command["player"] = true.into();
    command
}

fn named<'a>(sample: &'a Value, name: &str) -> Option<&'a Value> {
    sample["objects"].as_array().unwrap().iter().find(|object| object["name"] == name)
}
