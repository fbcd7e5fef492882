//! Values that check themselves as they are read, so that no rule ever meets a bad one.

use std::{fmt, ops::Deref, sync::Arc};

use glam::DVec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::units::SYSTEM_RADIUS_KM;

pub const LONGEST_NAME: usize = 100;

/// One line of 1 to 100 characters, without surrounding spaces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(extend("minLength" = 1, "maxLength" = LONGEST_NAME))]
pub struct Name(Arc<str>);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.trim() {
            "" => Err("a name cannot be empty".into()),
            name if name.chars().count() > LONGEST_NAME => Err(format!("a name is at most {LONGEST_NAME} characters")),
            name if name.chars().any(char::is_control) => Err("a name is one line of plain text".into()),
            name => Ok(Self(name.into())),
        }
    }
}

impl Name {
    /// As much of some words as makes a name.
    pub fn of(words: &str) -> Self {
        let line: String = words.trim().chars().filter(|it| !it.is_control()).take(LONGEST_NAME).collect();
        line.try_into().unwrap_or_else(|_| Self("?".into()))
    }

    /// This name with a few words after it, shortened to stay within the limit.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let kept: String = self.chars().take(LONGEST_NAME - suffix.chars().count() - 1).collect();
        Self(format!("{} {suffix}", kept.trim_end()).into())
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub const LONGEST_TEXT: usize = 2000;

/// From 1 to 2,000 characters of plain text, on any number of lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(extend("minLength" = 1, "maxLength" = LONGEST_TEXT))]
pub struct Text(Arc<str>);

/// Without stray spaces at its ends or those of its lines.
pub(crate) fn tidied(text: &str) -> String {
    text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

impl TryFrom<String> for Text {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = tidied(&text);
        match text.chars().count() {
            0 => Err("write something first"),
            count if count > LONGEST_TEXT => Err("text is at most 2,000 characters"),
            _ if text.chars().any(|it| it.is_control() && !"\n\t".contains(it)) => {
                Err("text has no control characters")
            }
            _ => Ok(Self(text.into())),
        }
    }
}

impl Text {
    /// As much of some words as makes a text.
    pub fn of(words: &str) -> Self {
        let kept: String = words.chars().take(LONGEST_TEXT).collect();
        kept.try_into().unwrap_or_else(|_| Self("…".into()))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// The form in which names are compared, since people do not keep to a letter case.
pub fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Lets an enum of plain words, derived with `#[serde(remote = "Self")]`, be written in any letter case.
macro_rules! any_case {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = $crate::value::folded(&<String as serde::Deserialize>::deserialize(deserializer)?);
                Self::deserialize(serde::de::IntoDeserializer::into_deserializer(word))
            }
        }
    )*};
}
pub(crate) use any_case;

/// `[x, y, z]` in kilometres, at most 200 AU from the system's origin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "[f64; 3]")]
pub struct Position([f64; 3]);

impl TryFrom<[f64; 3]> for Position {
    type Error = &'static str;

    fn try_from(point: [f64; 3]) -> Result<Self, Self::Error> {
        let inside = DVec3::from(point).length() <= SYSTEM_RADIUS_KM;
        inside.then_some(Self(point)).ok_or("a position must lie within 200 AU of the system's origin")
    }
}

impl Position {
    pub fn get(self) -> DVec3 {
        self.0.into()
    }
}

/// A direction `[x, y, z]` of any length but zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "[f64; 3]")]
pub struct Direction([f64; 3]);

impl TryFrom<[f64; 3]> for Direction {
    type Error = &'static str;

    fn try_from(vector: [f64; 3]) -> Result<Self, Self::Error> {
        let direction = Self(vector);
        direction.unit().is_finite().then_some(direction).ok_or("a direction must be finite and not zero")
    }
}

impl Direction {
    pub fn unit(self) -> DVec3 {
        let vector = DVec3::from(self.0);
        // Scaled first, so that squaring a huge or tiny component cannot overflow.
        let scaled = vector / vector.abs().max_element();
        scaled / scaled.length()
    }
}

