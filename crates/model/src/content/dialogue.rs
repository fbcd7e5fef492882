//! What ships say when they are hailed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Content, Key, Stores};
use crate::{
    command::Template,
    value::{Name, Text, folded},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dialogue {
    /// The id of the dialogue that supplies the nodes that this one lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extends: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<Name>,
    /// Of a node's branches, the first whose `when` holds is spoken.
    pub nodes: BTreeMap<String, Vec<Branch>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<Box<Facts>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<Name>,
    pub says: Text,
    #[serde(default, rename = "do", skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<Template>,
    /// The node to speak instead if a command is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub otherwise: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Reply>,
    /// The node whose choices follow these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices_from: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    pub say: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<Box<Facts>>,
    #[serde(default, rename = "do", skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<Template>,
    /// Without one, the talk is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goto: Option<String>,
}

/// All that are given must hold. They are about the other ship, unless their names say otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Facts {
    pub hostile: Option<bool>,
    pub friendly: Option<bool>,
    pub station: Option<bool>,
    pub armed: Option<bool>,
    pub surrendered: Option<bool>,
    pub beaten: Option<bool>,
    pub hurt: Option<bool>,
    pub fleeing: Option<bool>,
    pub danger: Option<bool>,
    pub close: Option<bool>,
    pub escorting: Option<bool>,
    pub target: Option<bool>,
    pub we_are_hurt: Option<bool>,
    pub passengers: Option<bool>,
    pub we_have: Stores,
    pub they_have: Stores,
}

impl Dialogue {
    /// Where a hail begins, and what answers a long-range message.
    pub const START: &str = "start";
    pub const LETTER: &str = "letter";
}

impl Content {
    /// A dialogue, and then the one that it extends.
    pub fn lineage(&self, dialogue: Key<Dialogue>) -> impl Iterator<Item = &Dialogue> {
        let own = &self.dialogues[dialogue];
        let base = own.extends.as_ref().and_then(|id| self.dialogues.find("dialogue", id).ok());
        [own].into_iter().chain(base.map(|key| &self.dialogues[key]))
    }

    pub fn node(&self, dialogue: Key<Dialogue>, name: &str) -> Result<&[Branch], String> {
        let wanted = folded(name);
        let found = self.lineage(dialogue).flat_map(|it| &it.nodes).find(|(name, _)| folded(name) == wanted);
        let missing = || format!("dialogue {} has no node \"{name:.100}\"", self.dialogues.id(dialogue));
        found.map(|(_, branches)| branches.as_slice()).ok_or_else(missing)
    }
}
