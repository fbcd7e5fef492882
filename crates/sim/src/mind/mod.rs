//! How a computer-run ship thinks, four times a second, with the controls that a crew has.
//!
//! Each stage is a module: [`senses`] classify, [`choice`] picks an action, [`scores`] pick a target, [`manoeuvre`]
//! flies, [`gunnery`] fires and [`evasion`] dodges. Anything further off than a dogfight is left to the autopilot.

mod account;
mod choice;
mod evasion;
mod gunnery;
mod manoeuvre;
mod scores;
mod senses;

use std::collections::BTreeMap;

use glam::DVec3;
use legion::IntoQuery;
use model::{
    content::Content,
    event::EventKind,
    id::{Id, Reference},
    space::Locale,
    units::{TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize};

pub use self::choice::{Action, Reason};
use self::{choice::Situation, senses::Picture};
use crate::{
    World,
    autopilot::{self, Autopilot, Brief, Errand},
    combat::{self, Battle, Rating, Shields, Shot, Torpedo, Weapons, weapons::Platform},
    comms,
    diplomacy::Diplomacy,
    helm::Helm,
    objects::{Conduct, Pose, Ship},
    space::{Blip, Landmark, Surroundings, Traffic},
};

/// A ship that has no orders to fight shoots back for this long after it is hit.
const ROUSED_TICKS: Tick = 20 * TICKS_PER_SECOND;
/// A target that is further off is reached by autopilot.
const DOGFIGHT_KM: f32 = 35.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    pub action: Action,
    pub reason: Reason,
    /// Where it was when it went to fight, which limits how far it will be drawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    post: Option<DVec3>,
    /// A heading that it has committed to, and until when.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    swerve: Option<(DVec3, Tick)>,
    /// It has surrendered to somebody, and waits where it is until it is given an order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    detained: bool,
}

/// All of the world that a mind may look at.
#[derive(Clone, Copy)]
struct Scene<'a> {
    content: &'a Content,
    ratings: &'a [Rating],
    diplomacy: &'a Diplomacy,
    battle: &'a Battle,
    landmarks: &'a BTreeMap<Locale, Vec<Landmark>>,
    traffic: &'a Traffic,
    tick: Tick,
}

/// The ship that is thinking, as far as it cannot change that.
#[derive(Clone, Copy)]
struct Own<'a> {
    blip: &'a Blip,
    platform: Platform<'a>,
    rating: &'a Rating,
    surroundings: Surroundings<'a>,
    /// The nearest torpedo that is homing on it.
    threat: Option<&'a Torpedo>,
}

/// What it can change.
struct Controls<'a> {
    mind: &'a mut Mind,
    shields: &'a mut Shields,
    weapons: &'a mut Weapons,
    helm: Option<&'a mut Helm>,
    autopilot: Option<&'a mut Autopilot>,
}

/// What it has decided that takes more of the world than its own controls.
#[derive(Clone, Copy)]
enum Deed {
    Retreat,
    Surrender,
    /// Its quarry has surrendered or got away.
    BreakOff,
}

impl<'a> Scene<'a> {
    fn own<'b>(&self, blip: &'b Blip, ship: &'b Ship, pose: &'b Pose, threat: Option<&'b Torpedo>) -> Own<'b>
    where
        'a: 'b,
    {
        let (content, class, tick) = (self.content, &self.content.classes[ship.class], self.tick);
        Own {
            blip,
            platform: Platform { id: blip.id, content, class, ship, pose, at_warp: blip.is_at_warp(), tick },
            rating: &self.ratings[ship.class.index()],
            surroundings: Surroundings {
                landmarks: self.landmarks.get(&pose.system).map_or(&[], Vec::as_slice),
                ships: &[],
            },
            threat,
        }
    }
}

fn brief_of(blip: &Blip, autopilot: Option<&Autopilot>) -> Brief {
    autopilot.map_or(if blip.mobile { Brief::Hold } else { Brief::Guard }, Autopilot::brief)
}

