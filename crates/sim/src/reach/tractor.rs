//! The tractor beam: holding a ship, towing it, or bringing it aboard. It runs off the beam banks' emitters.

use glam::DVec3;
use model::{
    chart::Stance,
    combat::{FlashKind, Subsystem},
    event::{EventKind, Publish},
    id::Id,
    reach::{TractorCommand, TractorMode, TractorState},
    units::{self, Tick},
    value::Share,
};
use serde::{Deserialize, Serialize};

use super::{NO_GEAR, Reach};
use crate::{
    STEP, World, autopilot,
    combat::Wreck,
    docking,
    helm::{Helm, Motion, Warp},
    holds::Load,
    mind,
    objects::{Pose, Ship},
};

/// It takes hold within the first, and breaks beyond the second.
const RANGE_KM: [f64; 2] = [5.0, 7.0];
/// Between hulls: under tow, and as something is taken in.
const ROPE_KM: f64 = 0.6;
const HATCH_KM: f64 = 0.12;
/// How fast a full grip draws something in, besides keeping up with the ship.
const REEL_KM_S: f64 = 0.5;
const GRIP_FOR_WARP: f32 = 0.5;
/// The strain that a full pull adds each second, on something that is still and on something that struggles. It
/// eases by this much, and a beam that has snapped takes hold again below this.
const STRAINING: [f32; 2] = [0.05, 0.13];
const EASING: f32 = 0.033;
const RESTED: f32 = 0.7;
/// A ship can take in one that is this many times shorter.
const HANGAR: f64 = 3.0;
const TICKS_BETWEEN_PULSES: Tick = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tractor {
    pub target: Option<Id>,
    pub mode: TractorMode,
    pub pull: Share,
    /// At 1 it snaps.
    pub strain: f32,
}

impl Default for Tractor {
    fn default() -> Self {
        Self { target: None, mode: TractorMode::Hold, pull: Share::clamped(0.5), strain: 0.0 }
    }
}

fn is_loose(world: &World, id: Id) -> bool {
    world.objects.get::<Wreck>(id).is_some() || world.objects.get::<Helm>(id).is_some()
}

fn is_at_warp(world: &World, id: Id) -> bool {
    world.objects.get::<Warp>(id).is_some_and(|warp| warp.speed > 0.0)
}

fn struggles(world: &World, id: Id) -> bool {
    world.objects.get::<Helm>(id).is_some_and(|helm| helm.levers.throttle.get() != 0.0 || helm.levers.warp.get() > 0)
}

/// How many times longer a ship is than its catch.
fn advantage(world: &World, ship: Id, target: Id) -> f64 {
    world.site(ship).zip(world.site(target)).map_or(0.0, |(own, other)| own.radius / other.radius)
}

fn check_catch(world: &World, ship: Id, target: Id) -> Result<(), String> {
    let (own, name) = (world.objects.get::<Ship>(ship).ok_or(NO_GEAR)?, world.name_for(ship, target));
    own.check(Subsystem::Beams)?;
    let catch_of = |id: Id| world.objects.get::<Reach>(id).and_then(|reach| reach.tractor.target);
    let is_tangled = |&other: &Id| other != ship && catch_of(other).is_some_and(|it| [ship, target].contains(&it));
    let is_friend =
        world.objects.get(target).is_some_and(|other| world.diplomacy.stance(own, other) == Stance::Friendly);
    Err(match () {
        () if !is_loose(world, target) || docking::is_clamped(world, target) => format!("{name} cannot be moved"),
        () if is_at_warp(world, ship) || is_at_warp(world, target) => "the beam cannot take hold at warp".into(),
        () if world.gap(ship, target).is_none_or(|gap| gap > RANGE_KM[0]) => {
            format!("out of range: ask Helm to close within {}", units::distance(RANGE_KM[0]))
        }
        () if world.is_shielded_from(target, ship) && !is_friend => {
            format!("the beam slides off {name}'s shield: ask Weapons to knock it down")
        }
        () if catch_of(target).is_some() || world.objects.crewed().iter().any(is_tangled) => {
            "another tractor beam is in the way".into()
        }
        () => return Ok(()),
    })
}

