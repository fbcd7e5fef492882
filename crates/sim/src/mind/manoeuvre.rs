//! Flying a dogfight: bringing guns and a strong shield to bear, at the ship's best range.

use glam::DVec3;
use model::{
    combat::{Arc, Facing, degrees_between},
    content::{Drives, Style},
    helm::Sticks,
    units::TICKS_PER_SECOND,
    value::Axis,
};

use super::{Controls, Mind, Own, evasion, senses::Picture};
use crate::{
    TURN_SECONDS,
    autopilot::avoidance::{dodge, hold_off},
    combat::{Shields, Weapons, torpedoes::lead, weapons::Line},
    helm::{self, Helm},
    space::{Blip, Traffic, right_of},
};

/// The cosines of the bearings, 30 degrees apart, at which a ship considers keeping its target.
const COSINES: [f32; 12] = [1.0, 0.866, 0.5, 0.0, -0.5, -0.866, -1.0, -0.866, -0.5, 0.0, 0.5, 0.866];
/// What counts in that choice, against having every weapon bear.
const SHIELD_WEIGHT: f32 = 0.75;
const TURN_WEIGHT: f32 = 0.3;
/// For each second of a turn beyond a quarter, or a slow ship would swing from one broadside to the other for ever.
const SWING_WEIGHT: f32 = 0.06;
/// A target is kept this many degrees inside an arc.
const SLACK: f32 = 7.0;
/// A pass ends this close to the target, and the break lasts this long.
const BREAK_KM: f32 = 1.8;
const BREAK_SECONDS: f32 = 2.8;
/// A ship that has gone this long without a shot stops circling, and closes in.
const PATIENCE_TICKS: u64 = 15 * TICKS_PER_SECOND;
const LOOKAHEAD_SECONDS: f64 = 2.5;

pub(super) struct Course {
    pub heading: DVec3,
    /// From -1 to 1.
    pub throttle: f32,
    /// It has a shot to take, so it brakes for an obstacle sooner than turn from it.
    is_aiming: bool,
}

pub(super) fn choose(own: &Own, mind: &mut Mind, (shields, weapons): (&Shields, &Weapons), line: &Line) -> Course {
    let (tick, offset) = (own.platform.tick, line.quarry.solid.position - own.blip.position);
    let class = own.platform.class;
    // Anything as nimble as itself would only follow it through the break, and has to be out-turned.
    let makes_passes = class.temperament.style == Style::Passes && line.quarry.solid.radius > 1.8 * own.blip.radius;
    mind.swerve = mind.swerve.filter(|&(_, until)| tick < until).or_else(|| {
        let swerve = evasion::swerve(own).or_else(|| makes_passes.then(|| break_away(own, shields, line))?);
        swerve.map(|(heading, seconds)| (heading, tick + (seconds * TICKS_PER_SECOND as f32) as u64))
    });
    if let Some((heading, _)) = mind.swerve {
        return Course { heading, throttle: 1.0, is_aiming: false };
    }
    if makes_passes {
        let speed = class.drives.map_or(1.0, |drives| drives.impulse_km_s.get());
        // Steering against its own drift as well, or it would swing round the target and never reach it.
        let heading = lead(offset, line.quarry.velocity - own.blip.velocity, speed * 1.5);
        return Course { heading, throttle: 1.0, is_aiming: false };
    }
    let is_standing_off = class.temperament.style == Style::Standoff && weapons.torpedoes() > 0;
    let best_range = own.rating.best_ranges[usize::from(weapons.torpedoes() > 0 || class.tubes.is_empty())];
    // It turns away in good time from a target that is closing.
    let closing = (own.blip.velocity - line.quarry.velocity).dot(offset.normalize_or_zero()) as f32;
    let coming_range = line.range - closing.max(0.0) * turning_seconds(own, if is_standing_off { 90.0 } else { 20.0 });
    // Above zero it wants to close, and more urgently the further it is from being able to fire.
    let urge =
        ((coming_range - best_range) / (0.32 * best_range)).clamp(if is_standing_off { -2.5 } else { -0.7 }, 3.0);
    let is_stalled = weapons.fired.is_some_and(|fired| tick > fired + PATIENCE_TICKS) && urge > 0.0;
    let urge = if is_stalled { 3.0 } else { urge };
    let step = presentation(own, (shields, weapons), line, urge);
    let (cosine, sine) = (COSINES[step], COSINES[(step + 9) % 12]);
    let toward = (offset + (line.quarry.velocity - own.blip.velocity) * 0.4).normalize_or(DVec3::Z);
    Course {
        heading: toward * f64::from(cosine) - right_of(toward) * f64::from(sine),
        throttle: (0.95 * sine.abs() + 1.6 * cosine * (urge + 0.15)).clamp(-1.0, 1.0),
        is_aiming: weapons.banks.iter().all(|&charge| charge >= 1.0) && urge < 1.0,
    }
}

