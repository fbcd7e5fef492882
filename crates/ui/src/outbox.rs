//! Sends a panel's commands in order, and shows why one was refused.

use std::{collections::VecDeque, mem::discriminant, pin::pin, rc::Rc};

use futures_util::future::{Either, LocalBoxFuture, select};
use leptos::{prelude::*, task::spawn_local};
use live::{
    browser::{Link, LinkState},
    send::Sent,
};
use model::command::Outcome;

use crate::notice;

/// After this a press is given up, so that it cannot take effect long after it was meant.
const PATIENCE_MS: i32 = 4000;
/// A dragged control is sent at most this often.
const DRAG_GAP_MS: i32 = 50;
const NO_LINK: &str = "There is no link to the ship";

/// Waits for a send, and gives its result, or shows the reason and gives None.
pub async fn answer<T>(sent: impl Future<Output = Sent<T>>) -> Option<T> {
    outcome(sent).await.unwrap_or_else(|| Err(NO_LINK.into())).inspect_err(|reason| notice::refuse(reason)).ok()
}

/// None if the send did not get through.
async fn outcome<T>(sent: impl Future<Output = Sent<T>>) -> Option<Result<T, String>> {
    match select(pin!(sent), pin!(sleep(PATIENCE_MS))).await {
        Either::Left((sent, _)) => sent.ok(),
        Either::Right(_) => None,
    }
}

pub async fn sleep(ms: i32) {
    let timer = js_sys::Promise::new(&mut |wake, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, ms)
    });
    let _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}

type Sender<C> = Rc<dyn Fn(C) -> LocalBoxFuture<'static, Sent<Outcome>>>;

struct Waiting<C> {
    command: C,
    dragged: bool,
    then: Option<Box<dyn FnOnce(Outcome)>>,
}

struct Queue<C> {
    send: Sender<C>,
    waiting: VecDeque<Waiting<C>>,
    busy: bool,
}

pub struct Outbox<C: 'static> {
    queue: StoredValue<Queue<C>, LocalStorage>,
    link: Link,
}

impl<C> Clone for Outbox<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for Outbox<C> {}

impl<C> Outbox<C> {
    /// `send` is the panel's server function.
    pub fn new<Answer: Future<Output = Sent<Outcome>> + 'static>(send: fn(C) -> Answer) -> Self {
        let queue =
            Queue { send: Rc::new(move |command| Box::pin(send(command))), waiting: VecDeque::new(), busy: false };
        Self { queue: StoredValue::new_local(queue), link: Link::expect() }
    }

    pub fn send(self, command: C) {
        self.push(Waiting { command, dragged: false, then: None });
    }

    pub fn send_then(self, command: C, then: impl FnOnce(Outcome) + 'static) {
        self.push(Waiting { command, dragged: false, then: Some(Box::new(then)) });
    }

    /// For a control that is being dragged: replaces a position that has not gone yet.
    pub fn send_latest(self, command: C) {
        self.push(Waiting { command, dragged: true, then: None });
    }

    fn push(self, new: Waiting<C>) {
        if matches!(self.link.state.get_untracked(), LinkState::Lost | LinkState::Closed(_)) {
            return notice::refuse(NO_LINK);
        }
        let was_busy = self.queue.try_update_value(|queue| {
            let same_drag = |old: &mut Waiting<C>| {
                old.dragged && new.dragged && discriminant(&old.command) == discriminant(&new.command)
            };
            queue.waiting.pop_back_if(same_drag);
            queue.waiting.push_back(new);
            std::mem::replace(&mut queue.busy, true)
        });
        if was_busy == Some(false) {
            spawn_local(self.drain());
        }
    }

    async fn drain(self) {
        let next = |queue: &mut Queue<C>| {
            queue.busy = !queue.waiting.is_empty();
            Some((queue.send.clone(), queue.waiting.pop_front()?))
        };
        while let Some((send, Waiting { command, dragged, then })) = self.queue.try_update_value(next).flatten() {
            match outcome(send(command)).await {
                Some(Ok(outcome)) => {
                    outcome.notice.iter().for_each(|text| notice::tell(text));
                    then.filter(|_| !self.queue.is_disposed()).into_iter().for_each(|then| then(outcome.clone()));
                }
                Some(Err(reason)) => notice::refuse(&reason),
                None => {
                    // What waited behind it is old input by now.
                    self.queue.try_update_value(|queue| queue.waiting.clear());
                    notice::refuse(NO_LINK);
                }
            }
            if dragged {
                sleep(DRAG_GAP_MS).await;
            }
        }
    }
}
