//! Whatever happens to a flight, it is where an uninterrupted run of the same commands would be.

use std::collections::{BTreeSet, HashMap};

use flight::testing::Rig;
use model::{
    command::{Command, CrewCommand, catalog},
    helm::{HelmCommand, Sticks},
    room::FlightCommand,
    units::{Tick, nearest_tick},
    value::{Axis, Seconds, folded},
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use sim::{Save, Start, World, testing::random_command};

use crate::{rig, rounds, second_crew, spawn, take_the_helm};

/// A flight with no checkpoints, journal or storage: only its commands, which it plays from the start.
#[derive(Clone)]
struct Script {
    /// None for the mission's own first moment.
    start: Option<Save>,
    commands: Vec<(Tick, Command)>,
    end: Tick,
}

impl Script {
    fn play(&self) -> World {
        let (content, start) =
            (plugins::built_in().unwrap(), Start { mission: "sandbox".into(), seed: 1, ship: None, class: None });
        let mut world = self
            .start
            .clone()
            .map_or_else(|| World::start(content.clone(), &start), |save| World::load(content.clone(), save))
            .unwrap();
        for (tick, command) in &self.commands {
            (world.tick()..*tick).for_each(|_| world.step());
            world.apply(command).unwrap();
        }
        (world.tick()..self.end).for_each(|_| world.step());
        world
    }

    fn until(&self, time: Seconds) -> Self {
        let commands = self.commands.iter().filter(|(tick, _)| *tick <= nearest_tick(time)).cloned().collect();
        Self { commands, end: nearest_tick(time), ..self.clone() }
    }

    fn release_controls(&mut self) {
        self.commands.extend(self.play().releases().into_iter().map(|release| (self.end, release)));
    }
}

struct Run {
    rig: Rig,
    script: Script,
    /// Each with the bookmarks that were cleared with it.
    undo: Vec<(Script, HashMap<String, Script>)>,
    bookmarks: HashMap<String, Script>,
}

impl Run {
    fn pass(&mut self, ticks: u64) {
        self.script.end += if self.rig.flight().is_paused() { 0 } else { ticks };
        self.rig.run(ticks as f64 / 60.0);
    }

    /// Whether the flight accepted it.
    fn command(&mut self, command: Command) -> bool {
        let before = self.script.clone();
        if self.rig.act(|flight| flight.direct(command.clone())).is_err() {
            return false;
        }
        let mut cleared = HashMap::new();
        let moment = match command {
            Command::World(_) | Command::Crew { .. } => {
                self.script.commands.push((before.end, command));
                return true;
            }
            Command::Flight(FlightCommand::Rewind { to }) => before.until(to),
            Command::Flight(FlightCommand::Retry {}) => {
                before.until(Seconds::clamped(before.play().battle().losses.last().unwrap().retry_from))
            }
            Command::Flight(FlightCommand::NextCrew {}) => {
                cleared = std::mem::take(&mut self.bookmarks);
                Script { start: Some(self.rig.flight().world().save()), commands: Vec::new(), end: 0 }
            }
            Command::Flight(FlightCommand::OpenBookmark { ref name }) => self.bookmarks[&folded(name)].clone(),
            Command::Flight(FlightCommand::Undo {}) => {
                let (script, bookmarks) = self.undo.pop().unwrap();
                self.bookmarks.extend(bookmarks);
                script
            }
            Command::Flight(FlightCommand::AddBookmark { name }) => {
                self.bookmarks.insert(folded(&name), before);
                return true;
            }
            _ => return true,
        };
        self.undo.extend((command != Command::Flight(FlightCommand::Undo {})).then_some((before, cleared)));
        self.script = moment;
        self.script.release_controls();
        assert!(self.rig.flight().is_paused());
        true
    }

    fn attempt(&mut self, name: &'static str, mut fields: serde_json::Value) -> Option<&'static str> {
        fields["command"] = name.into();
        self.command(serde_json::from_value(fields).unwrap()).then_some(name)
    }

    /// Stages work for everybody below decks and on the radio, and leaves some of it unfinished.
    fn chores(&mut self) -> Vec<&'static str> {
        let Some(&crew) = self.rig.flight().world().objects().crewed().first() else { return Vec::new() };
        let prize = format!("Prize {}", self.script.commands.len());
        let steps = [
            ("flight.resume", json!({}), 0),
            ("ship.repair", json!({"ship": crew}), 0),
            ("helm.stop", json!({}), 0),
            (
                "ship.spawn",
                json!({"name": prize, "class": "marauder", "faction": "raiders", "near": crew, "position": [0, -2, 0]}),
                0,
            ),
            ("ship.damage", json!({"ship": prize, "amount": 0.6}), 0),
            ("ship.damage", json!({"ship": crew, "amount": 0.9, "system": "tubes"}), 0),
            ("damage.diagnose", json!({"system": "tubes"}), 0),
            ("radio.hail", json!({"target": prize}), 90),
            ("radio.reply", json!({"reply": "Surrender your ship."}), 90),
            ("repair.switch", json!({"system": "tubes", "switch": 0, "on": true}), 0),
            ("repair.dial", json!({"system": "tubes", "dial": 0, "value": 3}), 0),
            ("repair.patch", json!({"system": "tubes", "cable": 0, "socket": 1}), 0),
            ("team.send", json!({"room": "Magazine"}), 0),
            ("hail.start", json!({"speaker": "Nobody", "text": "Boo"}), 0),
            ("radio.answer", json!({}), 0),
            ("radio.speak", json!({"text": "Who?"}), 0),
            ("hail.speak", json!({"text": "Me"}), 0),
            ("hail.release", json!({}), 0),
            ("radio.close", json!({}), 0),
            ("shields.raise", json!({"on": false}), 0),
            ("transporter.lock", json!({"target": prize}), 0),
            ("transporter.aim", json!({"x": 0, "y": 0}), 750),
            ("transporter.fetch", json!({"load": "passengers"}), 170),
            ("transporter.send", json!({"load": "crew", "count": 2}), 0),
            ("tractor.lock", json!({"target": prize}), 0),
            ("ship.surrender", json!({"ship": prize}), 0),
            ("group.order", json!({"ships": [prize], "order": {"kind": "hold"}}), 0),
            ("bookmark.add", json!({"name": "Chores"}), 0),
            ("bookmark.remove", json!({"name": "Chores"}), 0),
            ("cargo.transfer", json!({"from": crew, "to": prize, "goods": {"rations": 1}}), 0),
            ("cargo.move", json!({"good": "fuel-cell", "count": 1, "from": "Fore hold", "to": "Reactor"}), 0),
            ("cargo.move", json!({"good": "fuel-cell", "count": 1, "from": "Fore hold", "to": "Mess"}), 0),
            ("cargo.cancel", json!({"haul": 0}), 0),
            ("mail.send", json!({"to": "Ironbridge Station", "text": "Hello"}), 0),
            ("mail.read", json!({"letter": 1}), 0),
            ("mail.decode", json!({"letter": 1, "slot": 0, "value": 4}), 0),
            ("remote.send", json!({"code": "Pear"}), 0),
            ("remote.answer", json!({"code": "Pear", "accept": true}), 0),
            ("message.send", json!({"to": "Helm", "text": "Hello"}), 0),
            ("document.give", json!({"title": "Note", "text": "Hello"}), 0),
            ("document.read", json!({"title": "Note"}), 0),
            ("document.remove", json!({"title": "Note"}), 20),
        ];
        steps.into_iter().filter_map(|(name, fields, ticks)| (self.attempt(name, fields), self.pass(ticks)).0).collect()
    }

    /// Stages a fight and a course out of it, which commands that are drawn at random hardly ever do. Gives the commands that were accepted.
    fn fight(&mut self, is_lost: bool) -> Vec<&'static str> {
        let Some(&crew) = self.rig.flight().world().objects().crewed().first() else { return Vec::new() };
        let (foe, mut accepted) = (format!("Foe {}", self.script.commands.len()), Vec::new());
        let mut attempt = |run: &mut Self, name, fields| accepted.extend(run.attempt(name, fields));
        let order = json!({"kind": "attack", "target": crew});
        attempt(
            self,
            "ship.spawn",
            json!({"name": foe, "class": "reaver", "faction": "raiders", "near": crew, "position": [0, 3, 5], "order": order}),
        );
        attempt(self, "flight.resume", json!({}));
        attempt(self, "tube.load", json!({"tube": 0, "warhead": "ion"}));
        ["helm.face", "weapons.lock", "sensors.scan"]
            .into_iter()
            .for_each(|name| attempt(self, name, json!({"target": foe})));
        for second in 0..18 {
            self.pass(60);
            attempt(self, "tube.launch", json!({"tube": 0}));
            attempt(self, if second < 3 { "beams.fire" } else { "beams.intercept" }, json!({}));
        }
        ["bookmark.add", "bookmark.open"].into_iter().for_each(|name| attempt(self, name, json!({"name": "Fight"})));
        ["objective.set", "objective.remove"].into_iter().for_each(|name| attempt(self, name, json!({"title": "Win"})));
        attempt(self, "course.set", json!({"target": "Goliath"}));
        attempt(self, "helm.lock_course", json!({}));
        attempt(self, "helm.engage", json!({}));
        attempt(self, "seat.remove", json!({"client": 1}));
        attempt(self, "seat.assign", json!({"client": 1, "station": "Helm"}));
        attempt(self, "course.remove", json!({"index": 0}));
        if is_lost {
            attempt(self, "ship.damage", json!({"ship": crew, "amount": 1}));
            attempt(self, "flight.retry", json!({}));
        }
        accepted
    }

    /// The pilot holds the stick over, and then their link drops.
    fn steer_and_drop(&mut self, pilot: usize, yaw: f32) {
        self.rig.connect(pilot);
        let seat = self.rig.flight().seat(self.rig.tabs[pilot].client());
        let ship = seat.filter(|(_, station)| station.cards.contains(&"pilot".into())).map(|(ship, _)| ship);
        let ship = ship.filter(|&ship| !self.rig.flight().world().berth(ship).is_some_and(|berth| berth.clamped));
        let steer = CrewCommand::from(HelmCommand::Steer(Sticks { yaw: Axis::clamped(yaw), ..Sticks::default() }));
        self.rig.hold(pilot, steer.clone());
        self.script.commands.extend(ship.map(|ship| (self.script.end, steer.clone().aboard(ship))));
        self.pass(20);
        self.rig.disconnect(pilot);
        self.script.commands.extend(ship.map(|ship| (self.script.end, steer.release().unwrap().aboard(ship))));
    }
}