/// Which of [`COSINES`] to keep the target at.
fn presentation(own: &Own, (shields, weapons): (&Shields, &Weapons), line: &Line, urge: f32) -> usize {
    let (class, mut firepower, mut total) = (own.platform.class, [0.0; 12], f32::MIN_POSITIVE);
    // A bank need not bear until it is nearly charged.
    let swing = turning_seconds(own, 25.0);
    let mut add = |arc: Arc, worth: f32, readiness: f32| {
        total += worth;
        for (step, sum) in firepower.iter_mut().enumerate() {
            let bears = degrees_between(arc.bearing, step as f32 * 30.0) <= (arc.half_width - SLACK).max(1.0);
            *sum += if bears { worth * readiness } else { 0.0 };
        }
    };
    for (bank, charge) in class.beams.iter().zip(&weapons.banks) {
        add(
            bank.cover(weapons.focus.get()),
            bank.damage_a_second(),
            if (1.0 - charge) * bank.charge_seconds.get() < swing { 1.3 } else { 0.45 },
        );
    }
    for (tube, load) in class.tubes.iter().zip(&weapons.tubes) {
        let Some((warhead, loaded)) = load.map(|(key, loaded)| (&own.platform.content.warheads[key], loaded)) else {
            continue;
        };
        add(tube.cover(warhead), 0.5 * warhead.damage.get() / tube.load_seconds.get(), 2.0 * loaded * loaded * loaded);
    }
    let stubbornness = if class.temperament.style == Style::Broadside { 2.0 } else { 1.0 };
    let merit = |step: usize| {
        let bearing = step as f32 * 30.0;
        let turn = degrees_between(bearing, line.bearing);
        firepower[step] / total
            + SHIELD_WEIGHT * shields.charge[Facing::toward(bearing) as usize]
            + 0.4 * urge * COSINES[step]
            - TURN_WEIGHT * turn / 180.0
            - SWING_WEIGHT * stubbornness * turning_seconds(own, (turn - 100.0).max(0.0))
    };
    (0..12)
        .map(|step| (step, merit(step)))
        .fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best })
        .0
}

/// How long a ship takes to swing through so many degrees, from when it next thinks of it.
fn turning_seconds(own: &Own, degrees: f32) -> f32 {
    let swing = |drives: Drives| degrees / drives.turn_degrees_s.get() as f32 + drives.turn_seconds.get() as f32;
    own.platform.class.drives.map_or(0.0, swing) + TURN_SECONDS
}

/// At the end of a pass: the heading that takes the ship by its target and out the other side, and for how long.
fn break_away(own: &Own, shields: &Shields, line: &Line) -> Option<(DVec3, f32)> {
    let toward = (line.quarry.solid.position - own.blip.position).normalize_or(DVec3::Z);
    // Breaking right shows the port shield. It keeps the way that it is going, unless that shield is far the weaker.
    let port = shields.charge[Facing::Port as usize] - shields.charge[Facing::Starboard as usize];
    let side = right_of(toward) * (right_of(toward).dot(own.blip.velocity) + 1.5 * f64::from(port)).signum();
    (line.range < BREAK_KM).then_some((side * 0.7 + toward * 0.7, BREAK_SECONDS))
}

/// Sets the helm for a course, bent to keep clear of whatever is close.
pub(super) fn steer(own: &Own, helm: &mut Helm, picture: &Picture, Course { heading, throttle, is_aiming }: Course) {
    let Some(drives) = own.platform.ship.drives(own.platform.class, own.platform.tick) else { return };
    let (me, speed) =
        (own.blip, drives.impulse_km_s.get() * f64::from(throttle) * if throttle < 0.0 { helm::ASTERN } else { 1.0 });
    let is_near =
        |centre: DVec3, radius: f64| centre.distance_squared(me.position) < (radius + Traffic::REACH_KM).powi(2);
    let fixed = own.surroundings.solids(me.position).filter(|solid| is_near(solid.position, solid.radius));
    let ships = picture.close.iter().map(|blip| (blip.position, blip.velocity, blip.radius));
    let obstacles: Vec<_> = fixed.map(|solid| (solid.position, DVec3::ZERO, solid.radius)).chain(ships).collect();
    let brake = |velocity| {
        obstacles.iter().fold(velocity, |velocity, &(at, theirs, radius)| {
            hold_off(&drives, velocity, at - me.position, theirs, radius + me.radius)
        })
    };
    let wanted = heading * speed;
    let dodged = obstacles.iter().fold(wanted, |velocity, &(at, theirs, radius)| {
        velocity + dodge(at - me.position, velocity - theirs, radius + me.radius, LOOKAHEAD_SECONDS)
    });
    helm.stop();
    // Until it has turned, a ship goes where it points, which has to be clear too.
    let (safe, ahead) = (brake(dodged), own.platform.pose.forward() * speed);
    let keeps_heading = safe == wanted || is_aiming || throttle < 0.3;
    let heading = if keeps_heading { heading } else { safe.normalize_or(heading) };
    (helm.levers.throttle, helm.sticks) = match brake(ahead) == ahead && (safe == wanted || !keeps_heading) {
        true => (Axis::clamped(throttle), Sticks::default()),
        false => helm::controls_for(&drives, own.platform.pose, safe),
    };
    helm.guide = Some(me.position + heading * 1e4);
}

/// A ship that holds its place, with nobody at its controls, still turns to face its attacker.
pub(super) fn turn_on_the_spot(own: &Own, controls: &mut Controls, target: Option<&Blip>) {
    let is_idle = |helm: &&mut Helm| {
        helm.sticks == Sticks::default() && helm.levers.throttle.get() == 0.0 && helm.levers.warp.get() == 0
    };
    if let (Some(helm), Some(target)) = (controls.helm.as_deref_mut().filter(is_idle), target) {
        let is_covered = |arc: Arc| arc.spans(own.platform.pose.bearing_of(target.position));
        let bears = own.platform.class.beams.iter().filter(|bank| is_covered(bank.cover(0.0))).count();
        helm.levers.lock = (2 * bears < own.platform.class.beams.len()).then_some(target.id);
    }
}
