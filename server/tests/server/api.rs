//! The HTTP interface.

use std::io::{BufRead, BufReader};

use bench::KEY;
use serde_json::{Value, json};

use crate::{named, serve, spawn};

#[test]
fn a_script_starts_a_flight_fills_it_and_rewinds_it() {
    let (server, _data) = serve();
    let catalog = server.get("/catalog");
    for (list, id) in [
        ("cards", "pilot"),
        ("cores", "starmap"),
        ("missions", "sandbox"),
        ("classes", "frigate"),
        ("factions", "raiders"),
        ("systems", "halcyon"),
    ] {
        assert!(catalog[list].as_array().unwrap().contains(&json!(id)), "{list}");
    }
    let (flight, other) = (server.launch("One"), server.launch("Two"));
    while server.objects(&flight.id)["time"] == 0.0 {}
    let id = server.command(&flight.id, &spawn("Kestrel")).ok()["id"].clone();
    server
        .command(&flight.id, &json!({"command": "body.spawn", "name": "Rock", "position": [0, 0, 9e6], "radius": 3000}))
        .ok();
    let sample = server.objects(&flight.id);
    let kestrel = named(&sample, "Kestrel").unwrap();
    let fields =
        ["id", "kind", "system", "class", "faction", "player", "hull", "position"].map(|field| kestrel[field].clone());
    assert_eq!(json!(fields), json!([id, "ship", "halcyon", "frigate", "raiders", false, 1.0, [0.0, 0.0, 4e6]]));
    assert_eq!(named(&sample, "Rock").unwrap()["radius"], 3000.0);
    assert_eq!(named(&server.objects(&other.id), "Kestrel"), None);

    assert_eq!(server.command(&flight.id, &json!({"command": "flight.rewind", "to": 0})).ok(), json!({"time": 0.0}));
    assert_eq!(named(&server.objects(&flight.id), "Kestrel"), None);
    let flights = server.get("/flights");
    let paused =
        |id: &str| flights.as_array().unwrap().iter().find(|flight| flight["id"] == id).unwrap()["paused"].clone();
    assert_eq!([paused(&flight.id), paused(&other.id)], [true, false]);
}

#[test]
fn bad_input_gets_its_cause_and_changes_nothing() {
    let (server, _data) = serve();
    let flight = server.launch("Test").id;
    server.command(&flight, &json!({"command": "flight.pause"})).ok();
    let (before, commands) = (server.objects(&flight), format!("/flights/{flight}/commands"));
    let with = |field: &str, value: Value| {
        let mut command = spawn("Kestrel");
        command[field] = value;
        command.to_string()
    };
    for (path, body, status, cause) in [
        (&*commands, "{".to_owned(), 400, "EOF"),
        (&commands, "[".repeat(500), 400, "expected a map"),
        (&commands, format!(r#"{{"command": {}}}"#, "[".repeat(500)), 400, "recursion"),
        (&commands, " ".repeat((1 << 20) + 1), 413, "at most 1024 kB"),
        (&commands, " ".repeat(20 << 20), 413, "at most 1024 kB"),
        (&commands, with("position", json!([0, 0, 1e11])), 400, "200 AU"),
        (&commands, with("position", json!([0, 0, 7])).replace('7', "1e999"), 400, "out of range"),
        (&commands, with("facing", json!([0, 0, 0])), 400, "not zero"),
        (&commands, with("name", json!("n".repeat(101))), 400, "100 characters"),
        (&commands, with("class", json!("galleon")), 400, "no class \"galleon\""),
        (&commands, with("colour", json!("red")), 400, "unknown field `colour`"),
        (&commands, r#"{"command": "flight.rewind", "to": 9999}"#.into(), 400, "only reached"),
        ("/flights", r#"{"name": "X", "crew": 9}"#.into(), 400, "crew: must be from 1 to 8"),
        ("/flights", r#"{"name": "X", "mission": "picnic"}"#.into(), 400, "no mission"),
        ("/flights/import", "not a save".into(), 400, "cannot be imported"),
        ("/flights/..%2Flock/commands", "{}".into(), 404, "no flight"),
        ("/catalog", "{}".into(), 405, "method"),
        ("/nothing", "{}".into(), 404, "no such call"),
    ] {
        let answer = server.api("POST", path, body.as_bytes());
        assert!(
            answer.status == status && answer.json()["error"].as_str().unwrap().contains(cause),
            "{cause}: {}",
            answer.text()
        );
    }
    assert_eq!((server.objects(&flight), server.get("/flights").as_array().unwrap().len()), (before, 1));
}

#[test]
fn events_arrive_as_they_happen() {
    let (server, _data) = serve();
    let flight = server.launch("Test").id;
    let stream = server.open(
        "GET",
        &format!("/api/flights/{flight}/events"),
        &[("authorization", &format!("Bearer {KEY}"))],
        &[],
    );
    let lines = BufReader::new(stream.unwrap().into_body().into_reader()).lines().map_while(Result::ok);
    let events = lines.filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok());
    server.command(&flight, &spawn("Kestrel")).ok();
    server.command(&flight, &json!({"command": "flight.rewind", "to": 0})).ok();
    let kinds: Vec<_> = events.take(3).map(|event| event["event"].clone()).collect();
    assert_eq!(kinds, ["ship.spawned", "flight.paused", "flight.rewound"]);
}

#[test]
fn the_description_has_every_command_and_no_call_that_is_not_there() {
    let (server, _data) = serve();
    let description = server.get("/openapi.json");
    assert!(
        model::command::catalog().iter().all(|spec| description["components"]["schemas"][&spec.name] == spec.schema)
    );
    for reference in description.to_string().split(r##""$ref":"#"##).skip(1) {
        assert!(description.pointer(reference.split('"').next().unwrap()).is_some(), "{reference:.60}");
    }
    for (path, methods) in description["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let path = path.replace("{id}", &server.launch("Test").id);
            let answer = server
                .open(&method.to_uppercase(), &path, &[("authorization", &format!("Bearer {KEY}"))], &[])
                .unwrap();
            assert!(matches!(answer.status().as_u16(), 200 | 400), "{method} {path}");
        }
    }
}
