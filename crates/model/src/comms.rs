//! The controls of the radio, the long-range mail and remote access, and their state as screens show it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    chart::Stance,
    id::Reference,
    value::{Name, Text, Tuning},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum RadioCommand {
    /// Turns the radio's dial.
    #[serde(rename = "radio.tune")]
    Tune { dial: Tuning },
    /// Hails a ship or station that the sensors hold. Without a `target`, hails the one that is tuned in.
    #[serde(rename = "radio.hail")]
    Hail { target: Option<Reference> },
    /// Answers the caller that is tuned in, or else the one that has waited longest.
    #[serde(rename = "radio.answer")]
    Answer {},
    /// Says one of the replies on offer, given by its words.
    #[serde(rename = "radio.reply")]
    Reply { reply: Name },
    /// Says anything, to the director or to another crew.
    #[serde(rename = "radio.speak")]
    Speak { text: Text },
    /// Closes the channel.
    #[serde(rename = "radio.close")]
    Close {},
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum MailCommand {
    /// Sends a long-range message to a name in the address book.
    #[serde(rename = "mail.send")]
    Send { to: Name, text: Text },
    /// Marks a message as read. A ship's messages are numbered from 1.
    #[serde(rename = "mail.read")]
    Read { letter: u32 },
    /// Sets one wheel or symbol of a coded message, counting from 0, to a turn or a letter from 0 to 25.
    #[serde(rename = "mail.decode")]
    Decode { letter: u32, slot: u8, value: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum RemoteCommand {
    /// Transmits an access code. Letter case, spaces and punctuation do not count.
    #[serde(rename = "remote.send")]
    Send { code: Name },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RadioState {
    pub dial: u8,
    pub signals: Vec<Carrier>,
    pub talk: Option<TalkState>,
}

impl RadioState {
    /// A signal is tuned in with the dial this close to it.
    pub const SLACK: u8 = 2;

    pub fn tuned(&self) -> Option<&Carrier> {
        self.signals.iter().find(|signal| signal.dial.abs_diff(self.dial) <= Self::SLACK)
    }
}

/// Somebody on the air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carrier {
    pub name: Name,
    pub stance: Stance,
    pub dial: u8,
    /// From 1 to 10.
    pub strength: u8,
    pub calling: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TalkState {
    pub speaker: Name,
    pub stance: Stance,
    pub phase: Phase,
    pub lines: Vec<Line>,
    pub replies: Vec<Name>,
    /// A person is at the other end, so anything may be said.
    pub live: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// They are calling.
    Ringing,
    /// We are.
    Hailing,
    Open,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// None for the crew.
    pub speaker: Option<Name>,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Cipher")]
pub enum Cipher {
    Wheels,
    Symbols,
}

crate::value::any_case!(Cipher);

impl Cipher {
    /// What every coded message begins with, from which its key can be worked out.
    pub const CRIB: &str = "URGENT SIGNAL TO ALL HANDS";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LetterState {
    pub number: u32,
    /// Who sent it, or who it is for.
    pub party: Name,
    pub outgoing: bool,
    /// Seconds of flight time, at which it arrived or will.
    pub time: u32,
    /// For one that is still on its way out.
    pub seconds_left: Option<u32>,
    pub read: bool,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Body {
    Plain(Text),
    Coded(Coded),
}

/// A message as it reads with the key that has been guessed so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coded {
    pub cipher: Cipher,
    pub guess: Vec<Option<u8>>,
    /// The crib, a line break and the message. A symbol that has no guess is `?`, and what cannot yet be read is `#`.
    pub text: String,
    /// For each character, the wheel or symbol that it depends on.
    pub slots: Vec<Option<u8>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Address {
    pub name: Name,
    /// Where it is.
    pub note: String,
    /// How long a message takes.
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub code: Name,
    pub sent: crate::units::Tick,
    /// Whether it was accepted, and what came back.
    pub verdict: Option<(bool, Text)>,
}
