//! Telling the director what a ship is doing, and why.

use model::{
    id::Id,
    intel::{Reasoning, TargetScore},
};

use super::{Action, Mind, Reason, Scene, brief_of, scores, senses::Picture};
use crate::{World, combat::Weapons, space::Traffic};

const MOST_SCORES: usize = 5;

impl World {
    /// None for a ship that its crew is flying.
    pub fn reasoning(&self, id: Id) -> Option<Reasoning> {
        let (objects, mut traffic, mut picture) = (&self.objects, Traffic::default(), Picture::default());
        let (mind, target) = (objects.get::<Mind>(id)?, objects.get::<Weapons>(id)?.target);
        let platform = self.platform(id).filter(|platform| !platform.ship.crewed)?;
        traffic.survey(self);
        let Self { content, ratings, diplomacy, battle, tick, .. } = self;
        let scene = Scene {
            content,
            ratings,
            diplomacy,
            battle,
            landmarks: &objects.landmarks,
            traffic: &traffic,
            tick: *tick,
        };
        let own = scene.own(traffic.find(id)?, platform.ship, platform.pose, None);
        let brief = brief_of(own.blip, objects.get(id));
        picture.sense(&scene, &own, brief, mind.post);

        let [ours, theirs] = picture.strengths.map(|might| might.max(1) as f64);
        let odds = match picture.strengths[1] {
            0 => String::new(),
            _ if ours >= theirs => format!(", with odds of {:.1} to 1", ours / theirs),
            _ => format!(", with odds of 1 to {:.1}", theirs / ours),
        };
        let cause = match mind.reason {
            Reason::Ordered if mind.action == Action::Hold => "It has no order, so it fires only if fired on",
            Reason::Ordered => "Those are its orders",
            Reason::Quiet => "It sees no enemy to fight",
            Reason::FiredOn => "It has been fired on",
            Reason::Enemies => "Enemies are near",
            Reason::Outnumbered => "It is alone and outgunned",
            Reason::Beaten => "It is badly hurt and losing",
            Reason::Repairs => "It needs repairs",
            Reason::Cornered => "It is beaten and cannot warp",
        };
        let named = |verb: &str| match target.or(brief.quarry()) {
            Some(target) => format!("{verb} {}", objects.name(target)),
            None => verb.into(),
        };
        let action = match mind.action {
            Action::Engage => named("Engaging"),
            Action::Hold => "Holding".into(),
            Action::Travel => "Travelling".into(),
            Action::Patrol => "Patrolling".into(),
            Action::Escort => "Escorting".into(),
            Action::Defend => "Defending".into(),
            Action::Regroup => "Regrouping".into(),
            Action::Retreat => "Retreating".into(),
            Action::Surrender => "Surrendered".into(),
        };
        let scores = scores::rank(&own, &picture, brief, target, MOST_SCORES).into_iter().map(|score| TargetScore {
            name: objects.name(score.blip.id).into(),
            chosen: Some(score.blip.id) == target,
            parts: score.parts.map(|points| points.round() as u16),
        });
        Some(Reasoning { action, reason: format!("{cause}{odds}."), scores: scores.collect() })
    }
}
