//! The server's half: keeps every subscriber up to date. It has no clock and no sockets of its own.

mod connection;
mod registry;
mod topic;

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    rc::{Rc, Weak},
    sync::Arc,
};

use serde_json::value::RawValue;

pub use self::registry::{Registry, Resolve, Select, Source, Viewer};
use self::{
    connection::{Connection, Subscription, Window},
    topic::Topic,
};
use crate::protocol::{Down, FRAMES_PER_SECOND, Packet, SubscriptionId, Up};

/// Twice a second.
pub const FRAMES_BETWEEN_SWEEPS: u32 = FRAMES_PER_SECOND / 2;
/// A dashboard with every core open needs about a quarter of this.
const MOST_SUBSCRIPTIONS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(u64);

/// Topics by question and viewer. Subscriptions own them, so one that nobody wants stops by itself.
struct Topics<S: Source>(HashMap<TopicKey, Weak<RefCell<Topic<S>>>>);

type TopicKey = (Rc<str>, u32);

impl<S: Source> Topics<S> {
    fn bind(&mut self, subscription: &mut Subscription<S>, source: &S, peer: &S::Peer) {
        let admitted = subscription.question.as_ref().map_err(String::clone).and_then(|admit| admit(source, peer));
        subscription.topic = admitted.map(|(viewer, reader)| {
            let shared = self.0.entry((subscription.text.clone(), viewer)).or_default();
            shared.upgrade().unwrap_or_else(|| {
                let topic = Rc::new(RefCell::new(Topic::new(reader, source)));
                *shared = Rc::downgrade(&topic);
                topic
            })
        });
    }

    fn each(&mut self, mut visit: impl FnMut(&mut Topic<S>)) {
        self.0.retain(|_, topic| topic.upgrade().map(|topic| visit(&mut topic.borrow_mut())).is_some());
    }
}

pub struct Hub<S: Source> {
    registry: Arc<Registry<S>>,
    connections: BTreeMap<ConnectionId, Connection<S>>,
    topics: Topics<S>,
    last_connection: u64,
    /// In frames. It runs on while the source is paused.
    clock: u32,
    epoch: u8,
}

impl<S: Source> Hub<S> {
    pub fn new(registry: Arc<Registry<S>>) -> Self {
        let topics = Topics(HashMap::new());
        Self { registry, connections: BTreeMap::new(), topics, last_connection: 0, clock: 0, epoch: 0 }
    }

    /// `sink` is given at most one window of packets that the client has not acknowledged.
    pub fn connect(&mut self, peer: S::Peer, sink: impl FnMut(Packet) + 'static) -> ConnectionId {
        self.last_connection += 1;
        let (id, window) = (ConnectionId(self.last_connection), Window::new(Box::new(sink), self.clock));
        self.connections.insert(id, Connection { peer, subscriptions: BTreeMap::new(), window, served: [0; 2] });
        id
    }

    pub fn disconnect(&mut self, id: ConnectionId) {
        self.connections.remove(&id);
    }

    /// Drops every client, telling it not to come back.
    pub fn close(&mut self, reason: &str) {
        for mut connection in std::mem::take(&mut self.connections).into_values() {
            connection.window.send(Down::Closed { reason: reason.into() }.into(), self.clock, None);
        }
    }

    /// Each client, with how many frames old the newest packet that it has acknowledged is.
    pub fn peers(&self) -> impl Iterator<Item = (ConnectionId, &S::Peer, u32)> {
        self.connections
            .iter()
            .map(|(&id, connection)| (id, &connection.peer, self.clock - connection.window.seen_up_to))
    }

    /// Handles a message. A held control is the source's business, and is handed back.
    pub fn receive(&mut self, source: &S, from: ConnectionId, message: Up) -> Option<Box<RawValue>> {
        let connection = self.connections.get_mut(&from)?;
        match message {
            Up::Hello { .. } => {}
            Up::Subscribe { id, name, input } => return self.subscribe(source, from, id, &name, &input).and(None),
            Up::Unsubscribe { id } => drop(connection.subscriptions.remove(&id)),
            Up::Ack(count) => connection.acknowledge(count),
            Up::Hold(control) => return Some(control),
        }
        connection.push_answers(self.clock);
        None
    }

    fn subscribe(
        &mut self,
        source: &S,
        from: ConnectionId,
        id: SubscriptionId,
        name: &str,
        input: &RawValue,
    ) -> Option<()> {
        let connection = self.connections.get_mut(&from)?;
        if connection.subscriptions.len() >= MOST_SUBSCRIPTIONS {
            let reason = format!("a tab may have at most {MOST_SUBSCRIPTIONS} subscriptions");
            connection.window.send(Down::Closed { reason }.into(), self.clock, None);
            return self.connections.remove(&from).map(drop);
        }
        let (text, question) = (format!("{name} {input}").into(), self.registry.parse(name, input));
        let mut subscription = Subscription { text, question, topic: Err(String::new()), told: None, baseline: None };
        self.topics.bind(&mut subscription, source, &connection.peer);
        // A shared topic may be waiting for the sweep, and a newcomer must not be shown the past.
        if let Ok(topic) = &subscription.topic
            && Rc::strong_count(topic) > 1
        {
            topic.borrow_mut().refresh(source);
        }
        connection.subscriptions.insert(id, subscription);
        connection.push_answers(self.clock);
        Some(())
    }

    /// Resolves the requests whose filters care about any of these changes.
    pub fn publish(&mut self, source: &S, publishes: &[S::Publish]) {
        if !publishes.is_empty() {
            let authority = publishes.iter().any(S::affects_authority);
            self.refresh(source, authority, |topic| topic.is_urgent(publishes));
        }
    }

    /// Tells every client that the source is now somewhere else entirely.
    pub fn snap(&mut self, source: &S) {
        self.epoch = self.epoch.wrapping_add(1);
        self.refresh(source, true, |_| true);
    }

    /// To be called twenty times a second: sends the streams, and on every tenth call sweeps all requests.
    pub fn frame(&mut self, source: &S) {
        self.clock += 1;
        if self.clock.is_multiple_of(FRAMES_BETWEEN_SWEEPS) {
            self.refresh(source, true, |_| true);
        }
        self.topics.each(|topic| topic.select(source, self.clock, self.epoch));
        for connection in self.connections.values_mut() {
            connection.push_answers(self.clock);
            connection.push_frames(self.clock);
        }
    }

    fn refresh(&mut self, source: &S, authority: bool, wanted: impl Fn(&Topic<S>) -> bool) {
        if authority {
            for Connection { peer, subscriptions, .. } in self.connections.values_mut() {
                subscriptions.values_mut().for_each(|subscription| self.topics.bind(subscription, source, peer));
            }
        }
        self.topics.each(|topic| {
            if wanted(topic) {
                topic.refresh(source);
            }
        });
        self.connections.values_mut().for_each(|connection| connection.push_answers(self.clock));
    }
}
