//! One distinct request or stream, read once for all who subscribe to it.

use std::{collections::HashMap, rc::Rc};

use super::registry::{Answer, Reader, Source};
use crate::stream::Snapshot;

/// A larger answer waits for the sweep, so that a burst of commands cannot have it rebuilt after each one.
const LARGEST_URGENT_ANSWER: usize = 16 * 1024;

pub(super) struct Topic<S: Source> {
    reader: Reader<S>,
    /// A request's answer, or a stream's failure.
    pub answer: Option<Answer>,
    pub snapshot: Option<Rc<Snapshot>>,
    /// The snapshot's deltas by baseline, since most subscribers share one.
    deltas: HashMap<*const Snapshot, Vec<u8>>,
}

impl<S: Source> Topic<S> {
    pub fn new(reader: Reader<S>, source: &S) -> Self {
        let mut topic = Self { reader, answer: None, snapshot: None, deltas: HashMap::new() };
        topic.refresh(source);
        topic
    }

    pub fn is_urgent(&self, publishes: &[S::Publish]) -> bool {
        let large = matches!(&self.answer, Some(Ok(json)) if json.get().len() > LARGEST_URGENT_ANSWER);
        matches!(&self.reader, Reader::Request(request) if !large && publishes.iter().any(|note| request.cares(note)))
    }

    pub fn refresh(&mut self, source: &S) {
        if let Reader::Request(request) = &mut self.reader
            && let Some(answer) = request.refresh(source)
        {
            self.answer = Some(answer);
        }
    }

    pub fn select(&mut self, source: &S, number: u32, epoch: u8) {
        let Reader::Stream(select) = &self.reader else { return };
        self.deltas.clear();
        (self.snapshot, self.answer) = match select(source) {
            Ok(selection) => (Some(Rc::new(selection.finish(number, epoch))), None),
            Err(reason) => (None, Some(Err(reason))),
        };
    }

    pub fn delta(&mut self, baseline: Option<&Rc<Snapshot>>) -> Option<(Rc<Snapshot>, &[u8])> {
        let snapshot = self.snapshot.clone()?;
        let delta = self.deltas.entry(baseline.map_or(std::ptr::null(), Rc::as_ptr));
        let bytes = delta.or_insert_with(|| snapshot.encode(baseline.map(Rc::as_ref)));
        Some((snapshot, bytes))
    }
}
