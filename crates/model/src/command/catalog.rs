//! Every command's name and schema, derived from the enums that define them.

use std::sync::LazyLock;

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value, json};

use super::{Command, CrewCommand, WorldCommand, read};
use crate::room::{FlightCommand, SeatCommand};

type Reader = fn(String, Map<String, Value>) -> Result<Command, String>;

pub struct CommandSpec {
    pub name: String,
    /// A self-contained JSON Schema of the command as it is written.
    pub schema: Value,
    pub(super) read: Reader,
}

pub fn catalog() -> &'static [CommandSpec] {
    static CATALOG: LazyLock<Vec<CommandSpec>> = LazyLock::new(|| {
        let ship = json!({"ship": {
            "description": "The ship's name or id. Defaults to the first crewed ship.",
            "type": ["string", "integer"],
        }});
        let groups = [
            specs::<WorldCommand>(&json!({}), |name, fields| read(name, fields.into()).map(Command::World)),
            CrewCommand::specs(&ship),
            specs::<FlightCommand>(&json!({}), |name, fields| read(name, fields.into()).map(Command::Flight)),
            specs::<SeatCommand>(&json!({}), |name, fields| read(name, fields.into()).map(Command::Seat)),
        ];
        groups.into_iter().flatten().collect()
    });
    &CATALOG
}

/// Turns each variant's `{"noun.verb": {fields}}` schema into the flat form.
pub(super) fn specs<Group: JsonSchema>(shared: &Value, read: Reader) -> Vec<CommandSpec> {
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    let group = settings.into_generator().into_root_schema_for::<Group>().to_value();
    let entries = |object: &Value| object.as_object().cloned().unwrap_or_default();
    let flatten = |variant: &Value| {
        let (name, body) = entries(&variant["properties"]).into_iter().next().expect("a variant has a name");
        let mut properties = Map::from_iter([("command".to_owned(), json!({"const": name}))]);
        properties.extend(entries(shared).into_iter().chain(entries(&body["properties"])));
        let mut required = vec![json!("command")];
        required.extend(body["required"].as_array().cloned().unwrap_or_default());
        let schema = json!({
            "title": name,
            "description": variant["description"],
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": false,
        });
        CommandSpec { name, schema, read }
    };
    group["oneOf"].as_array().expect("a command group has several variants").iter().map(flatten).collect()
}
