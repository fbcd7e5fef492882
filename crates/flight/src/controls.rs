//! Running the flight: pause, rewind, bookmarks and starting over.

use std::panic::{AssertUnwindSafe, catch_unwind};

use model::{
    command::{Command, Outcome, SpawnShip, WorldCommand},
    event::EventKind,
    id::Id,
    room::FlightCommand,
    units::{TICKS_PER_SECOND, clock, nearest_tick},
    value::{Name, Seconds, folded},
};
use sim::{
    World,
    objects::{Identity, Ship},
};

use crate::{
    Flight,
    history::{History, Moment},
    room::{Bookmark, Undo},
};

/// Each keeps a whole line of history on disk.
const MOST_UNDOS: usize = 32;
const MOST_BOOKMARKS: usize = 1000;
/// Undoing more play than this leaves a bookmark behind, so that nothing is lost to a stray click.
const TICKS_WORTH_KEEPING: u64 = 5 * TICKS_PER_SECOND;

pub(crate) fn inexact(moment: &Moment) -> Option<String> {
    (!moment.exact).then(|| {
        let time = clock(moment.world.seconds());
        format!("Another build of Ironbridge recorded this part, so the flight is at its checkpoint of {time}.")
    })
}

impl Flight {
    pub(crate) fn control(&mut self, command: FlightCommand) -> Result<Outcome, String> {
        match command {
            FlightCommand::Pause {} => self.set_paused(true),
            FlightCommand::Resume {} => self.set_paused(false),
            FlightCommand::Rewind { to } => return self.rewind(to),
            FlightCommand::Retry {} => {
                let loss = self.world.battle().losses.last().ok_or("no crewed ship has been lost")?;
                return self.rewind(Seconds::clamped(loss.retry_from));
            }
            FlightCommand::Undo {} => return self.undo(),
            FlightCommand::NextCrew {} => return self.next_crew(),
            FlightCommand::Rename { name } => self.room_mut().name = name,
            FlightCommand::Direct { directed } => {
                self.room_mut().directed = directed;
                self.spread_if_self_run();
            }
            FlightCommand::AddPicture { name, data } => self.add_picture(name, data)?,
            FlightCommand::AddBookmark { name } => self.add_bookmark(name)?,
            FlightCommand::OpenBookmark { name } => {
                let chapter = self.room.bookmarks[self.find_bookmark(&name)?].chapter;
                let moment = History::opening(&self.storage, self.world.content(), chapter)?;
                self.remember(Vec::new());
                return Ok(self.go_to(moment));
            }
            FlightCommand::RemoveBookmark { name } => {
                let index = self.find_bookmark(&name)?;
                self.room_mut().bookmarks.remove(index);
                self.prune();
            }
        }
        Ok(Outcome::default())
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        match (std::mem::replace(&mut self.paused, paused), paused) {
            (false, true) => self.announce(EventKind::Paused, "The flight was paused".into()),
            (true, false) => {
                self.notice = None;
                self.announce(EventKind::Resumed, "The flight was resumed".into());
            }
            _ => {}
        }
    }

    fn rewind(&mut self, to: Seconds) -> Result<Outcome, String> {
        if nearest_tick(to) > self.world.tick() {
            return Err(format!("to: the flight has only reached {:.2} s", self.world.seconds()));
        }
        let moment = self.history.moment(&mut self.storage, self.world.content(), nearest_tick(to))?;
        self.remember(Vec::new());
        Ok(self.go_to(moment))
    }

    fn undo(&mut self) -> Result<Outcome, String> {
        let Undo { chapter, bookmarks } = self.room.undo.last().ok_or("there is no rewind to undo")?.clone();
        let moment = History::opening(&self.storage, self.world.content(), chapter)?;
        if self.history.ticks_since(chapter) > TICKS_WORTH_KEEPING {
            self.add_bookmark(format!("Before the undo at {}", clock(self.world.seconds())).try_into()?)?;
        }
        self.room_mut().undo.pop();
        bookmarks.into_iter().for_each(|bookmark| self.keep_bookmark(bookmark));
        Ok(self.go_to(moment))
    }

    fn next_crew(&mut self) -> Result<Outcome, String> {
        let mut world = World::start(self.world.content().clone(), &self.room.start)?;
        self.bring_other_crews(&mut world)?;
        let bookmarks = std::mem::take(&mut self.room.bookmarks);
        self.remember(bookmarks);
        self.history.restart(&mut self.storage, &world);
        self.room_mut().clients.values_mut().for_each(|client| client.name = None);
        self.room_mut().restarts += 1;
        self.arrive(world, None);
        self.announce(EventKind::Restarted, "The flight was made ready for the next crew".into());
        Ok(Outcome { time: Some(0.0), ..Outcome::default() })
    }

