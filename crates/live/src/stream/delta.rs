//! A frame as the difference from one that the client has acknowledged.
//!
//! After a header, each record that differs is the gap from the previous id, a byte of flags, and the flagged fields.
//! Integers are postcard's variable-length ones, so a small move is a small number of bytes.

use std::collections::VecDeque;

use glam::{I64Vec3, Quat};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Frame, Record, rotation};

/// With kilometres as the unit this is 6 cm: under a pixel at 100 m, and two bytes an axis up to 10 km/s.
const STEPS_PER_UNIT: f64 = 16_000.0;

const AXES: [u8; 3] = [1, 2, 4];
const PACKED: u8 = 8;
const EXACT: u8 = 16;
const FREE: u8 = 32;
const SNAP: u8 = 64;
const REMOVED: u8 = 128;

#[derive(Clone, Copy, Default, PartialEq)]
struct Entry {
    id: u32,
    position: I64Vec3,
    rotation: Rotation,
    f: f32,
    s: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Rotation {
    Packed([u8; 6]),
    Exact([f32; 4]),
}

impl Default for Rotation {
    fn default() -> Self {
        Self::Packed(rotation::pack(Quat::IDENTITY))
    }
}

/// The records that a stream picks for one frame, in any order.
#[derive(Default)]
pub struct Selection(Vec<Entry>);

impl Selection {
    pub fn push(&mut self, record: Record) {
        self.add(record, Rotation::Packed(rotation::pack(record.r)));
    }

    /// For a record that carries the camera, where the least error in rotation would shake the whole picture.
    pub fn push_exact(&mut self, record: Record) {
        self.add(record, Rotation::Exact(record.r.to_array()));
    }

    fn add(&mut self, Record { id, position, f, s, .. }: Record, rotation: Rotation) {
        self.0.push(Entry { id, position: (position * STEPS_PER_UNIT).round().as_i64vec3(), rotation, f, s });
    }

    pub fn finish(mut self, number: u32, epoch: u8) -> Snapshot {
        self.0.sort_by_key(|entry| entry.id);
        self.0.dedup_by_key(|entry| entry.id);
        Snapshot { number, epoch, entries: self.0 }
    }
}

/// A frame exactly as both ends hold it.
pub struct Snapshot {
    pub number: u32,
    epoch: u8,
    entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    number: u32,
    /// How many frames back the baseline is, or 0 for none.
    age: u32,
    epoch: u8,
}

impl Snapshot {
    pub fn encode(&self, baseline: Option<&Self>) -> Vec<u8> {
        let mut writer = Writer { bytes: Vec::new(), last_id: 0 };
        let age = baseline.map_or(0, |baseline| self.number - baseline.number);
        writer.put(&Header { number: self.number, age, epoch: self.epoch });
        let mut old = baseline.map_or(&[][..], |baseline| &baseline.entries).iter().peekable();
        for entry in &self.entries {
            while let Some(gone) = old.next_if(|old| old.id < entry.id) {
                writer.begin(gone.id, REMOVED);
            }
            match old.next_if(|old| old.id == entry.id) {
                Some(before) if before == entry => {}
                before => writer.change(&before.copied().unwrap_or_default(), entry),
            }
        }
        old.for_each(|gone| writer.begin(gone.id, REMOVED));
        writer.bytes
    }

    pub fn frame(&self) -> Frame {
        let record = |&Entry { id, position, rotation, f, s }: &Entry| {
            let r = match rotation {
                Rotation::Packed(bytes) => rotation::unpack(bytes),
                Rotation::Exact(parts) => Quat::from_array(parts),
            };
            Record { id, position: position.as_dvec3() / STEPS_PER_UNIT, r, f, s }
        };
        Frame { number: self.number, epoch: self.epoch, records: self.entries.iter().map(record).collect() }
    }
}

struct Writer {
    bytes: Vec<u8>,
    last_id: u32,
}

impl Writer {
    fn put(&mut self, value: &impl Serialize) {
        self.bytes = postcard::to_extend(value, std::mem::take(&mut self.bytes)).expect("a vector has room");
    }

    fn begin(&mut self, id: u32, flags: u8) {
        self.put(&(id - self.last_id, flags));
        self.last_id = id;
    }

    fn change(&mut self, before: &Entry, now: &Entry) {
        self.begin(now.id, 0);
        let flags_at = self.bytes.len() - 1;
        let mut flags = 0;
        for (moved, axis) in now.position.wrapping_sub(before.position).to_array().into_iter().zip(AXES) {
            flags |= self.field(moved != 0, axis, &moved);
        }
        flags |= match now.rotation {
            Rotation::Packed(bytes) => self.field(now.rotation != before.rotation, PACKED, &bytes),
            Rotation::Exact(parts) => self.field(now.rotation != before.rotation, EXACT, &parts),
        };
        flags |= self.field(now.f != before.f, FREE, &now.f);
        flags |= self.field(now.s != before.s, SNAP, &now.s);
        self.bytes[flags_at] = flags;
    }

    fn field(&mut self, changed: bool, flag: u8, value: &impl Serialize) -> u8 {
        if !changed {
            return 0;
        }
        self.put(value);
        flag
    }
}

/// The client's half: keeps every frame that the server may still use as a baseline.
#[derive(Default)]
pub struct Decoder {
    history: VecDeque<Snapshot>,
}

impl Decoder {
    /// None if the bytes are not a delta against a frame that this decoder holds.
    pub fn decode(&mut self, mut bytes: &[u8]) -> Option<Frame> {
        let Header { number, age, epoch } = take(&mut bytes)?;
        let mut baseline = &[][..];
        if age > 0 {
            let wanted = number.checked_sub(age)?;
            self.history.retain(|snapshot| snapshot.number >= wanted);
            baseline = &self.history.front().filter(|snapshot| snapshot.number == wanted)?.entries;
        }
        let mut entries = Vec::with_capacity(baseline.len());
        let mut old = baseline.iter().copied().peekable();
        let mut id = 0u32;
        while !bytes.is_empty() {
            let (gap, flags): (u32, u8) = take(&mut bytes)?;
            id = id.checked_add(gap)?;
            entries.extend(std::iter::from_fn(|| old.next_if(|old| old.id < id)));
            let before = old.next_if(|old| old.id == id).unwrap_or_else(|| Entry { id, ..Entry::default() });
            if flags != REMOVED {
                entries.push(changed(before, flags, &mut bytes)?);
            }
        }
        entries.extend(old);
        self.history.push_back(Snapshot { number, epoch, entries });
        self.history.back().map(Snapshot::frame)
    }
}

fn changed(mut entry: Entry, flags: u8, bytes: &mut &[u8]) -> Option<Entry> {
    for (index, axis) in AXES.into_iter().enumerate() {
        if flags & axis != 0 {
            entry.position[index] = entry.position[index].wrapping_add(take(bytes)?);
        }
    }
    if flags & PACKED != 0 {
        entry.rotation = Rotation::Packed(take(bytes)?);
    }
    if flags & EXACT != 0 {
        entry.rotation = Rotation::Exact(take(bytes)?);
    }
    if flags & FREE != 0 {
        entry.f = take(bytes)?;
    }
    if flags & SNAP != 0 {
        entry.s = take(bytes)?;
    }
    Some(entry)
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(value)
}
