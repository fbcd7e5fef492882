//! Every ship and station as this tick began, indexed by place.
//!
//! Ships react to this and never to each other directly, so the order in which they are visited cannot matter.

use glam::DVec3;
use legion::{Entity, IntoQuery};
use model::{id::Id, space::Locale};

use super::{
    Solid,
    sectors::{Bounds, Sectors, cell},
};
use crate::{
    STEP, World,
    combat::{Shields, Weapons},
    helm::{Motion, Warp},
    objects::{Identity, Pose, Ship},
    sensors::{Nebulae, Profile},
};

/// Small enough that the look for a collision, which every ship takes on every tick, meets few ships in a crowd.
const CELL_KM: f64 = Traffic::REACH_KM;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Blip {
    pub id: Id,
    pub locale: Locale,
    pub position: DVec3,
    /// Below warp.
    pub velocity: DVec3,
    pub radius: f64,
    /// As far as warp could carry it in this tick, or zero.
    pub leap: DVec3,
    pub mobile: bool,
    pub profile: Profile,
}

impl Blip {
    pub fn is_at_warp(&self) -> bool {
        self.leap != DVec3::ZERO
    }

    pub fn is_still(&self) -> bool {
        !self.is_at_warp() && self.velocity == DVec3::ZERO
    }

    /// This ship at the point of its leap that is nearest to a line.
    fn crossing(&self, from: DVec3, heading: DVec3) -> Option<Self> {
        let [offset, leap] = [self.position - from, self.leap].map(|vector| vector.reject_from_normalized(heading));
        let share = -offset.dot(leap) / leap.length_squared();
        (share > 0.0).then(|| Self { position: self.position + self.leap * share.min(1.0), ..*self })
    }

    pub fn solid(&self) -> Solid {
        Solid::small(self.id, self.position, self.radius)
    }
}

/// What the fine grid needs of a blip, packed so that a look at a crowd stays in the cache.
#[derive(Clone, Copy)]
struct Link {
    position: DVec3,
    /// The next in the same bucket.
    next: u32,
}

#[derive(Default)]
pub struct Traffic {
    blips: Vec<Blip>,
    links: Vec<Link>,
    /// The first mobile blip in each bucket of cells.
    buckets: Vec<u32>,
    sectors: Sectors,
    /// Those whose turn it is to think.
    due: Vec<(Entity, u32)>,
}

impl Traffic {
    pub const REACH_KM: f64 = 4.0;

    /// Reuses its memory from the last tick.
    pub fn survey(&mut self, world: &World) {
        let Self { blips, due, .. } = self;
        blips.clear();
        due.clear();
        let mut nebulae = Nebulae::default();
        let mut ships =
            <(Entity, &Identity, &Ship, &Pose, &Shields, &Weapons, Option<&Motion>, Option<&Warp>)>::query();
        ships.for_each(
            &world.objects.ecs,
            |(&entity, &Identity { id, .. }, ship, pose, shields, weapons, motion, warp)| {
                if world.rota.is_turn_of(id, world.tick) {
                    due.push((entity, blips.len() as u32));
                }
                let speed = warp.map_or(0.0, |warp| warp.speed);
                blips.push(Blip {
                    id,
                    locale: pose.system,
                    position: pose.position,
                    velocity: motion.map_or(DVec3::ZERO, |motion| motion.velocity),
                    radius: world.ratings[ship.class.index()].radius,
                    leap: if speed > 0.0 { pose.forward() * (speed + 3.0) * 2.0 * STEP } else { DVec3::ZERO },
                    mobile: motion.is_some(),
                    profile: Profile::new(world, (ship, shields, weapons), nebulae.veil(world, pose)),
                });
            },
        );
        self.sectors.fill(self.blips.iter().map(|blip| Bounds::between(blip.position, blip.position + blip.leap)));
        self.buckets.clear();
        self.buckets.resize((2 * self.blips.len()).next_power_of_two(), NONE);
        self.links.clear();
        for (index, blip) in (0..).zip(&self.blips) {
            let bucket = self.bucket(cell(blip.position, CELL_KM));
            let next = if blip.mobile { std::mem::replace(&mut self.buckets[bucket], index) } else { NONE };
            self.links.push(Link { position: blip.position, next });
        }
    }

