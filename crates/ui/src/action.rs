//! Torpedoes and flashes, read out of a stream's records.

use std::ops::Range;

use glam::{DVec3, Vec3};
use live::Record;
use model::{chart::Stance, combat::FlashKind};

#[derive(Clone, Copy, Debug)]
pub struct Flash {
    pub kind: FlashKind,
    pub from: DVec3,
    pub to: DVec3,
    /// How much of its life has gone, from 0 to 1.
    pub age: f32,
    /// In kilometres.
    pub size: f32,
    /// Differs from flash to flash.
    pub number: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Torpedo {
    pub position: DVec3,
    /// Where its trail ends.
    pub tail: DVec3,
    pub stance: Stance,
}

fn among(records: &[Record], ids: Range<u32>) -> &[Record] {
    let place = |id| records.partition_point(|record| record.id < id);
    &records[place(ids.start)..place(ids.end)]
}

pub fn flashes(records: &[Record]) -> impl Iterator<Item = Flash> {
    among(records, FlashKind::RECORDS).as_chunks().0.iter().filter_map(|[from, to]| {
        let kind = *FlashKind::ALL.get(usize::from(from.s))?;
        let age = from.f / kind.seconds();
        (0.0..1.0).contains(&age).then_some(Flash {
            kind,
            from: from.position,
            to: to.position,
            age,
            size: to.f,
            number: from.id,
        })
    })
}

pub fn torpedoes(records: &[Record]) -> impl Iterator<Item = Torpedo> {
    among(records, FlashKind::TORPEDO_RECORDS).iter().map(|record| Torpedo {
        position: record.position,
        tail: record.position - (record.r * Vec3::Z * record.f).as_dvec3(),
        stance: Stance::ALL[usize::from(record.s) % Stance::ALL.len()],
    })
}
