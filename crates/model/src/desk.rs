//! What every officer has at any station: messages, the log and documents.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    panel::Duty,
    units::Tick,
    value::{Name, Text, folded},
};

/// A seat's `from` is always its own station.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum DeskCommand {
    /// Sends a message within the ship.
    #[serde(rename = "message.send")]
    Send {
        /// Defaults to `Director`.
        from: Option<Name>,
        /// A station, or the group `Everyone`, `Tactical`, `Engineering` or `Operations`. Any other name reaches the director.
        to: Name,
        text: Text,
    },
    /// Marks as read all that `from` has had from a sender or a group.
    #[serde(rename = "message.read")]
    Read { from: Option<Name>, thread: Name },
    /// Adds an entry to the ship's log.
    #[serde(rename = "log.write")]
    Write { from: Option<Name>, text: Text },
    /// Marks a document as read.
    #[serde(rename = "document.read")]
    Open { title: Name },
}

impl DeskCommand {
    pub fn sign(&mut self, station: &Name) {
        if let Self::Send { from, .. } | Self::Read { from, .. } | Self::Write { from, .. } = self {
            *from = Some(station.clone());
        }
    }
}

pub const DIRECTOR: &str = "Director";
/// Each group, and the duties that make a station one of it. A captain is in all.
pub const GROUPS: [(&str, &[Duty]); 4] = [
    ("Everyone", &[Duty::Desk]),
    ("Tactical", &[Duty::Command, Duty::Helm, Duty::Weapons, Duty::Sensors, Duty::Tractor]),
    ("Engineering", &[Duty::Command, Duty::Power, Duty::Coolant, Duty::Damage, Duty::Cargo]),
    ("Operations", &[Duty::Command, Duty::Navigation, Duty::Transport, Duty::Radio, Duty::Mail, Duty::Remote]),
];

/// The group of this name, as it is spelt.
pub fn group(name: &str) -> Option<&'static str> {
    GROUPS.into_iter().map(|(group, _)| group).find(|group| folded(group) == folded(name))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// Counts up from 1.
    pub number: u32,
    pub tick: Tick,
    pub from: Name,
    pub to: Name,
    pub text: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub tick: Tick,
    pub from: Name,
    pub text: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub title: Name,
    pub text: Option<Text>,
    pub picture: Option<Name>,
    pub read: bool,
}

/// A PNG, JPEG, WebP or SVG as a `data:` address in base 64, of at most 900,000 characters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Picture(Arc<str>);

impl Picture {
    pub const LONGEST: usize = 900_000;
    /// File name endings, and their media types after `image/`.
    pub const KINDS: [(&str, &str); 5] =
        [("png", "png"), ("jpg", "jpeg"), ("jpeg", "jpeg"), ("webp", "webp"), ("svg", "svg+xml")];

    pub fn address(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Picture {
    type Error = &'static str;

    fn try_from(address: String) -> Result<Self, Self::Error> {
        let parts = address.trim().strip_prefix("data:image/").and_then(|rest| rest.split_once(";base64,"));
        let is_base_64 = |data: &str| data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
        match parts {
            _ if address.len() > Self::LONGEST => Err("a picture is at most 900,000 characters, or about 670 kB"),
            Some((kind, data)) if Self::KINDS.iter().any(|it| it.1 == kind) && !data.is_empty() && is_base_64(data) => {
                Ok(Self(address.trim().into()))
            }
            _ => Err("a picture is a PNG, JPEG, WebP or SVG, written as data:image/png;base64,…"),
        }
    }
}