/// Declares a number that is only ever read within a range.
macro_rules! ranged {
    ($(#[$attribute:meta])* $name:ident($number:ty as $text:literal), $least:expr, $most:expr) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize, JsonSchema)]
        #[serde(try_from = $text)]
        #[schemars(extend("minimum" = $least, "maximum" = $most))]
        pub struct $name($number);

        impl TryFrom<$number> for $name {
            type Error = String;

            fn try_from(value: $number) -> Result<Self, String> {
                let range = Self::LEAST..=Self::MOST;
                range.contains(&value).then_some(Self(value)).ok_or_else(|| format!("must be from {} to {}", $least, $most))
            }
        }

        impl $name {
            pub const LEAST: $number = $least;
            pub const MOST: $number = $most;

            /// The nearest value within the range.
            pub fn clamped(value: $number) -> Self {
                Self(value.max(Self::LEAST).min(Self::MOST))
            }

            pub fn get(self) -> $number {
                self.0
            }
        }
    };
}

ranged!(
    /// How far a control is pushed, from -1 to 1.
    #[derive(Default)]
    Axis(f32 as "f32"), -1.0, 1.0
);
ranged!(
    /// A warp factor; 0 is no warp.
    #[derive(Default)]
    WarpFactor(u8 as "u8"), 0, 5
);
ranged!(
    /// How many people fly one ship.
    CrewSize(u8 as "u8"), 1, 8
);

impl CrewSize {
    pub const USUAL: Self = Self(4);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LEAST..=Self::MOST).map(Self)
    }
}

ranged!(
    /// A body's radius in kilometres. The largest known stars would fit.
    Radius(f64 as "f64"), 0.001, 2e9
);
ranged!(
    /// Seconds of flight time.
    #[derive(Default)]
    Seconds(f64 as "f64"), 0.0, 1e9
);
ranged!(
    /// A quantity above zero, in the unit that its field names.
    Positive(f64 as "f64"), 1e-6, 1e12
);
ranged!(
    /// A gap to keep, in kilometres.
    Spacing(f64 as "f64"), 0.3, 1e9
);
ranged!(
    /// One coordinate of a star.
    #[derive(Default)]
    LightYears(f64 as "f64"), -200.0, 200.0
);
ranged!(
    /// An angle in degrees.
    #[derive(Default)]
    Degrees(f64 as "f64"), -360.0, 360.0
);
ranged!(
    /// A share of a whole, from 0 to 1.
    #[derive(Default)]
    Share(f32 as "f32"), 0.0, 1.0
);
ranged!(
    /// Points of damage, seconds or a multiplier, as its field says.
    Amount(f32 as "f32"), 0.01, 1e6
);
ranged!(
    /// How far a weapon reaches, in kilometres. Anything within it can be made out on a viewscreen.
    WeaponRange(f32 as "f32"), 2.0, 20.0
);
ranged!(
    /// The whole width of an arc, in degrees.
    ArcWidth(f32 as "f32"), 5.0, 360.0
);
ranged!(
    /// A shield frequency; 0 is none.
    #[derive(Default)]
    Frequency(u8 as "u8"), 0, 6
);
ranged!(
    /// From -100 to 100. At -50 or below is an enemy, and at 50 or above a friend.
    #[derive(Default)]
    Standing(i16 as "i16"), -100, 100
);
ranged!(
    /// A system's power, in percent of its usual.
    PowerLevel(u8 as "u8"), 0, 200
);
ranged!(
    /// Parts of the coolant loop's flow.
    Flow(u8 as "u8"), 0, 5
);
ranged!(
    /// How many people or crates.
    Count(u32 as "u32"), 1, 10_000
);
ranged!(
    /// A place on the radio's dial.
    #[derive(Default)]
    Tuning(u8 as "u8"), 0, 160
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_trimmed_and_counted_in_characters() {
        assert_eq!(&*Name::try_from("  Heron ".to_owned()).unwrap(), "Heron");
        let longest = Name::try_from("é".repeat(100)).unwrap();
        assert_eq!(longest.with_suffix("(copy)").chars().count(), 100);
        for bad in ["é".repeat(101), " ".into(), "two\nlines".into()] {
            assert!(Name::try_from(bad).is_err());
        }
    }

    #[test]
    fn numbers_that_are_not_finite_are_refused() {
        for bad in [f64::NAN, f64::INFINITY] {
            assert!(Position::try_from([0.0, bad, 0.0]).is_err());
            assert!(Direction::try_from([1.0, bad, 0.0]).is_err());
            assert!(Radius::try_from(bad).is_err());
        }
        assert!(Direction::try_from([0.0; 3]).is_err());
        assert_eq!(Direction::try_from([0.0, 0.0, 1e300]).unwrap().unit(), DVec3::Z);
    }
}
