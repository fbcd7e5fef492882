//! The transporter: a lock that builds, and then a padful at a time. It runs off the sensors.

use glam::Vec2;
use model::{
    combat::Subsystem,
    event::EventKind,
    id::Id,
    reach::{Check, Consignment, TransporterCommand, TransporterState},
    units::{self, TICKS_PER_SECOND, Tick},
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{NO_GEAR, Reach};
use crate::{
    TURN_SECONDS, World,
    combat::Shields,
    helm::Warp,
    holds::Load,
    interior::{self, Interior},
    mind,
    objects::{Body, Ship},
};

const RANGE_KM: f64 = 8.0;
/// A world can be reached from this many times as far as a trip to it ends.
const ORBIT: f64 = 1.3;
/// A lock takes this long by itself, and this long with the sight within this of the signal.
const LOCK_SECONDS: [f32; 2] = [12.0, 2.0];
const ON_SIGNAL: f32 = 0.2;
const CYCLE_TICKS: Tick = 5 * TICKS_PER_SECOND / 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transporter {
    pub lock: Option<Lock>,
    pub passage: Option<Passage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub target: Id,
    /// From 0 to 1.
    pub strength: f32,
    signal: Vec2,
    sight: Vec2,
}

/// Nothing moves until it ends, so a transport that fails loses nobody.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub load: Load,
    count: u32,
    inbound: bool,
    until: Tick,
}

fn range(world: &World, target: Id) -> f64 {
    world.objects.get::<Body>(target).map_or(RANGE_KM, |body| body.standoff() * ORBIT - body.radius)
}

/// A lock needs the first two, and a transport all.
fn checks(world: &World, ship: Id, target: Id) -> Vec<Check> {
    let (Some(own), Ok((floor, interior))) = (world.objects.get::<Ship>(ship), world.interior(ship)) else {
        return Vec::new();
    };
    let at_warp =
        [ship, target].into_iter().any(|id| world.objects.get::<Warp>(id).is_some_and(|warp| warp.speed > 0.0));
    let reach = range(world, target);
    let far = (at_warp || world.gap(ship, target).is_none_or(|gap| gap > reach))
        .then(|| format!("out of range: ask Helm to stop within {}", units::distance(reach)));
    let raised = world.objects.get::<Shields>(ship).is_some_and(|it| it.mean(own) > 0.0);
    let shielded = world.is_shielded_from(target, ship);
    let hazard = interior.hazards.get(&floor.transporter());
    let checks = [
        ("Range", far),
        ("Sensors", own.check(Subsystem::Sensors).err()),
        ("Our shields", raised.then(|| "our shields are up: ask Weapons to lower them".into())),
        ("Their shields", shielded.then(|| "their shields are up: ask them by radio, or knock one down".into())),
        (
            "Pads",
            hazard.map(|it| format!("{} in the transporter room: ask Damage Control", it.peril.name().to_lowercase())),
        ),
    ];
    checks.map(|(label, problem)| Check { label: label.into(), problem }).into()
}

/// How many of a load could go one way or the other, given pads enough.
fn available(world: &World, ship: Id, target: Id, inbound: bool) -> impl Fn(Load) -> u32 {
    let (hold, inside) = (world.hold(target).unwrap_or_default(), world.interior(ship).ok());
    let (helpless, welcome) = (world.is_helpless(target), world.is_welcome(ship, target));
    let is_crewed = world.objects.get::<Interior>(target).is_some();
    move |load| match (inbound, load) {
        (false, Load::Good(good)) => inside.map_or(0, |(floor, interior)| interior.stock(floor.transporter(), good)),
        (false, _) => world.count(ship, load),
        _ if is_crewed => 0,
        _ if helpless || load == Load::Crew => hold.count(load),
        (_, Load::Passengers) if welcome => hold.passengers,
        _ => 0,
    }
}

