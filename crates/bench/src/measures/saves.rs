//! A long, busy flight: its size on disk, and the time to open and rewind it.

use std::path::Path;

use bench::Server;
use flight::testing::Rig;
use model::{
    helm::{HelmCommand, Sticks},
    room::Boarding,
    value::Axis,
};
use serde_json::json;

use super::{MEGABYTE, folder, timed, traffic};
use crate::{percentile, report};

pub fn long_flight(executable: &Path) {
    let mut rig = Rig::launch(app::panels(), json!({"name": "Long"}));
    traffic(200).for_each(|command| _ = rig.direct(command).unwrap());
    let pilot = rig.join();
    rig.board(pilot, Boarding::Open { card: "pilot".into() }).unwrap();
    // A pilot who never holds the stick still fills the journal as fast as anybody can.
    let fly_for_an_hour = |rig: &mut Rig| {
        for moment in 0..3600 * 20 {
            let wander = |period: f32| Axis::clamped(((moment as f32 / period).sin() * 100.0).round() / 100.0);
            rig.hold(pilot, HelmCommand::Steer(Sticks { yaw: wander(17.0), pitch: wander(23.0), ..Sticks::default() }));
            rig.run(0.05);
        }
    };
    fly_for_an_hour(&mut rig);
    report("Save, an hour of 200 ships and a restless pilot", rig.save(true).len() as f64 / MEGABYTE, "MB", Some(20.0));
    fly_for_an_hour(&mut rig);

    let data = folder();
    std::fs::create_dir(data.path().join("flights")).unwrap();
    std::fs::write(data.path().join("flights/long.flight"), rig.save(false)).unwrap();
    let server = Server::start(executable, data.path());
    report("Open two hours of that", timed(|| _ = server.get("/flights/long")).as_secs_f64() * 1e3, "ms", None);
    let rewind = |step: u32| {
        timed(|| _ = server.command("long", &json!({"command": "flight.rewind", "to": 7199 - step * 173})).ok())
    };
    report(
        "Rewind within those two hours: slowest of 40",
        percentile(&mut (0..40).map(rewind).collect::<Vec<_>>(), 1.0),
        "ms",
        Some(1000.0),
    );
}
