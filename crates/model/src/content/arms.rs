//! What a class fights with, and how it likes to fight.

use serde::{Deserialize, Serialize};

use crate::{
    combat::Arc,
    value::{Amount, ArcWidth, Degrees, Name, Positive, Share, WeaponRange},
};

/// At their narrowest, beams cover this share of their arc, and reach this many times as far.
const NARROWEST: f32 = 0.35;
pub const FURTHEST: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generator {
    /// The damage that each of the four facings can stop.
    pub strength: Amount,
    /// From empty to full, when it is not under fire.
    pub recharge_seconds: Amount,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bank {
    pub name: Name,
    /// Clockwise from the nose.
    #[serde(default)]
    pub bearing: Degrees,
    pub arc: ArcWidth,
    /// From hull to hull, at its widest.
    pub range_km: WeaponRange,
    pub damage: Amount,
    pub charge_seconds: Amount,
}

impl Bank {
    /// What it covers at a focus from 0 (widest) to 1 (furthest).
    pub fn cover(&self, focus: f32) -> Arc {
        Arc {
            bearing: self.bearing.get() as f32,
            half_width: self.arc.get() / 2.0 * (1.0 - (1.0 - NARROWEST) * focus),
            range: (self.range_km.get() * (1.0 + (FURTHEST - 1.0) * focus)).min(WeaponRange::MOST),
        }
    }

    pub fn damage_a_second(&self) -> f32 {
        self.damage.get() / self.charge_seconds.get()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tube {
    pub name: Name,
    /// Clockwise from the nose.
    #[serde(default)]
    pub bearing: Degrees,
    #[serde(default = "usual_launch_arc")]
    pub arc: ArcWidth,
    pub load_seconds: Amount,
}

fn usual_launch_arc() -> ArcWidth {
    ArcWidth::clamped(120.0)
}

impl Tube {
    pub fn cover(&self, warhead: &Warhead) -> Arc {
        Arc { bearing: self.bearing.get() as f32, half_width: self.arc.get() / 2.0, range: warhead.range_km.get() }
    }
}

/// A kind of torpedo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warhead {
    pub name: Name,
    pub description: String,
    pub damage: Amount,
    #[serde(default)]
    pub effect: Effect,
    /// Every ship within this of the burst is hit too, less with distance.
    pub blast_km: Option<Positive>,
    pub range_km: WeaponRange,
    pub speed_km_s: Positive,
    pub turn_degrees_s: Positive,
}

/// How many times the usual damage a hit does to each layer of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub shields: Amount,
    pub hull: Amount,
    pub systems: Amount,
}

impl Default for Effect {
    fn default() -> Self {
        let usual = Amount::clamped(1.0);
        Self { shields: usual, hull: usual, systems: usual }
    }
}

/// A class's temperament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tactics {
    pub style: Style,
    /// The range that it likes to fight at. Defaults to one that suits its weapons.
    pub range_km: Option<WeaponRange>,
    /// Multiplies its faction's `retreat_at`.
    pub caution: Amount,
}

impl Default for Tactics {
    fn default() -> Self {
        Self { style: Style::Duel, range_km: None, caution: Amount::clamped(1.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Style {
    /// Turns whichever way brings the most guns and the best shield to bear.
    Duel,
    /// Runs in, fires and breaks away.
    Passes,
    /// Circles, and is slow to change sides.
    Broadside,
    /// Keeps its distance for as long as it has torpedoes.
    Standoff,
}

crate::value::any_case!(Style);

/// A faction's temperament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Temperament {
    /// How far off a ship on guard notices an enemy, and how far it chases one.
    pub vigilance_km: Positive,
    /// A ship that is losing retreats below this much hull.
    pub retreat_at: Share,
    /// Whether one that cannot get away surrenders.
    pub surrenders: bool,
    /// Whether it stops firing on a ship that surrenders.
    pub gives_quarter: bool,
    /// How strongly it prefers what its friends are shooting at.
    pub teamwork: Share,
}

impl Default for Temperament {
    fn default() -> Self {
        Self {
            vigilance_km: Positive::clamped(100.0),
            retreat_at: Share::clamped(0.25),
            surrenders: true,
            gives_quarter: true,
            teamwork: Share::clamped(0.5),
        }
    }
}
