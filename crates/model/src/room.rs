//! The people and the running of a flight: everything that does not rewind.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    desk::Picture,
    id::{ClientId, Id, Reference},
    value::{CrewSize, Name, Seconds},
};

/// Where a tab opens its socket.
pub const LIVE_PATH: &str = "/live";

/// A join code as it is kept, from one as it was typed.
pub fn tidy_code(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// What a tab says of itself, on its socket and with each send.
pub enum Credentials {
    /// The secret is random, and made up by the tab.
    Crew { code: String, secret: String },
    /// The flight's id is percent-encoded, as in an address. The director's cookie has to come with it.
    Director { flight: String },
}

impl fmt::Display for Credentials {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Crew { code, secret } => write!(formatter, "crew {secret} {code}"),
            Self::Director { flight } => write!(formatter, "director {flight}"),
        }
    }
}

impl FromStr for Credentials {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let crew = text.strip_prefix("crew ").and_then(|rest| rest.split_once(' '));
        let crew = crew.map(|(secret, code)| Self::Crew { code: code.into(), secret: secret.into() });
        let director = text.strip_prefix("director ").map(|flight| Self::Director { flight: flight.into() });
        crew.or(director).ok_or_else(|| "these credentials name no flight".into())
    }
}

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
    /// Rewinds to shortly before the fight in which a crewed ship was last destroyed, and pauses.
    #[serde(rename = "flight.retry")]
    Retry {},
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
    /// Keeps a picture with the flight for documents to show, in place of any of that name. A flight holds up to 100.
    #[serde(rename = "picture.add")]
    AddPicture { name: Name, data: Picture },
}

impl FlightCommand {
    /// Whether a seat may send this when there is no director.
    pub fn open_to_crew(&self) -> bool {
        matches!(self, Self::Pause {} | Self::Resume {} | Self::Rewind { .. } | Self::Retry {} | Self::Undo {})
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
    Take {
        ship: Id,
        station: Name,
    },
    /// Joins a self-run crew, which shares the cards out afresh.
    Join {
        ship: Id,
    },
    /// Keeps the seat if it holds this card, and otherwise takes a free one that does.
    Open {
        card: String,
    },
    /// Chooses the ship that a viewscreen without a seat belongs to.
    Watch {
        ship: Id,
    },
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
    pub cards: Vec<SeatCard>,
    pub officer: Option<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatCard {
    pub id: String,
    pub title: String,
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