    /// The ships and stations whose turn it is, in no particular order.
    pub(crate) fn due(&self) -> impl Iterator<Item = (Entity, &Blip)> {
        self.due.iter().map(|&(entity, index)| (entity, &self.blips[index as usize]))
    }

    pub(crate) fn find(&self, id: Id) -> Option<&Blip> {
        self.blips.iter().find(|blip| blip.id == id)
    }

    fn bucket(&self, cell: [u32; 3]) -> usize {
        let [x, y, z] = cell.map(u64::from);
        let mixed = (x ^ y.rotate_left(21) ^ z.rotate_left(42)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize & (self.buckets.len() - 1)
    }

    /// Visits each mobile ship whose centre is within a few kilometres' `reach` of a point, in no particular order.
    pub fn near(&self, locale: Locale, point: DVec3, reach: f64, mut visit: impl FnMut(&Blip)) {
        if self.blips.is_empty() {
            return;
        }
        let (least, most) = (cell(point - reach, CELL_KM), cell(point + reach, CELL_KM));
        let across =
            |axis: usize| (0..most[axis].wrapping_sub(least[axis]) + 1).map(move |step| least[axis].wrapping_add(step));
        for x in across(0) {
            for y in across(1) {
                for z in across(2) {
                    let mut next = self.buckets[self.bucket([x, y, z])];
                    while let Some(link) = self.links.get(next as usize) {
                        // Two cells can share a bucket.
                        if link.position.distance_squared(point) <= reach * reach
                            && cell(link.position, CELL_KM) == [x, y, z]
                            && self.blips[next as usize].locale == locale
                        {
                            visit(&self.blips[next as usize]);
                        }
                        next = link.next;
                    }
                }
            }
        }
    }

    /// Visits each ship and station within any `reach` of a point, with the square of its distance, in no particular
    /// order.
    pub fn around<'a>(&'a self, locale: Locale, point: DVec3, reach: f64, mut visit: impl FnMut(&'a Blip, f64)) {
        self.sectors.search(
            |bounds| bounds.is_within(reach, point),
            |members| {
                for blip in members.iter().map(|&index| &self.blips[index as usize]) {
                    let squared = blip.position.distance_squared(point);
                    if squared <= reach * reach && blip.locale == locale {
                        visit(blip, squared);
                    }
                }
            },
        );
    }

    /// The other ships that one at warp must allow for in order of id: those by the next `reach` of its way to a point,
    /// or of the way that it faces.
    pub fn in_the_way(&self, id: Id, pose: &Pose, end: DVec3, reach: f64) -> Vec<Blip> {
        let (from, forward, mut found) = (pose.position, pose.forward(), Vec::new());
        let lines = [(end - from).normalize_or(forward), forward];
        let paces = lines.map(|line| (line * reach).recip());
        let is_by_the_way = |blip: &&Blip| {
            let offset = blip.position - from;
            let gap = |line: &DVec3| offset.distance_squared(*line * offset.dot(*line).clamp(0.0, reach));
            lines.iter().any(|line| gap(line) < Self::REACH_KM * Self::REACH_KM)
        };
        self.sectors.search(
            |bounds| paces.iter().any(|&pace| bounds.is_crossed(from, pace, 2.0 * Self::REACH_KM)),
            |members| {
                let others = members.iter().map(|&index| &self.blips[index as usize]);
                for blip in others.filter(|blip| blip.locale == pose.system && blip.mobile && blip.id != id) {
                    // Where two paths cross, the older ship has the right of way.
                    let crossing = (blip.id < id && blip.is_at_warp()).then(|| blip.crossing(from, forward)).flatten();
                    found.extend([blip].into_iter().chain(&crossing).filter(is_by_the_way));
                }
            },
        );
        found.sort_by_key(|blip: &Blip| blip.id);
        found
    }
}
