//! Choosing, arming and firing weapons, and never through a friend.

use model::{
    combat::{Facing, Subsystem},
    content::{FURTHEST, Key, Warhead},
    units::TICKS_PER_SECOND,
    value::Share,
};

use super::{Controls, Own, Scene, senses::Picture};
use crate::{
    combat::{
        Shot, Weapons,
        weapons::{BEAM_BERTH_KM, INTERCEPTION_KM, Line, TORPEDO_BERTH_KM},
    },
    objects::Conduct,
    space::Blip,
};

/// With the aggression dial just above zero, a ship waits this many seconds between volleys.
const LONGEST_HESITATION: f32 = 16.0;
/// A torpedo is launched within this share of its range, so that it has fuel for a chase.
const SURE_RANGE: f32 = 0.9;

/// Works every weapon against the best of some targets, or against the next best for a bank that cannot reach that.
pub(super) fn fight(
    scene: &Scene,
    own: &Own,
    controls: &mut Controls,
    picture: &Picture,
    targets: &[&Blip],
    shots: &mut Vec<Shot>,
) {
    let (weapons, aggression) = (&mut *controls.weapons, scene.battle.aggression.get());
    let target = targets.first().map(|&blip| (blip, own.platform.line_to(blip)));
    weapons.target = target.map(|(blip, _)| blip.id);
    let danger = own
        .threat
        .map(|torpedo| own.platform.pose.bearing_of(torpedo.position))
        .or(target.map(|(_, line)| line.bearing));
    controls.shields.reinforced = danger.map(Facing::toward);

    let hesitation = ((1.0 - 2.0 * aggression) * LONGEST_HESITATION * TICKS_PER_SECOND as f32) as u64;
    let is_willing = own.platform.ship.crewed
        || aggression > 0.0 && weapons.fired.is_none_or(|fired| scene.tick >= fired + hesitation);
    let Some((blip, line)) = target else { return fire_beams(own, weapons, picture, &[], shots) };
    weapons.aim = (blip.profile.conduct == Conduct::Fleeing && blip.profile.hull > 0.2).then_some(Subsystem::Warp);
    weapons.focus = focus(own, weapons, &line);
    fire_beams(own, weapons, picture, if is_willing { targets } else { &[] }, shots);
    for tube in 0..weapons.tubes.len() {
        let Some((key, _)) = weapons.tubes[tube] else {
            best_warhead(own, weapons, blip).into_iter().for_each(|warhead| weapons.load(tube, warhead));
            continue;
        };
        let warhead = &scene.content.warheads[key];
        let is_safe = |blast: f64| {
            picture.bystanders.iter().all(|other| other.position.distance(blip.position) > 2.0 * blast + 1.0)
        };
        if is_willing
            && own.platform.check_tube(weapons, tube, Some(&line)).is_ok()
            && line.range < SURE_RANGE * warhead.range_km.get()
            && warhead.blast_km.is_none_or(|blast| is_safe(blast.get()))
            && is_clear(own, picture, &line, TORPEDO_BERTH_KM)
        {
            shots.extend(own.platform.launch(weapons, tube, &line));
        }
    }
}

/// Fires each charged bank at a torpedo that is nearly here, or else at the first of the targets that it can reach.
pub(super) fn fire_beams(
    own: &Own,
    weapons: &mut Weapons,
    picture: &Picture,
    targets: &[&Blip],
    shots: &mut Vec<Shot>,
) {
    let is_charged = |weapons: &Weapons| weapons.banks.iter().any(|&charge| charge >= 1.0);
    let mut reserved = None;
    if let Some(torpedo) = own.threat.filter(|_| is_charged(weapons)) {
        shots.extend(own.platform.intercept(weapons, torpedo));
        // One that could not charge again in time is kept for it.
        let line = own.platform.line_to(torpedo);
        let seconds = (line.range - INTERCEPTION_KM).max(0.0) / torpedo.velocity.length() as f32;
        let banks = own.platform.class.beams.iter().enumerate();
        let bearing = banks
            .filter(|(_, bank)| bank.cover(0.0).spans(line.bearing))
            .min_by_key(|(_, bank)| bank.damage.get().to_bits());
        reserved = bearing
            .filter(|(_, bank)| seconds > 0.0 && seconds < bank.charge_seconds.get() / 2.0)
            .map(|(index, _)| index);
    }
    for &target in targets {
        if !is_charged(weapons) {
            return;
        }
        let (line, mut clear) = (own.platform.line_to(target), None);
        for bank in (0..weapons.banks.len()).filter(|&bank| Some(bank) != reserved) {
            if own.platform.check_bank(weapons, bank, Some(&line)).is_ok()
                && *clear.get_or_insert_with(|| is_clear(own, picture, &line, BEAM_BERTH_KM))
            {
                shots.push(own.platform.fire(weapons, bank, &line));
            }
        }
    }
}

fn is_clear(own: &Own, picture: &Picture, line: &Line, berth: f64) -> bool {
    let ships = picture.bystanders.iter().map(|blip| blip.solid());
    own.platform.obstruction(line, berth, own.surroundings.solids(own.blip.position).copied().chain(ships)).is_none()
}

/// The least focus that brings a charged bank into range of the target, or none if that would lose the arc.
fn focus(own: &Own, weapons: &Weapons, line: &Line) -> Share {
    let charged = own.platform.class.beams.iter().zip(&weapons.banks).filter(|(_, charge)| **charge >= 1.0);
    let needs = charged.filter_map(|(bank, _)| {
        let needed = Share::clamped((line.range / bank.range_km.get() - 1.0) / (FURTHEST - 1.0) + 0.001);
        let cover = bank.cover(needed.get());
        (cover.spans(line.bearing) && cover.range >= line.range).then_some(needed.get())
    });
    Share::clamped(needs.reduce(f32::min).unwrap_or(0.0))
}

/// The one in stock that should do the target most harm, allowing for its shields and its speed.
fn best_warhead(own: &Own, weapons: &Weapons, target: &Blip) -> Option<Key<Warhead>> {
    let generator = own.platform.content.classes[target.profile.class].shields;
    // Half of the mean, since the side that it shows will have taken the most.
    let shield = generator.map_or(0.0, |it| it.strength.get()) * target.profile.shields / 2.0;
    let promise = |key: &Key<Warhead>| {
        let warhead = &own.platform.content.warheads[*key];
        let against_shield = warhead.damage.get() * warhead.effect.shields.get();
        let stopped = against_shield.min(shield);
        let harm = stopped + (1.0 - stopped / against_shield) * warhead.damage.get() * warhead.effect.hull.get();
        let odds = (warhead.turn_degrees_s.get() * target.radius.sqrt() / 4.0).min(1.0) as f32;
        (harm * odds).to_bits()
    };
    weapons.magazine.iter().filter(|(_, count)| *count > 0).map(|&(key, _)| key).max_by_key(promise)
}
