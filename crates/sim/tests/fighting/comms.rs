//! The radio, long-range messages and access codes.

use model::{
    comms::{Body, Cipher, LetterState, Phase, TalkState},
    event::EventKind,
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sim::{combat::Shields, objects::Ship};

use crate::Arena;

fn reply(words: &str) -> Value {
    json!({"command": "radio.reply", "reply": words})
}

impl Arena {
    fn talk(&self) -> TalkState {
        self.world.channel(self.crew()).unwrap()
    }

    fn last_word(&self) -> String {
        self.talk().lines.pop().unwrap().text.to_string()
    }

    fn hail(&mut self, target: &str) -> &mut Self {
        self.send(json!({"command": "radio.hail", "target": target})).run(1.5)
    }

    fn say(&mut self, words: &str) -> &mut Self {
        self.send(reply(words)).run(1.5)
    }

    fn mailbox(&self) -> Vec<LetterState> {
        self.world.mailbox(self.crew()).unwrap()
    }
}

#[test]
fn a_raider_defies_a_demand_until_it_is_beaten() {
    let mut arena = Arena::crewed();
    arena
        .truce()
        .spawn("Foe", "raiders marauder", [0.0, 0.0, 6.0])
        .refuses(json!({"command": "radio.answer"}), "nobody");
    let signal = arena.world.radio(arena.crew()).unwrap().signals.remove(0);
    assert!(signal.name.starts_with("Contact"));
    arena
        .refuses(json!({"command": "radio.hail"}), "tune")
        .send(json!({"command": "radio.tune", "dial": signal.dial + 2}));
    assert_eq!(&*arena.send(json!({"command": "radio.hail"})).run(1.5).talk().speaker, "Boss of Foe");
    assert!(!arena.say("Surrender your ship.").get::<Ship>("Foe").has_surrendered());
    arena
        .refuses(reply("Please?"), "not one of")
        .refuses(json!({"command": "radio.speak", "text": "Please?"}), "replies");
    arena
        .send(json!({"command": "ship.damage", "ship": "Foe", "amount": 0.6}))
        .send(json!({"command": "radio.close"}))
        .hail("Foe");
    assert!(
        arena.say("surrender your ship.").get::<Ship>("Foe").has_surrendered() && !arena.get::<Shields>("Foe").raised
    );
    assert_eq!(
        arena.send(json!({"command": "object.remove", "object": "Foe"})).run(0.5).last_word(),
        "The signal is lost."
    );
}

#[test]
fn a_station_barters_only_what_both_sides_have() {
    let mut arena = Arena::crewed();
    let held = |arena: &Arena| [arena.count("Crew", "fuel-cell"), arena.count("Crew", "rations")];
    let [fuel, rations] = held(arena.spawn("Port", "alliance starbase", [0.0, 0.0, 6.0]));
    arena.hail("Port").say("We would like to trade.").say("Fuel cells.").say("Give 3 rations for 2 fuel cells.");
    assert_eq!(held(&arena), [fuel + 2, rations - 3]);
    let deal = json!({"command": "cargo.transfer", "from": "Port", "to": "Crew", "goods": {"fuel-cell": 1}, "in_return": {"rations": 99}});
    arena.refuses(deal, "Crew does not have 99 Rations");
}

#[test]
fn every_ship_of_every_faction_has_something_to_say_whatever_is_said_to_it() {
    let content = Arena::crewed().world.content().clone();
    for (seed, (faction, class)) in (0..).zip(
        content.factions.ids().flat_map(|faction| ["skiff", "tanker", "cruiser", "market"].map(|it| (faction, it))),
    ) {
        let (mut arena, random) = (Arena::crewed(), &mut ChaCha8Rng::seed_from_u64(seed));
        arena.truce().spawn("Other", &format!("{faction} {class}"), [0.0, 0.0, 6.0]);
        for step in 0..80 {
            if step == 40 {
                arena.send(json!({"command": "ship.damage", "ship": "Other", "amount": 0.6}));
            }
            match arena.world.channel(arena.crew()).filter(|talk| talk.phase == Phase::Open) {
                Some(talk) => arena.say(talk.replies.choose(random).unwrap()),
                None => arena
                    .order("Crew", json!({"kind": "hold"}))
                    .send(json!({"command": "object.move", "object": "Other", "position": [0, 0, 6]}))
                    .hail("Other"),
            };
            let words = arena.last_word();
            assert!(!words.contains('{') && !words.contains("cannot be done"), "{faction} {class}: {words}");
            assert!(arena.talk().phase != Phase::Hailing, "{faction} {class}");
            let _ = arena.attempt(json!({"command": "ship.order", "ship": "Other", "order": {"kind": "hold"}}));
        }
    }
}

#[test]
fn a_ship_that_gives_up_by_itself_calls_the_crew() {
    let mut arena = Arena::crewed();
    arena.spawn("Foe", "raiders marauder", [0.0, 0.0, 6.0]).order("Foe", json!({"kind": "patrol"}));
    for (amount, system) in [(1.0, json!("warp")), (0.85, Value::Null)] {
        arena.send(json!({"command": "ship.damage", "ship": "Foe", "amount": amount, "system": system}));
    }
    arena
        .run_until(10, |arena| arena.saw(EventKind::Hailed, "Crew is being hailed"))
        .send(json!({"command": "radio.answer"}));
    assert!(arena.run(1.5).last_word().contains("We give up"));
}

#[test]
fn the_director_takes_over_as_anybody_and_hands_back_and_two_crews_talk() {
    let mut arena = Arena::crewed();
    arena
        .spawn("Friend", "alliance frigate", [0.0, 0.0, 6.0])
        .refuses(json!({"command": "hail.speak", "text": "Hello"}), "hail them first");
    let scripted = arena.hail("Friend").talk().replies;
    arena.send(json!({"command": "hail.speak", "speaker": "The Admiral", "text": "Report.", "replies": ["All well"]}));
    arena.send(json!({"command": "radio.speak", "text": "<b>Lost</b>\r\nagain"})).run(60.0);
    assert_eq!((&*arena.talk().speaker, &*arena.last_word()), ("The Admiral", "<b>Lost</b>\nagain"));
    assert_eq!(arena.send(json!({"command": "hail.release"})).run(1.5).talk().replies, scripted);

    arena.send(json!({"command": "ship.spawn", "name": "Sister", "class": "corvette", "faction": "alliance", "position": [-2, 0, 0], "player": true}));
    assert_eq!(arena.hail("Sister").talk().phase, Phase::Hailing);
    arena
        .send(json!({"command": "radio.answer", "ship": "Sister"}))
        .send(json!({"command": "radio.speak", "ship": "Sister", "text": "Go ahead"}));
    assert_eq!(
        (&*arena.last_word(), arena.send(json!({"command": "radio.close", "ship": "Sister"})).talk().phase),
        ("Go ahead", Phase::Over)
    );
}

#[test]
fn a_letter_takes_longer_the_further_it_goes_and_a_station_answers() {
    let mut arena = Arena::crewed();
    arena.spawn("Near", "alliance starbase", [0.0, 0.0, 9.0]).spawn("Far", "traders market", [0.0, 0.0, 2e10]).spawn(
        "Den",
        "raiders hideout",
        [1e6, 0.0, 0.0],
    );
    let write = |to: &str| json!({"command": "mail.send", "to": to, "text": "Any news?"});
    arena.refuses(write("Den"), "not in the address book").send(write("far")).send(write("Near"));
    let answers = |arena: &Arena| {
        arena.mailbox().iter().filter(|it| !it.outgoing).map(|it| it.party.to_string()).collect::<Vec<_>>()
    };
    assert!(
        answers(arena.run(3.0)).is_empty()
            && answers(arena.run(2.0)) == ["Near"]
            && answers(arena.run(6.0)) == ["Far", "Near"]
    );
}

#[test]
fn every_coded_message_hides_its_text_and_yields_to_its_crib() {
    for (seed, cipher) in (0..200).zip(["wheels", "symbols"].into_iter().cycle()) {
        let (mut arena, secret) = (Arena::crewed_as("fighter", seed), "The signal is hidden in Tower 47, Ørsted.");
        arena.send(json!({"command": "mail.deliver", "from": "Spy", "text": secret, "cipher": cipher}));
        let Body::Coded(coded) = arena.mailbox().remove(0).body else { panic!("it is plain") };
        assert!(["47", "Ø", "SIGNAL IS HIDDEN"].iter().all(|part| !coded.text.contains(part)), "{}", coded.text);
        for slot in 0..coded.guess.len() as u8 {
            let place = coded.slots.iter().position(|&it| it == Some(slot)).unwrap();
            let (known, shown) = (Cipher::CRIB.as_bytes()[place], coded.text.as_bytes()[place]);
            let value = if cipher == "wheels" { (26 + known - shown) % 26 } else { known - b'A' };
            arena.send(json!({"command": "mail.decode", "letter": 1, "slot": slot, "value": value}));
        }
        assert!(matches!(arena.mailbox().remove(0).body, Body::Plain(text) if &*text == secret), "seed {seed}");
    }
}

#[test]
fn a_code_is_accepted_once_by_a_story_or_judged_by_the_director_or_given_up() {
    let (mut arena, send) = (Arena::crewed(), |code: &str| json!({"command": "remote.send", "code": code}));
    let then = json!([{"command": "shields.raise", "ship": "$us", "on": false}]);
    arena.send(json!({"command": "remote.expect", "code": "Plum 42", "reply": "Yes", "commands": then}));
    arena
        .send(send("plum-42"))
        .refuses(send("Pear"), "still being sent")
        .run(2.5)
        .send(send("PLUM42"))
        .run(2.5)
        .send(send("Pear"));
    arena.send(json!({"command": "remote.answer", "code": "pear", "accept": true})).run(30.0);
    let verdicts: Vec<_> =
        arena.world.comms(arena.crew()).unwrap().attempts.iter().map(|it| it.verdict.clone().unwrap().0).collect();
    assert_eq!((verdicts, arena.get::<Shields>("Crew").raised), (vec![true, false, true], false));
}
