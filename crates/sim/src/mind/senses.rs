//! What a ship senses, sorted into enemies, friends and the rest.

use glam::DVec3;
use model::{chart::Stance, id::Id};

use super::{Own, Scene};
use crate::{
    autopilot::Brief,
    diplomacy,
    objects::Conduct,
    sensors,
    space::{Blip, Traffic},
};

/// Ships within this count toward the odds.
const BATTLEFIELD_KM: f64 = 25.0;
/// A friend beyond this is of no help until one of the two moves.
const SUPPORT_KM: f64 = 15.0;
/// An enemy this close to what a ship defends or escorts is its business.
const WARD_KM: f64 = 30.0;
/// How many of the nearest friends a ship takes its cue from.
const WING: usize = 6;

#[derive(Default)]
pub(super) struct Picture<'a> {
    /// The enemies that its orders let it fight, with the squares of their distances.
    pub foes: Vec<(&'a Blip, f64)>,
    /// Everybody else within reach of its weapons.
    pub bystanders: Vec<&'a Blip>,
    /// The mobile ships that it might run into, in order of id.
    pub close: Vec<&'a Blip>,
    /// What its nearest friends are shooting at, after the bits of their squared distances and their ids.
    pub wing: Vec<(u64, Id, Id)>,
    /// The might of its side, and of the enemy's.
    pub strengths: [u64; 2],
    /// The nearest friend, if none is near enough to help.
    pub rally: Option<Id>,
    /// The ship that it was told to attack has surrendered, or is fleeing at warp.
    pub has_lost_quarry: bool,
}

impl<'a> Picture<'a> {
    /// Reuses its memory from the last ship. `post` is where this one was when it went to fight.
    pub fn sense(&mut self, scene: &Scene<'a>, own: &Own, brief: Brief, post: Option<DVec3>) {
        let (me, ship) = (own.blip, own.platform.ship);
        let temperament = &scene.content.factions[ship.faction].temperament;
        let range = sensors::range(own.platform.class, ship, me.profile.signature == 0.0);
        let (vigilance, reach) = (temperament.vigilance_km.get(), own.rating.reach + me.radius + 2.0);
        let lookout =
            if brief.is_martial() && me.mobile { vigilance } else { 0.0 }.max(BATTLEFIELD_KM + 2.0 * SUPPORT_KM);
        let (quarry, mut ward, mut nearest_friend) = (brief.quarry(), None, None);
        let spares = temperament.gives_quarter && !matches!(brief, Brief::Attack { no_quarter: true, .. });
        self.foes.clear();
        self.bystanders.clear();
        self.close.clear();
        self.wing.clear();
        (self.strengths, self.has_lost_quarry) = ([me.profile.might.into(), 0], false);

        scene.traffic.around(me.locale, me.position, lookout.min(range), |blip, squared| {
            if blip.id == me.id || !sensors::detects(range, blip.profile.signature, squared) {
                return;
            }
            let (seen, is_quarry) = (&blip.profile, Some(blip.id) == quarry);
            let might = if squared < BATTLEFIELD_KM * BATTLEFIELD_KM { seen.might.into() } else { 0 };
            if squared < Traffic::REACH_KM * Traffic::REACH_KM && blip.mobile {
                self.close.push(blip);
            }
            if is_quarry || me.profile.is_enemy_of(seen) {
                let is_spared = spares && seen.conduct == Conduct::Surrendered;
                self.has_lost_quarry |=
                    is_quarry && (is_spared || (blip.is_at_warp() && seen.conduct == Conduct::Fleeing));
                if !is_spared {
                    self.strengths[1] += might;
                    return self.foes.push((blip, squared));
                }
            } else if diplomacy::stance(scene.diplomacy.between(ship.faction, seen.faction)) == Stance::Friendly
                && seen.might > 0
            {
                self.strengths[0] += might;
                let friend = (squared.to_bits(), blip.id);
                nearest_friend = Some(nearest_friend.map_or(friend, |nearest: (u64, Id)| nearest.min(friend)));
                self.wing.extend(
                    seen.target
                        .filter(|_| squared < SUPPORT_KM * SUPPORT_KM)
                        .map(|target| (friend.0, friend.1, target)),
                );
            }
            if Some(blip.id) == brief.ward() {
                ward = Some((blip.position, blip.radius));
            }
            if squared < (reach + blip.radius) * (reach + blip.radius) {
                self.bystanders.push(blip);
            }
        });

        let fixed = |id| own.surroundings.landmarks.iter().map(|it| it.solid).find(|solid| solid.id == id);
        let ward = ward.or_else(|| fixed(brief.ward()?).map(|solid| (solid.position, solid.standoff)));
        let beat = match brief {
            Brief::Patrol => Some((post.unwrap_or(me.position), vigilance)),
            _ => ward.map(|(position, size)| (position, size + WARD_KM)),
        };
        let is_its_business = |&(foe, squared): &(&Blip, f64)| {
            let is_on_the_beat =
                |(centre, radius): (DVec3, f64)| foe.mobile && centre.distance_squared(foe.position) < radius * radius;
            let is_at_hand = squared < (reach + foe.radius) * (reach + foe.radius)
                || foe.profile.target == Some(me.id) && squared < BATTLEFIELD_KM * BATTLEFIELD_KM;
            !foe.is_at_warp() && (is_at_hand || Some(foe.id) == quarry || beat.is_some_and(is_on_the_beat))
        };
        self.foes.retain(is_its_business);
        self.rally =
            nearest_friend.filter(|&(bits, _)| f64::from_bits(bits) > SUPPORT_KM * SUPPORT_KM).map(|(_, id)| id);
        self.close.sort_unstable_by_key(|blip| blip.id);
        if self.wing.len() > WING {
            self.wing.select_nth_unstable(WING);
            self.wing.truncate(WING);
        }
    }

    pub fn find(&self, id: Id) -> Option<&'a Blip> {
        self.foes.iter().map(|&(foe, _)| foe).chain(self.bystanders.iter().copied()).find(|blip| blip.id == id)
    }
}
