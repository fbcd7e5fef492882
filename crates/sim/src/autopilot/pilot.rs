//! Working the controls to reach a mark.

use glam::DVec3;
use legion::EntityStore;
use model::{
    content::Drives,
    helm::Sticks,
    id::Id,
    units::Tick,
    value::{Axis, WarpFactor},
};

use super::{
    Autopilot,
    avoidance::{CLOSING_RATE, dodge, hold_off},
    marks::Mark,
    planner::Planner,
};
use crate::{
    World,
    docking::Docking,
    helm::{self, Helm, Motion, Setting, Warp, warp},
    objects::{Pose, Ship},
    space::{Blip, Solid, Surroundings, Traffic},
};

/// Warp is worth its charge for more than this many seconds of full impulse.
const WARP_BEYOND_SECONDS: f64 = 5.0;
/// Ships that circle, patrol or follow stay on impulse within this range.
const CRUISING_RANGE_KM: f64 = 40.0;
/// Warp is kept until this close to a mark that stands still, or to one that moves.
const WARP_UNTIL_KM: [f64; 2] = [0.1, 3.0];
const LOOKAHEAD_SECONDS: f64 = 5.0;
/// Within this of a mark that other ships are nearer to, the rest of the way is flown on impulse.
const CROWD_KM: f64 = 2.5;
/// Within this of its mark, a ship stops if it comes this close to another that is nearer and about at rest.
const QUEUE_KM: f64 = 1.8;
const QUEUE_GAP_KM: f64 = 0.45;
const QUEUE_KM_S: f64 = 0.15;
/// A rehearsal gives up after a quarter of an hour.
const LONGEST_REHEARSAL: Tick = 54_000;

pub enum Progress {
    Underway,
    Arrived,
}

/// A copy of the parts of a ship that fly, to think about or to rehearse with.
#[derive(Clone)]
pub struct Craft {
    pub id: Id,
    /// As they work now.
    pub drives: Drives,
    /// Its radius.
    pub hull: f64,
    is_under_fire: bool,
    pub crewed: bool,
    pub pose: Pose,
    pub helm: Helm,
    motion: Motion,
    warp: Warp,
    pub docking: Option<Docking>,
}

impl Craft {
    /// None for what has no engines.
    pub fn read(world: &World, id: Id) -> Option<(Self, Option<Autopilot>)> {
        let entry = world.objects.ecs.entry_ref(world.objects.entity(id)?).ok()?;
        let ship: &Ship = entry.get_component().ok()?;
        let class = &world.content.classes[ship.class];
        let craft = Self {
            id,
            drives: ship.drives(class, world.tick)?.into_owned(),
            hull: class.radius_km(),
            is_under_fire: ship.is_under_fire(world.tick),
            crewed: ship.crewed,
            pose: *entry.get_component().ok()?,
            helm: entry.get_component().cloned().ok()?,
            motion: entry.get_component().cloned().ok()?,
            warp: entry.get_component().cloned().ok()?,
            docking: entry.get_component().copied().ok(),
        };
        Some((craft, entry.get_component().cloned().ok()))
    }

