//! Beam banks and torpedo tubes: their charge, what they can reach, and firing them.

use glam::DVec3;
use model::{
    combat::{Arc, Subsystem},
    content::{Class, Content, Key, Warhead},
    id::Id,
    units::Tick,
    value::{Frequency, Share},
};
use serde::{Deserialize, Serialize};

use super::{Shot, ShotKind, Torpedo, torpedoes};
use crate::{
    objects::{Pose, Ship},
    space::{Blip, Solid, crossings},
};

/// A beam can pick out a torpedo only this close.
pub const INTERCEPTION_KM: f32 = 4.0;
/// A beam loses up to this share of its damage against a target that crosses it at [`DARTING_KM_S`], and less against
/// one that is larger than [`SMALL_KM`].
const MOST_GRAZE: f64 = 0.55;
const DARTING_KM_S: f64 = 1.2;
const SMALL_KM: f64 = 0.06;
/// How wide a berth a beam and a torpedo give to a friend.
pub const BEAM_BERTH_KM: f64 = 0.05;
pub const TORPEDO_BERTH_KM: f64 = 0.3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Weapons {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<Subsystem>,
    pub focus: Share,
    pub frequency: Frequency,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub auto: bool,
    /// When it last did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fired: Option<Tick>,
    /// Each one's charge, from 0 to 1.
    pub banks: Vec<f32>,
    /// What is in each, and how far in, from 0 to 1.
    pub tubes: Vec<Option<(Key<Warhead>, f32)>>,
    pub magazine: Vec<(Key<Warhead>, u8)>,
}

impl Weapons {
    pub(crate) fn new(content: &Content, class: &Class) -> Self {
        let mut weapons =
            Self { banks: vec![1.0; class.beams.len()], tubes: vec![None; class.tubes.len()], ..Self::default() };
        weapons.restock(content, class, u8::MAX);
        weapons
    }

    /// Takes aboard up to `most` of each warhead, as far as there is room.
    pub(super) fn restock(&mut self, content: &Content, class: &Class, most: u8) {
        let allowance =
            class.torpedoes.iter().filter_map(|(id, &count)| Some((content.warheads.find("warhead", id).ok()?, count)));
        let stock = |(warhead, allowed): (Key<Warhead>, u8)| {
            let in_tubes = self.tubes.iter().flatten().filter(|(loaded, _)| *loaded == warhead).count() as u8;
            (warhead, self.stock(warhead).saturating_add(most).min(allowed.saturating_sub(in_tubes)))
        };
        self.magazine = allowance.map(stock).collect();
    }

    pub fn stock(&self, warhead: Key<Warhead>) -> u8 {
        self.magazine.iter().find(|(kind, _)| *kind == warhead).map_or(0, |(_, count)| *count)
    }

    /// How many of a warhead are in the magazine and the tubes, and how many may be. None if the class carries none.
    pub(crate) fn rack(&self, content: &Content, class: &Class, warhead: Key<Warhead>) -> Option<(u8, u8)> {
        let (_, &most) = class.torpedoes.iter().find(|(id, _)| content.warheads.find("warhead", id) == Ok(warhead))?;
        Some((
            self.stock(warhead) + self.tubes.iter().flatten().filter(|(loaded, _)| *loaded == warhead).count() as u8,
            most,
        ))
    }

    pub(crate) fn take_aboard(&mut self, warhead: Key<Warhead>) {
        self.magazine.iter_mut().filter(|(kind, _)| *kind == warhead).for_each(|(_, count)| *count += 1);
    }

    /// In the magazine and in the tubes.
    pub fn torpedoes(&self) -> usize {
        self.magazine.iter().map(|&(_, count)| usize::from(count)).sum::<usize>() + self.tubes.iter().flatten().count()
    }

