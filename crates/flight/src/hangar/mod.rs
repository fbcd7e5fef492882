//! Every flight in a data folder. A saved flight is loaded only when somebody opens it.

mod shelf;

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    path::Path,
    sync::{Arc, Mutex},
};

use model::{
    content::Content,
    room::{DamagedFlight, FlightSummary, Launch, tidy_code},
    value::CrewSize,
};
use rand::{RngExt, seq::IndexedRandom};
use sim::{Start, World};

use self::shelf::Shelf;
use crate::{
    Flight, Handle, Panels,
    flight::Saved,
    history::History,
    room::{CONTENT, ROOM, Room},
    storage::{
        file::{self, Records, encode, field},
        lock,
    },
};

/// For an import: about a day of a busy flight.
pub const LARGEST_SAVE: usize = 512 << 20;
/// Each open flight has two threads and a file.
const MOST_OPEN_FLIGHTS: usize = 800;
/// Beyond this many, opening a flight first closes those that nobody is using.
const IDLE_FLIGHTS_KEPT: usize = 16;
/// No vowels, so that a code spells no word and has no I or O to mistake for a digit.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// No flight has that id or code.
    Unknown(String),
    Invalid(String),
    Damaged(String),
    /// The machine could not do it.
    Failed(String),
}

#[derive(Default)]
pub struct Listing {
    pub flights: Vec<FlightSummary>,
    pub damaged: Vec<DamagedFlight>,
}

#[derive(Clone)]
pub struct Hangar(Arc<Inner>);

struct Inner {
    content: Arc<Content>,
    panels: Panels,
    /// By id, each with its join code. Never held while the disk is used.
    open: Mutex<HashMap<String, (String, Handle)>>,
    /// Held while any file is opened, made or removed. None once the hangar is closed.
    shelf: Mutex<Option<Shelf>>,
    _lock: File,
}

