//! The real process, killed, stopped and starved of disk.

use std::{
    process::Command,
    thread,
    time::{Duration, Instant},
};

use bench::{Server, Tab};
use live::replica::Update;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{EXECUTABLE, named, rounds, serve, spawn};

#[test]
fn a_kill_at_any_moment_loses_at_most_a_second() {
    let (mut server, data) = serve();
    let (flight, random) = (server.launch("Doomed"), &mut ChaCha8Rng::seed_from_u64(3));
    let (id, mut worst) = (&flight.id, 0.0f64);
    (0..200)
        .flat_map(|number| bench::circling_ship(number, random))
        .for_each(|command| _ = server.command(id, &command).ok());
    Tab::join(&server, &flight.join_code, 1).take_the_helm(&server);
    thread::sleep(Duration::from_secs(1));
    for round in rounds(5, 50) {
        server.command(id, &json!({"command": "flight.resume"})).ok();
        let lifetime = Duration::from_millis(random.random_range(100..3000));
        let mut pilot = Tab::join(&server, &flight.join_code, 1);
        assert_eq!(pilot.ask("frame.Whereabouts").unwrap()["seat"]["station"], "Helm");
        pilot.subscribe("viewscreen.Movement");
        // Each move carries the flight time last seen, so the save shows how old its newest command is.
        let reached = thread::scope(|threads| {
            threads.spawn(move || pilot.read_until(|_, _| None::<()>));
            threads.spawn(|| {
                thread::sleep(lifetime);
                server.signal("KILL");
            });
            let step = || {
                let time = server.try_api("GET", &format!("/flights/{id}"), &[])?.ok()["time"].as_f64();
                let command = json!({"command": "object.move", "object": "Farthing", "position": [time, 1e9, 0]});
                server.try_api("POST", &format!("/flights/{id}/commands"), command.to_string().as_bytes()).and(time)
            };
            std::iter::from_fn(step).last().unwrap()
        });
        drop(server);
        server = Server::start(EXECUTABLE, data.path());
        let (listed, sample) = (&server.get("/flights")[0], server.objects(id));
        assert_eq!(
            json!([listed["id"], listed["join_code"], listed["paused"], listed["time"]]),
            json!([id, flight.join_code, true, sample["time"]])
        );
        let lost = reached - sample["time"].as_f64().unwrap();
        let stamp = &named(&sample, "Farthing").unwrap()["position"];
        assert!(
            lost <= 1.0 && (stamp[1] != 1e9 || reached - stamp[0].as_f64().unwrap() <= 1.0 || lifetime.as_secs() == 0),
            "round {round} lost {lost} s"
        );
        worst = worst.max(lost);
    }
    println!("the worst kill lost {worst:.2} s");
}

#[test]
fn an_orderly_stop_loses_nothing() {
    let (mut server, data) = serve();
    let flight = server.launch("Test").id;
    for signal in ["INT", "TERM"] {
        server.command(&flight, &json!({"command": "flight.resume"})).ok();
        server.command(&flight, &spawn(signal)).ok();
        let time = server.objects(&flight)["time"].as_f64();
        assert!(server.stop(signal).success());
        server = Server::start(EXECUTABLE, data.path());
        let sample = server.objects(&flight);
        assert!(sample["time"].as_f64() >= time && named(&sample, signal).is_some());
    }
}

/// A limit on file size fails writes just as a full disk does, and can be lifted while the server runs.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_warns_and_play_goes_on_and_is_saved_later() {
    let data = tempfile::tempdir().unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, EXECUTABLE]);
    command.stderr(
        std::fs::File::create(data.path().join("log"))
            .and_then(|mut log| std::io::Write::write_all(&mut log, &[b'.'; 5000]).map(|()| log))
            .unwrap(),
    );
    let server = Server::start_with(command, data.path());
    let limit = |bytes: &str| {
        let limit = [format!("--pid={}", server.pid()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(limit).status().unwrap().success());
    };
    let flight = server.launch("Test");
    server.command(&flight.id, &json!({"command": "flight.direct", "directed": false})).ok();
    let mut tab = Tab::join(&server, &flight.join_code, 1);
    tab.subscribe("frame.Whereabouts");
    let mut wait_until_warned = |warned: bool| {
        let began = Instant::now();
        tab.read_until(|update, _| {
            assert!(began.elapsed() < Duration::from_secs(30), "warned never became {warned}");
            matches!(update, Update::Value(_, place) if place.get().contains("cannot be saved") == warned).then_some(())
        })
    };
    limit("4096");
    wait_until_warned(true).unwrap();
    server.command(&flight.id, &spawn("Unsaved")).ok();
    let time = server.objects(&flight.id)["time"].as_f64().unwrap();
    server.command(&flight.id, &json!({"command": "flight.rewind", "to": time})).ok();
    assert_eq!(server.api("POST", "/flights", br#"{"name": "No room"}"#).status, 500);
    limit("unlimited");
    wait_until_warned(false).unwrap();
    thread::sleep(Duration::from_secs(1));
    server.stop("KILL");
    assert!(named(&Server::start(EXECUTABLE, data.path()).objects(&flight.id), "Unsaved").is_some());
}