#[test]
fn commands_saves_loads_rewinds_and_disconnects_match_an_uninterrupted_run() {
    let mut accepted = BTreeSet::new();
    for seed in rounds(6, 120) {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let script = Script { start: None, commands: Vec::new(), end: 0 };
        let mut run = Run { rig: rig(), script, undo: Vec::new(), bookmarks: HashMap::new() };
        let pilot = take_the_helm(&mut run.rig);
        run.rig.join_as_director();
        for step in 0..200 {
            match random.random_range(0..20) {
                0 => {
                    run.rig.restart(random.random());
                    run.script.release_controls();
                }
                1 => run.steer_and_drop(pilot, random.random_range(0.1..1.0)),
                2 => {
                    run.command(Command::Flight(FlightCommand::Resume {}));
                    run.pass(random.random_range(0..1500));
                }
                // Hardly anything else that is drawn at random leaves a ship where it can clamp on.
                6 if step % 4 == 0 => {
                    let order =
                        json!({"command": "helm.order", "order": {"kind": "dock", "target": "Ironbridge Station"}});
                    [order, json!({"command": "flight.resume"})]
                        .into_iter()
                        .for_each(|it| _ = run.command(serde_json::from_value(it).unwrap()));
                    let clamp = Command::Crew { ship: None, command: HelmCommand::Clamp {}.into() };
                    accepted
                        .extend((0..400).any(|_| (run.pass(6), run.command(clamp.clone())).1).then_some("dock.clamp"));
                }
                7 if step % 6 == 0 => accepted.extend(run.fight(random.random())),
                8 if step % 8 == 0 => accepted.extend(run.chores()),
                3..6 => run.pass(random.random_range(0..40)),
                _ => {
                    let (name, command) = random_command(run.rig.flight().world(), random);
                    accepted.extend(run.command(command).then_some(name));
                }
            }
            assert_eq!(run.rig.flight().world().save(), run.script.play().save(), "seed {seed}, step {step}");
        }
    }
    let unused: Vec<_> =
        catalog().iter().map(|spec| spec.name.as_str()).filter(|name| !accepted.contains(name)).collect();
    assert_eq!(unused, [""; 0], "these commands were never accepted");
}