impl Hangar {
    /// Claims a data folder, making it if need be.
    pub fn open(folder: &Path, content: Arc<Content>, panels: Panels) -> Result<Self, String> {
        let unusable = |error| format!("cannot use the data folder {}: {error}", folder.display());
        let flights = folder.join("flights");
        fs::create_dir_all(&flights).and_then(|()| tempfile::tempfile_in(&flights)).map_err(unusable)?;
        let claim = File::create(folder.join("lock")).map_err(unusable)?;
        claim.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => format!("another Ironbridge is using the data folder {}", folder.display()),
            TryLockError::Error(error) => unusable(error),
        })?;
        let shelf = Mutex::new(Some(Shelf::new(flights)));
        Ok(Self(Arc::new(Inner { content, panels, open: Mutex::default(), shelf, _lock: claim })))
    }

    pub fn content(&self) -> &Content {
        &self.0.content
    }

    pub fn panels(&self) -> &Panels {
        &self.0.panels
    }

    async fn with_shelf<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Inner, &mut Shelf) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let inner = self.0.clone();
        let stopping = || Refusal::Failed("the server is stopping".into());
        let done = tokio::task::spawn_blocking(move || work(&inner, lock(&inner.shelf).as_mut().ok_or_else(stopping)?));
        done.await.unwrap_or_else(|_| Err(Refusal::Failed("the server hit a fault".into())))
    }

    pub async fn list(&self) -> Result<Listing, Refusal> {
        self.with_shelf(|inner, shelf| Ok(inner.list(shelf))).await
    }

    /// Starts a new flight, which is on disk and running by the time this answers.
    pub async fn launch(&self, launch: Launch) -> Result<Handle, Refusal> {
        self.with_shelf(move |inner, shelf| {
            let records = first_records(launch, &inner.content, inner.new_code(shelf)).map_err(Refusal::Invalid)?;
            inner.make_room(shelf)?;
            let id = inner.add(shelf, &records)?.id;
            inner.start(&id, &shelf.path(&id), Saved::read(&records).map_err(Refusal::Failed)?, false)
        })
        .await
    }

    pub async fn flight(&self, id: &str) -> Result<Handle, Refusal> {
        if let Some(open) = self.0.running(id) {
            return Ok(open);
        }
        let id = id.to_owned();
        self.with_shelf(move |inner, shelf| inner.load(shelf, &id)).await
    }

    /// Looks only among the flights that are open.
    pub fn open_by_code(&self, typed: &str) -> Option<Handle> {
        let code = tidy_code(typed);
        lock(&self.0.open).values().find(|(open, _)| *open == code).map(|(_, flight)| flight.clone())
    }

    /// The flight with a join code, as a person typed it.
    pub async fn by_code(&self, typed: &str) -> Result<Handle, Refusal> {
        if let Some(open) = self.open_by_code(typed) {
            return Ok(open);
        }
        let code = tidy_code(typed);
        self.with_shelf(move |inner, shelf| {
            let saved = inner.list(shelf).flights.into_iter().find(|flight| flight.join_code == code);
            inner.load(shelf, &saved.ok_or(Refusal::Unknown("no flight has that join code".into()))?.id)
        })
        .await
    }

    async fn records(&self, id: &str) -> Result<Records, Refusal> {
        self.flight(id).await?.call(|running| running.flight.records()).await.map_err(Refusal::Failed)
    }

    pub async fn duplicate(&self, id: &str) -> Result<FlightSummary, Refusal> {
        let records = self.records(id).await?;
        self.with_shelf(|inner, shelf| {
            let rename = |room: &mut Room| room.name = room.name.with_suffix("(copy)");
            let copy = detached(records, inner.new_code(shelf), rename).map_err(Refusal::Failed)?;
            inner.add(shelf, &copy)
        })
        .await
    }

    /// One file with the flight's content and history, and nothing that would let anyone into it.
    pub async fn export(&self, id: &str) -> Result<Vec<u8>, Refusal> {
        let records = self.records(id).await?;
        let write = move || {
            let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
            let path = folder.path().join("export");
            file::create(&path, &detached(records, random_code(), |_| {})?)?;
            fs::read(path).map_err(|error| error.to_string())
        };
        let written = tokio::task::spawn_blocking(write).await;
        written.unwrap_or_else(|error| Err(error.to_string())).map_err(Refusal::Failed)
    }

    /// Adds an exported flight under a new id and join code.
    pub async fn import(&self, save: impl AsRef<[u8]> + Send + 'static) -> Result<FlightSummary, Refusal> {
        self.with_shelf(move |inner, shelf| {
            let whole = file::check(save.as_ref()).and_then(|records| Saved::read(&records).map(|_| records));
            let copy = whole.and_then(|records| detached(records, inner.new_code(shelf), |_| {}));
            inner.add(shelf, &copy.map_err(|cause| Refusal::Invalid(format!("the file cannot be imported: {cause}")))?)
        })
        .await
    }

    pub async fn delete(&self, id: &str) -> Result<(), Refusal> {
        let id = id.to_owned();
        self.with_shelf(move |inner, shelf| {
            let path = shelf.find(&id)?;
            let open = lock(&inner.open).remove(&id);
            open.map(|(_, flight)| flight.close(Some("This flight has been deleted.")).recv());
            fs::remove_file(&path)
                .map_err(|error| Refusal::Failed(format!("cannot delete {}: {error}", path.display())))
        })
        .await
    }

    /// Saves and stops every flight. Blocks until that is done, and says which could not be saved.
    pub fn close(&self) -> Result<(), String> {
        let Some(mut shelf) = lock(&self.0.shelf).take() else { return Ok(()) };
        let open = lock(&self.0.open).drain().map(|(_, (_, flight))| flight).collect();
        let closed = put_away(&mut shelf, open);
        shelf.save_index();
        closed
    }
}

impl Inner {
    fn running(&self, id: &str) -> Option<Handle> {
        lock(&self.open).get(id).map(|(_, flight)| flight.clone())
    }

    fn list(&self, shelf: &mut Shelf) -> Listing {
        let mut listing = Listing::default();
        for (id, known) in shelf.list(|id| self.running(id).map(|flight| flight.summary())) {
            match known {
                Ok(summary) => listing.flights.push(summary),
                Err(error) => listing.damaged.push(DamagedFlight { id, error }),
            }
        }
        listing
    }

