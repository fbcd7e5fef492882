//! Flying: where the controls stand, and what each tick makes of them.

mod commands;
mod impact;
mod impulse;
mod steering;
pub(crate) mod warp;

use std::collections::HashMap;

use glam::{DVec3, Vec3};
use legion::IntoQuery;
use model::{
    content::{Content, Drives},
    event::{EventKind, Publish},
    helm::{Levers, Sticks},
    id::Id,
};
use serde::{Deserialize, Serialize};

pub use self::warp::Warp;
use self::warp::{Ending, Passage};
pub(crate) use self::{
    commands::{apply, held},
    impulse::{ASTERN, controls_for},
};
use crate::{
    STEP, World,
    docking::Docking,
    objects::{Identity, Pose, Ship},
    space::{Atlas, Solid, Surroundings, Traffic},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Helm {
    pub levers: Levers,
    pub sticks: Sticks,
    /// Where the autopilot has the nose pointing. It overrides a heading lock, and warp goes no further.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guide: Option<DVec3>,
}

impl Helm {
    /// Everything to idle, with the dampeners on to bring the ship to rest.
    pub fn stop(&mut self) {
        *self = Self { levers: Levers { level: self.levers.level, ..Levers::default() }, ..Self::default() };
    }
}

/// Movement below warp.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// In km/s, in the system's frame.
    pub velocity: DVec3,
    /// In radians a second, about the ship's own axes.
    pub spin: Vec3,
}

/// What the nose is being kept on.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// None for the autopilot's guide.
    target: Option<Id>,
    position: DVec3,
    /// How far short of it warp ends.
    standoff: f64,
}

/// What a ship flies with, and through.
pub(crate) struct Setting<'a> {
    pub content: &'a Content,
    pub atlas: &'a Atlas,
    pub drives: &'a Drives,
    /// The ship's radius.
    pub hull: f64,
    pub surroundings: Surroundings<'a>,
}

fn locked_aim(world: &World, ship: Id, target: Id) -> Option<Aim> {
    let site = world.site(target).filter(|_| world.viewpoint(ship).is_some_and(|view| view.knows(target)))?;
    let axes = world.content.axes(world.objects.get::<Pose>(ship)?.system);
    let standoff = site.standoff * site.spot.axes.unit_km() / axes.unit_km();
    Some(Aim { target: Some(target), position: axes.locate(site.spot), standoff })
}

/// What one tick did to one ship.
#[derive(Default)]
pub(crate) struct Happenings {
    passage: Option<Passage>,
    crossed: bool,
    /// What it hit, and how fast.
    impact: Option<(Id, f64)>,
}

/// Turns and moves one ship by one tick. `bump` may stop it going where its velocity would take it.
pub(crate) fn advance(
    setting: &Setting,
    locked: Option<Aim>,
    (pose, helm, motion, warp): (&mut Pose, &mut Helm, &mut Motion, &mut Warp),
    bump: impl FnOnce(&Pose, &mut DVec3) -> Option<(Id, f64)>,
) -> Happenings {
    let aim = helm.guide.map(|position| Aim { target: None, position, standoff: 0.0 }).or(locked);
    steering::turn(setting.drives, helm, aim.as_ref(), pose, &mut motion.spin);
    impulse::accelerate(setting.drives, helm, pose, &mut motion.velocity);
    let mut happenings = Happenings::default();
    if motion.velocity != DVec3::ZERO {
        happenings.impact = bump(pose, &mut motion.velocity);
        pose.position += motion.velocity * if happenings.impact.is_none() { STEP } else { 0.0 };
    }
    if !warp.is_idle(&helm.levers) {
        happenings.passage = warp.run(setting, &mut helm.levers, aim.as_ref(), pose);
    }
    let from = pose.system;
    happenings.crossed =
        (warp.speed > 0.0 || motion.velocity != DVec3::ZERO) && setting.atlas.cross(setting.content, pose, warp);
    if happenings.crossed {
        helm.guide =
            helm.guide.map(|guide| setting.content.axes(pose.system).locate(setting.content.axes(from).at(guide)));
    }
    happenings
}

