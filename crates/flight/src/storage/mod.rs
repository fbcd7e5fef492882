//! A flight's file: named records, written behind the flight's back.
//!
//! Changes wait in memory until a commit succeeds, and are read from there meanwhile. A slow or full disk therefore
//! costs the flight nothing, and whatever is waiting is written once there is room again.

pub mod file;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    time::Duration,
};

use redb::Database;
use serde::{Serialize, de::DeserializeOwned};

use self::file::Records;

const RETRY_EVERY: Duration = Duration::from_secs(1);

/// A value that is encoded by whichever thread first needs its bytes, which is never the flight's in normal play.
type Bytes = Arc<LazyLock<Vec<u8>, Box<dyn FnOnce() -> Vec<u8> + Send>>>;
/// None deletes a record.
type Changes = BTreeMap<String, Option<Bytes>>;

pub struct Storage {
    /// Changes that only make sense together, until [`Self::flush`] hands them over.
    staged: Changes,
    shared: Arc<Shared>,
    wake: SyncSender<()>,
}

struct Shared {
    path: PathBuf,
    waiting: Mutex<Changes>,
    /// None until first needed, and after a failure, since redb refuses all work once a write has failed.
    database: Mutex<Option<Database>>,
    trouble: Mutex<Option<String>>,
}

/// A panic elsewhere must not stop a flight from being saved.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Storage {
    /// The file must have passed [`file::check`], or come from [`file::create`].
    pub fn new(path: &Path) -> Result<Self, String> {
        let (waiting, database, trouble) = Default::default();
        let shared = Arc::new(Shared { path: path.into(), waiting, database, trouble });
        let (wake, woken) = sync_channel(1);
        let writer = shared.clone();
        let thread = std::thread::Builder::new().name("writer".into()).spawn(move || writer.write_behind(&woken));
        thread.map_err(|error| format!("cannot start another flight: {error}"))?;
        Ok(Self { staged: Changes::new(), shared, wake })
    }

    pub fn put(&mut self, key: impl Into<String>, value: impl Serialize + Send + 'static) {
        self.staged.insert(key.into(), Some(Arc::new(LazyLock::new(Box::new(move || file::encode(&value))))));
    }

    pub fn delete(&mut self, key: String) {
        self.staged.insert(key, None);
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<T, String> {
        let waiting = self.staged.get(key).cloned().or_else(|| lock(&self.shared.waiting).get(key).cloned());
        match waiting {
            Some(bytes) => file::decode(key, bytes.as_ref().map(|bytes| bytes.as_slice())),
            None => file::decode(key, self.shared.with_database(|database| file::read(database, key))?.as_deref()),
        }
    }

    /// Every record, including those that still wait.
    pub fn records(&mut self) -> Result<Records, String> {
        self.flush();
        let waiting = lock(&self.shared.waiting).clone();
        let mut records = self.shared.with_database(file::read_all)?;
        for (key, bytes) in waiting {
            match bytes {
                Some(bytes) => records.insert(key, bytes.to_vec()),
                None => records.remove(&key),
            };
        }
        Ok(records)
    }

    /// Has the staged changes written soon, all or none of them.
    pub fn flush(&mut self) {
        if !self.staged.is_empty() {
            lock(&self.shared.waiting).append(&mut self.staged);
            // A full channel means that the writer is about to look anyway.
            let _ = self.wake.try_send(());
        }
    }

    /// Writes everything now, and lets go of the file.
    pub fn close(&mut self) -> Result<(), String> {
        lock(&self.shared.waiting).append(&mut self.staged);
        let committed = self.shared.commit();
        lock(&self.shared.database).take();
        committed
    }

    /// A way for another thread to tell whether all that was flushed has reached the disk.
    pub fn watch(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let shared = self.shared.clone();
        move || lock(&shared.waiting).is_empty()
    }

    /// Why the last write failed, until one succeeds.
    pub fn trouble(&self) -> Option<String> {
        lock(&self.shared.trouble).clone()
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        lock(&self.shared.waiting).clear();
        lock(&self.shared.database).take();
    }
}

impl Shared {
    fn write_behind(&self, woken: &Receiver<()>) {
        let mut failing = false;
        while woken.recv_timeout(if failing { RETRY_EVERY } else { Duration::MAX })
            != Err(RecvTimeoutError::Disconnected)
        {
            // Encoded before the database is locked, so that a rewind need not wait for it.
            let waiting = lock(&self.waiting).clone();
            waiting.values().flatten().for_each(|bytes| _ = LazyLock::force(bytes));
            let trouble = self.commit().err();
            if let Some(cause) = trouble.as_ref().filter(|_| !failing) {
                tracing::warn!("{} cannot be saved: {cause}", self.path.display());
            }
            failing = trouble.is_some();
            *lock(&self.trouble) = trouble;
        }
    }

    fn commit(&self) -> Result<(), String> {
        let mut database = lock(&self.database);
        let batch = lock(&self.waiting).clone();
        if batch.is_empty() {
            return Ok(());
        }
        let changes = batch.iter().map(|(key, bytes)| (key.as_str(), bytes.as_ref().map(|bytes| bytes.as_slice())));
        self.attempt(&mut database, |database| file::write(database, changes))?;
        let address = |bytes: &Option<Bytes>| bytes.as_ref().map(Arc::as_ptr);
        lock(&self.waiting).retain(|key, now| batch.get(key).is_none_or(|written| address(written) != address(now)));
        Ok(())
    }

    fn with_database<T>(&self, work: impl FnOnce(&Database) -> Result<T, redb::Error>) -> Result<T, String> {
        self.attempt(&mut lock(&self.database), work)
    }

    fn attempt<T>(
        &self,
        slot: &mut Option<Database>,
        work: impl FnOnce(&Database) -> Result<T, redb::Error>,
    ) -> Result<T, String> {
        let database = slot.take().map_or_else(|| file::open(&self.path), Ok).map_err(|error| error.to_string())?;
        let result = work(&database).map_err(|error| error.to_string())?;
        *slot = Some(database);
        Ok(result)
    }
}
