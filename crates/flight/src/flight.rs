//! One flight's whole state, and the one way in which it changes.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use model::{
    bridge::Alert,
    command::{Command, Outcome},
    content::{Content, Station},
    event::{Event, EventKind, Publish},
    id::{ClientId, Id},
    room::{FlightSummary, Presence},
    units::seconds,
    value::{CrewSize, Name},
};
use sim::World;

use crate::{
    Panels,
    history::{Actor, History},
    room::{CONTENT, ROOM, Room},
    storage::{
        Storage,
        file::{Records, field},
    },
};

pub struct Flight {
    id: String,
    pub(crate) world: World,
    pub(crate) room: Room,
    pub(crate) history: History,
    pub(crate) storage: Storage,
    pub(crate) panels: Panels,
    /// The stations for each size of crew, smallest first.
    pub(crate) layouts: Vec<Vec<Station>>,
    /// A client that is not listed is gone.
    pub(crate) presence: BTreeMap<ClientId, Presence>,
    pub(crate) paused: bool,
    /// Why the flight is not quite where it was asked to be, until it resumes.
    pub(crate) notice: Option<String>,
    pub(crate) news: News,
    room_is_saved: bool,
}

/// What subscribers have not been told yet.
#[derive(Default)]
pub(crate) struct News {
    pub events: Vec<Event>,
    pub publishes: Vec<Publish>,
    /// The world was replaced by another moment.
    pub jumped: bool,
}

/// A save that has been read and found whole.
pub(crate) struct Saved {
    room: Room,
    history: History,
    moment: crate::history::Moment,
}

impl Saved {
    pub fn read(records: &Records) -> Result<Self, String> {
        let content: Arc<Content> = field(records, CONTENT)?;
        // Most flights have the same galaxy, and can share one copy of it.
        let content = match plugins::built_in().ok().filter(|built_in| *built_in == content) {
            Some(shared) => shared,
            None => plugins::check(&content)
                .map(|()| content)
                .map_err(|cause| format!("its content is not whole: {cause}"))?,
        };
        let (history, moment) = History::read(records, &content)?;
        Ok(Self { room: field(records, ROOM)?, history, moment })
    }

    /// What a list shows, without loading the world.
    pub fn summary(id: &str, records: &Records) -> Result<FlightSummary, String> {
        Ok(summarise(id, &field(records, ROOM)?, seconds(History::reached(records)?), true))
    }
}

fn summarise(id: &str, room: &Room, time: f64, paused: bool) -> FlightSummary {
    let Room { name, join_code, directed, .. } = room;
    FlightSummary { id: id.into(), name: name.clone(), join_code: join_code.clone(), time, paused, directed: *directed }
}

impl Flight {
    /// Takes up a save where it stopped, paused.
    pub(crate) fn open(id: &str, path: &Path, saved: Saved, panels: Panels) -> Result<Self, String> {
        let Saved { room, mut history, moment } = saved;
        let mut storage = Storage::new(path)?;
        let notice = crate::controls::inexact(&moment);
        if !history.is_current() {
            history.branch(&mut storage, &moment);
        }
        let mut flight = Self {
            id: id.into(),
            layouts: CrewSize::all().map(|crew| panels.stations(moment.world.content(), crew)).collect(),
            // Everybody gets the usual time to come back before their seat is anyone else's.
            presence: room.clients.keys().map(|&client| (client, Presence::Quiet)).collect(),
            world: moment.world,
            room,
            history,
            storage,
            panels,
            paused: true,
            notice,
            news: News::default(),
            room_is_saved: true,
        };
        flight.release_controls();
        Ok(flight)
    }

    /// Carries out a command whose authority has been checked, or changes nothing and says why not.
    pub(crate) fn submit(&mut self, actor: Actor, mut command: Command) -> Result<Outcome, String> {
        self.vet(&mut command)?;
        match command {
            Command::Flight(command) => self.control(command),
            Command::Seat(command) => self.arrange(command).map(|()| Outcome::default()),
            Command::World(_) | Command::Crew { .. } => {
                let outcome = self.world.apply(&command)?;
                self.gather_news();
                self.history.record(&mut self.storage, &self.world, actor, command);
                Ok(outcome)
            }
        }
    }

