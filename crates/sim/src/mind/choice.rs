//! Choosing an action, from a ship's orders and the odds.

use model::{combat::Subsystem, content::Temperament};
use serde::{Deserialize, Serialize};

use super::{Own, Scene, senses::Picture};
use crate::autopilot::{Brief, Errand};

/// With worse odds than this, a ship that is alone makes for a friend.
const HOPELESS_ODDS: f32 = 0.4;
/// A ship that cannot get away gives up below this much hull.
const SURRENDER_HULL: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    #[default]
    Hold,
    Travel,
    Patrol,
    Escort,
    Defend,
    Engage,
    Regroup,
    Retreat,
    Surrender,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    #[default]
    Ordered,
    Quiet,
    FiredOn,
    Enemies,
    Outnumbered,
    Beaten,
    Repairs,
    Cornered,
}

impl Action {
    /// What a ship does with no enemy about.
    pub(super) fn usual(brief: Brief) -> Self {
        match brief {
            Brief::Hold | Brief::Guard => Self::Hold,
            Brief::Travel | Brief::Trade => Self::Travel,
            Brief::Flee => Self::Retreat,
            Brief::Patrol => Self::Patrol,
            Brief::Attack { .. } => Self::Engage,
            Brief::Defend(_) => Self::Defend,
            Brief::Escort(_) => Self::Escort,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Situation {
    brief: Brief,
    temperament: Temperament,
    /// Multiplies the hull at which it retreats. At 0 it neither retreats nor surrenders.
    caution: f32,
    hull: f32,
    /// Its side's might over the enemy's.
    odds: f32,
    has_foes: bool,
    has_rally: bool,
    is_roused: bool,
    is_armed: bool,
    can_warp: bool,
    is_retreating: bool,
    is_regrouping: bool,
    has_surrendered: bool,
}

impl Situation {
    pub fn new(
        scene: &Scene,
        own: &Own,
        picture: &Picture,
        (brief, errand): (Brief, Option<Errand>),
        is_roused: bool,
    ) -> Self {
        let (ship, class) = (own.platform.ship, own.platform.class);
        let nerve = if ship.crewed { 0.0 } else { (2.0 - 2.0 * scene.battle.aggression.get()).min(1.5) };
        Self {
            brief,
            temperament: scene.content.factions[ship.faction].temperament,
            caution: class.temperament.caution.get() * nerve,
            hull: ship.hull,
            odds: picture.strengths[0] as f32 / picture.strengths[1].max(1) as f32,
            has_foes: !picture.foes.is_empty(),
            has_rally: picture.rally.is_some(),
            is_roused,
            is_armed: own.rating.reach > 0.0,
            can_warp: class.has(Subsystem::Warp) && ship.performance(Subsystem::Warp) > 0.0,
            is_retreating: errand == Some(Errand::Repair),
            is_regrouping: errand == Some(Errand::Regroup),
            has_surrendered: ship.has_surrendered(),
        }
    }
}

pub(super) fn choose(now: &Situation) -> (Action, Reason) {
    let usual = Action::usual(now.brief);
    let is_beaten = now.has_foes && now.odds < 1.0 && now.hull < now.temperament.retreat_at.get() * now.caution;
    let is_scared = now.is_roused && (now.brief == Brief::Trade || !now.is_armed);
    let wants_out = now.is_retreating || is_beaten || is_scared || now.brief == Brief::Flee;
    let would_yield = now.temperament.surrenders && now.caution > 0.0 && (now.hull < SURRENDER_HULL || !now.is_armed);
    match now.brief {
        Brief::Guard if now.has_foes => (Action::Engage, Reason::Enemies),
        Brief::Guard => (usual, Reason::Quiet),
        Brief::Hold | Brief::Travel => (usual, Reason::FiredOn),
        _ if now.has_surrendered && (now.has_foes || now.is_roused) => (Action::Surrender, Reason::Cornered),
        _ if now.has_surrendered => (Action::Retreat, Reason::Repairs),
        _ if wants_out && now.has_foes && !now.can_warp && would_yield => (Action::Surrender, Reason::Cornered),
        Brief::Flee => (usual, Reason::Ordered),
        _ if is_beaten && !now.can_warp && now.is_armed && !now.is_retreating => (Action::Engage, Reason::Cornered),
        _ if is_beaten => (Action::Retreat, Reason::Beaten),
        _ if is_scared => (Action::Retreat, Reason::FiredOn),
        _ if now.is_retreating => (Action::Retreat, Reason::Repairs),
        Brief::Attack { .. } => (usual, Reason::Ordered),
        _ if !now.has_foes || !now.is_armed || now.brief == Brief::Trade => (usual, Reason::Quiet),
        Brief::Patrol if now.is_regrouping || (now.odds < HOPELESS_ODDS && now.has_rally) => {
            (Action::Regroup, Reason::Outnumbered)
        }
        _ => (Action::Engage, Reason::Enemies),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_action_follows_from_orders_and_odds() {
        let even = Situation {
            brief: Brief::Patrol,
            temperament: Temperament::default(),
            caution: 1.0,
            hull: 1.0,
            odds: 1.0,
            has_foes: true,
            has_rally: false,
            is_roused: true,
            is_armed: true,
            can_warp: true,
            is_retreating: false,
            is_regrouping: false,
            has_surrendered: false,
        };
        let losing = Situation { hull: 0.2, odds: 0.5, ..even };
        let fanatic = Temperament { surrenders: false, ..even.temperament };
        let cases = [
            (even, Action::Engage),
            (Situation { has_foes: false, ..even }, Action::Patrol),
            (Situation { brief: Brief::Hold, ..losing }, Action::Hold),
            (Situation { brief: Brief::Trade, ..even }, Action::Retreat),
            (Situation { odds: 0.2, ..even }, Action::Engage),
            (Situation { odds: 0.2, has_rally: true, ..even }, Action::Regroup),
            (losing, Action::Retreat),
            (Situation { odds: 1.5, ..losing }, Action::Engage),
            (Situation { caution: 0.0, ..losing }, Action::Engage),
            (Situation { can_warp: false, ..losing }, Action::Surrender),
            (Situation { can_warp: false, temperament: fanatic, ..losing }, Action::Engage),
            (Situation { has_surrendered: true, has_foes: false, is_roused: false, ..losing }, Action::Retreat),
        ];
        for (index, (situation, action)) in cases.iter().enumerate() {
            assert_eq!(choose(situation).0, *action, "case {index}");
        }
    }
}