    pub(super) fn recharge(&mut self, class: &Class, ship: &Ship, seconds: f32) {
        let [beams, tubes] = [Subsystem::Beams, Subsystem::Tubes].map(|system| ship.performance(system) * seconds);
        for (charge, bank) in self.banks.iter_mut().zip(&class.beams) {
            *charge = (*charge + beams / bank.charge_seconds.get()).min(1.0);
        }
        for (load, tube) in self.tubes.iter_mut().zip(&class.tubes) {
            load.iter_mut().for_each(|(_, share)| *share = (*share + tubes / tube.load_seconds.get()).min(1.0));
        }
    }

    /// Starts to load a warhead that is in stock.
    pub(crate) fn load(&mut self, tube: usize, warhead: Key<Warhead>) {
        let old = self.tubes[tube].replace((warhead, 0.0)).map(|(old, _)| old);
        for (kind, count) in &mut self.magazine {
            *count = *count - u8::from(*kind == warhead) + u8::from(Some(*kind) == old);
        }
    }
}

/// Why a weapon cannot fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Objection {
    Offline,
    Unpowered,
    Empty,
    NoTarget,
    AtWarp,
    OutOfRange,
    OutOfArc,
    TooClose,
    Loading,
    Charging,
}

impl Objection {
    /// A label, and then the same as a refusal.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Offline => ("Offline", "that weapon is offline: ask Damage Control"),
            Self::Unpowered => ("No power", "no power to that weapon: ask Engineering"),
            Self::Empty => ("Empty", "the tube is empty: load it first"),
            Self::NoTarget => ("No target", "lock on to a target first"),
            Self::AtWarp => ("At warp", "weapons do not work at warp"),
            Self::OutOfRange => ("Out of range", "the target is out of range: ask Helm to close in"),
            Self::OutOfArc => ("Out of arc", "the target is outside the arc: ask Helm to turn"),
            Self::TooClose => ("Too close", "the target is so close that the blast would hit us"),
            Self::Loading => ("Loading", "the tube is still loading"),
            Self::Charging => ("Charging", "the beams are still charging"),
        }
    }
}

/// Something to fire at.
#[derive(Clone, Copy)]
pub(crate) struct Quarry {
    pub solid: Solid,
    pub velocity: DVec3,
    pub at_warp: bool,
}

impl From<&Blip> for Quarry {
    fn from(blip: &Blip) -> Self {
        Self { solid: blip.solid(), velocity: blip.velocity, at_warp: blip.is_at_warp() }
    }
}

impl From<&Torpedo> for Quarry {
    fn from(torpedo: &Torpedo) -> Self {
        Self { solid: Solid::small(torpedo.id, torpedo.position, 0.0), velocity: torpedo.velocity, at_warp: false }
    }
}

/// A quarry as a ship's weapons see it.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub quarry: Quarry,
    /// In degrees clockwise from the nose.
    pub bearing: f32,
    /// From hull to hull.
    pub range: f32,
}

/// The ship that weapons are mounted on.
#[derive(Clone, Copy)]
pub(crate) struct Platform<'a> {
    pub id: Id,
    pub content: &'a Content,
    pub class: &'a Class,
    pub ship: &'a Ship,
    pub pose: &'a Pose,
    pub at_warp: bool,
    pub tick: Tick,
}