#[test]
fn a_panic_pauses_the_flight_at_its_last_good_state() {
    let mut rig = rig();
    rig.run(23.0);
    rig.direct(spawn("Kept")).unwrap();
    rig.run(1.0);
    let good = rig.flight().world().save();
    rig.sabotage(&serde_json::from_value(spawn("Half made")).unwrap());
    assert_eq!((rig.flight().world().save(), rig.flight().is_paused()), (good, true));
    assert!(rig.flight().warnings()[0].contains("last good state, 0:24"));
    rig.direct(json!({"command": "flight.resume"})).unwrap();
    rig.run(1.0);
    assert_eq!((rig.flight().world().seconds(), rig.flight().warnings()), (25.0, vec![]));
}

#[test]
fn another_builds_journal_is_never_replayed() {
    let mut rig = rig();
    rig.run(25.0);
    rig.direct(spawn("Late")).unwrap();
    rig.run(22.0);
    let stopped = rig.flight().world().save();
    rig.upgrade(false);
    assert_eq!((rig.flight().world().save(), rig.flight().warnings()), (stopped, vec![]));

    let outcome = rig.direct(json!({"command": "flight.rewind", "to": 30})).unwrap();
    assert_eq!(outcome.time, Some(20.0));
    assert!(outcome.notice.unwrap().contains("Another build"));
    rig.direct(json!({"command": "flight.undo"})).unwrap();
    rig.direct(json!({"command": "flight.resume"})).unwrap();
    rig.run(5.0);
    assert_eq!(rig.direct(json!({"command": "flight.rewind", "to": 50})).unwrap().notice, None);

    rig.direct(json!({"command": "flight.resume"})).unwrap();
    rig.run(3.0);
    rig.upgrade(true);
    assert_eq!(rig.flight().world().seconds(), 50.0);
    assert!(rig.flight().warnings()[0].contains("checkpoint of 0:50"));
}

