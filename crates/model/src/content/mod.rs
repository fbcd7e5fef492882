//! The numbers and stories that a flight is made from, as users write them.

mod arms;
mod decks;
mod dialogue;
mod listing;
mod plant;
mod ship;
mod space;
mod table;

use serde::{Deserialize, Serialize};

pub use self::{
    arms::{Bank, Effect, FURTHEST, Generator, Style, Tactics, Temperament, Tube, Warhead},
    decks::{Deck, DeckPlan, Door, Good, Room, RoomKind, Stores},
    dialogue::{Branch, Dialogue, Facts, Reply},
    listing::{Catalog, Choice, LaunchChoices, MissionChoice},
    plant::Plant,
    ship::{Class, Drives, Faction},
    space::{BodyPlan, FieldPlan, Orbit, StationPlan, System},
    table::{Key, Table},
};
use crate::{
    command::{Command, SpawnShip},
    desk::Picture,
    shape::Shape,
    space::{Axes, Locale},
    value::{CrewSize, Name},
};

/// Everything a flight needs. Each flight keeps its own copy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub classes: Table<Class>,
    pub shapes: Table<Shape>,
    #[serde(default)]
    pub warheads: Table<Warhead>,
    #[serde(default)]
    pub goods: Table<Good>,
    #[serde(default)]
    pub decks: Table<DeckPlan>,
    #[serde(default)]
    pub dialogues: Table<Dialogue>,
    #[serde(default)]
    pub pictures: Table<Picture>,
    pub factions: Table<Faction>,
    pub systems: Table<System>,
    pub missions: Table<Mission>,
    pub layouts: Table<Layout>,
}

impl Content {
    pub fn axes(&self, locale: Locale) -> Axes {
        locale.map_or(Axes(None), |system| self.systems[system].axes())
    }

    /// A class seen from above; see [`Shape::outline`].
    pub fn outline(&self, class: &Class) -> String {
        self.shapes.find("shape", &class.shape).map(|key| self.shapes[key].outline()).unwrap_or_default()
    }

    pub fn deck_plan(&self, class: &Class) -> Option<&DeckPlan> {
        Some(&self.decks[self.decks.find("deck plan", class.decks.as_ref()?).ok()?])
    }

    /// The stations for a crew of this size. Checked content has a layout for every size.
    pub fn stations(&self, crew: CrewSize) -> &[Station] {
        let layout = self.layouts.values().find(|layout| layout.stations.len() == usize::from(crew.get()));
        layout.map_or(&[], |layout| &layout.stations)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub name: Name,
    pub description: String,
    /// The crewed ship, as the fields of `ship.spawn`.
    pub ship: SpawnShip,
    /// Commands that set the scene.
    #[serde(default)]
    pub setup: Vec<Command>,
}

/// The stations for one size of crew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    pub stations: Vec<Station>,
}

/// One person's set of cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Station {
    pub name: Name,
    pub cards: Vec<String>,
}
