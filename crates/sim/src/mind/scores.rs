//! Choosing a target.

use model::id::Id;

use super::{Own, senses::Picture};
use crate::{autopilot::Brief, objects::Conduct, space::Blip};

/// Another target has to beat the present one by this many points.
const MARGIN: f32 = 9.0;

#[derive(Clone, Copy)]
pub(super) struct Score<'a> {
    pub blip: &'a Blip,
    /// In the order of [`model::intel::TargetScore::PARTS`].
    pub parts: [f32; 5],
    total: f32,
}

/// The `most` best targets, the best first.
pub(super) fn rank<'a>(
    own: &Own,
    picture: &Picture<'a>,
    brief: Brief,
    present: Option<Id>,
    most: usize,
) -> Vec<Score<'a>> {
    let (me, quarry, ward) = (own.blip, brief.quarry(), brief.ward());
    let teamwork = own.platform.content.factions[me.profile.faction].temperament.teamwork.get();
    let (range, mut best) = (own.rating.best_ranges[1], Vec::<Score>::new());
    for &(blip, squared) in &picture.foes {
        let seen = &blip.profile;
        let hostility = match () {
            () if Some(blip.id) == quarry => 100.0,
            () if seen.conduct != Conduct::Steady || !blip.mobile => 8.0,
            () => 20.0,
        };
        let aiming = match seen.target {
            Some(target) if Some(target) == ward => 25.0,
            Some(target) if target == me.id => 12.0,
            _ => 0.0,
        };
        let helpers = picture.wing.iter().filter(|(.., target)| *target == blip.id).count().min(3);
        let parts = [
            60.0 * range / (range + (squared as f32).sqrt()),
            hostility,
            aiming + 10.0 * seen.might as f32 / (seen.might + me.profile.might + 1) as f32,
            20.0 * (1.0 - seen.hull) + 6.0 * (1.0 - seen.shields),
            12.0 * teamwork * helpers as f32,
        ];
        let total = parts.iter().sum::<f32>() + if Some(blip.id) == present { MARGIN } else { 0.0 };
        let beats = |other: &Score| total > other.total || (total == other.total && blip.id < other.blip.id);
        if best.len() < most || best.last().is_some_and(beats) {
            best.truncate(most - 1);
            best.insert(best.partition_point(|other| !beats(other)), Score { blip, parts, total });
        }
    }
    best
}
