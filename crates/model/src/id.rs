//! Names for things that outlive a tick.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

/// An object in one flight. Ids count up from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Id(pub u32);

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A browser tab in one flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ClientId(pub u32);

/// An object, by id or by name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Reference {
    Id(Id),
    Name(String),
}

impl From<Id> for Reference {
    fn from(id: Id) -> Self {
        Self::Id(id)
    }
}

// By hand, because serde's error for an untagged enum names no cause.
impl<'de> Deserialize<'de> for Reference {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Reference;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an object's name or id")
            }

            fn visit_u64<E: de::Error>(self, id: u64) -> Result<Reference, E> {
                let id = u32::try_from(id).map_err(|_| E::invalid_value(de::Unexpected::Unsigned(id), &self))?;
                Ok(Reference::Id(Id(id)))
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Reference, E> {
                let name = crate::value::Name::try_from(name.to_owned()).map_err(E::custom)?;
                Ok(Reference::Name(name.to_string()))
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

impl JsonSchema for Reference {
    fn schema_name() -> Cow<'static, str> {
        "Reference".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"description": "An object's name or id.", "type": ["string", "integer"]})
    }
}
