//! Flights as files.

use std::fs;

use bench::{Server, Tab};
use flight::testing::Rig;
use serde_json::{Value, json};

use crate::{EXECUTABLE, named, serve, spawn};

#[test]
fn a_flight_is_duplicated_exported_imported_and_deleted() {
    let (server, data) = serve();
    let flight = server.launch("Class 5/b \"Ünï\"");
    let mut pilot = Tab::join(&server, &flight.join_code, 1);
    pilot.take_the_helm(&server);
    while server.objects(&flight.id)["time"] == 0.0 {}
    for command in [spawn("Kestrel"), json!({"command": "flight.pause"})] {
        server.command(&flight.id, &command).ok();
    }
    let (sample, path) = (server.objects(&flight.id), format!("/flights/{}", flight.id));
    let copy = server.api("POST", &format!("{path}/duplicate"), &[]).ok();
    let export = server.api("GET", &format!("{path}/export"), &[]);
    assert!(
        export.headers["content-disposition"].to_str().unwrap().ends_with("Class%205%2Fb%20%22%C3%9Cn%C3%AF%22.flight")
    );

    server.api("DELETE", &path, &[]).ok();
    assert!(pilot.ask("frame.Clock").unwrap_err().contains("deleted"));
    assert!(
        server.api("GET", &path, &[]).status == 404
            && !data.path().join(format!("flights/{}.flight", flight.id)).exists()
    );

    let imported = server.api("POST", "/flights/import", &export.body).ok();
    assert_eq!([&copy["name"], &imported["name"]], ["Class 5/b \"Ünï\" (copy)", "Class 5/b \"Ünï\""]);
    for new in [copy, imported] {
        let [id, code] = ["id", "join_code"].map(|field| new[field].as_str().unwrap());
        assert!(server.objects(id) == sample && code != flight.join_code);
        assert_eq!(Tab::join(&server, code, 1).ask("frame.Whereabouts").unwrap()["seat"], Value::Null);
        server.command(id, &json!({"command": "flight.rewind", "to": 0})).ok();
        assert_eq!(named(&server.objects(id), "Kestrel"), None);
    }
}

#[cfg(unix)]
#[test]
fn a_damaged_save_is_named_and_left_untouched_while_others_work() {
    let (server, data) = serve();
    let healthy = server.launch("Healthy").id;
    assert!(server.stop("TERM").success());
    let file = |id: &str| data.path().join(format!("flights/{id}.flight"));
    let whole = fs::read(file(&healthy)).unwrap();
    let scratched = whole.iter().enumerate().map(|(at, byte)| if at % 4096 == 700 { !byte } else { *byte }).collect();
    let damaged = [
        ("empty", vec![]),
        ("cut", whole[..whole.len() / 3].to_vec()),
        ("scratched", scratched),
        ("text", b"hello".repeat(999)),
    ];
    damaged.iter().for_each(|(id, bytes)| fs::write(file(id), bytes).unwrap());

    let server = Server::start(EXECUTABLE, data.path());
    assert_eq!([server.get("/flights"), server.get("/damaged")].map(|list| list.as_array().unwrap().len()), [1, 4]);
    server.command(&healthy, &spawn("Kestrel")).ok();
    for (id, _) in &damaged {
        let answer = server.command(id, &spawn("Kestrel"));
        assert!(answer.status == 409 && answer.text().contains(&format!("{id}.flight")), "{}", answer.text());
    }
    assert!(server.stop("TERM").success());
    assert!(damaged.iter().all(|(id, bytes)| fs::read(file(id)).unwrap() == *bytes));
}

/// Neither file may ever be changed: they stand for what users have stored.
#[test]
fn a_flight_of_format_1_opens_whole() {
    let mut rig = Rig::open(app::panels(), include_bytes!("../fixtures/format-1.flight"));
    let expected: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    let check = |rig: &Rig, moment: &str| {
        let sample = json!(rig.flight().world().sample());
        assert_eq!(sample["time"], expected[moment]["time"]);
        for (object, then) in
            (0..).map(|index| &sample["objects"][index]).zip(expected[moment]["objects"].as_array().unwrap())
        {
            then.as_object()
                .unwrap()
                .iter()
                .for_each(|(field, value)| assert_eq!(object[field], *value, "{moment}: {field}"));
        }
    };
    check(&rig, "last");
    assert_eq!((rig.flight().summary().name.to_string(), rig.flight().warnings()), ("Format one".into(), vec![]));
    let helm = rig.flight().bridges()[0].stations[0].officer.clone().unwrap();
    assert_eq!(helm.label(), "Ada");
    assert!(rig.flight().marks().any(|mark| mark.text == "Endeavour went to warp"));

    rig.direct(json!({"command": "flight.undo"})).unwrap();
    check(&rig, "undone");
    rig.direct(json!({"command": "bookmark.open", "name": "At warp"})).unwrap();
    check(&rig, "bookmarked");
    rig.direct(json!({"command": "flight.resume"})).unwrap();
    rig.run(60.0);
    assert!(rig.flight().marks().any(|mark| mark.text == "Endeavour arrived at Goliath"));
    rig.direct(json!({"command": "flight.next_crew"})).unwrap();
}

/// Neither of these may ever be changed either.
#[test]
fn a_flight_saved_in_battle_before_there_were_decks_opens_whole_and_mends_as_it_did() {
    let mut rig = Rig::open(app::panels(), include_bytes!("../fixtures/format-1-battle.flight"));
    let expected: Value = serde_json::from_str(include_str!("../fixtures/format-1-battle.json")).unwrap();
    let (world, crew) = (rig.flight().world(), rig.flight().world().objects().crewed()[0]);
    assert_eq!(serde_json::from_str::<Value>(&serde_json::to_string(&world.sample()).unwrap()).unwrap(), expected);
    let beams = world.plant(crew).unwrap().system(model::combat::Subsystem::Beams).unwrap();
    assert_eq!((beams.asked, beams.flow, &*world.objectives()[0].title), (150, 4, "Survive"));
    rig.direct(json!({"command": "object.remove", "object": "Foe"})).unwrap();
    rig.direct(json!({"command": "flight.resume"})).unwrap();
    rig.run(140.0);
    assert!(rig.flight().world().condition(crew).unwrap().systems.iter().all(|&(_, health)| health == 100));
}
