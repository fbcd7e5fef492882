//! A flight and its tabs in one thread, with a clock that the test turns.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
    time::Duration,
};

use live::{
    Record, Request, Stream,
    hub::ConnectionId,
    protocol::{Packet, SubscriptionId, Up, raw},
    replica::{Replica, Update},
};
use model::{
    command::{Command, CrewCommand, Outcome},
    id::ClientId,
    room::{Boarding, Launch},
    units::TICKS_PER_SECOND,
};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    Flight, Panels, Peer, Running, Token,
    flight::Saved,
    hangar::first_records,
    storage::file::{self, Records},
};

pub struct Rig {
    pub running: Running,
    pub tabs: Vec<Tab>,
    beats: u64,
    folder: TempDir,
}

/// One browser tab.
pub struct Tab {
    /// None for the director.
    token: Option<Token>,
    pub peer: Peer,
    connection: Option<ConnectionId>,
    /// While this is set, the tab neither reads nor answers.
    pub stalled: bool,
    inbox: Rc<RefCell<VecDeque<Packet>>>,
    replica: Replica,
    /// The latest answer or refusal for each subscription.
    pub answers: BTreeMap<SubscriptionId, Result<Value, String>>,
    pub records: BTreeMap<SubscriptionId, Vec<Record>>,
}

impl Tab {
    pub fn client(&self) -> ClientId {
        let Peer::Client(client) = self.peer else { panic!("the director is no client") };
        client
    }

    pub fn unread(&self) -> usize {
        self.inbox.borrow().iter().map(Packet::size).sum()
    }
}

impl Rig {
    /// A running flight, from the fields of a request to start one.
    pub fn launch(panels: Panels, launch: Value) -> Self {
        let launch: Launch = serde_json::from_value(launch).unwrap();
        let records = first_records(launch, &plugins::built_in().unwrap(), "BCDFGH".into()).unwrap();
        let mut rig = Self::from_records(panels, &records);
        rig.running.flight.paused = false;
        rig
    }

    /// A paused flight, from the bytes of a save.
    pub fn open(panels: Panels, save: &[u8]) -> Self {
        Self::from_records(panels, &file::check(save).unwrap())
    }

