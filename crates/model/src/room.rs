//! The people and the running of a flight: everything that does not rewind.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    id::{ClientId, Id, Reference},
    value::{CrewSize, Name, Seconds},
};

/// The body of a request to start a flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Launch {
    pub name: Name,
    /// Defaults to `sandbox`.
    pub mission: Option<String>,
    /// Defaults to 4.
    pub crew: Option<CrewSize>,
    /// Defaults to a random one.
    pub seed: Option<u64>,
    /// The crewed ship's name. Defaults to the mission's.
    pub ship: Option<Name>,
    /// The crewed ship's class. Defaults to the mission's.
    pub class: Option<String>,
    /// False for a flight that runs itself. Defaults to true.
    pub directed: Option<bool>,
}

impl Launch {
    pub fn named(name: Name) -> Self {
        Self { name, mission: None, crew: None, seed: None, ship: None, class: None, directed: None }
    }
}

/// A flight as lists show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FlightSummary {
    pub id: String,
    pub name: Name,
    pub join_code: String,
    /// Seconds of flight time.
    pub time: f64,
    pub paused: bool,
    pub directed: bool,
}

/// A save that cannot be opened. Its file is left as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DamagedFlight {
    pub id: String,
    pub error: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum FlightCommand {
    /// Stops the clock. Commands still apply.
    #[serde(rename = "flight.pause")]
    Pause {},
    /// Starts the clock again.
    #[serde(rename = "flight.resume")]
    Resume {},
    /// Goes back to a moment, with that moment's commands applied, and pauses. People keep their present seats.
    #[serde(rename = "flight.rewind")]
    Rewind { to: Seconds },
    /// Returns to where the flight was before the last rewind or restart, and pauses.
    #[serde(rename = "flight.undo")]
    Undo {},
    /// Restarts the mission, paused. Screens keep their stations; officers' names and bookmarks are cleared.
    #[serde(rename = "flight.next_crew")]
    NextCrew {},
    /// Renames the flight.
    #[serde(rename = "flight.rename")]
    Rename { name: Name },
    /// Switches between a directed flight and one that runs itself.
    #[serde(rename = "flight.direct")]
    Direct { directed: bool },
    /// Names this moment, replacing any bookmark of that name.
    #[serde(rename = "bookmark.add")]
    AddBookmark { name: Name },
    /// Goes to a bookmark, even one left behind by a rewind, and pauses.
    #[serde(rename = "bookmark.open")]
    OpenBookmark { name: Name },
    /// Forgets a bookmark.
    #[serde(rename = "bookmark.remove")]
    RemoveBookmark { name: Name },
}

impl FlightCommand {
    /// Whether a seat may send this when there is no director.
    pub fn open_to_crew(&self) -> bool {
        matches!(self, Self::Pause {} | Self::Resume {} | Self::Rewind { .. } | Self::Undo {})
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum SeatCommand {
    /// Puts a client on a station. Whoever sat there gets the client's old seat.
    #[serde(rename = "seat.assign")]
    Assign { client: ClientId, ship: Option<Reference>, station: Name },
    /// Sends a client back to the lobby.
    #[serde(rename = "seat.remove")]
    Remove { client: ClientId },
    /// Shares a ship's cards among the people who are present.
    #[serde(rename = "seat.spread")]
    Spread { ship: Option<Reference> },
    /// Lays out a ship's stations for this many people.
    #[serde(rename = "seat.layout")]
    Layout { ship: Option<Reference>, crew: CrewSize },
}

/// What a tab may do about its own seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boarding {
    Name(Name),
    Take { ship: Id, station: Name },
    /// Joins a self-run crew, which shares the cards out afresh.
    Join { ship: Id },
    /// Keeps the seat if it holds this card, and otherwise takes a free one that does.
    Open { card: String },
    /// Chooses the ship that a viewscreen without a seat belongs to.
    Watch { ship: Id },
    Leave,
}

/// Who sits where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bridge {
    pub ship: Id,
    pub name: Name,
    pub class: Name,
    pub stations: Vec<SeatView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    pub station: Name,
    pub cards: Vec<String>,
    pub officer: Option<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub client: ClientId,
    pub name: Option<Name>,
    pub presence: Presence,
}

impl Person {
    /// The name they gave, or the number that their screen shows.
    pub fn label(&self) -> String {
        self.name.as_ref().map_or_else(|| format!("Screen {}", self.client.0), Name::to_string)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Live,
    /// Disconnected, or silent for 3 s. The seat is still theirs.
    Quiet,
    /// Silent for 10 s. Another tab may take the seat.
    Gone,
}