/// What would come aboard with it.
fn haul(world: &World, ship: Id, target: Id) -> Result<Vec<(Load, u32)>, String> {
    if world.objects.get::<Wreck>(target).is_none() {
        Some(())
            .filter(|()| world.is_helpless(target))
            .ok_or("only a wreck or a ship that has surrendered can be recovered")?;
        Some(())
            .filter(|()| advantage(world, ship, target) >= HANGAR)
            .ok_or("it is too big to bring aboard: tow it")?;
    }
    let hold = world.hold(target).unwrap_or_default();
    let loads: Vec<_> = Load::all(&world.content).map(|load| (load, hold.count(load))).filter(|it| it.1 > 0).collect();
    world.check_room(ship, &loads).map(|()| loads)
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &TractorCommand) -> Result<(), String> {
    let mut reach = world.objects.get::<Reach>(ship).ok_or(NO_GEAR)?.clone();
    let tractor = &mut reach.tractor;
    match *command {
        TractorCommand::Pull { level } => tractor.pull = level,
        TractorCommand::Mode { mode } => {
            let catch = tractor.target.filter(|_| mode == TractorMode::Recover);
            catch.map(|target| haul(world, ship, target)).transpose()?;
            tractor.mode = mode;
        }
        TractorCommand::Lock { target: None } => tractor.let_go(world, ship, "The tractor beam is off"),
        TractorCommand::Lock { target: Some(ref target) } => {
            let target = world.resolve_for(ship, target)?;
            check_catch(world, ship, target)?;
            if tractor.strain > RESTED {
                return Err("the emitter is too strained: let it rest".into());
            }
            if tractor.mode == TractorMode::Recover && haul(world, ship, target).is_err() {
                tractor.mode = TractorMode::Hold;
            }
            if tractor.target != Some(target) {
                tractor.let_go(world, ship, "The tractor beam has a new catch");
            }
            tractor.target = Some(target);
            mind::detain(world, target);
            world.tell(EventKind::TractorLocked, ship, &format!("took hold of {}", world.objects.name(target)));
            world.notify(target, "We are caught in a tractor beam".into());
        }
    }
    world.objects.set(ship, reach);
    Ok(())
}

impl Tractor {
    /// From 0 to 1: the share of its catch's own motion that it stops.
    fn grip(&self, world: &World, ship: Id, target: Id) -> f32 {
        let emitters = world.objects.get::<Ship>(ship).map_or(0.0, |ship| ship.performance(Subsystem::Beams));
        (2.0 * self.pull.get() * emitters * advantage(world, ship, target).min(2.0) as f32).min(1.0)
    }

    fn let_go(&mut self, world: &mut World, ship: Id, why: &str) {
        if let Some(target) = self.target.take() {
            autopilot::forget_path(world, target);
            world.tell(EventKind::TractorReleased, ship, &format!("let go of {}", world.objects.name(target)));
            world.notify(ship, why.into());
        }
    }

    pub(super) fn run(&mut self, world: &mut World, ship: Id) {
        let load = self.target.map_or(0.0, |target| STRAINING[usize::from(struggles(world, target))]);
        self.strain = (self.strain + (load * self.pull.get() * self.pull.get() - EASING) * STEP as f32).clamp(0.0, 1.0);
        if let Some(Err(why)) = self.target.map(|target| self.draw(world, ship, target)) {
            self.let_go(world, ship, &format!("The tractor beam broke: {why}"));
        }
    }

