//! The socket: notices silence, reconnects, and repeats held controls.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::{Rc, Weak},
    time::Duration,
};

use leptos::{prelude::*, task::spawn_local};
use serde_json::value::RawValue;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

use crate::{
    protocol::{BUILD_PATH, FRAMES_PER_SECOND, HOLD_REPEAT_MS, Packet, SILENCE_MS, SubscriptionId, Up},
    replica::{Replica, Update},
    send::CREDENTIALS,
};

const TIMER_MS: u32 = 1000 / FRAMES_PER_SECOND;
const PROBE_EVERY_MS: f64 = 400.0;
/// A browser has six connections to a host. Unanswered probes must not use them all up.
const MOST_PROBES: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum LinkState {
    Connecting,
    Live,
    /// Nothing is getting through. The link keeps trying.
    Lost,
    /// The server sent the tab away, for this reason.
    Closed(String),
}

pub fn now_ms() -> f64 {
    thread_local!(static CLOCK: Option<web_sys::Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or(0.0, web_sys::Performance::now))
}

struct Socket {
    socket: WebSocket,
    opened_ms: f64,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    fn listen(&self, listener: Option<&js_sys::Function>) {
        self.socket.set_onopen(listener);
        self.socket.set_onmessage(listener);
        self.socket.set_onclose(listener);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.listen(None);
        let _ = self.socket.close();
    }
}

struct Hold {
    position: Box<RawValue>,
    held: bool,
    changed: bool,
    sent_ms: f64,
}

type Listener = Rc<dyn Fn(Update)>;

pub(super) struct Line {
    url: String,
    credentials: String,
    build: String,
    state: RwSignal<LinkState>,
    socket: RefCell<Option<Socket>>,
    replica: RefCell<Replica>,
    listeners: RefCell<BTreeMap<SubscriptionId, Listener>>,
    holds: RefCell<BTreeMap<&'static str, Hold>>,
    timer: Cell<Option<IntervalHandle>>,
    heard_ms: Cell<f64>,
    probed_ms: Cell<f64>,
    probes: Cell<u8>,
    /// Timer turns in a row that found the link silent.
    silent_turns: Cell<u8>,
}

impl Line {
    pub fn open(path: &str, credentials: String, build: String, state: RwSignal<LinkState>) -> Rc<Self> {
        CREDENTIALS.set(credentials.clone());
        // Older iPads do not accept a relative address for a socket.
        let origin = window().location().origin().unwrap_or_default();
        let line = Rc::new(Self {
            url: format!("{}{path}", origin.replacen("http", "ws", 1)),
            credentials,
            build,
            state,
            socket: RefCell::default(),
            replica: RefCell::default(),
            listeners: RefCell::default(),
            holds: RefCell::default(),
            timer: Cell::default(),
            heard_ms: Cell::new(now_ms()),
            probed_ms: Cell::default(),
            probes: Cell::default(),
            silent_turns: Cell::default(),
        });
        let weak = Rc::downgrade(&line);
        let turn = move || Weak::upgrade(&weak).iter().for_each(Self::turn);
        line.timer.set(set_interval_with_handle(turn, Duration::from_millis(TIMER_MS.into())).ok());
        line.connect();
        line
    }

    pub fn close(&self) {
        self.timer.take().iter().for_each(IntervalHandle::clear);
        self.socket.take();
    }

    pub fn subscribe(&self, name: &str, input: Box<RawValue>, listener: Listener) -> SubscriptionId {
        let (id, message) = self.replica.borrow_mut().subscribe(name, input);
        self.listeners.borrow_mut().insert(id, listener);
        self.say(&message);
        id
    }

    pub fn unsubscribe(&self, id: SubscriptionId) {
        self.listeners.borrow_mut().remove(&id);
        self.say(&self.replica.borrow_mut().unsubscribe(id));
    }

    pub fn hold(&self, control: &'static str, position: Box<RawValue>, held: bool) {
        let sent_ms = self.holds.borrow().get(control).map_or(f64::MIN, |hold| hold.sent_ms);
        self.holds.borrow_mut().insert(control, Hold { position, held, changed: true, sent_ms });
        self.send_holds();
    }

