//! How things in space look. Nothing here affects the rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An sRGB colour, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(with = "String", extend("pattern" = "^#[0-9a-fA-F]{6}$"))]
pub struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        let value = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let [_, red, green, blue] = value.ok_or("a colour is written like \"#4fc3f7\"")?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A faction's paint.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Livery {
    pub hull: Colour,
    /// Stripes and markings.
    pub trim: Colour,
    /// Engines and running lights.
    pub glow: Colour,
}

/// What a star, planet, moon or rock is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Surface")]
pub enum Surface {
    Star,
    Terran,
    Ocean,
    Desert,
    Ice,
    Lava,
    #[default]
    Barren,
    GasGiant,
    IceGiant,
}

crate::value::any_case!(Surface);

impl Surface {
    pub const ALL: [Self; 9] = [
        Self::Barren,
        Self::Terran,
        Self::Ocean,
        Self::Desert,
        Self::Ice,
        Self::Lava,
        Self::GasGiant,
        Self::IceGiant,
        Self::Star,
    ];

    /// The name players see, and the colour of a body that states none.
    pub fn describe(self) -> (&'static str, Colour) {
        let (label, colour) = match self {
            Self::Star => ("Star", [255, 236, 200]),
            Self::Terran => ("Living world", [86, 160, 120]),
            Self::Ocean => ("Ocean world", [58, 126, 200]),
            Self::Desert => ("Desert world", [208, 142, 88]),
            Self::Ice => ("Ice world", [198, 224, 240]),
            Self::Lava => ("Molten world", [232, 96, 44]),
            Self::Barren => ("Barren rock", [156, 150, 144]),
            Self::GasGiant => ("Gas giant", [216, 174, 126]),
            Self::IceGiant => ("Ice giant", [104, 172, 226]),
        };
        (label, Colour(colour))
    }
}

/// Everything needed to paint a body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BodyLook {
    pub surface: Surface,
    /// A star's light, or a planet's main tint.
    pub colour: Colour,
    /// Rings reach from 1.3 to 2.2 radii.
    pub rings: bool,
    pub seed: u32,
}

/// The backdrop of a solar system.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    pub seed: u32,
    /// The nebula's two colours.
    pub nebula: [Colour; 2],
}