    pub(crate) fn step(&mut self) {
        self.world.step();
        self.gather_news();
        self.history.follow(&mut self.storage, &self.world);
    }

    fn gather_news(&mut self) {
        let news = self.world.take_news();
        for event in &news.events {
            // Among computer-run ships, only coming and going is worth finding again.
            let is_notable = match event.event {
                EventKind::Hit
                | EventKind::Spoke
                | EventKind::Messaged
                | EventKind::CargoUsed
                | EventKind::CargoDelivered
                | EventKind::HazardEnded
                | EventKind::HailEnded => false,
                EventKind::BodySpawned | EventKind::ShipSpawned | EventKind::ObjectRemoved | EventKind::Destroyed => {
                    true
                }
                _ => event.object.is_none_or(|ship| self.world.objects().crewed().contains(&ship)),
            };
            if is_notable {
                self.history.mark(&mut self.storage, event);
            }
        }
        self.news.events.extend(news.events);
        self.news.publishes.extend(news.publishes);
    }

    pub(crate) fn release_controls(&mut self) {
        for release in self.world.releases() {
            self.submit(Actor::Flight, release).expect("a held control can be released");
        }
    }

    pub(crate) fn announce(&mut self, event: EventKind, text: String) {
        self.news.events.push(Event { event, time: self.world.seconds(), object: None, text });
        self.news.publishes.push(Publish::Room);
    }

    /// The room, for a change that must be saved and shown.
    pub(crate) fn room_mut(&mut self) -> &mut Room {
        self.room_is_saved = false;
        if self.news.publishes.last() != Some(&Publish::Room) {
            self.news.publishes.push(Publish::Room);
        }
        &mut self.room
    }

    /// Hands everything that has changed to the writer.
    pub(crate) fn flush(&mut self) {
        if !std::mem::replace(&mut self.room_is_saved, true) {
            self.storage.put(ROOM, self.room.clone());
        }
        self.history.save(&mut self.storage);
        self.storage.flush();
    }

    /// Ends on a checkpoint, which any later build can take up exactly.
    pub(crate) fn close(&mut self) -> Result<(), String> {
        self.history.checkpoint(&mut self.storage, &self.world);
        self.flush();
        self.storage.close()
    }

    /// The whole save, as of now.
    pub(crate) fn records(&mut self) -> Result<Records, String> {
        self.history.checkpoint(&mut self.storage, &self.world);
        self.flush();
        self.storage.records()
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn summary(&self) -> FlightSummary {
        summarise(&self.id, &self.room, self.world.seconds(), self.paused)
    }

    /// Names and times, in order of time.
    pub fn bookmarks(&self) -> impl Iterator<Item = (&Name, f64)> {
        self.room.bookmarks.iter().map(|bookmark| (&bookmark.name, seconds(bookmark.tick)))
    }

    /// The events worth finding again, newest first.
    pub fn marks(&self) -> impl Iterator<Item = &Event> {
        self.history.marks()
    }

    pub fn alert(&self, ship: Id) -> Option<Alert> {
        self.world.objects().get::<sim::bridge::Bridge>(ship).map(|bridge| bridge.alert)
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How many times it has been made ready for the next crew.
    pub fn restarts(&self) -> u32 {
        self.room.restarts
    }

    pub fn can_undo(&self) -> bool {
        !self.room.undo.is_empty()
    }

    /// What whoever runs the flight needs to know.
    pub fn warnings(&self) -> Vec<String> {
        let unsaved = |cause| {
            format!("The flight cannot be saved ({cause}). Play goes on: free some disk space, and it all will be.")
        };
        self.storage.trouble().map(unsaved).into_iter().chain(self.notice.clone()).collect()
    }
}
