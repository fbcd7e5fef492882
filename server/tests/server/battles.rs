//! What a crew is sent in a fight, and what becomes of a crew that loses one.

use app::data::{Fate, Whereabouts};
use flight::testing::Rig;
use live::Request;
use model::{
    combat::{SensorsCommand, WeaponsCommand},
    id::{Id, Reference},
    room::{Boarding, FlightCommand},
};
use serde_json::{Value, json};

use crate::{named, rig, take_the_helm};

/// Spawns a raider this far above the crew.
fn raider(rig: &mut Rig, name: &str, class: &str, km: f64, order: Value) -> Id {
    let spawn = json!({"command": "ship.spawn", "name": name, "class": class, "faction": "raiders", "near": "Endeavour", "position": [0, km, 0], "order": order});
    rig.direct(spawn).unwrap().id.unwrap()
}

#[test]
fn crew_traffic_holds_no_hidden_ship_and_no_unscanned_fact() {
    let mut rig = Rig::launch(app::panels(), json!({"name": "Test", "seed": 1, "crew": 1}));
    let tab = take_the_helm(&mut rig);
    let seen = raider(&mut rig, "Secret Seen", "marauder", 60.0, Value::Null);
    let hidden = [("Secret Ghost", "wraith", 40.0), ("Secret Far", "cruiser", 400.0)]
        .map(|(name, class, km)| raider(&mut rig, name, class, km, Value::Null));
    // A fight that is out of sensor range, with its beams, torpedoes and wreck.
    rig.direct(json!({"command": "ship.spawn", "name": "Secret Prey", "class": "courier", "faction": "traders", "near": "Secret Far", "position": [8, 0, 0]})).unwrap();
    rig.direct(
        json!({"command": "ship.order", "ship": "Secret Far", "order": {"kind": "attack", "target": "Secret Prey"}}),
    )
    .unwrap();
    for command in ["helm.face", "weapons.lock", "course.set"] {
        rig.direct(json!({"command": command, "target": seen})).unwrap();
    }
    // Every request and stream that there is, asked about everything that it can be asked about.
    let inputs = [Value::Null, json!("secret"), json!(seen), json!(hidden[0]), json!(hidden[1])];
    for input in inputs {
        let twin = rig.twin(tab);
        app::panels().registry.names().for_each(|name| _ = rig.subscribe(twin, name, &input));
    }
    let said = |rig: &Rig| {
        json!(rig.tabs.iter().flat_map(|tab| tab.answers.values().flatten()).collect::<Vec<_>>()).to_string()
    };
    for _ in 0..60 {
        rig.run(0.5);
        let (said, records) = (said(&rig), || rig.tabs.iter().flat_map(|tab| tab.records.values().flatten()));
        assert!(said.contains("Unidentified contact") && records().any(|record| record.id == seen.0));
        for secret in ["Secret", "Raider marauder", "Stolen", "\"findings\":{", "wreck"] {
            assert!(!said.contains(secret), "the crew were told of {secret}");
        }
        assert!(
            hidden
                .iter()
                .all(|id| !said.contains(&format!("\"id\":{id},")) && records().all(|record| record.id != id.0))
        );
        let here = rig.flight().world().site(seen).unwrap().spot.position;
        assert!(records().all(|record| record.position.length() < 1e3 || record.position.distance(here) < 260.0));
    }
    assert_eq!(named(&json!(rig.flight().world().sample()), "Secret Prey"), None);

    let client = rig.tabs[tab].client();
    let scan =
        |rig: &mut Rig, target| rig.act(|flight| flight.crew_command(client, SensorsCommand::Scan { target }.into()));
    assert!(scan(&mut rig, Reference::Name("Secret Seen".into())).unwrap_err().contains("by id"));
    assert_eq!(scan(&mut rig, hidden[0].into()).unwrap_err(), format!("there is no object {}", hidden[0]));
    scan(&mut rig, seen.into()).unwrap();
    rig.run(5.0);
    assert!(said(&rig).contains("Secret Seen") && !said(&rig).contains("\"findings\":{"));
}

#[test]
fn a_seat_needs_the_card_to_fire_and_a_torpedo_in_flight_survives_a_crash() {
    let mut rig = rig();
    let [pilot, gunner] = [take_the_helm(&mut rig), rig.join()];
    rig.board(gunner, Boarding::Open { card: "targeting".into() }).unwrap();
    let mut load = |tab: usize| {
        let client = rig.tabs[tab].client();
        rig.act(|flight| flight.crew_command(client, WeaponsCommand::Load { tube: 0, warhead: "seeker".into() }.into()))
    };
    assert!(load(pilot).unwrap_err().contains("cannot do that") && load(gunner).is_ok());
    raider(&mut rig, "Boat", "reaver", 11.0, json!({"kind": "attack", "target": "Endeavour"}));
    assert!((0..300).any(|_| (rig.run(0.1), !rig.flight().world().battle().torpedoes.is_empty()).1));
    let before = rig.flight().world().save();
    rig.restart(true);
    assert_eq!(rig.flight().world().save(), before);
}

#[test]
fn a_crew_that_loses_its_ship_is_told_why_and_retries_from_before_the_fight() {
    let mut rig = Rig::launch(app::panels(), json!({"name": "Test", "seed": 1, "directed": false}));
    let [pilot, screen] = [take_the_helm(&mut rig), rig.join()];
    let [place, fate] = [Whereabouts::NAME, Fate::NAME].map(|name| rig.subscribe(pilot, name, &()));
    rig.direct(json!({"command": "object.move", "object": "Endeavour", "position": [0, 1e9, 0]})).unwrap();
    rig.run(60.0);
    raider(&mut rig, "Nemesis", "dreadnought", 9.0, json!({"kind": "attack", "target": "Endeavour"}));
    rig.run(120.0);
    let answer = |rig: &Rig, id| rig.tabs[pilot].answers[&id].clone().unwrap();
    assert!(
        answer(&rig, place)["lost"] == true
            && answer(&rig, fate)["account"][0].as_str().unwrap().contains("broke the hull")
    );

    let mut retry = |tab: usize| {
        let client = rig.tabs[tab].client();
        rig.act(|flight| flight.crew_control(client, FlightCommand::Retry {}))
    };
    assert!(retry(screen).unwrap_err().contains("take a station"));
    assert!((40.0..60.0).contains(&retry(pilot).unwrap().time.unwrap()));
    assert!(answer(&rig, place)["lost"] == false && answer(&rig, place)["seat"]["station"] == "Helm");
    assert!(rig.direct(json!({"command": "flight.retry"})).unwrap_err().contains("no crewed ship has been lost"));
}
