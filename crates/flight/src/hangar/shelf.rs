//! The saves in a folder, and what is known of each without opening it.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use model::room::FlightSummary;
use serde::{Deserialize, Serialize};

use super::{LARGEST_SAVE, Refusal};
use crate::{
    flight::Saved,
    storage::file::{self, Records},
};

const EXTENSION: &str = "flight";
/// Only a cache: without it, each save is read once to be listed.
const INDEX: &str = "index.json";

/// Tells whether a file has changed since it was read.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Stamp {
    modified: SystemTime,
    size: u64,
}

/// By id: what each save held when it was last read, or why it could not be.
type Index = BTreeMap<String, (Stamp, Result<FlightSummary, String>)>;

pub struct Shelf {
    folder: PathBuf,
    /// None until it is first needed, so that starting the server reads nothing.
    index: Option<Index>,
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some(Stamp { modified: metadata.modified().ok()?, size: metadata.len() })
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, index: None }
    }

    /// An id that came from outside must go through [`Self::find`] instead.
    pub fn path(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.{EXTENSION}"))
    }

    fn ids(&self) -> impl Iterator<Item = String> + use<> {
        let names = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(EXTENSION)?.strip_suffix('.')?.to_owned()))
    }

    pub fn find(&self, id: &str) -> Result<PathBuf, Refusal> {
        let missing = || Refusal::Unknown(format!("there is no flight \"{id:.100}\""));
        self.ids().find(|saved| saved == id).map(|id| self.path(&id)).ok_or_else(missing)
    }

    /// Reads and checks a save without writing to it.
    pub fn read<T>(path: &Path, read: impl FnOnce(&Records) -> Result<T, String>) -> Result<T, String> {
        let bytes = match stamp(path) {
            Some(Stamp { size, .. }) if size > 8 * LARGEST_SAVE as u64 => Err("it is too large".to_owned()),
            _ => fs::read(path).map_err(|error| error.to_string()),
        };
        let name = path.file_name().unwrap_or_default().display();
        bytes.and_then(|bytes| read(&file::check(&bytes)?)).map_err(|cause| format!("{name} cannot be opened: {cause}"))
    }

    /// Records what a save holds now, when that is known without reading it.
    pub fn note(&mut self, id: &str, known: Result<FlightSummary, String>) {
        if let Some(stamp) = stamp(&self.path(id)) {
            self.index().insert(id.into(), (stamp, known));
        }
    }

    fn index(&mut self) -> &mut Index {
        let read = || serde_json::from_slice(&fs::read(self.folder.join(INDEX)).ok()?).ok();
        self.index.get_or_insert_with(|| read().unwrap_or_default())
    }

    /// Every save, most recently changed first. `open` answers for those that are being written to.
    pub fn list(
        &mut self,
        open: impl Fn(&str) -> Option<FlightSummary>,
    ) -> Vec<(String, Result<FlightSummary, String>)> {
        let (mut listed, mut learned) = (Vec::new(), false);
        for id in self.ids() {
            let path = self.path(&id);
            let Some(now) = stamp(&path) else { continue };
            let noted = self.index().get(&id).filter(|(then, _)| *then == now).map(|(_, known)| known.clone());
            let known = open(&id).map(Ok).or(noted).unwrap_or_else(|| {
                let known = Self::read(&path, |records| Saved::summary(&id, records));
                self.index().insert(id.clone(), (now, known.clone()));
                learned = true;
                known
            });
            listed.push((now.modified, id, known));
        }
        if learned {
            self.save_index();
        }
        listed.sort_by(|one, other| (other.0, &other.1).cmp(&(one.0, &one.1)));
        listed.into_iter().map(|(_, id, known)| (id, known)).collect()
    }

    pub fn save_index(&self) {
        // A save that one build cannot open may suit the next, so failures are not kept.
        let entries = self.index.iter().flatten().filter(|(id, (_, known))| known.is_ok() && self.path(id).exists());
        let json = serde_json::to_vec(&entries.collect::<BTreeMap<_, _>>()).expect("the index is plain data");
        if self.index.is_some() {
            let _ = fs::write(self.folder.join(INDEX), json);
        }
    }
}
