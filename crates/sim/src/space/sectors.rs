//! An index for questions that reach far: who is within sensor range, and who lies along a line.
//!
//! Ships are grouped into large cells, and the occupied cells into a tree of boxes. Its answers are exact, so its
//! shape, which depends on the order of the ships, changes no outcome.

use glam::DVec3;
use rustc_hash::FxHashMap;

/// Holds most fights whole, and few that are out of each other's sight together.
const SECTOR_KM: f64 = 256.0;

/// Which cell of a grid a point is in. The origin is in the middle of one, since ships like its plane.
pub(super) fn cell(point: DVec3, size: f64) -> [u32; 3] {
    // Adding this leaves the nearest whole number in the low bits, at a fraction of the cost of a call to `round`.
    const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
    (point * (1.0 / size) + ROUNDER).to_array().map(|rounded| rounded.to_bits() as u32)
}

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    least: DVec3,
    most: DVec3,
}

impl Bounds {
    pub fn between(one: DVec3, other: DVec3) -> Self {
        Self { least: one.min(other), most: one.max(other) }
    }

    fn with(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    pub fn is_within(&self, reach: f64, point: DVec3) -> bool {
        point.clamp(self.least, self.most).distance_squared(point) <= reach * reach
    }

    /// Whether a line may pass within `margin`. `pace` is the reciprocal of the way from its start to its end.
    pub fn is_crossed(&self, start: DVec3, pace: DVec3, margin: f64) -> bool {
        let (one, other) = ((self.least - margin - start) * pace, (self.most + margin - start) * pace);
        one.min(other).max_element().max(0.0) <= one.max(other).min_element().min(1.0)
    }
}

#[derive(Clone, Copy)]
struct Sector {
    own: Bounds,
    /// Of the whole run of sectors that this one is the middle of.
    branch: Bounds,
    /// Its stretch of the members.
    start: u32,
    end: u32,
}

#[derive(Default)]
pub(super) struct Sectors {
    numbers: FxHashMap<[u32; 3], u32>,
    /// The sector of each thing, while they are being sorted.
    homes: Vec<u32>,
    sectors: Vec<Sector>,
    members: Vec<u32>,
}

impl Sectors {
    /// Indexes things by their place in a list, reusing its memory.
    pub fn fill(&mut self, things: impl Iterator<Item = Bounds>) {
        let Self { numbers, homes, sectors, members } = self;
        numbers.clear();
        homes.clear();
        sectors.clear();
        let mut last = None;
        for bounds in things {
            let key = cell(bounds.least, SECTOR_KM);
            let home = match last {
                Some((same, home)) if same == key => home,
                _ => *numbers.entry(key).or_insert_with(|| {
                    sectors.push(Sector { own: bounds, branch: bounds, start: 0, end: 0 });
                    sectors.len() as u32 - 1
                }),
            };
            last = Some((key, home));
            let sector = &mut sectors[home as usize];
            (sector.own, sector.end) = (sector.own.with(bounds), sector.end + 1);
            homes.push(home);
        }
        let mut total = 0;
        for sector in sectors.iter_mut() {
            total += sector.end;
            (sector.start, sector.end) = (total, total);
        }
        members.resize(homes.len(), 0);
        for (index, &home) in homes.iter().enumerate().rev() {
            sectors[home as usize].start -= 1;
            members[sectors[home as usize].start as usize] = index as u32;
        }
        split(sectors);
    }

    /// Visits the members of each sector that `touches`, which must also accept any box around one that it accepts.
    pub fn search(&self, touches: impl Fn(&Bounds) -> bool, mut visit: impl FnMut(&[u32])) {
        descend(&self.sectors, &touches, &mut |sector| {
            visit(&self.members[sector.start as usize..sector.end as usize])
        });
    }
}

/// Orders a run so that each half lies to one side of its middle.
fn split(run: &mut [Sector]) {
    let Some(branch) = run.iter().map(|sector| sector.own).reduce(Bounds::with) else { return };
    let axis = (branch.most - branch.least).max_position();
    let (before, middle, after) =
        run.select_nth_unstable_by(run.len() / 2, |one, other| one.own.least[axis].total_cmp(&other.own.least[axis]));
    middle.branch = branch;
    split(before);
    split(after);
}

fn descend(run: &[Sector], touches: &impl Fn(&Bounds) -> bool, visit: &mut impl FnMut(&Sector)) {
    let middle = run.len() / 2;
    if let Some(sector) = run.get(middle).filter(|sector| touches(&sector.branch)) {
        if run.len() == 1 || touches(&sector.own) {
            visit(sector);
        }
        descend(&run[..middle], touches, visit);
        descend(&run[middle + 1..], touches, visit);
    }
}
