//! Streams: records, their deltas, and interpolation between frames.

mod buffer;
mod delta;
mod rotation;

use glam::{DVec3, Quat};

pub use self::{
    buffer::Buffer,
    delta::{Decoder, Selection, Snapshot},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub id: u32,
    /// `x`, `y` and `z`, which arrive to the nearest 1/16,000 of a unit.
    pub position: DVec3,
    pub r: Quat,
    /// A free number, interpolated like the rest.
    pub f: f32,
    /// Snap: when this differs between two frames, nothing is interpolated. It is a count of jumps and not a bare
    /// flag, so that a client which skips the frame of a jump still snaps.
    pub s: u8,
}

/// One decoded frame, in order of id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The server's clock, in frames.
    pub number: u32,
    /// Changes when every record snaps at once.
    pub epoch: u8,
    pub records: Vec<Record>,
}

/// Finds a record in a list that is in order of id.
pub fn find(records: &[Record], id: u32) -> Option<&Record> {
    records.binary_search_by_key(&id, |record| record.id).ok().map(|index| &records[index])
}
