//! Taking, keeping and sharing stations.

use flight::testing::Rig;
use model::{
    helm::HelmCommand,
    id::Id,
    panel::Card,
    room::{Boarding, FlightCommand},
    value::CrewSize,
};
use serde_json::json;

use crate::{rig, second_crew, take_the_helm};

fn flagship(rig: &Rig) -> Id {
    rig.flight().world().objects().crewed()[0]
}

fn take(rig: &mut Rig, tab: usize, station: &str) -> Result<(), String> {
    rig.board(tab, Boarding::Take { ship: flagship(rig), station: station.to_owned().try_into().unwrap() })
}

fn stations<const N: usize>(rig: &Rig, tabs: [usize; N]) -> [String; N] {
    tabs.map(|tab| {
        rig.flight().seat(rig.tabs[tab].client()).map(|(_, station)| station.name.to_string()).unwrap_or_default()
    })
}

#[test]
fn every_layout_holds_every_card_and_an_old_one_gains_new_cards() {
    let (mut panels, content) = (app::panels(), plugins::built_in().unwrap());
    for crew in CrewSize::all() {
        assert_eq!(panels.stations(&content, crew), content.stations(crew), "a layout in content/ lacks a card");
    }
    panels.cards = [cards::ALL, &[Card { id: "new", title: "New", duties: &[], needs_seat: true }]].concat().leak();
    for crew in CrewSize::all() {
        assert_eq!(
            panels.stations(&content, crew).iter().filter(|station| station.cards.contains(&"new".into())).count(),
            1
        );
    }
}

#[test]
fn a_seat_is_kept_through_a_silence_until_somebody_needs_it() {
    let mut rig = rig();
    let (first, second) = (take_the_helm(&mut rig), rig.join());
    rig.disconnect(first);
    rig.run(9.0);
    assert!(take(&mut rig, second, "helm").unwrap_err().contains("already at Helm"));
    rig.run(60.0);
    rig.connect(first);
    assert_eq!(stations(&rig, [first, second]), ["Helm", ""]);
    rig.disconnect(first);
    rig.run(10.1);
    take(&mut rig, second, "helm").unwrap();
    rig.connect(first);
    assert_eq!(stations(&rig, [first, second]), ["", "Helm"]);
}

#[test]
fn a_seat_works_only_its_own_cards_on_its_own_ship() {
    let mut rig = rig();
    let heron = rig.direct(second_crew()).unwrap().id.unwrap();
    let (navigator, _, other_pilot) = (rig.join(), take_the_helm(&mut rig), take_the_helm(&mut rig));
    take(&mut rig, navigator, "Navigator").unwrap();
    let order = |rig: &mut Rig, tab: usize| {
        let client = rig.tabs[tab].client();
        rig.act(|flight| flight.crew_command(client, HelmCommand::Level { on: false }.into()))
    };
    assert!(order(&mut rig, navigator).unwrap_err().contains("Navigator station cannot"));
    assert!(rig.request(navigator, cards::pilot::data::Controls).is_err());
    order(&mut rig, other_pilot).unwrap();
    let levels = [flagship(&rig), heron]
        .map(|ship| rig.flight().world().objects().get::<sim::helm::Helm>(ship).unwrap().levers.level);
    assert_eq!(levels, [true, false]);
}

#[test]
fn the_director_swaps_removes_and_spreads_and_a_rewind_moves_nobody() {
    let mut rig = rig();
    let tabs = [take_the_helm(&mut rig), rig.join(), rig.join()];
    take(&mut rig, tabs[1], "Navigator").unwrap();
    take(&mut rig, tabs[2], "Science").unwrap();
    rig.run(2.0);
    let client = |rig: &Rig, tab: usize| rig.tabs[tab].client();
    rig.direct(json!({"command": "seat.assign", "client": client(&rig, tabs[1]), "station": "Helm"})).unwrap();
    rig.direct(json!({"command": "flight.rewind", "to": 0})).unwrap();
    assert_eq!(stations(&rig, tabs), ["Navigator", "Helm", "Science"]);
    rig.direct(json!({"command": "seat.remove", "client": client(&rig, tabs[1])})).unwrap();
    rig.direct(json!({"command": "seat.spread"})).unwrap();
    assert_eq!(stations(&rig, tabs), ["Helm", "", "Weapons"]);
}

#[test]
fn a_self_run_crew_shares_the_cards_as_people_come_and_go() {
    let mut rig = Rig::launch(app::panels(), json!({"name": "Friends", "directed": false}));
    let tabs = [(); 3].map(|()| rig.join());
    tabs.into_iter().for_each(|tab| rig.board(tab, Boarding::Join { ship: flagship(&rig) }).unwrap());
    assert_eq!(stations(&rig, tabs), ["Helm", "Weapons", "Science"]);
    rig.disconnect(tabs[0]);
    rig.run(10.1);
    assert_eq!(stations(&rig, tabs), ["", "Weapons", "Helm"]);
    rig.connect(tabs[0]);
    assert_eq!(stations(&rig, tabs), ["Helm", "Weapons", "Science"]);
}

#[test]
fn a_self_run_crew_makes_room_for_somebody_who_opens_a_card_by_its_address() {
    let mut rig = Rig::launch(app::panels(), json!({"name": "Friends", "directed": false}));
    let tabs = [(); 3].map(|()| rig.join());
    let opened = [(0, "navigation"), (1, "pilot"), (2, "pilot")]
        .map(|(tab, card)| rig.board(tab, Boarding::Open { card: card.into() }).is_ok());
    assert_eq!((opened, stations(&rig, tabs)), ([true, true, false], ["Weapons", "Helm", ""].map(String::from)));
}

#[test]
fn only_a_self_run_flights_seats_may_pause_it() {
    let mut rig = rig();
    let [seated, onlooker] = [take_the_helm(&mut rig), rig.join()].map(|tab| rig.tabs[tab].client());
    assert!(rig.act(|flight| flight.crew_control(seated, FlightCommand::Pause {})).is_err());
    rig.direct(json!({"command": "flight.direct", "directed": false})).unwrap();
    assert!(rig.act(|flight| flight.crew_control(onlooker, FlightCommand::Pause {})).is_err());
    assert!(rig.act(|flight| flight.crew_control(seated, FlightCommand::NextCrew {})).is_err());
    rig.act(|flight| flight.crew_control(seated, FlightCommand::Pause {})).unwrap();
    assert!(rig.flight().is_paused());
}
