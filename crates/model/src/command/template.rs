//! Commands that are written now and given later, with blanks for what is only known then.

use std::{borrow::Cow, sync::Arc};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Command;
use crate::value::tidied;

/// A value that is just `$name` stands for what has that name, and `{name}` within text for its words. It is kept as
/// JSON text, which takes a fraction of the memory.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>", into = "Map<String, Value>")]
pub struct Template(Arc<str>);

/// What fills the blanks.
pub trait Blanks {
    fn value(&self, name: &str) -> Option<Value>;
    fn words(&self, name: &str) -> Option<String>;

    /// Braces around anything unknown stay as they are, and what is filled in is not read again.
    fn fill(&self, text: &str) -> String {
        let mut parts = text.split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |filled, part| {
            let known = part.split_once('}').and_then(|(name, rest)| Some(self.words(name)? + rest));
            filled + &known.unwrap_or_else(|| format!("{{{part}"))
        })
    }
}

/// Leaves every blank as it is.
impl Blanks for () {
    fn value(&self, _: &str) -> Option<Value> {
        None
    }

    fn words(&self, _: &str) -> Option<String> {
        None
    }
}

fn replace_texts(value: &mut Value, by: &dyn Fn(&str) -> Value) {
    match value {
        Value::String(text) => *value = by(text),
        Value::Array(items) => items.iter_mut().for_each(|item| replace_texts(item, by)),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace_texts(field, by)),
        _ => {}
    }
}

impl Template {
    pub fn fill(&self, blanks: &dyn Blanks) -> Result<Command, String> {
        let fill = |text: &str| {
            let whole = text.strip_prefix('$').and_then(|name| blanks.value(name));
            whole.unwrap_or_else(|| blanks.fill(text).into())
        };
        let mut fields = Map::from(self.clone());
        fields.values_mut().for_each(|field| replace_texts(field, &fill));
        match Command::from_fields(fields)? {
            Command::Flight(_) | Command::Seat(_) => Err("a story cannot give flight or seat commands".into()),
            command => Ok(command),
        }
    }
}

impl TryFrom<Map<String, Value>> for Template {
    type Error = String;

    fn try_from(mut fields: Map<String, Value>) -> Result<Self, String> {
        fields.values_mut().for_each(|field| replace_texts(field, &|text| tidied(text).into()));
        let template = Self(Value::from(fields).to_string().into());
        template.fill(&()).map(|_| template)
    }
}

impl From<Template> for Map<String, Value> {
    fn from(template: Template) -> Self {
        serde_json::from_str(&template.0).expect("it was written from such a map")
    }
}

impl JsonSchema for Template {
    fn schema_name() -> Cow<'static, str> {
        "Template".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"title": "command", "type": "object"})
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    struct Heron;

    impl Blanks for Heron {
        fn value(&self, name: &str) -> Option<Value> {
            (name == "us").then(|| 7.into())
        }

        fn words(&self, name: &str) -> Option<String> {
            (name == "us").then(|| "Heron {us}".into())
        }
    }

    #[test]
    fn blanks_are_filled_once_and_anything_else_stays() {
        let written = json!({"command": "document.give", "ship": "$us", "title": "$5", "text": "{us}, {x} {{us"});
        let filled = json!(serde_json::from_value::<Template>(written).unwrap().fill(&Heron).unwrap());
        assert_eq!(json!([filled["ship"], filled["title"], filled["text"]]), json!([7, "$5", "Heron {us}, {x} {{us"]));
        assert!(serde_json::from_value::<Template>(json!({"command": "flight.pause"})).is_err());
    }
}