impl Platform<'_> {
    pub fn line_to(&self, quarry: impl Into<Quarry>) -> Line {
        let quarry = quarry.into();
        let range = quarry.solid.altitude(self.pose.position) - self.class.radius_km();
        Line { quarry, bearing: self.pose.bearing_of(quarry.solid.position), range: range as f32 }
    }

    fn check(&self, system: Subsystem, cover: Arc, line: Option<&Line>) -> Result<(), Objection> {
        match line {
            _ if self.ship.power(system) == 0.0 => Err(Objection::Unpowered),
            _ if self.ship.performance(system) == 0.0 => Err(Objection::Offline),
            None => Err(Objection::NoTarget),
            Some(line) if self.at_warp || line.quarry.at_warp => Err(Objection::AtWarp),
            Some(line) if line.range > cover.range => Err(Objection::OutOfRange),
            Some(line) if !cover.spans(line.bearing) => Err(Objection::OutOfArc),
            Some(_) => Ok(()),
        }
    }

    pub fn check_bank(&self, weapons: &Weapons, bank: usize, line: Option<&Line>) -> Result<(), Objection> {
        self.check(Subsystem::Beams, self.class.beams[bank].cover(weapons.focus.get()), line)?;
        if weapons.banks[bank] < 1.0 { Err(Objection::Charging) } else { Ok(()) }
    }

    pub fn check_tube(&self, weapons: &Weapons, tube: usize, line: Option<&Line>) -> Result<(), Objection> {
        let (warhead, loaded) = weapons.tubes[tube].ok_or(Objection::Empty)?;
        let warhead = &self.content.warheads[warhead];
        self.check(Subsystem::Tubes, self.class.tubes[tube].cover(warhead), line)?;
        match warhead.blast_km.zip(line) {
            Some((blast, line)) if f64::from(line.range) < blast.get() * 1.5 => Err(Objection::TooClose),
            _ if loaded < 1.0 => Err(Objection::Loading),
            _ => Ok(()),
        }
    }

    /// The first of some solids, other than the ship and its quarry, that a shot would pass within `berth` of.
    pub fn obstruction(&self, line: &Line, berth: f64, solids: impl Iterator<Item = Solid>) -> Option<Id> {
        let (heading, length) = (line.quarry.solid.position - self.pose.position).normalize_and_length();
        let blocks = |solid: &Solid| {
            let centre = solid.position - self.pose.position;
            (0.0..length + solid.radius).contains(&centre.dot(heading))
                && crossings(centre, heading, solid.radius + berth)
                    .is_some_and(|(entry, _)| entry < length - line.quarry.solid.radius)
        };
        solids.filter(blocks).map(|solid| solid.id).filter(|id| ![self.id, line.quarry.solid.id].contains(id)).min()
    }

    fn shot(&self, weapons: &mut Weapons, kind: ShotKind) -> Shot {
        weapons.fired = Some(self.tick);
        Shot { by: self.id, locale: self.pose.system, from: self.pose.position, kind }
    }

    /// Fires a bank that has passed its check.
    pub fn fire(&self, weapons: &mut Weapons, bank: usize, Line { quarry, .. }: &Line) -> Shot {
        let heading = (quarry.solid.position - self.pose.position).normalize_or(DVec3::Z);
        let darting = (quarry.velocity.reject_from_normalized(heading).length() / DARTING_KM_S).min(1.0);
        let graze = MOST_GRAZE * darting * (SMALL_KM / quarry.solid.radius).min(1.0);
        let damage = self.class.beams[bank].damage.get() * (1.0 - graze as f32);
        weapons.banks[bank] = 0.0;
        self.shot(
            weapons,
            ShotKind::Beam { at: quarry.solid.id, damage, aim: weapons.aim, frequency: weapons.frequency.get() },
        )
    }

    /// Fires the lightest bank that can reach a torpedo.
    pub fn intercept(&self, weapons: &mut Weapons, torpedo: &Torpedo) -> Result<Shot, Objection> {
        let line =
            Some(self.line_to(torpedo)).filter(|line| line.range <= INTERCEPTION_KM).ok_or(Objection::OutOfRange)?;
        let checked = (0..weapons.banks.len()).map(|bank| self.check_bank(weapons, bank, Some(&line)).map(|()| bank));
        let lightness = |&bank: &usize| self.class.beams[bank].damage.get().to_bits();
        let bank = checked.clone().flatten().min_by_key(lightness);
        let bank = bank.ok_or_else(|| checked.filter_map(Result::err).max().unwrap_or(Objection::Offline))?;
        weapons.banks[bank] = 0.0;
        Ok(self.shot(weapons, ShotKind::Interception { torpedo: torpedo.id }))
    }

    /// Launches from a tube that has passed its check.
    pub fn launch(&self, weapons: &mut Weapons, tube: usize, line: &Line) -> Option<Shot> {
        let (warhead, _) = weapons.tubes[tube].take()?;
        let torpedo = torpedoes::aim(self, warhead, &line.quarry, weapons.aim);
        Some(self.shot(weapons, ShotKind::Launch(Box::new(torpedo))))
    }
}
