//! Where every mobile ship was as this tick began, indexed by place.
//!
//! Ships react to this and never to each other directly, so the order in which they are visited cannot matter.

use glam::{DVec3, I64Vec3};
use legion::IntoQuery;
use model::{id::Id, space::Locale};

use super::Solid;
use crate::{
    STEP, World,
    helm::{Motion, Warp},
    objects::{Identity, Pose, Ship},
};

/// Small enough that the look for a collision, which every ship takes on every tick, meets few ships in a crowd.
const CELL_KM: f64 = Traffic::REACH_KM;
/// Up to this many ships, one at warp watches them all. Beyond it, only those near its ends.
const FEW_SHIPS: usize = 256;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Blip {
    pub id: Id,
    locale: Locale,
    pub position: DVec3,
    /// Below warp.
    pub velocity: DVec3,
    pub radius: f64,
    /// As far as warp could carry it in this tick, or zero.
    leap: DVec3,
    /// The next blip in the same bucket.
    next: u32,
}

impl Blip {
    pub fn is_still(&self) -> bool {
        self.leap == DVec3::ZERO && self.velocity == DVec3::ZERO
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

#[derive(Default)]
pub struct Traffic {
    blips: Vec<Blip>,
    /// The first blip in each bucket of cells.
    buckets: Vec<u32>,
}

fn cell(position: DVec3) -> I64Vec3 {
    // Shifted, because ships like to lie in the plane through the origin.
    (position / CELL_KM + 0.5).floor().as_i64vec3()
}

impl Traffic {
    pub const REACH_KM: f64 = 4.0;

    /// Reuses its memory from the last tick.
    pub fn survey(&mut self, world: &World) {
        self.blips.clear();
        <(&Identity, &Ship, &Pose, &Motion, &Warp)>::query().for_each(
            &world.objects.ecs,
            |(identity, ship, pose, motion, warp)| {
                let (id, radius) = (identity.id, world.content.classes[ship.class].radius_km());
                let (locale, position, velocity) = (pose.system, pose.position, motion.velocity);
                let leap =
                    if warp.speed > 0.0 { pose.forward() * (warp.speed + 3.0) * 2.0 * STEP } else { DVec3::ZERO };
                self.blips.push(Blip { id, locale, position, velocity, radius, leap, next: NONE });
            },
        );
        self.buckets.clear();
        self.buckets.resize((2 * self.blips.len()).next_power_of_two(), NONE);
        for index in 0..self.blips.len() {
            let bucket = self.bucket(cell(self.blips[index].position));
            self.blips[index].next = std::mem::replace(&mut self.buckets[bucket], index as u32);
        }
    }

    fn bucket(&self, cell: I64Vec3) -> usize {
        let [x, y, z] = cell.as_u64vec3().to_array();
        let mixed = (x ^ y.rotate_left(21) ^ z.rotate_left(42)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize & (self.buckets.len() - 1)
    }

    /// Visits each ship whose centre is within `reach` of a point, in no particular order.
    pub fn near(&self, locale: Locale, point: DVec3, reach: f64, mut visit: impl FnMut(&Blip)) {
        if self.blips.is_empty() {
            return;
        }
        let (least, most) = (cell(point - reach), cell(point + reach));
        for x in least.x..most.x + 1 {
            for y in least.y..most.y + 1 {
                for z in least.z..most.z + 1 {
                    let here = I64Vec3::new(x, y, z);
                    let mut next = self.buckets[self.bucket(here)];
                    while let Some(blip) = self.blips.get(next as usize) {
                        next = blip.next;
                        // Two cells can share a bucket.
                        if blip.position.distance_squared(point) <= reach * reach
                            && blip.locale == locale
                            && cell(blip.position) == here
                        {
                            visit(blip);
                        }
                    }
                }
            }
        }
    }

    /// The other ships that one at warp must allow for, on its way to a point, in order of id.
    pub fn in_the_way(&self, id: Id, pose: &Pose, end: DVec3, crewed: bool) -> Vec<Blip> {
        let mut found = Vec::new();
        if crewed || self.blips.len() <= FEW_SHIPS {
            let heading = (end - pose.position).normalize_or(DVec3::Z);
            let is_by_the_way = |blip: &&Blip| {
                let offset = blip.position - pose.position;
                [heading, pose.forward()]
                    .iter()
                    .any(|&line| offset.reject_from_normalized(line).length_squared() < Self::REACH_KM * Self::REACH_KM)
            };
            for blip in self.blips.iter().filter(|blip| blip.locale == pose.system) {
                // Where two paths cross, the older ship has the right of way.
                let crossing = (blip.id < id && blip.leap != DVec3::ZERO)
                    .then(|| blip.crossing(pose.position, pose.forward()))
                    .flatten();
                found.extend([blip].into_iter().chain(&crossing).filter(is_by_the_way));
            }
        } else {
            [pose.position, end]
                .into_iter()
                .for_each(|point| self.near(pose.system, point, Self::REACH_KM, |blip| found.push(*blip)));
        }
        found.retain(|blip| blip.id != id);
        found.sort_by_key(|blip| blip.id);
        found.dedup_by_key(|blip| (blip.id, blip.position));
        found
    }
}
