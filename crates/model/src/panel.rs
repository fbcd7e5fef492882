//! What the server must know about a card or a core.

use serde::{Deserialize, Serialize};

/// A job on the bridge. Each crew command belongs to one, and a card names those it works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    Helm,
    Navigation,
    Weapons,
    Sensors,
    Power,
    Coolant,
    Command,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub id: &'static str,
    pub title: &'static str,
    pub duties: &'static [Duty],
    /// False for a card that any number of tabs may show without a seat.
    pub needs_seat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Core {
    pub id: &'static str,
    pub title: &'static str,
}
