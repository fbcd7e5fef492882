//! Every moment that a flight has been through.
//!
//! History is cut into chapters. Each is a checkpoint of the world and a journal of the commands that followed it,
//! and points to the chapter that it grew from. Going back never erases: it starts a new chapter from an old one.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use model::{
    command::Command,
    content::Content,
    event::Event,
    id::ClientId,
    units::{TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sim::{RULES, World};

use crate::storage::{
    Storage,
    file::{Records, encode, field},
};

/// A rewind replays at most this much.
const TICKS_IN_A_CHAPTER: Tick = 20 * TICKS_PER_SECOND;
/// The open chapter's journal is written whole at each flush, so it has to stay short.
const ENTRIES_IN_A_CHAPTER: usize = 2000;
/// More would overlap on any scrubber.
const MARKS_IN_A_CHAPTER: usize = 8;
const PROGRESS: &str = "progress";
const CHAPTER: &str = "chapter";
const WORLD: &str = "world";
const JOURNAL: &str = "journal";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ChapterId(u32);

impl ChapterId {
    fn key(self, record: &str) -> String {
        format!("{record}/{:08}", self.0)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Chapter {
    id: ChapterId,
    parent: Option<ChapterId>,
    from: Tick,
    /// The rules under which its journal was recorded.
    rules: String,
    marks: Vec<Event>,
}

/// Who gave a command.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Director,
    Client(ClientId),
    /// The flight itself, letting go of a held control.
    Flight,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    tick: Tick,
    actor: Actor,
    command: Command,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Progress {
    head: ChapterId,
    tick: Tick,
}

/// The world at some moment, and the chapter that it came from.
pub struct Moment {
    pub world: World,
    chapter: ChapterId,
    /// False if another build recorded the journal, so that only the checkpoint before it could be used.
    pub exact: bool,
}

pub struct History {
    chapters: BTreeMap<ChapterId, Chapter>,
    progress: Progress,
    journal: Vec<Arc<Entry>>,
    /// What storage was last given: the progress, and the length of the journal.
    saved: (Progress, usize),
}

/// Where records are read from: a save that is being checked, or a running flight's storage.
pub trait Archive {
    fn record<T: DeserializeOwned>(&self, key: &str) -> Result<T, String>;
}

impl Archive for Records {
    fn record<T: DeserializeOwned>(&self, key: &str) -> Result<T, String> {
        field(self, key)
    }
}

impl Archive for Storage {
    fn record<T: DeserializeOwned>(&self, key: &str) -> Result<T, String> {
        self.get(key)
    }
}

impl History {
    /// The records of a flight that begins with this world.
    pub fn first_records(world: &World) -> Records {
        let id = ChapterId(1);
        let chapter = Chapter { id, parent: None, from: 0, rules: RULES.into(), marks: Vec::new() };
        Records::from([
            (PROGRESS.into(), encode(&Progress { head: id, tick: 0 })),
            (id.key(CHAPTER), encode(&chapter)),
            (id.key(WORLD), encode(&world.save())),
            (id.key(JOURNAL), encode(&[(); 0])),
        ])
    }

    /// How far a saved flight got.
    pub fn reached(records: &Records) -> Result<Tick, String> {
        Ok(field::<Progress>(records, PROGRESS)?.tick)
    }

    /// A saved flight's history, and its last moment.
    pub fn read(records: &Records, content: &Arc<Content>) -> Result<(Self, Moment), String> {
        let mut chapters = BTreeMap::new();
        for key in records.keys().filter(|key| key.starts_with(CHAPTER)) {
            let chapter: Chapter = field(records, key)?;
            if chapter.parent.is_some_and(|parent| !chapters.contains_key(&parent)) || *key != chapter.id.key(CHAPTER) {
                return Err(format!("its record \"{key}\" follows no other chapter"));
            }
            chapters.insert(chapter.id, chapter);
        }
        let progress: Progress = field(records, PROGRESS)?;
        let head: &Chapter = chapters.get(&progress.head).ok_or("its last chapter is missing")?;
        let journal = if head.rules == RULES { field(records, &head.id.key(JOURNAL))? } else { Vec::new() };
        let history = Self { chapters, progress, saved: (progress, journal.len()), journal };
        let moment = history.replay(records, content, progress.head, progress.tick)?;
        Ok((history, moment))
    }

    /// Whether commands can be added to the open chapter, which they cannot if another build began it.
    pub fn is_current(&self) -> bool {
        self.head().rules == RULES
    }

    fn head(&self) -> &Chapter {
        &self.chapters[&self.progress.head]
    }

    /// The tick of the last step that ran to its end.
    pub fn tick(&self) -> Tick {
        self.progress.tick
    }

    /// How much has been played since the flight left a chapter for another moment.
    pub fn ticks_since(&self, left: ChapterId) -> Tick {
        let first = self.line(self.progress.head).take_while(|chapter| chapter.id > left).last();
        first.map_or(0, |chapter| self.progress.tick - chapter.from)
    }

    /// From a chapter back to the start of its flight.
    fn line(&self, from: ChapterId) -> impl Iterator<Item = &Chapter> {
        std::iter::successors(self.chapters.get(&from), |chapter| self.chapters.get(&chapter.parent?))
    }

    pub fn record(&mut self, storage: &mut Storage, world: &World, actor: Actor, command: Command) {
        self.journal.push(Arc::new(Entry { tick: world.tick(), actor, command }));
        self.follow(storage, world);
    }

    /// To be called after each step.
    pub fn follow(&mut self, storage: &mut Storage, world: &World) {
        self.progress.tick = world.tick();
        if world.tick() - self.head().from >= TICKS_IN_A_CHAPTER || self.journal.len() >= ENTRIES_IN_A_CHAPTER {
            self.checkpoint(storage, world);
        }
    }

    pub fn mark(&mut self, storage: &mut Storage, event: &Event) {
        if let Some(head) = self.chapters.get_mut(&self.progress.head)
            && head.marks.len() < MARKS_IN_A_CHAPTER
        {
            head.marks.push(event.clone());
            storage.put(head.id.key(CHAPTER), head.clone());
        }
    }

    /// The marked events that led to the present, newest first.
    pub fn marks(&self) -> impl Iterator<Item = &Event> {
        let mut until = self.progress.tick;
        self.line(self.progress.head).flat_map(move |chapter| {
            let end = model::units::seconds(std::mem::replace(&mut until, chapter.from));
            chapter.marks.iter().rev().filter(move |mark| mark.time <= end)
        })
    }

    /// A chapter that begins with the world as it is now. Any build can return to it exactly.
    pub fn checkpoint(&mut self, storage: &mut Storage, world: &World) -> ChapterId {
        if world.tick() > self.head().from || !self.journal.is_empty() {
            self.begin(storage, world, Some(self.progress.head));
        }
        self.progress.head
    }

    /// Carries on from another moment.
    pub fn branch(&mut self, storage: &mut Storage, moment: &Moment) {
        self.begin(storage, &moment.world, Some(moment.chapter));
    }

    /// Carries on from a world that has no past.
    pub fn restart(&mut self, storage: &mut Storage, world: &World) {
        self.begin(storage, world, None);
    }

    fn begin(&mut self, storage: &mut Storage, world: &World, parent: Option<ChapterId>) {
        self.save(storage);
        let id = ChapterId(self.chapters.last_key_value().map_or(1, |(last, _)| last.0 + 1));
        let chapter = Chapter { id, parent, from: world.tick(), rules: RULES.into(), marks: Vec::new() };
        storage.put(id.key(CHAPTER), chapter.clone());
        storage.put(id.key(WORLD), world.save());
        storage.put(id.key(JOURNAL), [(); 0]);
        self.chapters.insert(id, chapter);
        self.journal.clear();
        self.progress = Progress { head: id, tick: world.tick() };
        self.saved.1 = 0;
    }

    /// Stages whatever storage has not been given yet.
    pub fn save(&mut self, storage: &mut Storage) {
        let (progress, entries) = std::mem::replace(&mut self.saved, (self.progress, self.journal.len()));
        if progress != self.progress {
            storage.put(PROGRESS, self.progress);
        }
        if entries != self.journal.len() {
            storage.put(self.progress.head.key(JOURNAL), self.journal.clone());
        }
    }

    /// The world at a tick that led to the present, with that tick's commands applied.
    pub fn moment(&mut self, storage: &mut Storage, content: &Arc<Content>, tick: Tick) -> Result<Moment, String> {
        self.save(storage);
        let chapter = self.line(self.progress.head).find(|chapter| chapter.from <= tick);
        self.replay(storage, content, chapter.ok_or("the flight's first chapter is missing")?.id, tick)
    }

    /// The world as a chapter begins.
    pub fn opening(archive: &impl Archive, content: &Arc<Content>, chapter: ChapterId) -> Result<Moment, String> {
        let world = World::load(content.clone(), archive.record(&chapter.key(WORLD))?)?;
        Ok(Moment { world, chapter, exact: true })
    }

    /// The open chapter's checkpoint.
    pub fn last_opening(&self, storage: &Storage, content: &Arc<Content>) -> Result<Moment, String> {
        Self::opening(storage, content, self.progress.head)
    }

    fn replay(
        &self,
        archive: &impl Archive,
        content: &Arc<Content>,
        id: ChapterId,
        to: Tick,
    ) -> Result<Moment, String> {
        let mut moment = Self::opening(archive, content, id)?;
        let (chapter, world) = (&self.chapters[&id], &mut moment.world);
        if world.tick() != chapter.from || !(chapter.from..=chapter.from + TICKS_IN_A_CHAPTER).contains(&to) {
            return Err(format!("its record \"{}\" is for another time", id.key(WORLD)));
        }
        if chapter.rules != RULES {
            #[derive(Deserialize)]
            struct Timed {
                tick: Tick,
            }
            let journal: Vec<Timed> = archive.record(&id.key(JOURNAL))?;
            moment.exact = to == chapter.from && journal.first().is_none_or(|entry| entry.tick > to);
            return Ok(moment);
        }
        let journal: Vec<Entry> = archive.record(&id.key(JOURNAL))?;
        let mut entries = journal.iter().peekable();
        loop {
            while let Some(entry) = entries.next_if(|entry| entry.tick == world.tick()) {
                world.apply(&entry.command).map_err(|cause| format!("its journal cannot be replayed: {cause}"))?;
            }
            world.take_news();
            if world.tick() == to {
                return Ok(moment);
            }
            world.step();
        }
    }

    /// Deletes the chapters that lead neither to the present nor to any of `kept`.
    pub fn prune(&mut self, storage: &mut Storage, kept: impl Iterator<Item = ChapterId>) {
        let mut needed = BTreeSet::new();
        for end in kept.chain([self.progress.head]) {
            self.line(end).all(|chapter| needed.insert(chapter.id));
        }
        for (id, _) in self.chapters.extract_if(.., |id, _| !needed.contains(id)) {
            [CHAPTER, WORLD, JOURNAL].into_iter().for_each(|record| storage.delete(id.key(record)));
        }
    }
}