    fn new_code(&self, shelf: &mut Shelf) -> String {
        let taken = self.list(shelf).flights;
        let free = |code: &String| taken.iter().all(|flight| flight.join_code != *code);
        std::iter::repeat_with(random_code).find(free).expect("there are more codes than flights")
    }

    fn add(&self, shelf: &mut Shelf, records: &Records) -> Result<FlightSummary, Refusal> {
        let id = format!("{:012x}", rand::rng().random_range(0..1u64 << 48));
        let summary = Saved::summary(&id, records).map_err(Refusal::Failed)?;
        file::create(&shelf.path(&id), records).map_err(Refusal::Failed)?;
        shelf.note(&id, Ok(summary.clone()));
        Ok(summary)
    }

    fn load(&self, shelf: &mut Shelf, id: &str) -> Result<Handle, Refusal> {
        if let Some(open) = self.running(id) {
            return Ok(open);
        }
        let path = shelf.find(id)?;
        let saved = Shelf::read(&path, Saved::read).inspect_err(|cause| shelf.note(id, Err(cause.clone())));
        let saved = saved.map_err(Refusal::Damaged)?;
        self.make_room(shelf)?;
        self.start(id, &path, saved, true)
    }

    fn make_room(&self, shelf: &mut Shelf) -> Result<(), Refusal> {
        let mut open = lock(&self.open);
        let crowded = open.len() >= IDLE_FLIGHTS_KEPT;
        let idle =
            open.extract_if(|_, (_, flight)| crowded && flight.is_idle()).map(|(_, (_, flight))| flight).collect();
        let full = open.len() >= MOST_OPEN_FLIGHTS;
        drop(open);
        put_away(shelf, idle).map_err(Refusal::Failed)?;
        let refusal = || Refusal::Invalid(format!("at most {MOST_OPEN_FLIGHTS} flights run at once: pause one first"));
        if full { Err(refusal()) } else { Ok(()) }
    }

    fn start(&self, id: &str, path: &Path, saved: Saved, paused: bool) -> Result<Handle, Refusal> {
        let mut flight = Flight::open(id, path, saved, self.panels.clone()).map_err(Refusal::Failed)?;
        flight.paused = paused;
        let code = flight.room.join_code.clone();
        let handle = Handle::spawn(flight).map_err(Refusal::Failed)?;
        lock(&self.open).insert(id.into(), (code, handle.clone()));
        Ok(handle)
    }
}

fn put_away(shelf: &mut Shelf, flights: Vec<Handle>) -> Result<(), String> {
    let closing: Vec<_> = flights.iter().map(|flight| (flight, flight.close(None))).collect();
    let mut outcome = Ok(());
    for (flight, closed) in closing {
        let (closed, summary) = (closed.recv().unwrap_or_else(|error| Err(error.to_string())), flight.summary());
        match closed {
            Ok(()) => shelf.note(&summary.id.clone(), Ok(summary)),
            Err(cause) => outcome = Err(format!("the last part of \"{}\" could not be saved: {cause}", summary.name)),
        }
    }
    outcome
}

fn random_code() -> String {
    let letter = || CODE_LETTERS.choose(&mut rand::rng()).map(|&letter| char::from(letter));
    std::iter::from_fn(letter).take(CODE_LENGTH).collect()
}

pub(crate) fn first_records(launch: Launch, content: &Arc<Content>, join_code: String) -> Result<Records, String> {
    let Launch { name, mission, crew, seed, ship, class, directed } = launch;
    let mission = mission.unwrap_or_else(|| "sandbox".into());
    let start = Start { mission, seed: seed.unwrap_or_else(rand::random), ship, class };
    let mut records = History::first_records(&World::start(content.clone(), &start)?);
    let room = Room::new(name, join_code, directed.unwrap_or(true), start, crew.unwrap_or(CrewSize::USUAL));
    records.extend([(ROOM.into(), encode(&room)), (CONTENT.into(), encode(content))]);
    Ok(records)
}

/// A save with none of the original's screens, and another join code.
fn detached(mut records: Records, join_code: String, edit: impl FnOnce(&mut Room)) -> Result<Records, String> {
    let mut room = Room { join_code, clients: <_>::default(), ..field(&records, ROOM)? };
    edit(&mut room);
    records.insert(ROOM.into(), encode(&room));
    Ok(records)
}