    /// Crewed ships that the director added belong to the room as much as to the story, so they start again too.
    fn bring_other_crews(&self, fresh: &mut World) -> Result<(), String> {
        let (objects, content) = (self.world.objects(), self.world.content());
        let (flagship, own) = (fresh.objects().crewed()[0], fresh.objects().crewed().to_vec());
        for (place, &id) in (1..).zip(objects.crewed().iter().filter(|id| !own.contains(id))) {
            let (Some(identity), Some(ship)) = (objects.get::<Identity>(id), objects.get::<Ship>(id)) else { continue };
            fresh.apply(&Command::World(WorldCommand::SpawnShip(SpawnShip {
                name: identity.name.clone(),
                class: content.classes.id(ship.class).into(),
                faction: content.factions.id(ship.faction).into(),
                position: [1.5 * f64::from(place), 0.0, 0.0].try_into()?,
                facing: None,
                player: true,
                order: None,
                near: Some(flagship.into()),
                system: None,
            })))?;
        }
        fresh.take_news();
        Ok(())
    }

    fn find_bookmark(&self, name: &Name) -> Result<usize, String> {
        let found = self.room.bookmarks.iter().position(|bookmark| folded(&bookmark.name) == folded(name));
        found.ok_or_else(|| format!("there is no bookmark \"{name}\""))
    }

    fn add_bookmark(&mut self, name: Name) -> Result<(), String> {
        if self.room.bookmarks.len() >= MOST_BOOKMARKS && self.find_bookmark(&name).is_err() {
            return Err(format!("a flight holds at most {MOST_BOOKMARKS} bookmarks"));
        }
        let (tick, chapter) = (self.world.tick(), self.history.checkpoint(&mut self.storage, &self.world));
        self.keep_bookmark(Bookmark { name, tick, chapter });
        Ok(())
    }

    fn keep_bookmark(&mut self, new: Bookmark) {
        let bookmarks = &mut self.room_mut().bookmarks;
        bookmarks.retain(|other| folded(&other.name) != folded(&new.name));
        bookmarks.insert(bookmarks.partition_point(|other| other.tick <= new.tick), new);
    }

    /// Keeps the present for an undo.
    fn remember(&mut self, bookmarks: Vec<Bookmark>) {
        let chapter = self.history.checkpoint(&mut self.storage, &self.world);
        let undo = &mut self.room_mut().undo;
        undo.push(Undo { chapter, bookmarks });
        undo.drain(..undo.len().saturating_sub(MOST_UNDOS));
    }

    fn go_to(&mut self, moment: Moment) -> Outcome {
        self.history.branch(&mut self.storage, &moment);
        let notice = inexact(&moment);
        self.arrive(moment.world, notice.clone());
        self.announce(EventKind::Rewound, format!("The flight went to {}", clock(self.world.seconds())));
        Outcome { id: None, time: Some(self.world.seconds()), notice }
    }

    fn arrive(&mut self, world: World, notice: Option<String>) {
        self.set_paused(true);
        let before = std::mem::replace(&mut self.world, world);
        let named = |&ship: &Id| (ship, before.objects().name(ship));
        self.follow_ships(before.objects().crewed().iter().map(named));
        (self.notice, self.news.jumped) = (notice, true);
        self.release_controls();
        self.prune();
    }

    fn prune(&mut self) {
        let (undo, bookmarks) = (&self.room.undo, &self.room.bookmarks);
        let bookmarked = undo.iter().flat_map(|undo| &undo.bookmarks).chain(bookmarks).map(|bookmark| bookmark.chapter);
        self.history.prune(&mut self.storage, bookmarked.chain(undo.iter().map(|undo| undo.chapter)));
    }

    /// After a panic the world may be half changed, so it is rebuilt from the journal, which holds only what finished.
    pub(crate) fn recover(&mut self) {
        let (content, tick) = (self.world.content().clone(), self.history.tick());
        let replayed = catch_unwind(AssertUnwindSafe(|| self.history.moment(&mut self.storage, &content, tick)));
        let moment =
            replayed.ok().and_then(Result::ok).map_or_else(|| self.history.last_opening(&self.storage, &content), Ok);
        match moment {
            Ok(moment) => {
                self.history.branch(&mut self.storage, &moment);
                let time = clock(moment.world.seconds());
                self.world = moment.world;
                self.news.jumped = true;
                self.notice = Some(format!("The flight hit a fault, and is paused at its last good state, {time}."));
                self.release_controls();
            }
            Err(cause) => self.notice = Some(format!("The flight hit a fault, and cannot go back: {cause}.")),
        }
        self.set_paused(true);
    }
}
