//! How requests and streams are answered, and the list of those that a server knows.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
};

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::{Request, Stream, protocol::raw, stream::Selection};

/// The state that live data is read from.
pub trait Source: 'static {
    /// Who is at the other end of a socket.
    type Peer;
    /// A note that something changed.
    type Publish;

    /// Whether this change could alter who may see what.
    fn affects_authority(publish: &Self::Publish) -> bool;
}

/// On whose behalf data is read. It is derived from the peer, never from the input, and is derived again whenever
/// authority may have changed.
pub trait Viewer<S: Source>: Sized + 'static {
    fn admit(source: &S, peer: &S::Peer, owner: &str) -> Result<Self, String>;

    /// Viewers with the same key are shown the same data.
    fn key(&self) -> u32;
}

pub trait Resolve<S: Source>: Request {
    type Viewer: Viewer<S>;

    /// Whether to resolve again at once. Whatever this misses, the sweep finds within half a second.
    fn filter(&self, _viewer: &Self::Viewer, _publish: &S::Publish) -> bool {
        false
    }

    fn resolve(&self, source: &S, viewer: &Self::Viewer) -> Result<Self::Output, String>;
}

pub trait Select<S: Source>: Stream {
    type Viewer: Viewer<S>;

    fn select(&self, source: &S, viewer: &Self::Viewer, selection: &mut Selection) -> Result<(), String>;
}

/// A value as JSON, or why there is none.
pub(super) type Answer = Result<Rc<RawValue>, String>;

/// A request or stream with its input read, waiting for a viewer.
pub(super) type Question<S> = Box<dyn Fn(&S, &<S as Source>::Peer) -> Result<(u32, Reader<S>), String>>;

/// A question and a viewer, with their types erased.
pub(super) enum Reader<S: Source> {
    Request(Box<dyn Answerer<S>>),
    Stream(Selector<S>),
}

type Selector<S> = Box<dyn Fn(&S) -> Result<Selection, String>>;

pub(super) trait Answerer<S: Source> {
    fn cares(&self, publish: &S::Publish) -> bool;

    /// None if the answer is the same as last time.
    fn refresh(&mut self, source: &S) -> Option<Answer>;
}

struct Asked<S: Source, R: Resolve<S>> {
    request: Rc<R>,
    viewer: R::Viewer,
    last: Option<Result<R::Output, String>>,
}

impl<S: Source, R: Resolve<S>> Answerer<S> for Asked<S, R> {
    fn cares(&self, publish: &S::Publish) -> bool {
        self.request.filter(&self.viewer, publish)
    }

    fn refresh(&mut self, source: &S) -> Option<Answer> {
        let output = contained(|| self.request.resolve(source, &self.viewer));
        if self.last.as_ref() == Some(&output) {
            return None;
        }
        Some(self.last.insert(output).as_ref().map(|output| raw(output).into()).map_err(String::clone))
    }
}

/// A resolver only reads, so its panic need cost no more than its own answer.
fn contained<T>(read: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err("the server failed to read this data".into()))
}

type Parser<S> = fn(&RawValue) -> Result<Question<S>, String>;

pub struct Registry<S: Source> {
    parsers: BTreeMap<&'static str, Parser<S>>,
}

impl<S: Source> Default for Registry<S> {
    fn default() -> Self {
        Self { parsers: BTreeMap::new() }
    }
}

impl<S: Source> Registry<S> {
    pub fn request<R: Resolve<S>>(&mut self) {
        self.add(R::NAME, |input| {
            question(R::NAME, input, |request, viewer| {
                Reader::Request(Box::new(Asked::<S, R> { request, viewer, last: None }))
            })
        });
    }

    pub fn stream<T: Select<S>>(&mut self) {
        self.add(T::NAME, |input| {
            question(T::NAME, input, |stream: Rc<T>, viewer| {
                Reader::Stream(Box::new(move |source| {
                    let mut selection = Selection::default();
                    contained(|| stream.select(source, &viewer, &mut selection)).map(|()| selection)
                }))
            })
        });
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.parsers.keys().copied()
    }

    fn add(&mut self, name: &'static str, parser: Parser<S>) {
        assert!(self.parsers.insert(name, parser).is_none(), "{name} is declared twice");
    }

    pub(super) fn parse(&self, name: &str, input: &RawValue) -> Result<Question<S>, String> {
        self.parsers.get(name).ok_or_else(|| format!("there is no live data named \"{name:.100}\""))?(input)
    }
}

fn question<S: Source, Input: DeserializeOwned + 'static, V: Viewer<S>>(
    name: &'static str,
    input: &RawValue,
    reader: fn(Rc<Input>, V) -> Reader<S>,
) -> Result<Question<S>, String> {
    let input = Rc::new(serde_json::from_str(input.get()).map_err(|error| format!("{name}: {error}"))?);
    let owner = name.split_once('.').map_or(name, |(owner, _)| owner);
    Ok(Box::new(move |source, peer| {
        let viewer = V::admit(source, peer, owner)?;
        Ok((viewer.key(), reader(Rc::clone(&input), viewer)))
    }))
}