/// Turns and moves every ship that is not clamped to a berth.
pub(crate) fn fly(world: &mut World, traffic: &Traffic) {
    // Read before anything moves, so that the order in which legion visits ships cannot matter.
    let aims: HashMap<Id, Aim> = <(&Identity, &Helm)>::query()
        .iter(&world.objects.ecs)
        .filter_map(|(identity, helm)| Some((identity.id, locked_aim(world, identity.id, helm.levers.lock?)?)))
        .collect();

    let (mut news, mut unlocked) = (Vec::new(), Vec::new());
    let (content, atlas, landmarks, tick) = (&*world.content, &world.atlas, &world.objects.landmarks, world.tick);
    let mut ships = <(&Identity, &Ship, Option<&Docking>, (&mut Pose, &mut Helm, &mut Motion, &mut Warp))>::query();
    ships.for_each_mut(&mut world.objects.ecs, |(&Identity { id, .. }, ship, docking, (pose, helm, motion, warp))| {
        let class = &content.classes[ship.class];
        let Some(drives) = ship.drives(class, tick).filter(|_| !docking.is_some_and(|docking| docking.clamped)) else {
            return;
        };
        let locked = helm.levers.lock.and_then(|_| aims.get(&id)).copied();
        if locked.is_none() && helm.levers.lock.take().is_some() {
            unlocked.push(Publish::Ship(id));
        }
        let mut in_the_way: Vec<Solid> = Vec::new();
        if warp.speed > 0.0 || helm.levers.warp.get() > 0 {
            let end = helm
                .guide
                .or(locked.map(|aim| aim.position))
                .unwrap_or_else(|| pose.position + pose.forward() * Traffic::REACH_KM);
            in_the_way
                .extend(traffic.in_the_way(id, pose, end, warp.stopping_distance()).iter().map(|blip| blip.solid()));
        }
        let surroundings =
            Surroundings { landmarks: landmarks.get(&pose.system).map_or(&[], Vec::as_slice), ships: &in_the_way };
        let setting = Setting { content, atlas, drives: &drives, hull: class.radius_km(), surroundings };
        let (from, bump) =
            (pose.system, |pose: &Pose, velocity: &mut DVec3| impact::bump(&setting, traffic, id, pose, velocity));
        let happenings = advance(&setting, locked, (pose, helm, motion, warp), bump);
        if happenings.passage.is_some() || happenings.crossed || happenings.impact.is_some() {
            news.push((id, from, happenings));
        }
    });

    world.news.publishes.extend(unlocked);
    news.sort_by_key(|&(ship, ..)| ship);
    let rammers: Vec<Id> =
        news.iter().filter(|(.., happenings)| happenings.impact.is_some()).map(|&(ship, ..)| ship).collect();
    for (ship, from, Happenings { passage, crossed, impact }) in news {
        passage.into_iter().for_each(|passage| report(world, ship, passage));
        impact.into_iter().for_each(|(other, speed)| {
            impact::suffer(world, ship, other, speed, rammers.binary_search(&other).is_ok())
        });
        if crossed {
            report_crossing(world, ship, from);
        }
    }
}

fn report(world: &mut World, ship: Id, passage: Passage) {
    let name = |id| world.name_for(ship, id);
    match passage {
        Passage::Entered => world.tell(EventKind::WarpEntered, ship, "went to warp"),
        Passage::Left => world.tell(EventKind::WarpLeft, ship, "left warp"),
        Passage::Ended(ending) => {
            let deed = match ending {
                Ending::Arrived(at) => format!("arrived at {}", name(at)),
                Ending::Blocked(by) => format!("left warp short of {}", name(by)),
                Ending::Edge => "reached the edge of the charts".to_owned(),
            };
            world.report(EventKind::WarpLeft, ship, &deed);
        }
    }
}

fn report_crossing(world: &mut World, ship: Id, from: model::space::Locale) {
    let to = world.objects.get::<Pose>(ship).and_then(|pose| pose.system);
    to.into_iter().for_each(|system| world.wake(system));
    let (event, verb) =
        if to.is_some() { (EventKind::SystemEntered, "entered") } else { (EventKind::SystemLeft, "left") };
    if let Some(system) = to.or(from) {
        world.tell(event, ship, &format!("{verb} the {} system", world.content.systems[system].name));
    }
    crate::autopilot::forget_path(world, ship);
    world.news.publishes.push(Publish::Objects);
}
