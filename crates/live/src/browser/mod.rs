//! Live data in a Leptos page: a request is a signal, and a stream is a buffer that an animation loop samples.

mod link;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use serde::Serialize;

use self::link::Line;
pub use self::link::{LinkState, now_ms};
use crate::{Record, Request, Stream, protocol::raw, replica::Update, stream::Buffer};

/// The page's one connection.
#[derive(Clone, Copy)]
pub struct Link {
    line: StoredValue<Rc<Line>, LocalStorage>,
    pub state: ReadSignal<LinkState>,
}

impl Link {
    /// Connects to the socket at `path` for as long as the calling component lives, and offers itself as context.
    pub fn provide(path: &str, credentials: String, build: String) -> Self {
        let state = RwSignal::new(LinkState::Connecting);
        let line = StoredValue::new_local(Line::open(path, credentials, build, state));
        on_cleanup(move || line.with_value(|line| line.close()));
        let link = Self { line, state: state.read_only() };
        provide_context(link);
        link
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// States where a held control is. The link repeats it for as long as `held` is true.
    pub fn hold(self, control: &'static str, position: &impl Serialize, held: bool) {
        self.line.try_with_value(|line| line.hold(control, raw(position), held));
    }
}

/// The browser's side of an entry in a [`panels!`](crate::panels) list.
#[derive(Clone, Copy)]
pub struct PanelView {
    pub id: &'static str,
    pub title: &'static str,
    pub icon: icondata_core::Icon,
    pub load: fn() -> Loading,
}

/// A view whose code may still be on its way.
pub type Loading = LocalBoxFuture<'static, fn() -> AnyView>;

/// Tells a frame how the subscriptions of the component inside it are doing.
#[derive(Clone, Copy)]
pub struct Readiness(RwSignal<Vec<ArcRwSignal<Progress>>>);

#[derive(Clone, PartialEq)]
enum Progress {
    Waiting,
    Live,
    Failed(String),
}

impl Readiness {
    pub fn provide() -> Self {
        let readiness = Self(RwSignal::default());
        provide_context(readiness);
        readiness
    }

    /// True once there is live data and all of it has arrived.
    pub fn is_ready(self) -> bool {
        self.0.with(|all| !all.is_empty() && all.iter().all(|progress| progress.get() == Progress::Live))
    }

    pub fn failure(self) -> Option<String> {
        self.0.read().iter().find_map(|progress| match progress.get() {
            Progress::Failed(reason) => Some(reason),
            _ => None,
        })
    }
}

type Accept = Box<dyn Fn(Update) -> Result<(), String>>;

/// Subscribes until the calling component is cleaned up, and again whenever a signal changes the input.
fn subscribe(name: &'static str, input: Box<dyn Fn() -> String>, accept: Accept) {
    let progress = ArcRwSignal::new(Progress::Waiting);
    if let Some(Readiness(all)) = use_context() {
        all.write().push(progress.clone());
    }
    let reported = progress.clone();
    let listener: Rc<dyn Fn(Update)> = Rc::new(move |update: Update| {
        let outcome = if let Update::Failed(_, reason) = update { Err(reason) } else { accept(update) };
        let now = outcome.map_or_else(Progress::Failed, |()| Progress::Live);
        if reported.with_untracked(|before| *before != now) {
            reported.set(now);
        }
    });
    let Link { line, .. } = Link::expect();
    Effect::new(move || {
        let input = serde_json::value::RawValue::from_string(input()).expect("the input was just written as JSON");
        let id = line.with_value(|line| line.subscribe(name, input, listener.clone()));
        on_cleanup(move || _ = line.try_with_value(|line| line.unsubscribe(id)));
    });
    on_cleanup(move || progress.set(Progress::Live));
}

/// The latest answer to a request.
pub struct Answer<T: Send + Sync + 'static>(ReadSignal<Option<Arc<T>>>);

impl<T: Send + Sync> Clone for Answer<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Answer<T> {}

impl<T: Send + Sync> Answer<T> {
    /// None until the first answer arrives.
    pub fn get(self) -> Option<Arc<T>> {
        self.0.try_get().flatten()
    }

    /// For event handlers and animation loops, which should not subscribe to the signal.
    pub fn peek(self) -> Option<Arc<T>> {
        self.0.try_get_untracked().flatten()
    }

    /// A signal of one part, which is the default until the first answer and notifies only when that part changes.
    pub fn part<U: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&T) -> U + Send + Sync + 'static,
    ) -> Memo<U> {
        memo(Box::new(move || self.get().map(|value| read(&value)).unwrap_or_default()))
    }
}

/// Boxed, so that the download holds a memo's code once for each type and not once for each use.
fn memo<T: PartialEq + Send + Sync + 'static>(read: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    Memo::new(move |_| read())
}

pub fn use_request<R: Request>(request: R) -> Answer<R::Output> {
    request_with::<R>(Box::new(move || raw(&request).get().into()))
}

/// For a request whose input is read from signals. The last answer stands until the next arrives.
pub fn use_changing_request<R: Request>(request: impl Fn() -> R + 'static) -> Answer<R::Output> {
    request_with::<R>(Box::new(move || raw(&request()).get().into()))
}

fn request_with<R: Request>(input: Box<dyn Fn() -> String>) -> Answer<R::Output> {
    let (answer, set_answer) = signal(None);
    let accept = move |update: Update| {
        if let Update::Value(_, data) = update {
            let value = serde_json::from_str(data.get()).map_err(|error| format!("{}: {error}", R::NAME))?;
            set_answer.try_set(Some(Arc::new(value)));
        }
        Ok(())
    };
    subscribe(R::NAME, input, Box::new(accept));
    Answer(answer)
}

/// A stream's interpolation buffer. It is no signal: sample it from an animation loop.
#[derive(Clone, Copy)]
pub struct Feed(StoredValue<RefCell<Buffer>, LocalStorage>);

impl Feed {
    pub fn sample(self, now_ms: f64, records: &mut Vec<Record>) {
        self.0.try_with_value(|buffer| buffer.borrow().sample(now_ms, records));
    }
}

pub fn use_stream<T: Stream>(stream: T) -> Feed {
    stream_with(T::NAME, Box::new(move || raw(&stream).get().into()))
}

/// For a stream whose input is read from signals.
pub fn use_changing_stream<T: Stream>(stream: impl Fn() -> T + 'static) -> Feed {
    stream_with(T::NAME, Box::new(move || raw(&stream()).get().into()))
}

fn stream_with(name: &'static str, input: Box<dyn Fn() -> String>) -> Feed {
    let buffer = StoredValue::new_local(RefCell::new(Buffer::default()));
    let accept = move |update: Update| {
        if let Update::Frame(_, frame) = update {
            buffer.try_with_value(|buffer| buffer.borrow_mut().push(frame, now_ms()));
        }
        Ok(())
    };
    subscribe(name, input, Box::new(accept));
    Feed(buffer)
}
