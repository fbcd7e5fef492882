//! What there is to choose from, as scripts and the launch page are told it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Content, Table};
use crate::{
    panel::{Card, Core},
    value::{Name, folded},
};

/// Lists of ids.
#[derive(Serialize, JsonSchema)]
pub struct Catalog {
    cards: Vec<&'static str>,
    cores: Vec<&'static str>,
    missions: Vec<String>,
    classes: Vec<String>,
    factions: Vec<String>,
    systems: Vec<String>,
    goods: Vec<String>,
    dialogues: Vec<String>,
    pictures: Vec<String>,
}

impl Catalog {
    pub fn new(cards: &[Card], cores: &[Core], content: &Content) -> Self {
        fn ids<T>(table: &Table<T>) -> Vec<String> {
            table.ids().map(str::to_owned).collect()
        }
        Self {
            cards: cards.iter().map(|card| card.id).collect(),
            cores: cores.iter().map(|core| core.id).collect(),
            missions: ids(&content.missions),
            classes: ids(&content.classes),
            factions: ids(&content.factions),
            systems: ids(&content.systems),
            goods: ids(&content.goods),
            dialogues: ids(&content.dialogues),
            pictures: ids(&content.pictures),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LaunchChoices {
    pub missions: Vec<MissionChoice>,
    /// The classes that a crew can fly, smallest first.
    pub classes: Vec<Choice>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MissionChoice {
    pub choice: Choice,
    /// The name and class of its crewed ship, unless the crew chooses others.
    pub ship: Name,
    pub class: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Choice {
    pub id: String,
    pub name: Name,
    pub description: String,
    /// A class seen from above, as an SVG path 1,000 long and centred, with the nose to the right.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub outline: String,
}

impl LaunchChoices {
    pub fn new(content: &Content) -> Self {
        let choice = |id: &str, name: &Name, description: &str, outline| Choice {
            id: id.into(),
            name: name.clone(),
            description: description.into(),
            outline,
        };
        let missions = content.missions.iter().map(|(id, it)| MissionChoice {
            choice: choice(id, &it.name, &it.description, String::new()),
            ship: it.ship.name.clone(),
            class: folded(&it.ship.class),
        });
        let mut classes: Vec<_> = content.classes.iter().filter(|(_, class)| class.playable).collect();
        classes.sort_by(|one, other| one.1.radius_km().total_cmp(&other.1.radius_km()));
        let classes = classes.iter().map(|(id, it)| choice(id, &it.name, &it.description, content.outline(it)));
        Self { missions: missions.collect(), classes: classes.collect() }
    }
}
