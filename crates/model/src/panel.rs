//! What the server must know about a card or a core.

use serde::{Deserialize, Serialize};

use crate::content::Station;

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
    Damage,
    Cargo,
    Transport,
    Tractor,
    Radio,
    Mail,
    Remote,
    /// Every station works this, and so holds the cards that have no other.
    Desk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub id: &'static str,
    pub title: &'static str,
    pub duties: &'static [Duty],
    /// False for a card that any number of tabs may show without a seat.
    pub needs_seat: bool,
}

impl Card {
    pub fn is_on_every_station(&self) -> bool {
        self.duties == [Duty::Desk]
    }

    pub fn is_held_by(&self, station: &Station) -> bool {
        self.is_on_every_station() || station.cards.iter().any(|held| held == self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Core {
    pub id: &'static str,
    pub title: &'static str,
}
