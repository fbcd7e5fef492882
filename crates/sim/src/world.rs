//! The world of one flight: how it starts, ticks and takes commands.

use std::sync::Arc;

use model::{
    command::{Command, CrewCommand, Outcome, WorldCommand},
    content::Content,
    event::{Event, EventKind, Publish},
    id::Id,
    units::{self, Tick},
    value::Name,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::{helm, objects, objects::Objects};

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
    pub(crate) objects: Objects,
    pub(crate) news: News,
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
        let (objects, news) = Default::default();
        Self { content, tick: 0, random: ChaCha8Rng::seed_from_u64(seed), objects, news }
    }

    /// The first moment of a mission.
    pub fn start(content: Arc<Content>, start: &Start) -> Result<Self, String> {
        let mission = &content.missions[content.missions.find("mission", &start.mission)?];
        let mut world = Self::empty(content.clone(), start.seed);
        objects::populate(&mut world)?;
        let mut ship = mission.ship.clone();
        ship.player = true;
        ship.name = start.ship.clone().unwrap_or(ship.name);
        ship.class = start.class.clone().unwrap_or(ship.class);
        // The crew's choice of name is given last, so that it cannot clash with a name that the set-up refers to.
        let name = std::mem::replace(&mut ship.name, mission.ship.name.clone());
        let id = objects::spawn_ship(&mut world, &ship)?;
        for command in &mission.setup {
            world.apply(command).map_err(|cause| format!("mission {}: {cause}", start.mission))?;
        }
        world.objects.rename(id, name);
        world.news = News::default();
        Ok(world)
    }

    /// Runs every system once, in this order.
    pub fn step(&mut self) {
        self.tick += 1;
        helm::fly(self);
    }

    /// Carries out a command, or changes nothing and says why not.
    pub fn apply(&mut self, command: &Command) -> Result<Outcome, String> {
        let made = match command {
            Command::World(WorldCommand::SpawnBody(body)) => Some(objects::spawn_body(self, body)?),
            Command::World(WorldCommand::SpawnShip(ship)) => Some(objects::spawn_ship(self, ship)?),
            Command::World(WorldCommand::Move { object, position }) => {
                objects::relocate(self, object, position.get())?;
                None
            }
            Command::World(WorldCommand::Remove { object }) => {
                objects::remove(self, object)?;
                None
            }
            Command::Crew { ship, command } => {
                let ship = self.objects.find_or_first_crewed(ship.as_ref())?;
                match command {
                    CrewCommand::Helm(command) => helm::apply(self, ship, command)?,
                }
                self.news.publishes.push(Publish::Ship(ship));
                None
            }
            Command::Flight(_) | Command::Seat(_) => return Err("this command needs a running flight".into()),
        };
        Ok(Outcome { id: made, ..Outcome::default() })
    }

    /// The commands that let go of every control held on a crewed ship.
    pub fn releases(&self) -> Vec<Command> {
        let release = |&ship: &Id| Some(helm::held(self, ship)?.release()?.aboard(ship));
        self.objects.crewed().iter().filter_map(release).collect()
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    pub(crate) fn announce(&mut self, event: EventKind, object: Id, text: String) {
        self.news.events.push(Event { event, time: self.seconds(), object: Some(object), text });
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn seconds(&self) -> f64 {
        units::seconds(self.tick)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn objects(&self) -> &Objects {
        &self.objects
    }
}
