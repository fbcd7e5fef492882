//! The controls of the weapons, shields and sensors, and the words that a fight is described in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    id::Reference,
    value::{Frequency, Share},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum WeaponsCommand {
    /// Locks the weapons on to a ship or station that the sensors hold. Without a `target`, drops the lock.
    #[serde(rename = "weapons.lock")]
    Lock { target: Option<Reference> },
    /// Aims at one of the target's systems, which spares its hull. Without a `system`, aims at the hull.
    #[serde(rename = "weapons.aim")]
    Aim { system: Option<Subsystem> },
    /// Fires a bank at the target, counting from 0. Without a `bank`, fires all that can.
    #[serde(rename = "beams.fire")]
    Fire { bank: Option<u8> },
    /// Fires a bank at the nearest torpedo that is homing on the ship.
    #[serde(rename = "beams.intercept")]
    Intercept {},
    /// Trades arc for range, from 0 (widest) to 1 (furthest).
    #[serde(rename = "beams.focus")]
    Focus { level: Share },
    /// Tunes the beams to a shield frequency from 1 to 6, or to none with 0.
    #[serde(rename = "beams.tune")]
    Tune { frequency: Frequency },
    /// Has the beams fire by themselves, at the target and at torpedoes.
    #[serde(rename = "beams.auto")]
    Auto { on: bool },
    /// Loads a tube, counting from 0. Whatever was in it goes back to the magazine.
    #[serde(rename = "tube.load")]
    Load { tube: u8, warhead: String },
    /// Launches a tube's torpedo at the target.
    #[serde(rename = "tube.launch")]
    Launch { tube: u8 },
    /// Raises or lowers the shields. With them down, the ship is harder to detect.
    #[serde(rename = "shields.raise")]
    Raise { on: bool },
    /// Feeds one shield from the other three. Without a `facing`, each keeps its own charge.
    #[serde(rename = "shields.reinforce")]
    Reinforce { facing: Option<Facing> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum SensorsCommand {
    /// Scans a contact. The first scan identifies it, and a second shows its shields, weapons, cargo, life and damage.
    #[serde(rename = "sensors.scan")]
    Scan { target: Reference },
    /// Abandons the scan.
    #[serde(rename = "sensors.cancel")]
    Cancel {},
}

/// A quarter of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Facing")]
pub enum Facing {
    Fore,
    Starboard,
    Aft,
    Port,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::Fore, Self::Starboard, Self::Aft, Self::Port];

    /// The one that faces a bearing, in degrees clockwise from the nose.
    pub fn toward(bearing: f32) -> Self {
        Self::ALL[((bearing + 405.0) / 90.0) as usize % 4]
    }

    pub fn name(self) -> &'static str {
        ["Fore", "Starboard", "Aft", "Port"][self as usize]
    }
}

/// A part of a ship that can be damaged by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Subsystem")]
pub enum Subsystem {
    Impulse,
    Steering,
    Warp,
    Beams,
    Tubes,
    Shields,
    Sensors,
}

impl Subsystem {
    pub const ALL: [Self; 7] =
        [Self::Impulse, Self::Steering, Self::Warp, Self::Beams, Self::Tubes, Self::Shields, Self::Sensors];
    /// With less health than this, a system does not work.
    pub const OFFLINE_BELOW: f32 = 0.25;

    pub fn name(self) -> &'static str {
        ["Impulse", "Steering", "Warp", "Beams", "Tubes", "Shields", "Sensors"][self as usize]
    }
}

crate::value::any_case!(Facing, Subsystem);

/// What a weapon covers: a wedge as seen from above the ship, at any height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arc {
    /// In degrees clockwise from the nose.
    pub bearing: f32,
    pub half_width: f32,
    pub range: f32,
}

impl Arc {
    pub fn spans(&self, bearing: f32) -> bool {
        degrees_between(self.bearing, bearing) <= self.half_width
    }
}

/// The smaller angle between two bearings, each within a turn of the nose.
pub fn degrees_between(one: f32, other: f32) -> f32 {
    let apart = (one - other).abs();
    apart.min((360.0 - apart).abs()).min(720.0 - apart)
}

/// Something brief to draw. In a stream it is two records, one for each of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlashKind {
    /// From the viewer's ship or a friend's, to where it lands.
    OurBeam,
    TheirBeam,
    /// From the middle of a ship to where its shield stopped a hit.
    Flare,
    /// From the middle of a ship to where its hull took one.
    Strike,
    Burst,
    Explosion,
}

impl FlashKind {
    pub const ALL: [Self; 6] =
        [Self::OurBeam, Self::TheirBeam, Self::Flare, Self::Strike, Self::Burst, Self::Explosion];
    /// Stream records with these ids are torpedoes, and those with the next are flashes.
    pub const TORPEDO_RECORDS: std::ops::Range<u32> = 0x8000_0000..0xc000_0000;
    pub const RECORDS: std::ops::Range<u32> = 0xc000_0000..0xc002_0000;

    pub fn seconds(self) -> f32 {
        [0.7, 0.7, 0.8, 0.8, 1.2, 3.0][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bearings_wrap_around_the_stern() {
        let facings = [-180.0, -100.0, -44.0, 44.0, 46.0, 136.0, 330.0].map(Facing::toward);
        assert_eq!(facings.map(Facing::name), ["Aft", "Port", "Fore", "Fore", "Starboard", "Aft", "Fore"]);
        assert_eq!(
            [(170.0, -170.0), (350.0, -20.0), (-360.0, 350.0)].map(|(a, b)| degrees_between(a, b)),
            [20.0, 10.0, 10.0]
        );
    }
}
