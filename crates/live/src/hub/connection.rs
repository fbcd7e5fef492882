//! One socket: its subscriptions, and the window that keeps a slow client from costing anything.
//!
//! Nothing is queued. While the window is shut a client is simply sent nothing, and when it opens the client gets
//! whatever is true by then.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use super::{
    registry::{Answer, Question, Source},
    topic::Topic,
};
use crate::{
    protocol::{Down, Packet, SubscriptionId},
    stream::Snapshot,
};

/// Half a second of a 256 kbit/s link: enough to fill it, and little enough that what it carries is still news.
const WINDOW_BYTES: usize = 16 * 1024;
/// Two streams over a round trip of a second.
const WINDOW_PACKETS: usize = 48;
const FRAMES_BETWEEN_BEATS: u32 = 5;

pub(super) struct Subscription<S: Source> {
    /// The name and the input, which together with a viewer identify a topic.
    pub text: Rc<str>,
    pub question: Result<Question<S>, String>,
    pub topic: Result<Rc<RefCell<Topic<S>>>, String>,
    pub told: Option<Answer>,
    pub baseline: Option<Rc<Snapshot>>,
}

struct InFlight {
    bytes: usize,
    sent_at: u32,
    frame: Option<(SubscriptionId, Rc<Snapshot>)>,
}

pub(super) struct Window {
    sink: Box<dyn FnMut(Packet)>,
    in_flight: VecDeque<InFlight>,
    acknowledged: u64,
    last_sent: u32,
    /// The frame on which the newest acknowledged packet was sent.
    pub seen_up_to: u32,
}

impl Window {
    pub fn new(sink: Box<dyn FnMut(Packet)>, clock: u32) -> Self {
        Self { sink, in_flight: VecDeque::new(), acknowledged: 0, last_sent: clock, seen_up_to: clock }
    }

    fn is_open(&self) -> bool {
        self.in_flight.len() < WINDOW_PACKETS
            && self.in_flight.iter().map(|packet| packet.bytes).sum::<usize>() < WINDOW_BYTES
    }

    pub fn send(&mut self, packet: Packet, clock: u32, frame: Option<(SubscriptionId, Rc<Snapshot>)>) {
        self.in_flight.push_back(InFlight { bytes: packet.size(), sent_at: clock, frame });
        self.last_sent = clock;
        (self.sink)(packet);
    }
}

pub(super) struct Connection<S: Source> {
    pub peer: S::Peer,
    pub subscriptions: BTreeMap<SubscriptionId, Subscription<S>>,
    pub window: Window,
    /// The subscription that was last served. Turns start after it, so that a large one cannot starve the rest.
    pub served: [SubscriptionId; 2],
}

impl<S: Source> Connection<S> {
    pub fn acknowledge(&mut self, count: u64) {
        while self.window.acknowledged < count
            && let Some(packet) = self.window.in_flight.pop_front()
        {
            self.window.acknowledged += 1;
            self.window.seen_up_to = packet.sent_at;
            if let Some((id, snapshot)) = packet.frame
                && let Some(subscription) = self.subscriptions.get_mut(&id)
            {
                subscription.baseline = Some(snapshot);
            }
        }
    }

    /// Sends every answer that the client does not hold yet.
    pub fn push_answers(&mut self, clock: u32) {
        self.take_turns(0, |id, subscription, window| {
            let answer = match &subscription.topic {
                Ok(topic) => topic.borrow().answer.clone()?,
                Err(reason) => Err(reason.clone()),
            };
            let held = match (&subscription.told, &answer) {
                (Some(Ok(told)), Ok(json)) => Rc::ptr_eq(told, json) || told.get() == json.get(),
                (Some(Err(told)), Err(reason)) => told == reason,
                _ => false,
            };
            let message = match subscription.told.insert(answer) {
                _ if held => return None,
                Ok(data) => Down::Value { id, data },
                Err(reason) => Down::Failed { id, reason: reason.clone() },
            };
            window.send(message.into(), clock, None);
            Some(())
        });
    }

    pub fn push_frames(&mut self, clock: u32) {
        self.take_turns(1, |id, subscription, window| {
            let mut topic = subscription.topic.as_ref().ok()?.borrow_mut();
            let (snapshot, delta) = topic.delta(subscription.baseline.as_ref())?;
            let mut bytes = postcard::to_allocvec(&id).ok()?;
            bytes.extend_from_slice(delta);
            subscription.told = None;
            window.send(Packet::Frame(bytes.into()), clock, Some((id, snapshot)));
            Some(())
        });
        if clock - self.window.last_sent >= FRAMES_BETWEEN_BEATS && self.window.is_open() {
            self.window.send(Down::Beat.into(), clock, None);
        }
    }

    /// Offers each subscription the window while it is open. `offer` returns Some if it sent something.
    fn take_turns(
        &mut self,
        queue: usize,
        mut offer: impl FnMut(SubscriptionId, &mut Subscription<S>, &mut Window) -> Option<()>,
    ) {
        let last = self.served[queue];
        for after_last in [true, false] {
            for (&id, subscription) in self.subscriptions.iter_mut().filter(|(id, _)| (**id > last) == after_last) {
                if self.window.is_open() && offer(id, subscription, &mut self.window).is_some() {
                    self.served[queue] = id;
                }
            }
        }
    }
}
