//! The client's half, without a socket: browsers, tests and benchmarks all drive this.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::{
    protocol::{Down, Packet, SubscriptionId, Up},
    stream::{Decoder, Frame},
};

pub enum Update<'a> {
    Value(SubscriptionId, &'a RawValue),
    Frame(SubscriptionId, Frame),
    Failed(SubscriptionId, String),
    Closed(String),
    Nothing,
}

struct Wanted {
    name: String,
    input: Box<RawValue>,
    decoder: Decoder,
}

#[derive(Default)]
pub struct Replica {
    wanted: BTreeMap<SubscriptionId, Wanted>,
    last_id: SubscriptionId,
    received: u64,
}

impl Replica {
    pub fn subscribe(&mut self, name: &str, input: Box<RawValue>) -> (SubscriptionId, Up) {
        self.last_id += 1;
        let message = Up::Subscribe { id: self.last_id, name: name.into(), input: input.clone() };
        self.wanted.insert(self.last_id, Wanted { name: name.into(), input, decoder: Decoder::default() });
        (self.last_id, message)
    }

    pub fn unsubscribe(&mut self, id: SubscriptionId) -> Up {
        self.wanted.remove(&id);
        Up::Unsubscribe { id }
    }

    /// What to say on a new socket. Joining and recovering are the same thing.
    pub fn greet(&mut self, credentials: &str) -> Vec<Up> {
        self.received = 0;
        let subscriptions = self.wanted.iter_mut().map(|(&id, wanted)| {
            wanted.decoder = Decoder::default();
            Up::Subscribe { id, name: wanted.name.clone(), input: wanted.input.clone() }
        });
        std::iter::once(Up::Hello { credentials: credentials.into() }).chain(subscriptions).collect()
    }

    /// What a packet means, and the acknowledgement to send. None if it makes no sense, and the socket should be
    /// replaced.
    pub fn receive<'a>(&mut self, packet: &'a Packet) -> Option<(Update<'a>, Up)> {
        self.received += 1;
        let update = match packet {
            Packet::Text(text) => match serde_json::from_str(text).ok()? {
                Down::Value { id, data } => Update::Value(id, data),
                Down::Failed { id, reason } => Update::Failed(id, reason),
                Down::Closed { reason } => Update::Closed(reason),
                Down::Beat => Update::Nothing,
            },
            Packet::Frame(bytes) => {
                let (id, delta) = postcard::take_from_bytes(bytes).ok()?;
                match self.wanted.get_mut(&id) {
                    Some(wanted) => Update::Frame(id, wanted.decoder.decode(delta)?),
                    None => Update::Nothing,
                }
            }
        };
        Some((update, Up::Ack(self.received)))
    }
}
