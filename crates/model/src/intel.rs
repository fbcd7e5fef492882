//! What screens are told about a fight: a contact's dossier, a ship's reasons, and why one was lost.

use serde::{Deserialize, Serialize};

use crate::{
    chart::Stance,
    combat::{Facing, Subsystem},
    content::{Class, Key},
    id::Id,
    value::Name,
};

/// How much a crew has found out about a contact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Depth {
    #[default]
    Detected,
    Identified,
    Scanned,
}

/// A contact as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nearby {
    pub id: Id,
    pub name: Name,
    pub stance: Stance,
    pub depth: Depth,
    /// As it is shown, so that a change too small to show is not sent.
    pub distance: String,
}

/// Everything that a crew knows about one contact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dossier {
    pub contact: Nearby,
    /// `Raider corvette`, or as much of that as is known.
    pub kind: String,
    /// Known once it is identified, or near enough to see.
    pub class: Option<Key<Class>>,
    /// `Retreating`, `Surrendered`.
    pub conduct: Option<String>,
    pub findings: Option<Findings>,
}

/// What a full scan shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub condition: Condition,
    /// None for a ship without shields.
    pub frequency: Option<u8>,
    /// The side that it has turned to us.
    pub showing: Facing,
    /// Labels and values: weapons, cargo and life.
    pub facts: Vec<(String, String)>,
}

/// How whole a ship is, in percent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub hull: u8,
    /// In the order of [`Facing::ALL`]. None while they are down.
    pub shields: Option<[u8; 4]>,
    /// Those that it has.
    pub systems: Vec<(Subsystem, u8)>,
    /// Those that have less than their usual power, and how much.
    pub starved: Vec<(Subsystem, u8)>,
}

impl Condition {
    /// The shield that is clearly weaker than the strongest, if one is.
    pub fn weak_facing(&self) -> Option<Facing> {
        let shields = self.shields?;
        let weakest = Facing::ALL.into_iter().min_by_key(|&facing| shields[facing as usize])?;
        shields.iter().any(|&other| other > shields[weakest as usize] + 15).then_some(weakest)
    }
}

/// What a computer-run ship is doing, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reasoning {
    pub action: String,
    pub reason: String,
    /// The best first.
    pub scores: Vec<TargetScore>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetScore {
    pub name: String,
    pub chosen: bool,
    /// Points for each of [`TargetScore::PARTS`].
    pub parts: [u16; 5],
}

impl TargetScore {
    pub const PARTS: [&str; 5] = ["Near", "Hostile", "Threat", "Hurt", "Allies"];
}

/// A crewed ship that has been destroyed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub ship: Id,
    pub name: Name,
    /// What did it, and then what might have saved the ship.
    pub account: Vec<String>,
    /// The flight time, shortly before the fight, that a retry goes back to.
    pub retry_from: f64,
}
