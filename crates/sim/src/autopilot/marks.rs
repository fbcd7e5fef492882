//! What each task asks of the ship at this moment.

use glam::DVec3;
use model::{id::Id, look::Surface, space::Spot};

use super::{Autopilot, Goal, Task, pilot::Craft};
use crate::{
    World,
    helm::Motion,
    objects::{Body, Pose, Site},
    space::right_of,
};

/// A trip to a planet ends within this many radians of noon, so that it ends on a lit face.
const FURTHEST_FROM_NOON: f64 = 0.9;
/// A trip to a station ends a little above it, from where it looks its best.
const LIFT: f64 = 0.2;
/// How far round a circle an orbiting ship aims, in radians.
const LEAD: f64 = 0.35;
/// Circling and patrolling are done at this share of full impulse.
const CRUISE: f64 = 0.6;
/// The straight run in to a berth.
const RUN_IN_KM: f64 = 0.7;
/// Between the ranks of a formation, which is a V behind its leader.
const FORMATION_GAP_KM: f64 = 0.9;
/// An attacker comes out of warp this far from its target.
const ATTACK_FROM_KM: f64 = 14.0;
/// How near a ship must be to count as there.
const TOLERANCE_KM: f64 = 0.05;

/// Where to make for, on the ship's own axes.
pub struct Mark {
    pub position: DVec3,
    /// The mark's own, which the ship matches.
    pub velocity: DVec3,
    pub tolerance: f64,
    /// The speed at which to pass through it. None to stop there.
    pub cruise: Option<f64>,
    /// The fastest that warp should carry the ship.
    pub pace: f64,
    /// For the run in to a berth, which is flown without a plan: the way to face.
    pub facing: Option<DVec3>,
    /// False for a mark that is only on the way.
    pub is_final: bool,
    /// False for a place that other ships may have reached first, where beside them is near enough.
    pub is_reserved: bool,
}

impl Mark {
    fn stop_at(position: DVec3) -> Self {
        Self {
            position,
            velocity: DVec3::ZERO,
            tolerance: TOLERANCE_KM,
            cruise: None,
            pace: f64::INFINITY,
            facing: None,
            is_final: true,
            is_reserved: false,
        }
    }
}

impl World {
    pub(super) fn spot_of(&self, goal: Goal) -> Option<Spot> {
        match goal {
            Goal::Object(id) => Some(self.site(id)?.spot),
            Goal::Point { system, position } => Some(self.content.axes(system).at(position)),
        }
    }

    /// As a ship's crew would call it, or without one as the director would.
    pub(super) fn name_of(&self, goal: Goal, ship: Option<Id>) -> String {
        match goal {
            Goal::Object(id) => ship.map_or_else(|| self.objects.name(id).into(), |ship| self.name_for(ship, id)),
            Goal::Point { system: Some(system), .. } => format!("a waypoint in {}", self.content.systems[system].name),
            Goal::Point { system: None, .. } => "a waypoint between stars".into(),
        }
    }
}