    fn from_records(panels: Panels, records: &Records) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.flight");
        file::create(&path, records).unwrap();
        let flight = Flight::open("test", &path, Saved::read(records).unwrap(), panels).unwrap();
        Self { running: Running::new(flight), tabs: Vec::new(), beats: 0, folder }
    }

    pub fn flight(&self) -> &Flight {
        &self.running.flight
    }

    /// Stops the server and starts it again; the tabs come back. A crash writes no last checkpoint.
    pub fn restart(&mut self, crash: bool) {
        self.restart_after(crash, |_| {});
    }

    /// Restarts as another build would, to which every journal so far is foreign.
    pub fn upgrade(&mut self, crash: bool) {
        self.restart_after(crash, |records| {
            for (key, bytes) in records.iter_mut().filter(|(key, _)| key.starts_with("chapter")) {
                let mut chapter: Value = file::decode(key, Some(bytes)).unwrap();
                chapter["rules"] = "another build".into();
                *bytes = file::encode(&chapter);
            }
        });
    }

    fn restart_after(&mut self, crash: bool, edit: impl FnOnce(&mut Records)) {
        let mut records = file::check(&self.save(crash)).unwrap();
        edit(&mut records);
        let tabs = std::mem::take(&mut self.tabs);
        *self = Self { tabs, ..Self::from_records(self.flight().panels.clone(), &records) };
        for tab in 0..self.tabs.len() {
            if self.tabs[tab].connection.take().is_some() {
                self.connect(tab);
            }
        }
    }

    /// The flight's file, as a crash just after a flush or an orderly stop would leave it.
    pub fn save(&mut self, crash: bool) -> Vec<u8> {
        let flight = &mut self.running.flight;
        flight.flush();
        if crash { flight.storage.close() } else { flight.close() }.unwrap();
        std::fs::read(self.folder.path().join("test.flight")).unwrap()
    }

    pub fn act<T>(&mut self, work: impl FnOnce(&mut Flight) -> T) -> T {
        let outcome = self.running.perform(|running| work(&mut running.flight)).expect("the flight panicked");
        self.deliver();
        outcome
    }

    pub fn direct(&mut self, command: Value) -> Result<Outcome, String> {
        let command = serde_json::from_value(command).unwrap();
        self.act(|flight| flight.direct(command))
    }

    pub fn board(&mut self, tab: usize, boarding: Boarding) -> Result<(), String> {
        let client = self.tabs[tab].client();
        self.act(|flight| flight.board(client, boarding))
    }

    /// Changes the world behind the journal's back and panics, as a bug in a rule would.
    pub fn sabotage(&mut self, half_done: &Command) {
        let outcome = self.running.perform(|running| {
            running.flight.world.apply(half_done).unwrap();
            panic!("sabotage");
        });
        assert!(outcome.is_none());
        self.deliver();
    }

    pub fn run(&mut self, seconds: f64) {
        for _ in 0..(seconds * TICKS_PER_SECOND as f64).round() as u64 {
            self.beats += 1;
            self.running.advance(Duration::from_nanos((self.beats * 1_000_000_000).div_ceil(TICKS_PER_SECOND)));
            self.deliver();
        }
    }

    /// Opens a crew tab, and returns its place in `tabs`.
    pub fn join(&mut self) -> usize {
        self.add_tab(Some(Token::new(&format!("{:032}", self.tabs.len())).unwrap()))
    }

    pub fn join_as_director(&mut self) -> usize {
        self.add_tab(None)
    }

    /// Opens another tab for the same person, which has seen nothing yet.
    pub fn twin(&mut self, tab: usize) -> usize {
        self.add_tab(self.tabs[tab].token.clone())
    }

    fn add_tab(&mut self, token: Option<Token>) -> usize {
        let (inbox, replica, answers, records) = Default::default();
        let peer = Peer::Director;
        self.tabs.push(Tab { token, peer, connection: None, stalled: false, inbox, replica, answers, records });
        self.connect(self.tabs.len() - 1);
        self.tabs.len() - 1
    }

    pub fn connect(&mut self, index: usize) {
        self.disconnect(index);
        let tab = &mut self.tabs[index];
        (tab.inbox, tab.stalled) = (Rc::default(), false);
        let inbox = tab.inbox.clone();
        self.running.perform(|running| {
            tab.peer =
                tab.token.clone().map_or(Peer::Director, |token| Peer::Client(running.flight.admit(token).unwrap()));
            tab.connection = Some(running.connect(tab.peer, move |packet| inbox.borrow_mut().push_back(packet)));
        });
        tab.replica.greet("").into_iter().for_each(|message| self.say(index, message));
    }

    pub fn disconnect(&mut self, tab: usize) {
        if let Some(connection) = self.tabs[tab].connection.take() {
            self.running.perform(|running| running.disconnect(connection));
        }
    }

    fn say(&mut self, tab: usize, message: Up) {
        if let Some(connection) = self.tabs[tab].connection {
            self.running.perform(|running| running.receive(connection, message));
            self.deliver();
        }
    }

    pub fn hold(&mut self, tab: usize, control: impl Into<CrewCommand>) {
        self.say(tab, Up::Hold(raw(&control.into())));
    }

    pub fn subscribe(&mut self, tab: usize, name: &str, input: &impl serde::Serialize) -> SubscriptionId {
        let (id, message) = self.tabs[tab].replica.subscribe(name, raw(input));
        self.say(tab, message);
        id
    }

    /// What a card is told when it first asks.
    pub fn request<R: Request>(&mut self, tab: usize, request: R) -> Result<R::Output, String> {
        let id = self.subscribe(tab, R::NAME, &request);
        self.tabs[tab].answers[&id].clone().map(|answer| serde_json::from_value(answer).unwrap())
    }

    /// The next frame of a stream.
    pub fn stream<T: Stream>(&mut self, tab: usize, stream: T) -> Vec<Record> {
        let id = self.subscribe(tab, T::NAME, &stream);
        self.run(0.05);
        self.tabs[tab].records[&id].clone()
    }

    fn deliver(&mut self) {
        for tab in self.tabs.iter_mut().filter(|tab| !tab.stalled) {
            let inbox = tab.inbox.clone();
            for (packet, connection) in std::iter::from_fn(|| Some((inbox.borrow_mut().pop_front()?, tab.connection?)))
            {
                let (update, acknowledgement) = tab.replica.receive(&packet).expect("the packet makes sense");
                match update {
                    Update::Value(id, data) => {
                        drop(tab.answers.insert(id, Ok(serde_json::from_str(data.get()).unwrap())))
                    }
                    Update::Frame(id, frame) => drop((tab.records.insert(id, frame.records), tab.answers.remove(&id))),
                    Update::Failed(id, reason) => drop((tab.records.remove(&id), tab.answers.insert(id, Err(reason)))),
                    Update::Closed(_) | Update::Nothing => {}
                }
                self.running.perform(|running| running.receive(connection, acknowledgement));
            }
        }
    }
}
