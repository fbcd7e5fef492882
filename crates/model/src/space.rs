//! Where things are, at two scales.
//!
//! Each system has coordinates of its own, in kilometres from its origin. So has the space between stars, where
//! distances are folded: a light-year spans a billion units, while ships there still measure and move in units as if
//! they were kilometres. One `f64` then places a ship to the centimetre anywhere in the galaxy.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Key, System},
    units::LIGHT_YEAR_KM,
};

pub const UNITS_PER_LIGHT_YEAR: f64 = 1e9;
/// Warp ends here, beyond the furthest place that a star may be.
pub const GALAXY_RADIUS_LY: f64 = 400.0;

/// A system, or None for the space between stars.
pub type Locale = Option<Key<System>>;

/// The id of the stream record that says which locale the other records are in. No object can have it.
pub const LOCALE_RECORD: u32 = u32::MAX - 1;

/// A locale's coordinates: where its origin is in light-years, or None for the space between stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Axes(pub Option<DVec3>);

/// A position together with its axes, which means the same to everybody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub axes: Axes,
    pub position: DVec3,
}

impl Axes {
    /// The true length of one unit.
    pub fn unit_km(self) -> f64 {
        if self.0.is_some() { 1.0 } else { LIGHT_YEAR_KM / UNITS_PER_LIGHT_YEAR }
    }

    pub fn at(self, position: DVec3) -> Spot {
        Spot { axes: self, position }
    }

    /// A spot's position on these axes.
    pub fn locate(self, spot: Spot) -> DVec3 {
        if spot.axes == self {
            return spot.position;
        }
        let between = (spot.axes.0.unwrap_or_default() - self.0.unwrap_or_default()) * LIGHT_YEAR_KM;
        (between + spot.position * spot.axes.unit_km()) / self.unit_km()
    }
}

impl Spot {
    pub fn star(light_years: DVec3) -> Self {
        Axes(Some(light_years)).at(DVec3::ZERO)
    }

    pub fn light_years(self) -> DVec3 {
        Axes(None).locate(self) / UNITS_PER_LIGHT_YEAR
    }

    /// The way to another spot, in true kilometres.
    pub fn to(self, other: Self) -> DVec3 {
        (self.axes.locate(other) - self.position) * self.axes.unit_km()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::AU_KM;

    #[test]
    fn a_spot_is_the_same_place_on_any_axes() {
        let (home, away) = (Axes(Some(DVec3::new(30.0, 1.0, -20.0))), Axes(Some(DVec3::new(33.0, 1.0, -16.0))));
        let spot = home.at(DVec3::X * 200.0 * AU_KM);
        for axes in [away, Axes(None)] {
            assert!(home.locate(axes.at(axes.locate(spot))).abs_diff_eq(spot.position, 1.0));
        }
        let between = Axes(None).at(Axes(None).locate(home.at(DVec3::ZERO)));
        assert!((between.to(away.at(DVec3::ZERO)).length() / LIGHT_YEAR_KM - 5.0).abs() < 1e-9);
    }
}