    pub fn think(&mut self, autopilot: &mut Autopilot, world: &World, traffic: &Traffic) -> Result<Progress, String> {
        let (mut mark, here) = (autopilot.mark(self, world)?, self.pose.position);
        let (drives, hull) = (&self.drives.clone(), self.hull);
        let remaining = autopilot
            .path
            .iter()
            .rev()
            .skip(1)
            .chain([&here])
            .fold((mark.position, 0.0), |(last, sum), &corner| (corner, sum + corner.distance(last)))
            .1;
        let (mut crowded, mut queued) = (false, false);
        if remaining < Traffic::REACH_KM && mark.cruise.is_none() {
            traffic.near(self.pose.system, here, Traffic::REACH_KM, |blip| {
                let is_ahead =
                    blip.id != self.id && blip.position.distance(mark.position) < here.distance(mark.position);
                crowded |= is_ahead;
                queued |= is_ahead
                    && blip.velocity.length() < QUEUE_KM_S
                    && blip.position.distance(here) < hull + blip.radius + QUEUE_GAP_KM;
            });
        }
        let warping = self.wants_warp(drives, &mark, remaining) && !(crowded && remaining < CROWD_KM);
        if queued
            && !warping
            && !mark.is_reserved
            && mark.velocity == DVec3::ZERO
            && here.distance(mark.position) < QUEUE_KM
        {
            mark.position = here;
        }

        // Other ships are flown round if they stand still or if warp is too fast to dodge them. The rest are dodged.
        let mut others = Vec::new();
        if warping {
            others = traffic.in_the_way(
                self.id,
                &self.pose,
                mark.position,
                here.distance(mark.position) + Traffic::REACH_KM,
            );
        } else {
            traffic.near(self.pose.system, here, Traffic::REACH_KM, |blip| {
                others.extend((blip.id != self.id).then_some(*blip))
            });
            others.sort_unstable_by_key(|blip| blip.id);
        }
        let close_by = others.clone();
        let fixed = Surroundings { landmarks: world.objects.landmarks(self.pose.system), ships: &[] };
        let mut solids: Vec<Solid> = fixed.solids(here).copied().collect();
        let fixed = solids.len();
        solids.extend(others.extract_if(.., |blip| blip.is_still()).map(|blip| blip.solid()));
        let goal = if mark.facing.is_some() || mark.position == here {
            mark.position
        } else {
            Planner { solids: &solids, hull }.safe_point(mark.position, here)
        };
        solids.extend(
            others
                .extract_if(.., |_| warping)
                .map(|blip| blip.solid())
                .filter(|solid| solid.altitude(goal) > hull + 0.3),
        );

        let aim = if mark.facing.is_some() {
            autopilot.path = vec![goal];
            goal
        } else {
            // Ships move on, so a way that only they block is still worth waiting at.
            let find = |solids: &[Solid], path: &mut Vec<DVec3>| {
                let planner = Planner { solids, hull };
                path.pop();
                path.push(goal);
                planner.pursue(here, path).or_else(|| {
                    *path = planner.plan(here, goal)?;
                    planner.pursue(here, path)
                })
            };
            let found = find(&solids, &mut autopilot.path)
                .or_else(|| (solids.len() > fixed).then(|| find(&solids[..fixed], &mut autopilot.path))?);
            found.ok_or("there is no way through")?
        };

        let distance = here.distance(goal);
        let matched =
            mark.cruise.is_some() || (self.warp.speed == 0.0 && self.motion.velocity.distance(mark.velocity) < 0.08);
        if !autopilot.engaged {
            self.helm.guide = (distance > mark.tolerance).then_some(aim);
        } else if warping && (aim != goal || distance > WARP_UNTIL_KM[0]) {
            self.set_warp(drives, aim, mark.pace);
        } else {
            let toward = (aim - here).normalize_or_zero();
            let wanted = mark.velocity
                + toward * self.approach_speed(drives, &mark, here.distance(aim) + if aim == goal { 0.0 } else { 0.3 });
            // A ship that is about to stop need not dodge what lies beyond.
            let speed = (wanted - mark.velocity).length();
            let horizon = if mark.cruise.is_some() {
                LOOKAHEAD_SECONDS
            } else {
                (distance / speed.max(1e-9)).min(LOOKAHEAD_SECONDS)
            };
            let dodge = |wanted: DVec3, blip: &Blip| {
                wanted + dodge(blip.position - here, wanted - blip.velocity, hull + blip.radius, horizon)
            };
            let wanted = if mark.position == here { wanted } else { others.iter().fold(wanted, dodge) };
            let wanted = close_by.iter().fold(wanted, |wanted, blip| {
                hold_off(drives, wanted, blip.position - here, blip.velocity, hull + blip.radius)
            });
            self.set_impulse(drives, wanted, aim, mark.facing);
        }
        Ok(if mark.is_final && distance <= mark.tolerance && matched { Progress::Arrived } else { Progress::Underway })
    }

