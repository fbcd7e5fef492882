//! Live data, through real sockets.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use bench::Tab;
use cards::{pilot::data::Controls, viewscreen::data::*};
use live::{Request, Stream, replica::Update};
use serde_json::json;

use super::{flying, folder, timed};
use crate::{percentile, report};

/// The mean size of the next frames.
fn frame_bytes(tab: &mut Tab, frames: usize) -> f64 {
    let mut next = || tab.read_until(|update, bytes| matches!(update, Update::Frame(..)).then_some(bytes)).unwrap();
    (0..frames).map(|_| next()).sum::<usize>() as f64 / frames as f64
}

pub fn stream_bytes(executable: &Path) {
    const SHIPS: usize = 200;
    let data = folder();
    let (server, flight) = flying(executable, data.path(), SHIPS);
    let mut tab = Tab::join(&server, &flight.join_code, 0);
    tab.subscribe(Movement::NAME);
    frame_bytes(&mut tab, 80);
    report("Stream, for each turning ship in each frame", frame_bytes(&mut tab, 100) / SHIPS as f64, "B", Some(16.0));
    server.command(&flight.id, &json!({"command": "flight.pause"})).ok();
    frame_bytes(&mut tab, 10);
    report("Stream, a whole frame of 200 ships that stand still", frame_bytes(&mut tab, 10), "B", None);
}

pub fn send_to_push(executable: &Path) {
    let data = folder();
    let (server, flight) = flying(executable, data.path(), 50);
    let done = AtomicBool::new(false);
    let watch = |number| {
        let mut tab = Tab::join(&server, &flight.join_code, number);
        [Movement::NAME, Map::NAME, Traffic::NAME, Outlook::NAME].into_iter().for_each(|name| _ = tab.subscribe(name));
        tab
    };
    std::thread::scope(|threads| {
        for mut tab in (1..50).map(watch) {
            let done = &done;
            threads.spawn(move || tab.read_until(|_, _| done.load(Ordering::Relaxed).then_some(())));
        }
        let mut pilot = watch(0);
        pilot.take_the_helm(&server);
        let controls = pilot.subscribe(Controls::NAME);
        let pushed = |update: Update, _| matches!(update, Update::Value(id, _) if id == controls).then_some(());
        pilot.read_until(pushed);
        let press = |press: u32| {
            // Out of step with the frames, so that presses meet them at every phase.
            std::thread::sleep(Duration::from_micros(7300));
            let command = json!({"command": {"helm.throttle": {"level": f64::from(press % 2 + 1) / 4.0}}});
            timed(|| {
                assert!(pilot.send(&server, "card/pilot", &command).ok().get("Ok").is_some());
                pilot.read_until(pushed).unwrap();
            })
        };
        let mut times: Vec<_> = (0..1000).map(press).collect();
        done.store(true, Ordering::Relaxed);
        report("Send to push, 50 clients with streams: median", percentile(&mut times, 0.5), "ms", Some(1.5));
        report("Send to push, 50 clients with streams: p99", percentile(&mut times, 0.99), "ms", Some(10.0));
    });
}