#[test]
fn undoing_real_play_leaves_a_bookmark() {
    let mut rig = rig();
    rig.run(10.0);
    assert!(rig.direct(json!({"command": "flight.rewind", "to": 11})).unwrap_err().contains("only reached 10"));
    for command in [json!({"command": "flight.rewind", "to": 2}), json!({"command": "flight.resume"}), spawn("Later")] {
        rig.direct(command).unwrap();
    }
    rig.run(30.0);
    let played = rig.flight().world().save();
    assert_eq!(rig.direct(json!({"command": "flight.undo"})).unwrap().time, Some(10.0));
    assert_eq!(rig.flight().marks().count(), 0);
    rig.direct(json!({"command": "bookmark.open", "name": "before the undo at 0:32"})).unwrap();
    assert_eq!(rig.flight().world().save(), played);
    assert_eq!(rig.flight().marks().map(|mark| mark.text.as_str()).collect::<Vec<_>>(), ["Later appeared"]);
}

#[test]
fn next_crew_keeps_the_room_and_nothing_of_the_last_crew() {
    let mut rig = rig();
    let first_moment = rig.flight().world().save().objects;
    rig.direct(spawn("Leftover")).unwrap();
    rig.direct(second_crew()).unwrap();
    let tabs = [take_the_helm(&mut rig), take_the_helm(&mut rig)];
    rig.board(tabs[0], model::room::Boarding::Name("Ada".to_owned().try_into().unwrap())).unwrap();
    rig.run(3.0);
    rig.direct(json!({"command": "bookmark.add", "name": "Theirs"})).unwrap();
    rig.direct(json!({"command": "flight.next_crew"})).unwrap();

    let objects = rig.flight().world().save().objects;
    assert_eq!((&objects[..objects.len() - 1], rig.flight().world().tick()), (&first_moment[..], 0));
    assert_eq!((rig.flight().bookmarks().count(), rig.flight().marks().count()), (0, 0));
    for (tab, ship) in tabs.into_iter().zip(["Endeavour", "Heron"]) {
        let place = rig.request(tab, app::data::Whereabouts).unwrap();
        let seat = place.seat.unwrap();
        assert_eq!((place.person.name, &*seat.ship_name, &*seat.station), (None, ship, "Helm"));
    }
}

#[test]
fn a_flight_pauses_a_minute_after_its_last_screen_leaves_and_then_sleeps() {
    let mut rig = rig();
    let tab = rig.join();
    rig.run(61.0);
    rig.disconnect(tab);
    rig.run(59.0);
    assert!(!rig.flight().is_paused());
    rig.run(2.0);
    assert!(rig.flight().is_paused());
    assert_eq!(rig.running.next_wake(), None);
}