/// Lets each ship whose turn it is think, and then lands what they have fired.
pub(crate) fn think(world: &mut World, traffic: &Traffic) {
    let World { content, ratings, diplomacy, battle, objects, tick, rota, .. } = &mut *world;
    let scene = Scene { content, ratings, diplomacy, battle, landmarks: &objects.landmarks, traffic, tick: *tick };
    let homing = battle.torpedoes.iter().filter_map(|torpedo| Some((torpedo.homing?.target, torpedo)));
    let mut threats: Vec<_> = homing.filter(|&(target, _)| rota.is_turn_of(target, *tick)).collect();
    threats.sort_by_key(|&(target, _)| target);

    let (mut picture, mut shots, mut deeds) = (Picture::default(), Vec::new(), Vec::new());
    let mut ships =
        <(&Pose, &mut Ship, &mut Mind, &mut Shields, &mut Weapons, Option<&mut Helm>, Option<&mut Autopilot>)>::query();
    for (entity, blip) in traffic.due() {
        let Ok((pose, ship, mind, shields, weapons, helm, autopilot)) = ships.get_mut(&mut objects.ecs, entity) else {
            continue;
        };
        if !ship.has_surrendered() {
            let is_fleeing = autopilot.as_ref().is_some_and(|autopilot| autopilot.is_fleeing());
            ship.conduct = if is_fleeing { Conduct::Fleeing } else { Conduct::Steady };
        }
        let ours = threats[threats.partition_point(|&(target, _)| target < blip.id)..].iter();
        let threat = ours.take_while(|(target, _)| *target == blip.id).map(|&(_, torpedo)| torpedo);
        let own =
            scene.own(blip, ship, pose, threat.min_by_key(|it| it.position.distance_squared(blip.position).to_bits()));
        let mut controls = Controls { mind, shields, weapons, helm, autopilot };
        let is_commanded = controls.autopilot.as_ref().is_some_and(|it| !it.by_crew && it.brief().is_martial());
        if ship.crewed && !is_commanded {
            assist(&scene, &own, &mut controls, &mut picture, &mut shots);
        } else {
            deeds.extend(command(&scene, &own, &mut controls, &mut picture, &mut shots).map(|deed| (blip.id, deed)));
        }
    }
    deeds.sort_unstable_by_key(|&(ship, _)| ship);
    deeds.into_iter().for_each(|(ship, deed)| carry_out(world, ship, deed));
    combat::resolve(world, shots);
}

/// Does only what a crew has asked for: flying an attack, and firing the beams.
fn assist<'a>(scene: &Scene<'a>, own: &Own, controls: &mut Controls, picture: &mut Picture<'a>, shots: &mut Vec<Shot>) {
    let quarry = brief_of(own.blip, controls.autopilot.as_deref()).quarry();
    if quarry.is_none() && !controls.weapons.auto {
        return;
    }
    picture.sense(scene, own, Brief::Hold, None);
    let seen = |id: Option<Id>| picture.find(id?).filter(|blip| !blip.is_at_warp());
    if controls.weapons.auto {
        let target = seen(controls.weapons.target).filter(|blip| blip.profile.conduct != Conduct::Surrendered);
        gunnery::fire_beams(own, controls.weapons, picture, target.as_slice(), shots);
    }
    fly(own, controls, picture, seen(quarry));
}

fn command<'a>(
    scene: &Scene<'a>,
    own: &Own,
    controls: &mut Controls,
    picture: &mut Picture<'a>,
    shots: &mut Vec<Shot>,
) -> Option<Deed> {
    if controls.mind.detained {
        return None;
    }
    let (ship, brief) = (own.platform.ship, brief_of(own.blip, controls.autopilot.as_deref()));
    let is_roused = own.threat.is_some() || ship.struck.is_some_and(|struck| scene.tick < struck + ROUSED_TICKS);
    if !(is_roused || brief.is_martial() || ship.conduct != Conduct::Steady) {
        if controls.mind.reason != Reason::Ordered {
            stand_down(controls);
        }
        *controls.mind = Mind { action: Action::usual(brief), ..Mind::default() };
        assist(scene, own, controls, picture, shots);
        return None;
    }
    picture.sense(scene, own, brief, controls.mind.post);
    let errand = controls.autopilot.as_ref().and_then(|autopilot| autopilot.errand());
    let (action, reason) = choice::choose(&Situation::new(scene, own, picture, (brief, errand), is_roused));
    (controls.mind.action, controls.mind.reason) = (action, reason);
    if action == Action::Surrender {
        return (!ship.has_surrendered()).then_some(Deed::Surrender);
    }

    let ranked = scores::rank(own, picture, brief, controls.weapons.target, 3);
    let targets: Vec<&Blip> = ranked.iter().map(|score| score.blip).collect();
    gunnery::fight(scene, own, controls, picture, &targets, shots);
    let target = targets.first().copied();
    let Some(autopilot) = controls.autopilot.as_deref_mut() else {
        manoeuvre::turn_on_the_spot(own, controls, target);
        return None;
    };
    controls.mind.post =
        matches!(action, Action::Engage | Action::Regroup).then(|| controls.mind.post.unwrap_or(own.blip.position));
    match (action, target, picture.rally) {
        (Action::Retreat, ..) => {
            let is_found = autopilot.is_resting() && ship.is_under_fire(scene.tick);
            autopilot.dogfighting = false;
            let is_leaving = brief == Brief::Flee || (errand == Some(Errand::Repair) && !is_found);
            return (!is_leaving || ship.has_surrendered()).then_some(Deed::Retreat);
        }
        (Action::Engage, Some(target), _) => autopilot.chase(target.id),
        (Action::Regroup, ..) if errand == Some(Errand::Regroup) => {}
        (Action::Regroup, _, Some(friend)) => autopilot.regroup(friend),
        _ if matches!(errand, Some(Errand::Chase | Errand::Regroup)) => autopilot.resume(),
        _ => {}
    }
    fly(own, controls, picture, target.filter(|_| action == Action::Engage));
    picture.has_lost_quarry.then_some(Deed::BreakOff)
}