    fn send_holds(&self) {
        let now = now_ms();
        self.holds.borrow_mut().retain(|_, hold| {
            let wait = if hold.changed { TIMER_MS } else { HOLD_REPEAT_MS };
            if now - hold.sent_ms >= wait.into() {
                self.say(&Up::Hold(hold.position.clone()));
                (hold.changed, hold.sent_ms) = (false, now);
            }
            hold.held || hold.changed
        });
    }

    /// What is said while there is no socket is dropped; the greeting restates all that still matters.
    fn say(&self, message: &Up) {
        if let Some(Socket { socket, .. }) = &*self.socket.borrow()
            && socket.ready_state() == WebSocket::OPEN
        {
            let _ = socket.send_with_str(&message.text());
        }
    }

    fn connect(self: &Rc<Self>) {
        let Ok(socket) = WebSocket::new(&self.url) else { return };
        socket.set_binary_type(BinaryType::Arraybuffer);
        let weak = Rc::downgrade(self);
        let listener = Closure::new(move |event| weak.upgrade().into_iter().for_each(|line| line.on_event(&event)));
        let function = listener.as_ref().clone();
        let socket = Socket { socket, opened_ms: now_ms(), _listener: listener };
        socket.listen(Some(function.unchecked_ref()));
        self.socket.replace(Some(socket));
    }

    fn on_event(self: Rc<Self>, event: &Event) {
        if let Some(message) = event.dyn_ref::<MessageEvent>() {
            let data = message.data();
            let frame = || Packet::Frame(js_sys::Uint8Array::new(&data).to_vec().into());
            self.receive(&data.as_string().map_or_else(frame, Packet::Text));
        } else if event.type_() == "open" {
            let greeting = self.replica.borrow_mut().greet(&self.credentials);
            greeting.iter().for_each(|message| self.say(message));
        } else {
            self.socket.take();
            self.turn();
        }
    }

    fn receive(&self, packet: &Packet) {
        let Some((update, acknowledgement)) = self.replica.borrow_mut().receive(packet) else {
            return drop(self.socket.take());
        };
        self.say(&acknowledgement);
        self.heard_ms.set(now_ms());
        self.show(LinkState::Live);
        match update {
            Update::Value(id, _) | Update::Frame(id, _) | Update::Failed(id, _) => {
                let listener = self.listeners.borrow().get(&id).cloned();
                if let Some(listener) = listener {
                    listener(update);
                }
            }
            Update::Closed(reason) => {
                self.close();
                self.show(LinkState::Closed(reason));
            }
            Update::Nothing => {}
        }
    }

    fn show(&self, state: LinkState) {
        if self.state.try_with_untracked(|shown| *shown != state) == Some(true) {
            self.state.set(state);
        }
    }

    fn is_silent(&self) -> bool {
        now_ms() - self.heard_ms.get() > f64::from(SILENCE_MS - 2 * TIMER_MS)
    }

    fn turn(self: &Rc<Self>) {
        self.send_holds();
        // One silent turn may only mean that the page was busy, with packets waiting behind this timer.
        self.silent_turns.set(if self.is_silent() { self.silent_turns.get().saturating_add(1) } else { 0 });
        if self.silent_turns.get() < 2 && self.socket.borrow().is_some() {
            return;
        }
        self.show(LinkState::Lost);
        if now_ms() - self.probed_ms.get() >= PROBE_EVERY_MS && self.probes.get() < MOST_PROBES {
            self.probed_ms.set(now_ms());
            spawn_local(self.clone().probe());
        }
    }

    /// Asks over HTTP whether the server is back, because browsers make a page wait longer after each failed socket.
    async fn probe(self: Rc<Self>) {
        self.probes.update(|count| count + 1);
        let patience = web_sys::AbortSignal::timeout_with_u32(SILENCE_MS);
        let response = gloo_net::http::Request::get(BUILD_PATH).abort_signal(Some(&patience)).send().await;
        let build = match response {
            Ok(response) if response.ok() => response.text().await.ok(),
            _ => None,
        };
        self.probes.update(|count| count - 1);
        let (Some(build), Some(_)) = (build, self.timer.get()) else { return };
        let had_its_chance = |socket: &Socket| self.is_silent() && now_ms() - socket.opened_ms > SILENCE_MS.into();
        if build != self.build {
            self.close();
            let _ = window().location().reload();
        } else if self.socket.borrow().as_ref().is_none_or(had_its_chance) {
            self.connect();
        }
    }
}
