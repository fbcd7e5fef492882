//! The end of a ship, and what it leaves behind.

use legion::IntoQuery;
use model::{
    combat::{Facing, FlashKind},
    content::{Class, Key},
    event::{EventKind, Publish},
    id::Id,
    intel::Loss,
    units::{TICKS_PER_SECOND, Tick, seconds},
};
use serde::{Deserialize, Serialize};

use super::{Shields, damage::Blow};
use crate::{
    World,
    objects::{Identity, Object, Ship},
};

const WRECK_TICKS: Tick = 600 * TICKS_PER_SECOND;
const TICKS_BETWEEN_SWEEPS: Tick = 10 * TICKS_PER_SECOND;
/// A retry goes back this far before the first hit.
const RUN_UP_TICKS: Tick = 20 * TICKS_PER_SECOND;

/// Too broken up to collide with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wreck {
    pub class: Key<Class>,
    until: Tick,
}

/// `blow` is what did it, and where it landed.
pub(super) fn destroy(world: &mut World, id: Id, blow: Option<(&Blow, Facing)>) {
    let account = world.objects.get::<Ship>(id).filter(|ship| ship.crewed).map(|_| account(world, id, blow));
    let hold = world.hold(id);
    world.broadcast(EventKind::Destroyed, id, "was destroyed");
    let Some(Object { identity, pose, ship: Some(ship), .. }) = world.objects.take(id) else { return };
    if let Some(account) = account {
        let recent = ship.fight_began.filter(|_| blow.is_some() || ship.is_under_fire(world.tick));
        let retry_from = seconds(recent.unwrap_or(world.tick).saturating_sub(RUN_UP_TICKS));
        world.battle.losses.push(Loss { ship: id, name: identity.name, account, retry_from });
    }
    let class = &world.content.classes[ship.class];
    world.flashes.burst(
        world.tick,
        FlashKind::Explosion,
        pose.system,
        pose.position,
        class.radius_km() as f32 * 2.5 + 0.05,
    );
    let remains = Object::new(Identity { id: world.objects.next_id(), name: class.name.with_suffix("wreck") }, pose);
    let (wreck, hold) = (
        Wreck { class: ship.class, until: world.tick + WRECK_TICKS },
        hold.map(|it| it.wrecked(&world.content).into()),
    );
    world.objects.place(Object { wreck: Some(wreck), hold, ..remains });
    world.news.publishes.push(Publish::Objects);
}

/// Tells a crew what happened in terms of what they knew, and what they might try next time.
fn account(world: &World, id: Id, blow: Option<(&Blow, Facing)>) -> Vec<String> {
    let (Some((blow, facing)), Some(view), Some(shields)) =
        (blow, world.viewpoint(id), world.objects.get::<Shields>(id))
    else {
        return vec!["The hull gave way.".into()];
    };
    let weapon =
        blow.warhead.map_or("A beam".into(), |warhead| format!("A torpedo ({})", world.content.warheads[warhead].name));
    let side = facing.name().to_lowercase();
    let source =
        if world.objects.entity(blow.by).is_some() { view.name(blow.by).to_string() } else { "a dying ship".into() };
    let strongest = Facing::ALL.into_iter().max_by_key(|&facing| shields.charge[facing as usize].to_bits());
    let advice = match strongest.map(|facing| (facing.name().to_lowercase(), shields.charge[facing as usize])) {
        _ if !shields.raised => "The shields were down. Raise them on Targeting.".into(),
        Some((other, charge @ 0.4..)) if other != side => {
            format!("The {other} shield still held {:.0}%. Turn a strong side to the enemy.", charge * 100.0)
        }
        _ if blow.warhead.is_some() => "A charged beam can shoot a torpedo down.".into(),
        _ => "Warp charges slowly under fire, so a losing fight is best left early.".to_owned(),
    };
    vec![format!("{weapon} from {source} broke the hull on the {side} side."), advice]
}

pub(crate) fn clear_away(world: &mut World) {
    if world.tick.is_multiple_of(TICKS_BETWEEN_SWEEPS) {
        let mut wrecks = <(&Identity, &Wreck)>::query();
        let old = wrecks.iter(&world.objects.ecs).filter(|(_, wreck)| wreck.until <= world.tick);
        for id in old.map(|(identity, _)| identity.id).collect::<Vec<_>>() {
            world.objects.take(id);
            world.news.publishes.push(Publish::Objects);
        }
    }
}
