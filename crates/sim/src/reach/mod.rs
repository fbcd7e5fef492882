//! Reaching out of a crewed ship, with its transporter and its tractor beam.

pub(crate) mod tractor;
pub(crate) mod transporter;

use model::{combat::Facing, id::Id, intel::Nearby, units};
use serde::{Deserialize, Serialize};

pub use self::{tractor::Tractor, transporter::Transporter};
use crate::{
    World,
    combat::Shields,
    docking::Docking,
    holds::Hold,
    objects::{Pose, Ship},
};

/// A shield with less charge than this stops neither.
const THIN: f32 = 0.08;
/// What is listed for either, nearest first.
const LISTED_KM: f64 = 60.0;
const MOST_LISTED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reach {
    pub transporter: Transporter,
    pub tractor: Tractor,
}

const NO_GEAR: &str = "only a crewed ship has a transporter and a tractor beam";

impl World {
    /// From hull to hull. None unless the two are in one locale.
    pub(crate) fn gap(&self, one: Id, other: Id) -> Option<f64> {
        let (one, other) = (self.site(one)?, self.site(other)?);
        let gap = one.spot.position.distance(other.spot.position) - one.radius - other.radius;
        (one.locale == other.locale).then_some(gap.max(0.0))
    }

    fn is_welcome(&self, ship: Id, host: Id) -> bool {
        self.objects.get::<Hold>(host).is_some_and(|hold| self.tick < hold.welcome_until)
            || self.objects.get::<Docking>(ship).is_some_and(|docking| docking.clamped && docking.station == host)
    }

    /// Whether a target's shields keep a ship out.
    fn is_shielded_from(&self, target: Id, ship: Id) -> bool {
        let objects = &self.objects;
        let charge = || {
            let shields =
                objects.get::<Shields>(target).filter(|it| objects.get(target).is_some_and(|ship| it.are_up(ship)))?;
            let bearing = objects.get::<Pose>(target)?.bearing_of(objects.get::<Pose>(ship)?.position);
            Some(shields.charge[Facing::toward(bearing) as usize])
        };
        charge().is_some_and(|charge| charge >= THIN) && !self.is_welcome(ship, target)
    }

    /// A wreck, a world, or a ship that has given up.
    fn is_helpless(&self, id: Id) -> bool {
        self.objects.get::<Ship>(id).is_none_or(|ship| ship.has_surrendered() && !ship.crewed)
    }

    /// None unless the ship knows of it.
    fn describe_target(&self, ship: Id, id: Id) -> Option<Nearby> {
        let view = self.viewpoint(ship).filter(|view| view.knows(id))?;
        let stance = match self.objects.get(id) {
            Some(other) => view.stance_toward(id, other),
            None if self.objects.get::<crate::combat::Wreck>(id).is_some() => model::chart::Stance::Wreck,
            None => model::chart::Stance::Neutral,
        };
        Some(Nearby {
            id,
            name: view.name(id),
            stance,
            depth: view.depth(id),
            distance: units::distance(self.gap(ship, id)?),
        })
    }

    /// The nearest ships, stations and wrecks that pass a test, and then some others, in order of id.
    fn targets(&self, ship: Id, test: impl Fn(Id) -> bool, others: impl Iterator<Item = Id>) -> Vec<Nearby> {
        let (Some(view), Some(own), mut near) = (self.viewpoint(ship), self.objects.get::<Pose>(ship), Vec::new())
        else {
            return Vec::new();
        };
        view.sight(|seen| {
            let distance = seen.pose.position.distance(own.position);
            near.extend(
                (distance < LISTED_KM && seen.identity.id != ship).then_some((distance.to_bits(), seen.identity.id)),
            );
        });
        near.sort_unstable();
        let mut ids: Vec<Id> = near.into_iter().map(|(_, id)| id).filter(|&id| test(id)).take(MOST_LISTED).collect();
        ids.sort_unstable();
        ids.into_iter().chain(others).filter_map(|id| self.describe_target(ship, id)).collect()
    }
}

/// Runs each crewed ship's gear for a tick.
pub(crate) fn run(world: &mut World) {
    for ship in world.objects.crewed().to_vec() {
        let is_busy =
            |it: &&Reach| it.transporter.lock.is_some() || it.tractor.target.is_some() || it.tractor.strain > 0.0;
        let Some(mut reach) = world.objects.get::<Reach>(ship).filter(is_busy).cloned() else { continue };
        reach.tractor.run(world, ship);
        if world.rota.is_turn_of(ship, world.tick) {
            reach.transporter.take_turn(world, ship);
        }
        world.objects.set(ship, reach);
    }
}
