//! The executable as a host meets it: its size, its start, its memory and its API.

use std::path::Path;

use bench::{Server, Tab};
use cards::viewscreen::data::*;
use live::{Request, Stream, replica::Update};
use serde_json::json;

use super::{MEGABYTE, flying, folder, timed};
use crate::{percentile, report};

pub fn start(executable: &Path) {
    report("The executable", executable.metadata().unwrap().len() as f64 / MEGABYTE, "MB", Some(25.0));
    let data = folder();
    let first_page = || {
        let mut server = None;
        timed(|| {
            assert_eq!(server.insert(Server::start(executable, data.path())).request("GET", "/", &[], &[]).status, 200)
        })
    };
    report("Start to first page", percentile(&mut [(); 11].map(|()| first_page()), 0.5), "ms", Some(60.0));
    let server = Server::start(executable, data.path());
    for number in 0..500 {
        server.command(&server.launch(&format!("Flight {number}")).id, &json!({"command": "flight.pause"})).ok();
    }
    server.stop("TERM");
    report(
        "Start to first page, 500 saved flights",
        percentile(&mut [(); 11].map(|()| first_page()), 0.5),
        "ms",
        Some(60.0),
    );
    let server = Server::start(executable, data.path());
    report(
        "GET /api/flights, 500 saved flights",
        percentile(&mut [(); 11].map(|()| timed(|| _ = server.get("/flights"))), 0.5),
        "ms",
        None,
    );
}

pub fn memory(executable: &Path) {
    for (ships, label, target) in [(0, "a small flight", 20.0), (10_000, "10,000 ships", 70.0)] {
        let data = folder();
        let (server, flight) = flying(executable, data.path(), ships);
        std::thread::scope(|threads| {
            for mut tab in (0..5).map(|number| Tab::join(&server, &flight.join_code, number)) {
                [Movement::NAME, Map::NAME, Traffic::NAME, Models::NAME]
                    .into_iter()
                    .for_each(|name| _ = tab.subscribe(name));
                // Past the next checkpoint.
                threads.spawn(move || {
                    (0..440)
                        .for_each(|_| _ = tab.read_until(|update, _| matches!(update, Update::Frame(..)).then_some(())))
                });
            }
        });
        if let Some(bytes) = server.memory() {
            report(&format!("Server memory, {label} and 5 screens"), bytes / MEGABYTE, "MB", Some(target));
        }
    }
}

pub fn api(executable: &Path) {
    for (ships, label) in [(0, "a small flight"), (10_000, "10,000 ships")] {
        let data = folder();
        let (server, flight) = flying(executable, data.path(), ships);
        let median = |call: &dyn Fn()| percentile(&mut [(); 41].map(|()| timed(call)), 0.5);
        let command = || _ = server.command(&flight.id, &json!({"command": "helm.stop"})).ok();
        report(&format!("POST a command, {label}"), median(&command), "ms", None);
        let sample = || assert_eq!(server.api("GET", &format!("/flights/{}/objects", flight.id), &[]).status, 200);
        report(&format!("GET objects, {label}"), median(&sample), "ms", None);
    }
}