    fn draw(&mut self, world: &mut World, ship: Id, target: Id) -> Result<(), String> {
        let (objects, gone) = (&world.objects, "its catch is gone");
        let ((own, other), grip) =
            (world.site(ship).zip(world.site(target)).ok_or(gone)?, self.grip(world, ship, target));
        objects.get::<Ship>(ship).ok_or(gone)?.check(Subsystem::Beams)?;
        let (&pose, mut caught) = (objects.get::<Pose>(ship).ok_or(gone)?, *objects.get::<Pose>(target).ok_or(gone)?);
        let velocity = |id| objects.get::<Motion>(id).map_or(DVec3::ZERO, |motion| motion.velocity);
        let rope = own.radius + other.radius + if self.mode == TractorMode::Recover { HATCH_KM / 2.0 } else { ROPE_KM };
        match is_at_warp(world, ship) {
            _ if self.strain >= 1.0 => return Err("too much strain".into()),
            true if self.mode == TractorMode::Hold => return Err("it must be set to tow for warp".into()),
            true if grip < GRIP_FOR_WARP => return Err("warp needs at least half a grip".into()),
            true => {
                let jumps = caught.jumps.wrapping_add((caught.system != pose.system).into());
                caught = Pose { position: pose.position - pose.forward() * rope, jumps, ..pose };
            }
            false
                if world.gap(ship, target).is_none_or(|gap| gap > RANGE_KM[1])
                    || docking::is_clamped(world, target) =>
            {
                return Err("its catch is out of reach".into());
            }
            false => {
                caught.position -= velocity(target) * f64::from(grip) * STEP;
                let (toward, distance) = (pose.position - caught.position).normalize_and_length();
                let speed = velocity(ship).length() * f64::from(2.0 * grip).min(1.0) + REEL_KM_S * f64::from(grip);
                let drawn =
                    if self.mode == TractorMode::Hold { 0.0 } else { (distance - rope).clamp(0.0, speed * STEP) };
                caught.position += toward * drawn;
            }
        }
        world.objects.set(target, caught);
        if grip >= GRIP_FOR_WARP {
            world.objects.get_mut::<Warp>(target).into_iter().for_each(|warp| (warp.charge, warp.speed) = (0.0, 0.0));
        }
        if world.tick.is_multiple_of(TICKS_BETWEEN_PULSES) {
            let ends = [(Some(ship), DVec3::ZERO, pose.position), (Some(target), DVec3::ZERO, caught.position)];
            world.flashes.add(world.tick, FlashKind::TheirBeam, pose.system, ends, 0.04 + 0.1 * grip);
        }
        if self.mode == TractorMode::Recover && world.gap(ship, target).is_some_and(|gap| gap < HATCH_KM) {
            let (loads, name) = (haul(world, ship, target)?, world.objects.name(target).to_owned());
            world.hand_over(target, ship, &loads);
            world.objects.take(target);
            self.target = None;
            world.tell(EventKind::Recovered, ship, &format!("recovered {name}"));
            world.notify(ship, format!("Recovered {name}"));
            world.news.publishes.push(Publish::Objects);
        }
        Ok(())
    }
}

impl World {
    pub fn tractor(&self, ship: Id) -> Result<TractorState, String> {
        let tractor = &self.objects.get::<Reach>(ship).ok_or(NO_GEAR)?.tractor;
        let (target, percent) =
            (tractor.target.and_then(|id| self.describe_target(ship, id)), |share: f32| (share * 100.0).round() as u8);
        let doing = match &target {
            None if tractor.strain > RESTED => "The emitter is resting".into(),
            None => "Nothing is held".into(),
            Some(it) if struggles(self, it.id) => format!("{} is struggling", it.name),
            Some(it) => format!("{} {}", ["Holding", "Towing", "Bringing in"][tractor.mode as usize], it.name),
        };
        Ok(TractorState {
            targets: self.targets(ship, |id| is_loose(self, id), std::iter::empty()),
            grip: target.as_ref().map_or(0, |it| percent(tractor.grip(self, ship, it.id))),
            target,
            mode: tractor.mode,
            pull: percent(tractor.pull.get()),
            strain: percent(tractor.strain),
            range_km: RANGE_KM[0],
            doing,
        })
    }
}
