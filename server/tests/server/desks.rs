//! The stations of every size of crew, and what each can read and write.

use cards::{documents::data::Shelf, messaging::data::Messages, officers_log::data::Entries};
use flight::testing::Rig;
use model::{
    command::Command,
    room::Boarding,
    value::{CrewSize, Name},
};
use serde_json::{Value, json};

use crate::{rig, take_the_helm};

fn seat(rig: &mut Rig, card: &str) -> usize {
    let tab = rig.join();
    rig.board(tab, Boarding::Open { card: card.into() }).unwrap();
    tab
}

fn work(rig: &mut Rig, tab: usize, command: Value) -> Result<(), String> {
    let (Command::Crew { command, .. }, client) = (serde_json::from_value(command).unwrap(), rig.tabs[tab].client())
    else {
        panic!()
    };
    rig.act(|flight| flight.crew_command(client, command)).map(drop)
}

#[test]
fn every_layout_covers_the_whole_ship_and_gives_everybody_a_job_of_their_own() {
    let content = plugins::built_in().unwrap();
    for crew in CrewSize::all() {
        let (stations, jobs) =
            (content.stations(crew), cards::ALL.iter().filter(|it| it.needs_seat && !it.is_on_every_station()));
        assert_eq!(app::panels().stations(&content, crew), stations);
        assert!(jobs.clone().all(|card| stations.iter().filter(|it| card.is_held_by(it)).count() == 1), "{crew:?}");
        assert!(stations.iter().all(|station| jobs.clone().any(|card| card.is_held_by(station))), "{crew:?}");
    }
}

#[test]
fn a_message_is_signed_by_its_seat_and_reaches_only_those_it_is_for() {
    let mut rig = rig();
    let ([helm, weapons, science], onlooker) =
        (["pilot", "targeting", "sensors"].map(|card| seat(&mut rig, card)), rig.join());
    let send = |to: &str, text: &str| json!({"command": "message.send", "from": "Science", "to": to, "text": text});
    [send("weapons", "Psst"), send("ENGINEERING", "More power"), send("Director", "Help")]
        .into_iter()
        .for_each(|it| work(&mut rig, helm, it).unwrap());
    rig.direct(json!({"command": "message.send", "from": "Computer", "to": "helm", "text": "Turn left"})).unwrap();
    assert!(
        rig.direct(json!({"command": "message.send", "to": "Hlem", "text": "Lost"}))
            .unwrap_err()
            .contains("no station")
    );
    let read = |rig: &mut Rig, tab| {
        let threads = rig
            .request(tab, Messages(None))
            .unwrap()
            .threads
            .into_iter()
            .map(|it| it.0)
            .chain([Name::of("Engineering")]);
        let messages =
            threads.flat_map(|name| rig.request(tab, Messages(Some(name))).unwrap().messages).collect::<Vec<_>>();
        messages
            .iter()
            .map(|it| format!("{}: {}", it.from, &*it.text))
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
    };
    assert_eq!(read(&mut rig, helm), ["Computer: Turn left", "Helm: Help", "Helm: Psst"]);
    assert_eq!(read(&mut rig, weapons), ["Helm: More power", "Helm: Psst"]);
    assert_eq!(read(&mut rig, science), ["Helm: More power"]);
    assert!(rig.request(onlooker, Messages(None)).is_err() && work(&mut rig, onlooker, send("Helm", "Hi")).is_err());

    let unread =
        |rig: &Rig| rig.flight().threads(rig.tabs[weapons].client()).unwrap().iter().map(|it| it.1).sum::<u32>();
    assert_eq!(unread(&rig), 2);
    work(&mut rig, weapons, json!({"command": "message.read", "thread": "Helm"})).unwrap();
    assert_eq!(unread(&rig), 1);
}

#[test]
fn the_log_and_documents_survive_a_crash_and_leave_with_their_crew() {
    let mut rig = rig();
    let helm = take_the_helm(&mut rig);
    let give = json!({"command": "document.give", "title": "Wanted", "picture": "poster.PNG"});
    assert!(rig.direct(give.clone()).unwrap_err().contains("no picture"));
    rig.direct(json!({"command": "picture.add", "name": "Poster.png", "data": "data:image/png;base64,AAAA"})).unwrap();
    rig.direct(give.clone()).unwrap();
    work(&mut rig, helm, json!({"command": "log.write", "text": "Day one"})).unwrap();
    rig.restart(true);
    let held = |rig: &mut Rig| (rig.request(helm, Entries).unwrap().len(), rig.request(helm, Shelf).unwrap().len());
    assert_eq!(held(&mut rig), (1, 2));
    rig.direct(json!({"command": "flight.next_crew"})).unwrap();
    assert_eq!(held(&mut rig), (0, 1));
    rig.direct(give).unwrap();
}

#[test]
fn a_crew_is_sent_neither_a_coded_message_nor_the_code_that_is_expected() {
    let mut rig = Rig::launch(app::panels(), json!({"name": "Test", "seed": 1, "crew": 1}));
    let tab = take_the_helm(&mut rig);
    rig.direct(json!({"command": "mail.deliver", "from": "Ironbridge Station", "text": "Still on its way"})).unwrap();
    app::panels().registry.names().for_each(|name| _ = rig.subscribe(tab, name, &()));
    let heard = format!("{:?}", rig.tabs[tab].answers).to_lowercase();
    assert!(heard.contains("fleet intelligence"));
    ["plum 42", "password", "still on its way"].iter().for_each(|secret| assert!(!heard.contains(secret), "{secret}"));
}
