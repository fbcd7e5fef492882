//! How ships fight, with a crew and without, and what goes on inside one.

mod cargo;
mod comms;
mod decks;
mod engineering;
mod factions;
mod minds;
mod reach;
mod sensors;
mod weapons;

use glam::DVec3;
use model::{
    event::{Event, EventKind},
    id::{Id, Reference},
};
use serde_json::{Value, json};
use sim::{
    World,
    combat::Shields,
    objects::{Pose, Ship},
    testing::tournament,
};

/// Empty space, and everything that has happened in it.
struct Arena {
    world: World,
    events: Vec<Event>,
}

impl Arena {
    fn new(seed: u64) -> Self {
        Self { world: World::empty(tournament::arena(&plugins::built_in().unwrap()), seed), events: Vec::new() }
    }

    /// With a crewed frigate, `Crew`, at the origin and facing +Z.
    fn crewed() -> Self {
        Self::crewed_as("frigate", 1)
    }

    fn crewed_as(class: &str, seed: u64) -> Self {
        let mut arena = Self::new(seed);
        arena.send(json!({"command": "ship.spawn", "name": "Crew", "class": class, "faction": "alliance", "position": [0, 0, 0], "player": true}));
        arena
    }

    fn crew(&self) -> Id {
        self.find("Crew").unwrap()
    }

    fn count(&self, object: &str, load: &str) -> u32 {
        self.world.count(self.find(object).unwrap(), sim::holds::Load::find(self.world.content(), load).unwrap())
    }

    /// `kind` is a faction and a class. The ship faces -Z.
    fn spawn(&mut self, name: &str, kind: &str, position: [f64; 3]) -> &mut Self {
        let (faction, class) = kind.split_once(' ').unwrap();
        self.send(json!({"command": "ship.spawn", "name": name, "class": class, "faction": faction, "position": position, "facing": [0, 0, -1]}))
    }

    fn order(&mut self, ship: &str, order: Value) -> &mut Self {
        self.send(json!({"command": "ship.order", "ship": ship, "order": order}))
    }

    fn attack(&mut self, ship: &str, target: &str) -> &mut Self {
        self.order(ship, json!({"kind": "attack", "target": target}))
    }

    /// Stops computer-run ships from firing.
    fn truce(&mut self) -> &mut Self {
        self.send(json!({"command": "battle.tune", "aggression": 0}))
    }

    fn attempt(&mut self, command: Value) -> Result<(), String> {
        let outcome = self.world.apply(&serde_json::from_value(command).unwrap()).map(drop);
        self.events.extend(self.world.take_news().events);
        outcome
    }

    #[track_caller]
    fn send(&mut self, command: Value) -> &mut Self {
        self.attempt(command).unwrap();
        self
    }

    #[track_caller]
    fn refuses(&mut self, command: Value, reason: &str) -> &mut Self {
        let (before, error) = (self.world.save(), self.attempt(command).unwrap_err());
        assert!(error.contains(reason) && self.world.save() == before, "{error}");
        self
    }

    fn run(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.world.step());
        self.events.extend(self.world.take_news().events);
        self
    }

    /// Looks four times a second.
    #[track_caller]
    fn run_until(&mut self, most_seconds: u32, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        assert!((0..most_seconds * 4).any(|_| is_done(self.run(0.25))), "it did not happen: {:?}", self.events);
        self
    }

    fn find(&self, name: &str) -> Option<Id> {
        self.world.objects().find(&Reference::Name(name.into())).ok()
    }

    #[track_caller]
    fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> T {
        self.world.objects().get::<T>(self.find(name).unwrap()).unwrap().clone()
    }

    fn position(&self, name: &str) -> DVec3 {
        self.get::<Pose>(name).position
    }

    fn distance(&self, one: &str, other: &str) -> f64 {
        self.position(one).distance(self.position(other))
    }

    fn is_unhurt(&self, name: &str) -> bool {
        self.get::<Ship>(name).struck.is_none() && self.get::<Shields>(name).charge == [1.0; 4]
    }

    fn saw(&self, kind: EventKind, start: &str) -> bool {
        self.events.iter().any(|event| event.event == kind && event.text.starts_with(start))
    }
}

#[test]
fn the_tournament_is_fair_and_its_fights_end() {
    let (seeds, slack) = if std::env::var_os("IRONBRIDGE_FULL").is_some() { (400, 0.0) } else { (24, 0.2) };
    for (pairing, results) in tournament::play_all(&tournament::arena(&plugins::built_in().unwrap()), seeds) {
        assert_eq!(pairing.fault(&results, slack), None, "{pairing:?} won {}", results.wins());
    }
}