/// How many would go now, of `most`.
fn plan(world: &World, ship: Id, lock: &Lock, load: Load, most: u32, inbound: bool) -> Result<u32, String> {
    let (floor, interior) = world.interior(ship)?;
    checks(world, ship, lock.target).into_iter().find_map(|check| check.problem).map_or(Ok(()), Err)?;
    let space = match load {
        Load::Good(_) if inbound => interior.space(floor, floor.transporter()),
        _ => world.room_for(if inbound { ship } else { lock.target })[usize::from(matches!(load, Load::Good(_)))],
    };
    Err(match (available(world, ship, lock.target, inbound)(load), space, load) {
        _ if lock.strength < 1.0 => "the lock is not complete",
        (0, ..) if inbound => "there are none of those that we may take",
        (0, _, Load::Good(_)) => "there is none in the transporter room: ask Cargo",
        (0, ..) => "there are none aboard",
        (_, 0, Load::Good(_)) if inbound => "the transporter room is full: ask Cargo to clear it",
        (_, 0, _) => "there is no room for any more",
        (there, ..) => return Ok(there.min(space).min(most).min(floor.pads)),
    }
    .into())
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &TransporterCommand) -> Result<(), String> {
    world.interior(ship)?;
    let mut reach = world.objects.get::<Reach>(ship).ok_or(NO_GEAR)?.clone();
    let (transporter, unlocked) = (&mut reach.transporter, "lock on to something first");
    match command {
        TransporterCommand::Lock { target: None } => *transporter = Transporter::default(),
        TransporterCommand::Lock { target: Some(target) } => {
            let target = world.resolve_for(ship, target)?;
            if world.hold(target).and(world.gap(ship, target)).is_none() {
                return Err(format!("the transporter cannot reach {}", world.name_for(ship, target)));
            }
            if transporter.lock.is_none_or(|lock| lock.target != target) {
                let random = &mut interior::dice(world, ship, target.0);
                let signal =
                    Vec2::from_angle(random.random_range(0.0..std::f32::consts::TAU)) * random.random_range(0.4..0.75);
                *transporter = Transporter {
                    lock: Some(Lock { target, strength: 0.0, signal, sight: Vec2::ZERO }),
                    passage: None,
                };
            }
        }
        TransporterCommand::Aim { x, y } => {
            transporter.lock.as_mut().ok_or(unlocked)?.sight = Vec2::new(x.get(), y.get())
        }
        _ if transporter.passage.is_some() => return Err("a transport is already under way".into()),
        TransporterCommand::Fetch(Consignment { load, count })
        | TransporterCommand::Send(Consignment { load, count }) => {
            let (load, inbound) = (Load::find(&world.content, load)?, matches!(command, TransporterCommand::Fetch(_)));
            let most = count.map_or(u32::MAX, |count| count.get());
            let count = plan(world, ship, &transporter.lock.ok_or(unlocked)?, load, most, inbound)?;
            transporter.passage = Some(Passage { load, count, inbound, until: world.tick + CYCLE_TICKS });
        }
    }
    world.objects.set(ship, reach);
    Ok(())
}

impl Transporter {
    pub(super) fn take_turn(&mut self, world: &mut World, ship: Id) {
        let Some(lock) = &mut self.lock else { return };
        if world.describe_target(ship, lock.target).is_none() {
            *self = Self::default();
            return world.notify(ship, "The transporter has lost its target".into());
        }
        let sensors = world.objects.get::<Ship>(ship).map_or(0.0, |ship| ship.performance(Subsystem::Sensors));
        let seconds = LOCK_SECONDS[usize::from(lock.sight.distance(lock.signal) < ON_SIGNAL)];
        let holds = checks(world, ship, lock.target).iter().take(2).all(|check| check.problem.is_none());
        if holds {
            mind::detain(world, lock.target);
        }
        lock.strength = if holds { (lock.strength + sensors * TURN_SECONDS / seconds).min(1.0) } else { 0.0 };
        let Some(Passage { load, count, inbound, .. }) = self.passage.take_if(|it| world.tick >= it.until) else {
            return;
        };
        match plan(world, ship, lock, load, count, inbound) {
            Ok(count) => {
                let (from, to, way) = if inbound { (lock.target, ship, "from") } else { (ship, lock.target, "to") };
                world.hand_over(from, to, &[(load, count)]);
                let what =
                    format!("{} {way} {}", load.counted(&world.content, count), world.name_for(ship, lock.target));
                world.tell(EventKind::Transported, ship, &format!("transported {what}"));
                world.notify(ship, format!("Transported {what}"));
            }
            Err(reason) => world.notify(ship, format!("Transport failed: {reason}")),
        }
    }
}

impl World {
    pub fn transporter(&self, ship: Id) -> Result<TransporterState, String> {
        let (floor, Transporter { lock, passage }) =
            (self.interior(ship)?.0, &self.objects.get::<Reach>(ship).ok_or(NO_GEAR)?.transporter);
        let locale = self.site(ship).and_then(|site| site.locale);
        let worlds = self.objects.landmarks(locale).iter().map(|it| it.solid.id).filter(|&id| {
            self.objects.get::<Body>(id).is_some()
                && self.gap(ship, id) < Some(2.0 * range(self, id))
                && self.hold(id).is_some()
        });
        let target = lock.and_then(|lock| self.describe_target(ship, lock.target));
        let lock = lock.filter(|_| target.is_some());
        let lots = |other, inbound| {
            let available = available(self, ship, other, inbound);
            let counted = Load::all(&self.content).map(|load| (load, available(load))).filter(|&(_, count)| count > 0);
            counted.map(|(load, count)| load.lot(&self.content, count)).collect()
        };
        Ok(TransporterState {
            targets: self.targets(ship, |_| true, worlds.take(4)),
            target,
            checks: lock.map(|lock| checks(self, ship, lock.target)).unwrap_or_default(),
            lock: lock.map_or(0, |lock| (lock.strength * 100.0) as u8),
            signal: lock.map_or([0.0; 2], |lock| lock.signal.into()),
            sight: lock.map_or([0.0; 2], |lock| lock.sight.into()),
            pads: floor.pads as u8,
            here: lots(ship, false),
            there: lock.filter(|lock| lock.strength >= 1.0).map(|lock| lots(lock.target, true)).unwrap_or_default(),
            passage: passage.map(|it| (it.load.lot(&self.content, it.count), it.inbound)),
        })
    }
}
