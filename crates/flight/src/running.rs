//! A flight in time: its ticks, its subscribers, and noticing who has gone quiet. The caller supplies the clock.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use live::{
    hub::{ConnectionId, Hub},
    protocol::{FRAMES_PER_SECOND, Packet, SILENCE_MS, Up},
};
use model::{event::Event, id::ClientId, room::Presence, units::TICKS_PER_SECOND};
use tokio::sync::broadcast;

use crate::{Flight, Peer, holds::Holds};

const BEATS_IN_A_FRAME: u64 = TICKS_PER_SECOND / FRAMES_PER_SECOND as u64;
/// 400 ms, which leaves the disk more than half of the one second that a crash may lose.
const BEATS_BETWEEN_FLUSHES: u64 = 24;
/// A flight that falls further behind than this slows down instead of racing to catch up.
const MOST_BEATS_AT_ONCE: u64 = 15;
/// With nobody watching, ticks run in batches.
const BEATS_IN_AN_UNWATCHED_BATCH: u64 = 6;
const GONE_AFTER: Duration = Duration::from_secs(10);
const PAUSE_AFTER: Duration = Duration::from_secs(60);
/// Input from a screen whose picture is older than this was given in the past, and is not acted on.
const OLDEST_PICTURE_FRAMES: u32 = 3 * FRAMES_PER_SECOND / 2;
/// A listener that falls this many events behind skips to the present.
const EVENT_BACKLOG: usize = 4096;

pub struct Running {
    pub flight: Flight,
    hub: Hub<Flight>,
    holds: Holds,
    now: Duration,
    /// Sixty a second, paused or not.
    beats: u64,
    /// Something was done that has not been handed to the writer.
    unflushed: bool,
    heard: BTreeMap<ClientId, Duration>,
    /// When the last screen left.
    deserted: Option<Duration>,
    /// Made for the first listener.
    events: Option<broadcast::Sender<Event>>,
}

impl Running {
    pub fn new(flight: Flight) -> Self {
        Self {
            hub: Hub::new(flight.panels.registry.clone()),
            heard: flight.presence.keys().map(|&client| (client, Duration::ZERO)).collect(),
            flight,
            holds: Holds::default(),
            now: Duration::ZERO,
            beats: 0,
            unflushed: true,
            deserted: None,
            events: None,
        }
    }

    fn is_watched(&self) -> bool {
        self.hub.peers().next().is_some()
    }

    /// When [`Self::advance`] next has work. None while the flight is paused, saved and unwatched.
    pub fn next_wake(&self) -> Option<Duration> {
        let beat = match (self.flight.paused, self.is_watched()) {
            (false, true) => self.beats + 1,
            (true, true) => (self.beats + 1).next_multiple_of(BEATS_IN_A_FRAME),
            (true, false) if !self.unflushed => return None,
            (_, false) => self.beats + BEATS_IN_AN_UNWATCHED_BATCH,
        };
        Some(Duration::from_nanos((beat * 1_000_000_000).div_ceil(TICKS_PER_SECOND)))
    }

    /// Does everything that is due by this time since the flight was opened.
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        let due = (now.as_nanos() * u128::from(TICKS_PER_SECOND) / 1_000_000_000) as u64;
        if due > self.beats + MOST_BEATS_AT_ONCE {
            self.beats = due - MOST_BEATS_AT_ONCE;
            self.flight.flush();
        }
        while self.beats < due {
            self.beats += 1;
            self.guarded(Self::beat);
        }
    }

    fn beat(&mut self) {
        if !self.flight.paused {
            self.flight.step();
            self.unflushed = true;
        }
        self.holds.apply(&mut self.flight, self.now);
        if self.beats.is_multiple_of(BEATS_IN_A_FRAME) {
            self.call_the_roll();
            self.tell();
            self.hub.frame(&self.flight);
        }
        if self.beats.is_multiple_of(BEATS_BETWEEN_FLUSHES) {
            self.flight.flush();
            self.unflushed = false;
        }
    }

    fn call_the_roll(&mut self) {
        let Self { flight, hub, heard, now, .. } = self;
        heard.retain(|&client, heard| {
            let connected = hub.peers().any(|(_, peer, _)| *peer == Peer::Client(client));
            let presence = match *now - *heard {
                silence if silence >= GONE_AFTER => Presence::Gone,
                silence if silence.as_millis() >= SILENCE_MS.into() || !connected => Presence::Quiet,
                _ => Presence::Live,
            };
            flight.set_presence(client, presence);
            presence != Presence::Gone
        });
        if self.deserted.take_if(|since| self.now - *since >= PAUSE_AFTER).is_some() {
            self.flight.set_paused(true);
        }
    }

    /// Does some work on the flight and tells everybody what it changed. None if it panicked, in which case the
    /// flight is paused at its last good state.
    pub fn perform<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.unflushed = true;
        self.guarded(work)
    }

    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(self))).ok();
        if outcome.is_none() {
            self.flight.recover();
            self.unflushed = true;
        }
        self.tell();
        outcome
    }

    fn tell(&mut self) {
        let news = std::mem::take(&mut self.flight.news);
        if news.jumped {
            self.holds.forget();
            self.hub.snap(&self.flight);
        } else {
            self.hub.publish(&self.flight, &news.publishes);
        }
        if let Some(listeners) = &self.events {
            news.events.into_iter().for_each(|event| _ = listeners.send(event));
        }
    }

    pub fn events(&mut self) -> broadcast::Receiver<Event> {
        self.events.get_or_insert_with(|| broadcast::Sender::new(EVENT_BACKLOG)).subscribe()
    }

    pub fn connect(&mut self, peer: Peer, sink: impl FnMut(Packet) + 'static) -> ConnectionId {
        let connection = self.hub.connect(peer, sink);
        self.deserted = None;
        self.hear(peer);
        connection
    }

    fn hear(&mut self, peer: Peer) {
        if let Peer::Client(client) = peer {
            self.heard.insert(client, self.now);
            self.flight.set_presence(client, Presence::Live);
        }
    }

    pub fn disconnect(&mut self, connection: ConnectionId) {
        self.hub.disconnect(connection);
        self.holds.disconnect(connection);
        self.holds.apply(&mut self.flight, self.now);
        self.deserted = (!self.is_watched()).then_some(self.now);
    }

    pub fn receive(&mut self, connection: ConnectionId, message: Up) {
        let Some((_, &peer, age)) = self.hub.peers().find(|(id, ..)| *id == connection) else { return };
        self.hear(peer);
        let held = self.hub.receive(&self.flight, connection, message).filter(|_| age <= OLDEST_PICTURE_FRAMES);
        if let (Some(Ok(command)), Peer::Client(client)) = (held.map(|json| serde_json::from_str(json.get())), peer) {
            self.holds.hear(&self.flight, (client, connection), command, self.now);
            self.holds.apply(&mut self.flight, self.now);
        }
    }

    /// Refuses a press that may have been held up on its way, by a link that is only now recovering.
    pub fn check_link(&self, client: ClientId) -> Result<(), String> {
        let fresh =
            self.hub.peers().any(|(_, peer, age)| *peer == Peer::Client(client) && age <= OLDEST_PICTURE_FRAMES);
        fresh.then_some(()).ok_or_else(|| "this screen is out of date: try again when the link is back".into())
    }

    /// Sends every screen away for good.
    pub fn dismiss(&mut self, reason: &str) {
        self.hub.close(reason);
    }
}
