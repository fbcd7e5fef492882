//! The saved state that does not rewind.

use std::collections::BTreeMap;

use model::{
    id::{ClientId, Id},
    units::Tick,
    value::{CrewSize, Name},
};
use serde::{Deserialize, Serialize};
use sim::Start;

use crate::{Token, history::ChapterId};

pub const ROOM: &str = "room";
pub const CONTENT: &str = "content";

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub name: Name,
    pub join_code: String,
    pub directed: bool,
    pub start: Start,
    /// The layout of a ship that is not in `crews`.
    pub crew: CrewSize,
    pub crews: BTreeMap<Id, CrewSize>,
    pub clients: BTreeMap<ClientId, Client>,
    pub last_client: u32,
    pub bookmarks: Vec<Bookmark>,
    /// Where the flight was before each rewind or restart, oldest first.
    pub undo: Vec<Undo>,
    /// The names of those that the director has added. Each is a record of its own.
    #[serde(default)]
    pub pictures: Vec<Name>,
    /// How many times it has been made ready for the next crew.
    #[serde(default)]
    pub restarts: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Undo {
    pub chapter: ChapterId,
    /// Those that a restart cleared.
    pub bookmarks: Vec<Bookmark>,
}

/// One browser tab.
#[derive(Clone, Serialize, Deserialize)]
pub struct Client {
    pub token: Token,
    pub name: Option<Name>,
    /// The crew that it belongs to, even while it has no station.
    pub ship: Option<Id>,
    pub station: Option<Name>,
    /// The station that it last took or was given, which it gets back whenever the layout has it.
    pub chosen: Option<Name>,
    /// The ship that it shows as a viewscreen while it belongs to no crew.
    pub watching: Option<Id>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    pub name: Name,
    pub tick: Tick,
    pub chapter: ChapterId,
}

impl Room {
    pub fn new(name: Name, join_code: String, directed: bool, start: Start, crew: CrewSize) -> Self {
        let (crews, clients, bookmarks, undo, pictures) = Default::default();
        Self {
            name,
            join_code,
            directed,
            start,
            crew,
            crews,
            clients,
            last_client: 0,
            bookmarks,
            undo,
            pictures,
            restarts: 0,
        }
    }
}