    fn wants_warp(&self, drives: &Drives, mark: &Mark, remaining: f64) -> bool {
        let loose = mark.cruise.is_some() || mark.velocity != DVec3::ZERO;
        let beyond = match (self.helm.levers.warp.get() > 0, loose) {
            (true, _) => WARP_UNTIL_KM[usize::from(loose)],
            (false, true) => CRUISING_RANGE_KM,
            (false, false) => WARP_BEYOND_SECONDS * drives.impulse_km_s.get(),
        };
        let slowest = warp::top_speed(drives, WarpFactor::clamped(1), self.pose.system);
        slowest.is_some_and(|slowest| slowest <= mark.pace) && remaining > beyond && mark.facing.is_none()
    }

    /// Picks the lowest factor that does not hold the ship back before its next thought.
    fn set_warp(&mut self, drives: &Drives, aim: DVec3, pace: f64) {
        let wanted =
            (self.warp.speed.max(warp::ENTRY_KM_S) * 2.0).min(aim.distance(self.pose.position) * warp::SPEED_PER_KM);
        let tops = (1..=WarpFactor::MOST)
            .map(WarpFactor::clamped)
            .filter_map(|factor| Some((factor, warp::top_speed(drives, factor, self.pose.system)?)));
        let mut allowed = tops.take_while(|&(_, top)| top <= pace);
        let factor = allowed.clone().find(|&(_, top)| top >= wanted).or_else(|| allowed.by_ref().last());
        self.helm.stop();
        (self.helm.levers.warp, self.helm.guide) = (factor.map(|(factor, _)| factor).unwrap_or_default(), Some(aim));
        // The drive will be slow to charge, and a ship that waited for it would be an easy mark.
        self.helm.levers.throttle = Axis::clamped(f32::from(self.is_under_fire && self.warp.speed == 0.0));
    }

    fn approach_speed(&self, drives: &Drives, mark: &Mark, distance: f64) -> f64 {
        let top = drives.impulse_km_s.get();
        let braking = (1.3 * top / drives.impulse_seconds.get() * distance).sqrt().min(CLOSING_RATE * distance);
        match mark.cruise {
            _ if self.warp.speed > 0.0 => 0.0,
            Some(cruise) if distance < CRUISING_RANGE_KM => cruise,
            _ => braking.min(top),
        }
    }

    fn set_impulse(&mut self, drives: &Drives, velocity: DVec3, aim: DVec3, facing: Option<DVec3>) {
        // Thrusters alone can manage a crawl in any direction, so the ship need not turn for it.
        let worth_turning = velocity.length() > drives.thrusters_km_s.get();
        let facing = facing.or_else(|| worth_turning.then(|| velocity.normalize()));
        let (throttle, sticks): (Axis, Sticks) = helm::controls_for(drives, &self.pose, velocity);
        self.helm.stop();
        (self.helm.levers.throttle, self.helm.sticks) = (throttle, sticks);
        // While warp is still winding down, the guide is also what stops it overshooting.
        self.helm.guide =
            if self.warp.speed > 0.0 { Some(aim) } else { facing.map(|facing| self.pose.position + facing * 1e4) };
    }

    /// Flies a task through on this copy, with no other ships about, and says how many ticks it takes.
    pub fn rehearse(&mut self, autopilot: &mut Autopilot, world: &World) -> Result<Tick, String> {
        let (empty, drives, hull) = (Traffic::default(), &self.drives.clone(), self.hull);
        autopilot.engaged = true;
        self.think(autopilot, world, &empty)?;
        for tick in 1..LONGEST_REHEARSAL {
            // On the very ticks that the real ship will, so that both meet each obstacle the same way.
            if world.rota.is_turn_of(self.id, world.tick + tick)
                && matches!(self.think(autopilot, world, &empty)?, Progress::Arrived)
            {
                self.helm.stop();
                return Ok(tick);
            }
            let (from, surroundings) =
                (self.pose.system, Surroundings { landmarks: world.objects.landmarks(self.pose.system), ships: &[] });
            let setting = Setting { content: &world.content, atlas: &world.atlas, drives, hull, surroundings };
            helm::advance(
                &setting,
                None,
                (&mut self.pose, &mut self.helm, &mut self.motion, &mut self.warp),
                |_, _| None,
            );
            autopilot.path.retain(|_| self.pose.system == from);
        }
        Err("the trip would take over a quarter of an hour".into())
    }
}
