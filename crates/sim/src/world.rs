//! The world of one flight: how it starts and ticks.

use std::{collections::BTreeSet, sync::Arc};

use model::{
    bridge::Objective,
    command::Command,
    content::{Content, Key, System},
    event::{Event, EventKind, Publish},
    id::Id,
    units::{self, Tick},
    value::Name,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::{
    Rota, autopilot,
    combat::{self, Battle, Flashes, Rating},
    comms::{self, Expected},
    diplomacy::Diplomacy,
    docking, engineering, helm,
    helm::Warp,
    interior::{self, Floor},
    mind, objects,
    objects::Objects,
    reach, sensors,
    space::{Atlas, Traffic},
};

/// What a flight begins from, kept so that it can begin again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub mission: String,
    pub seed: u64,
    /// Replace the name and class of the mission's crewed ship.
    pub ship: Option<Name>,
    pub class: Option<String>,
}

pub struct World {
    pub(crate) content: Arc<Content>,
    pub(crate) tick: Tick,
    pub(crate) random: ChaCha8Rng,
    pub(crate) rota: Rota,
    pub(crate) objects: Objects,
    pub(crate) atlas: Atlas,
    /// The systems whose objects have been made.
    pub(crate) awake: BTreeSet<Key<System>>,
    /// Those woken by the command in hand.
    pub(crate) just_woken: Vec<Key<System>>,
    /// Those whose own ships have appeared.
    pub(crate) peopled: BTreeSet<Key<System>>,
    pub(crate) diplomacy: Diplomacy,
    pub(crate) battle: Battle,
    pub(crate) objectives: Vec<Objective>,
    pub(crate) codes: Vec<Expected>,
    /// For each class.
    pub(crate) ratings: Vec<Rating>,
    pub(crate) floors: Vec<Option<Arc<Floor>>>,
    pub(crate) flashes: Flashes,
    pub(crate) news: News,
    /// Kept only for its memory: each tick fills it afresh.
    traffic: Traffic,
}

/// What has happened since the flight last asked. It is no part of the saved state.
#[derive(Default)]
pub struct News {
    pub events: Vec<Event>,
    pub publishes: Vec<Publish>,
}

impl World {
    /// A world with nothing in it.
    pub fn empty(content: Arc<Content>, seed: u64) -> Self {
        let (atlas, random) = (Atlas::new(&content), ChaCha8Rng::seed_from_u64(seed));
        let (objects, (awake, just_woken, peopled, battle, flashes, news, traffic)) =
            (Objects::new(content.clone(), atlas.last_id()), Default::default());
        let (diplomacy, ratings) =
            (Diplomacy::new(&content), content.classes.values().map(|class| Rating::new(&content, class)).collect());
        let floor = |class| content.deck_plan(class).map(|plan| Floor::new(&content, plan).into());
        Self {
            floors: content.classes.values().map(floor).collect(),
            codes: Vec::new(),
            content,
            tick: 0,
            rota: Rota::new(&random),
            random,
            objects,
            atlas,
            awake,
            just_woken,
            peopled,
            diplomacy,
            battle,
            objectives: Vec::new(),
            ratings,
            flashes,
            news,
            traffic,
        }
    }

    /// The first moment of a mission.
    pub fn start(content: Arc<Content>, start: &Start) -> Result<Self, String> {
        let mission = &content.missions[content.missions.find("mission", &start.mission)?];
        let mut world = Self::empty(content.clone(), start.seed);
        let mut ship = mission.ship.clone();
        ship.player = true;
        ship.name = start.ship.clone().unwrap_or(ship.name);
        ship.class = start.class.clone().unwrap_or(ship.class);
        // The crew's choice of name is given last, so that it cannot clash with a name that the set-up refers to.
        let name = std::mem::replace(&mut ship.name, mission.ship.name.clone());
        let id = objects::spawn_ship(&mut world, &ship)?;
        objects::populate(&mut world);
        for command in &mission.setup {
            world.apply(command).map_err(|cause| format!("mission {}: {cause}", start.mission))?;
        }
        objects::populate(&mut world);
        world.objects.rename(id, name);
        world.news = News::default();
        Ok(world)
    }

    /// Runs every system once, in this order.
    pub fn step(&mut self) {
        self.tick += 1;
        let mut traffic = std::mem::take(&mut self.traffic);
        objects::populate(self);
        traffic.survey(self);
        sensors::scan(self);
        engineering::tend(self);
        interior::tend(self);
        combat::tend(self, &traffic);
        mind::think(self, &traffic);
        autopilot::think(self, &traffic);
        helm::fly(self, &traffic);
        reach::run(self);
        combat::torpedoes::fly(self, &traffic);
        docking::hold(self);
        comms::tend(self);
        combat::wrecks::clear_away(self);
        self.traffic = traffic;
    }

    /// The commands that let go of every control held on a crewed ship.
    pub fn releases(&self) -> Vec<Command> {
        let release = |&ship: &Id| Some(helm::held(self, ship)?.release()?.aboard(ship));
        self.objects.crewed().iter().filter_map(release).collect()
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    /// Announces something that is about no one object.
    pub(crate) fn announce(&mut self, event: EventKind, text: String) {
        self.news.events.push(Event { event, time: self.seconds(), object: None, text });
    }

    /// Announces what an object did.
    pub(crate) fn tell(&mut self, event: EventKind, object: Id, deed: &str) {
        let text = format!("{} {deed}", self.objects.name(object));
        self.news.events.push(Event { event, time: self.seconds(), object: Some(object), text });
        self.news.publishes.push(Publish::Ship(object));
    }

    /// Announces it, and also leaves it on the ship's helm for the pilot to read.
    pub(crate) fn report(&mut self, event: EventKind, ship: Id, deed: &str) {
        self.tell(event, ship, deed);
        if let (Some(warp), Some(event)) = (self.objects.get_mut::<Warp>(ship), self.news.events.last()) {
            warp.report = Some(event.text.as_str().into());
        }
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn seconds(&self) -> f64 {
        units::seconds(self.tick)
    }

    /// None once it has come.
    pub(crate) fn seconds_until(&self, tick: Tick) -> Option<u32> {
        (tick > self.tick).then(|| units::seconds(tick - self.tick).ceil() as u32)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn objects(&self) -> &Objects {
        &self.objects
    }
}
