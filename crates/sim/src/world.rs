//! The world of one flight: how it starts, ticks and takes commands.

use std::{collections::BTreeSet, sync::Arc};

use model::{
    bridge::Objective,
    command::{Command, CrewCommand, Outcome, WorldCommand},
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
    Rota, autopilot, bridge,
    combat::{self, Battle, Flashes, Rating},
    diplomacy::{self, Diplomacy},
    docking, engineering, helm,
    helm::Warp,
    mind, objects,
    objects::Objects,
    sensors,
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
    /// For each class.
    pub(crate) ratings: Vec<Rating>,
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
        Self {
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
        combat::tend(self, &traffic);
        mind::think(self, &traffic);
        autopilot::think(self, &traffic);
        helm::fly(self, &traffic);
        combat::torpedoes::fly(self, &traffic);
        docking::hold(self);
        combat::wrecks::clear_away(self);
        self.traffic = traffic;
    }

    /// Carries out a command, or changes nothing and says why not.
    pub fn apply(&mut self, command: &Command) -> Result<Outcome, String> {
        self.just_woken.clear();
        self.carry_out(command).inspect_err(|_| self.put_back_to_sleep())
    }

    fn carry_out(&mut self, command: &Command) -> Result<Outcome, String> {
        let (ship, command) = match command {
            Command::World(command) => return self.direct(command),
            Command::Crew { ship, command } => (self.objects.find_or_first_crewed(ship.as_ref())?, command),
            Command::Flight(_) | Command::Seat(_) => return Err("this command needs a running flight".into()),
        };
        match command {
            CrewCommand::Helm(command) => helm::apply(self, ship, command)?,
            CrewCommand::Course(command) => autopilot::plot(self, ship, command)?,
            CrewCommand::Weapons(command) => combat::apply(self, ship, command)?,
            CrewCommand::Power(command) => engineering::apply_power(self, ship, command)?,
            CrewCommand::Coolant(command) => engineering::apply_coolant(self, ship, command)?,
            CrewCommand::Captain(command) => bridge::apply(self, ship, command)?,
            CrewCommand::Sensors(command) => sensors::apply(self, ship, command)?,
        }
        self.news.publishes.push(Publish::Ship(ship));
        Ok(Outcome::default())
    }

    fn direct(&mut self, command: &WorldCommand) -> Result<Outcome, String> {
        let mut outcome = Outcome::default();
        match command {
            WorldCommand::SpawnBody(body) => outcome.id = Some(objects::spawn_body(self, body)?),
            WorldCommand::SpawnShip(ship) => outcome.id = Some(objects::spawn_ship(self, ship)?),
            WorldCommand::Move { object, position, system } => {
                objects::relocate(self, object, position.get(), system.as_deref())?
            }
            WorldCommand::Remove { object } => objects::remove(self, object)?,
            WorldCommand::Order { ship, order } => {
                self.resolve(ship).and_then(|ship| autopilot::order(self, ship, order, false))?
            }
            WorldCommand::OrderGroup { ships, order } => outcome.notice = autopilot::order_group(self, ships, order)?,
            WorldCommand::Damage { ship, amount, system } => {
                combat::damage_by_order(self, ship, amount.get(), *system)?
            }
            WorldCommand::Repair { ship } => combat::repair(self, ship)?,
            WorldCommand::Relate { faction, other, standing } => {
                diplomacy::relate_by_order(self, [faction, other], *standing)?
            }
            WorldCommand::Regard { faction, ship, standing } => {
                diplomacy::regard_by_order(self, faction, ship, *standing)?
            }
            WorldCommand::SetObjective { title, state } => bridge::set_objective(self, title, *state)?,
            WorldCommand::RemoveObjective { title } => bridge::remove_objective(self, title)?,
            WorldCommand::Tune { aggression, hull_floor } => {
                self.battle.aggression = aggression.unwrap_or(self.battle.aggression);
                self.battle.hull_floor = hull_floor.unwrap_or(self.battle.hull_floor);
                self.news.publishes.push(Publish::Objects);
            }
        }
        Ok(outcome)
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

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn objects(&self) -> &Objects {
        &self.objects
    }
}
