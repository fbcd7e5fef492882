//! A server and its clients stepped in one process, with no sockets and no sleeps.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, VecDeque},
    rc::Rc,
    sync::Arc,
};

use glam::{DVec3, Quat};
use live::{
    Record, Request, Stream,
    hub::{ConnectionId, FRAMES_BETWEEN_SWEEPS, Hub, Registry, Resolve, Select, Source, Viewer},
    protocol::{Packet, raw},
    replica::{Replica, Update},
    stream::Selection,
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Deserialize, Serialize};

#[derive(Default)]
struct Pond {
    depth: u32,
    fish: BTreeMap<u32, Record>,
    reads: Cell<u32>,
}

impl Source for Pond {
    type Peer = ();
    type Publish = ();

    fn affects_authority((): &()) -> bool {
        false
    }
}

struct Anyone;

impl Viewer<Pond> for Anyone {
    fn admit(_: &Pond, (): &(), _: &str) -> Result<Self, String> {
        Ok(Self)
    }

    fn key(&self) -> u32 {
        0
    }
}

#[derive(Serialize, Deserialize)]
struct Depth;

impl Request for Depth {
    const NAME: &'static str = "pond.Depth";
    type Output = u32;
}

impl Resolve<Pond> for Depth {
    type Viewer = Anyone;

    fn filter(&self, _: &Anyone, (): &()) -> bool {
        true
    }

    fn resolve(&self, pond: &Pond, _: &Anyone) -> Result<u32, String> {
        pond.reads.update(|reads| reads + 1);
        assert_ne!(pond.depth, 13, "a resolver with a bug");
        Ok(pond.depth)
    }
}

#[derive(Serialize, Deserialize)]
struct Fish;

impl Stream for Fish {
    const NAME: &'static str = "pond.Fish";
}

impl Select<Pond> for Fish {
    type Viewer = Anyone;

    fn select(&self, pond: &Pond, _: &Anyone, selection: &mut Selection) -> Result<(), String> {
        pond.fish.values().rev().for_each(|&fish| selection.push(fish));
        Ok(())
    }
}

fn hub() -> Hub<Pond> {
    let mut registry = Registry::default();
    registry.request::<Depth>();
    registry.stream::<Fish>();
    Hub::new(Arc::new(registry))
}

struct Client {
    id: ConnectionId,
    wire: Rc<RefCell<VecDeque<Packet>>>,
    replica: Replica,
    depths: Vec<String>,
    fish: Vec<Record>,
    frame_bytes: usize,
}

impl Client {
    fn join(hub: &mut Hub<Pond>, pond: &Pond) -> Self {
        let wire = Rc::new(RefCell::new(VecDeque::new()));
        let sink = wire.clone();
        let id = hub.connect((), move |packet| sink.borrow_mut().push_back(packet));
        let mut replica = Replica::default();
        for name in [Depth::NAME, Fish::NAME] {
            hub.receive(pond, id, replica.subscribe(name, raw(&())).1);
        }
        Self { id, wire, replica, depths: vec![], fish: vec![], frame_bytes: 0 }
    }

    fn read(&mut self, hub: &mut Hub<Pond>, pond: &Pond, most: usize) {
        for _ in 0..most {
            let Some(packet) = self.wire.borrow_mut().pop_front() else { return };
            let (update, acknowledgement) = self.replica.receive(&packet).unwrap();
            match update {
                Update::Value(_, data) => self.depths.push(data.to_string()),
                Update::Failed(_, reason) => self.depths.push(reason),
                Update::Frame(_, frame) => (self.fish, self.frame_bytes) = (frame.records, packet.size()),
                _ => {}
            }
            hub.receive(pond, self.id, acknowledgement);
        }
    }
}

const ALL: usize = usize::MAX;

#[test]
fn a_request_is_resolved_once_for_all_and_pushed_only_when_it_differs() {
    let (mut hub, mut pond) = (hub(), Pond::default());
    let mut clients = [(); 5].map(|()| Client::join(&mut hub, &pond));
    pond.reads.set(0);
    for depth in [0, 7, 7] {
        pond.depth = depth;
        hub.publish(&pond, &[()]);
    }
    assert_eq!(pond.reads.get(), 3);
    for client in &mut clients {
        client.read(&mut hub, &pond, ALL);
        assert_eq!(client.depths, ["0", "7"]);
        hub.disconnect(client.id);
    }
    hub.publish(&pond, &[()]);
    assert_eq!(pond.reads.get(), 3, "nobody is listening any more");
}