/// Takes the helm from the autopilot while there is a target close by, and in plain sight.
fn fly(own: &Own, controls: &mut Controls, picture: &Picture, target: Option<&Blip>) {
    let (Some(helm), Some(autopilot)) = (controls.helm.as_deref_mut(), controls.autopilot.as_deref_mut()) else {
        return;
    };
    let line = target.map(|target| own.platform.line_to(target)).filter(|line| {
        let solids = own.surroundings.solids(own.blip.position).copied();
        line.range < DOGFIGHT_KM
            && !own.blip.is_at_warp()
            && own.platform.obstruction(line, own.blip.radius, solids).is_none()
    });
    autopilot.dogfighting = line.is_some();
    if let Some(line) = line {
        let course = manoeuvre::choose(own, controls.mind, (controls.shields, controls.weapons), &line);
        manoeuvre::steer(own, helm, picture, course);
    }
}

fn stand_down(controls: &mut Controls) {
    let target = controls.weapons.target.take();
    controls.helm.iter_mut().for_each(|helm| _ = helm.levers.lock.take_if(|lock| Some(*lock) == target));
    controls.shields.reinforced = None;
}

fn carry_out(world: &mut World, id: Id, deed: Deed) {
    match deed {
        Deed::BreakOff => autopilot::stand_guard(world, id),
        Deed::Retreat => {
            set_conduct(world, id, Conduct::Fleeing);
            autopilot::retreat(world, id);
            world.broadcast(EventKind::Retreating, id, "is retreating");
        }
        Deed::Surrender => {
            surrender(world, id);
            comms::hails::offer_surrender(world, id);
        }
    }
}

fn surrender(world: &mut World, id: Id) {
    set_conduct(world, id, Conduct::Surrendered);
    heave_to(world, id);
    world.broadcast(EventKind::Surrendered, id, "surrendered");
}

fn heave_to(world: &mut World, id: Id) {
    world.objects.get_mut(id).map(Helm::stop);
    world.objects.get_mut::<Autopilot>(id).into_iter().for_each(|autopilot| autopilot.dogfighting = true);
    world.objects.get_mut::<Weapons>(id).into_iter().for_each(|weapons| weapons.target = None);
}

pub(crate) fn surrender_by_order(world: &mut World, ship: &Reference) -> Result<(), String> {
    match world.resolve_ship(ship)? {
        (_, ship) if ship.crewed => return Err("a crewed ship decides that for itself".into()),
        (id, ship) => {
            if !ship.has_surrendered() {
                surrender(world, id);
            }
            detain(world, id);
        }
    }
    Ok(())
}

/// Keeps a ship that has surrendered from slipping away.
pub(crate) fn detain(world: &mut World, id: Id) {
    if world.objects.get::<Ship>(id).is_some_and(Ship::has_surrendered) {
        heave_to(world, id);
        world
            .objects
            .set(id, Mind { action: Action::Surrender, reason: Reason::Cornered, detained: true, ..Mind::default() });
    }
}

/// Ends any surrender, and leaves the ship to its orders.
pub(crate) fn pardon(world: &mut World, id: Id) {
    set_conduct(world, id, Conduct::Steady);
    world.objects.get_mut::<Mind>(id).into_iter().for_each(|mind| mind.detained = false);
    world.objects.get_mut::<Autopilot>(id).into_iter().for_each(|autopilot| autopilot.dogfighting = false);
}

/// A ship drops its shields as it surrenders, and raises them if it has reason to fight or run again.
fn set_conduct(world: &mut World, id: Id, conduct: Conduct) {
    let before = world.objects.get_mut::<Ship>(id).map(|ship| std::mem::replace(&mut ship.conduct, conduct));
    if [before, Some(conduct)].contains(&Some(Conduct::Surrendered)) {
        world
            .objects
            .get_mut::<Shields>(id)
            .into_iter()
            .for_each(|shields| shields.raised = conduct != Conduct::Surrendered);
        world.news.publishes.push(model::event::Publish::Objects);
    }
}