impl Autopilot {
    pub(super) fn mark(&mut self, craft: &Craft, world: &World) -> Result<Mark, String> {
        let (axes, here) = (world.content.axes(craft.pose.system), craft.pose.position);
        let lost = || "its target is gone".to_owned();
        let site = self.target().map(|id| world.site(id).ok_or_else(lost)).transpose()?;
        if site.is_some_and(|site| {
            site.mobile && self.by_crew && !world.viewpoint(craft.id).is_some_and(|view| view.knows(site.id))
        }) {
            return Err(lost());
        }
        let spot = world.spot_of(self.goal()).ok_or_else(lost)?;
        let beside = |offset: DVec3| axes.locate(spot.axes.at(spot.position + offset));
        let (toward_us, motion) = (
            spot.to(axes.at(here)),
            site.filter(|site| site.mobile).and_then(|site| world.objects.get::<Motion>(site.id)),
        );
        let velocity = motion.map_or(DVec3::ZERO, |motion| motion.velocity);
        let cruise = CRUISE * craft.drives.impulse_km_s.get();
        let berth = craft
            .docking
            .filter(|docking| Some(docking.station) == self.target())
            .and_then(|docking| world.lay_out_berth(craft.id, docking));

        Ok(match (&self.task, site, berth) {
            (Task::Follow { target, gap }, Some(site), _) => {
                let ahead = world.objects.get::<Pose>(*target).map_or(DVec3::Z, Pose::forward);
                Mark { velocity, is_final: false, ..Mark::stop_at(beside(-ahead * (site.radius + craft.hull + gap))) }
            }
            (&Task::Escort { leader, slot }, Some(site), _) => {
                let ahead = world.objects.get::<Pose>(leader).map_or(DVec3::Z, Pose::forward);
                let (rank, side) = (f64::from(slot / 2 + 1), if slot % 2 == 0 { 1.0 } else { -1.0 });
                let offset =
                    (right_of(ahead) * side - ahead * 0.7) * (site.radius + craft.hull + rank * FORMATION_GAP_KM);
                Mark { velocity, is_final: false, ..Mark::stop_at(beside(offset)) }
            }
            (Task::Attack { .. }, Some(site), _) => {
                let (way, distance) = (toward_us.normalize_or(DVec3::Z), toward_us.length() - site.radius);
                let gap = site.radius + (distance / 2.0).clamp(1.5, ATTACK_FROM_KM);
                Mark { velocity, is_final: false, ..Mark::stop_at(beside(way * gap)) }
            }
            (&Task::Orbit { radius, .. } | &Task::Defend { radius, .. }, ..) => {
                let outward = toward_us.with_y(0.0).normalize_or(right_of(craft.pose.forward()));
                let (lead, turn_rate) = (libm::tan(LEAD), craft.drives.turn_degrees_s.get().to_radians());
                // A ship that steers for a point further along the tangent settles on the circle itself.
                let position = beside((outward + right_of(outward) * lead) * radius);
                let on_station = toward_us.length() < radius * 1.5;
                let pace = if on_station { radius / 6.0 } else { f64::INFINITY };
                Mark {
                    velocity,
                    cruise: Some(cruise.min(0.4 * turn_rate * radius)),
                    pace,
                    is_final: false,
                    ..Mark::stop_at(position)
                }
            }
            (Task::Patrol { .. }, ..) => {
                Mark { cruise: Some(cruise), tolerance: 0.8, ..Mark::stop_at(beside(DVec3::ZERO)) }
            }
            (Task::Dock(_), _, Some(berth)) => {
                let slot = axes.locate(spot.axes.at(berth.position));
                let (out, aside) =
                    ((slot - here).dot(berth.inward), (slot - here).reject_from_normalized(berth.inward).length());
                if out > -0.1 && out < RUN_IN_KM + 0.3 && aside < 0.25 {
                    Mark { is_reserved: true, facing: Some(berth.inward), tolerance: 0.03, ..Mark::stop_at(slot) }
                } else {
                    Mark {
                        is_reserved: true,
                        is_final: false,
                        ..Mark::stop_at(beside(berth.position - berth.inward * RUN_IN_KM - spot.position))
                    }
                }
            }
            (task, Some(site), _) => {
                let side = self.side.unwrap_or_else(|| best_side(world, &site, toward_us));
                let is_final = !matches!(task, Task::Dock(_));
                self.side = (!site.mobile).then_some(side);
                Mark {
                    velocity,
                    tolerance: if site.mobile { 0.3 } else { TOLERANCE_KM },
                    is_final,
                    ..Mark::stop_at(beside(side))
                }
            }
            (_, None, _) => Mark::stop_at(beside(DVec3::ZERO)),
        })
    }
}

/// Where a trip to something ends, from its centre.
fn best_side(world: &World, site: &Site, toward_us: DVec3) -> DVec3 {
    if (site.radius..site.standoff * 1.05).contains(&toward_us.length()) {
        return toward_us;
    }
    let approach = toward_us.normalize_or(DVec3::Z);
    let is_star = |id| world.objects.get::<Body>(id).is_some_and(|body| body.look.surface == Surface::Star);
    let sun =
        world.objects.landmarks(site.locale).iter().map(|landmark| landmark.solid).find(|solid| is_star(solid.id));
    let noon = sun.and_then(|sun| (sun.position - site.spot.position).try_normalize());
    let direction = match noon {
        _ if site.mobile => approach,
        Some(noon) if approach.dot(noon) < libm::cos(FURTHEST_FROM_NOON) => {
            let aside = approach.reject_from_normalized(noon).normalize_or(right_of(noon));
            noon * libm::cos(FURTHEST_FROM_NOON) + aside * libm::sin(FURTHEST_FROM_NOON)
        }
        _ => approach,
    };
    let lift = if site.mobile || direction.y.abs() > LIFT { direction.y } else { LIFT };
    direction.with_y(lift).normalize() * site.standoff
}