#[test]
fn the_sweep_covers_a_forgotten_publish_and_a_panic_costs_one_answer() {
    let (mut hub, mut pond) = (hub(), Pond::default());
    let mut client = Client::join(&mut hub, &pond);
    for depth in [13, 2] {
        pond.depth = depth;
        (0..FRAMES_BETWEEN_SWEEPS).for_each(|_| hub.frame(&pond));
        client.read(&mut hub, &pond, ALL);
    }
    assert_eq!(client.depths, ["0", "the server failed to read this data", "2"]);
}

fn swim(pond: &mut Pond, frame: u32) {
    for id in 1..=200 {
        let position = DVec3::new(0.03, 0.02, 0.04) * f64::from(frame) + 1e9;
        let r = Quat::from_rotation_y(frame as f32 / 50.0);
        pond.fish.insert(id, Record { id, position, r, ..Record::default() });
    }
}

#[test]
fn a_stalled_client_is_owed_a_bounded_amount_and_skips_to_the_present() {
    let (mut hub, mut pond) = (hub(), Pond::default());
    let [mut stalled, mut quick] = [(); 2].map(|()| Client::join(&mut hub, &pond));
    for frame in 100..700 {
        swim(&mut pond, frame);
        pond.depth = frame;
        hub.publish(&pond, &[()]);
        hub.frame(&pond);
        quick.read(&mut hub, &pond, ALL);
    }
    assert_eq!(quick.depths.len(), 601);
    assert!(stalled.wire.borrow().iter().map(Packet::size).sum::<usize>() < 24 * 1024);
    stalled.read(&mut hub, &pond, ALL);
    hub.frame(&pond);
    stalled.read(&mut hub, &pond, ALL);
    assert!(stalled.depths.len() < 10);
    assert_eq!((stalled.depths.last(), stalled.fish), (quick.depths.last(), quick.fish));
}

#[test]
fn a_moving_record_takes_14_bytes_and_a_still_one_none() {
    let (mut hub, mut pond) = (hub(), Pond::default());
    let mut client = Client::join(&mut hub, &pond);
    let sizes = [1, 2, 2].map(|frame| {
        swim(&mut pond, frame);
        hub.frame(&pond);
        client.read(&mut hub, &pond, ALL);
        client.frame_bytes
    });
    assert_eq!(sizes[1..], [4 + 200 * 14, 4]);
}

fn record() -> impl Strategy<Value = Record> {
    (
        0..12u32,
        [-3e10..3e10, -1.0..1.0, -1e3..1e3],
        [-1.0f32..1.0, -1.0..1.0, -1.0..1.0, 0.01..1.0],
        -9.0f32..9.0,
        0..2u8,
    )
        .prop_map(|(id, at, r, f, s)| Record { id, position: at.into(), r: Quat::from_array(r).normalize(), f, s })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn deltas_rebuild_the_records_however_far_the_client_lags(
        steps in prop::collection::vec((record(), any::<bool>(), 0..3usize), 1..80),
    ) {
        let (mut hub, mut pond) = (hub(), Pond::default());
        let mut client = Client::join(&mut hub, &pond);
        for (fish, present, reads) in steps {
            if present { pond.fish.insert(fish.id, fish) } else { pond.fish.remove(&fish.id) };
            hub.frame(&pond);
            client.read(&mut hub, &pond, reads);
        }
        client.read(&mut hub, &pond, ALL);
        hub.frame(&pond);
        client.read(&mut hub, &pond, ALL);
        prop_assert_eq!(client.fish.len(), pond.fish.len());
        for (seen, real) in client.fish.iter().zip(pond.fish.values()) {
            prop_assert_eq!((seen.id, seen.f, seen.s), (real.id, real.f, real.s));
            prop_assert!(seen.position.abs_diff_eq(real.position, 4e-5));
            prop_assert!(seen.r.abs_diff_eq(real.r, 1e-4) || seen.r.abs_diff_eq(-real.r, 1e-4));
        }
    }
}
