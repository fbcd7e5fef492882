//! What travels over a tab's one socket. Everything is JSON text except stream frames.

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub const FRAMES_PER_SECOND: u32 = 20;
/// A link that has carried nothing for this long is reported as down, at both ends.
pub const SILENCE_MS: u32 = 3000;
/// A held control is repeated this often, and released by the server when the repeats stop.
pub const HOLD_REPEAT_MS: u32 = 200;
/// Answers with the id of the server's build. Tabs of every version ask here before they reconnect.
pub const BUILD_PATH: &str = "/live/build";
/// Carries the same credentials with each send as [`Up::Hello`] does for the socket.
pub const CREDENTIALS_HEADER: &str = "x-live-credentials";

/// Chosen by the client, and never reused on one socket.
pub type SubscriptionId = u32;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Up {
    /// The first message on every socket.
    Hello {
        credentials: String,
    },
    Subscribe {
        id: SubscriptionId,
        name: String,
        input: Box<RawValue>,
    },
    Unsubscribe {
        id: SubscriptionId,
    },
    /// How many packets have arrived so far.
    Ack(u64),
    /// The present position of a held control.
    Hold(Box<RawValue>),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Down<'a> {
    Value {
        id: SubscriptionId,
        #[serde(borrow)]
        data: &'a RawValue,
    },
    /// The subscription stands, and gets a value if the reason goes away.
    Failed { id: SubscriptionId, reason: String },
    /// Fills a silence.
    Beat,
    /// The client should not come back.
    Closed { reason: String },
}

/// One message from the server.
#[derive(Clone, Debug)]
pub enum Packet {
    Text(String),
    /// A subscription id, then a delta.
    Frame(Bytes),
}

impl Packet {
    pub fn size(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Frame(bytes) => bytes.len(),
        }
    }
}

impl From<Down<'_>> for Packet {
    fn from(message: Down) -> Self {
        Self::Text(serde_json::to_string(&message).expect("a message is plain data"))
    }
}

impl Up {
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

pub fn raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("live data has string keys, so it can be written as JSON")
}
