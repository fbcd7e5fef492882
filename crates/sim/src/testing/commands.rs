//! Random commands, drawn from the schemas so that a new command is tested without being listed.

use model::command::{Command, CommandSpec, catalog};
use rand::{Rng, RngExt, seq::IndexedRandom};
use serde_json::{Map, Value, json};

use crate::World;

/// A well-formed command that stands a fair chance of being accepted, and its name.
pub fn random_command(world: &World, random: &mut impl Rng) -> (&'static str, Command) {
    let spec: &CommandSpec = catalog().choose(random).expect("there are commands");
    let attempts = (0..1000).map(|_| serde_json::from_value(draw("", &spec.schema, world, random)));
    let command = attempts.flatten().next().unwrap_or_else(|| panic!("cannot make up a valid {}", spec.name));
    (&spec.name, command)
}

fn draw(field: &str, schema: &Value, world: &World, random: &mut impl Rng) -> Value {
    if let Some(constant) = schema.get("const") {
        return constant.clone();
    }
    if let Some(choices) = schema["enum"].as_array() {
        return choices.choose(random).cloned().unwrap_or_default();
    }
    if let Some(choices) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        return draw(field, choices.choose(random).expect("a choice has options"), world, random);
    }
    let kinds = schema["type"].as_array().cloned().unwrap_or_else(|| vec![schema["type"].clone()]);
    let is = |kind: &str| kinds.iter().any(|other| other == kind);
    let (least, most) = (schema["minimum"].as_f64(), schema["maximum"].as_f64());
    if is("string") && is("integer") {
        let crewed = world.objects.crewed().choose(random).filter(|_| field == "ship" && random.random_bool(0.7));
        let ids: Vec<_> = world
            .objects
            .ids()
            .filter(|&id| field != "station" || world.site(id).is_some_and(|it| !it.mobile && it.radius < 2.0))
            .collect();
        let awake = ids.choose(random).filter(|_| random.random_bool(0.9));
        crewed.or(awake).map_or_else(|| json!(random.random_range(1..=world.objects.last_id + 1)), |id| json!(id))
    } else if is("object") {
        let required = schema["required"].as_array().cloned().unwrap_or_default();
        let mut fields = Map::new();
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            if required.contains(&json!(name)) || random.random_bool(0.6) {
                fields.insert(name.clone(), draw(name, property, world, random));
            }
        }
        fields.into()
    } else if is("array") {
        let length = schema["minItems"].as_u64().unwrap_or_else(|| random.random_range(0..4));
        (0..length).map(|_| draw(field, &schema["items"], world, random)).collect()
    } else if is("string") {
        json!(words(field, world).choose(random))
    } else if is("integer") {
        let most = most.unwrap_or(8.0).min(
            if ["bank", "tube", "team", "haul", "letter", "reactor", "client", "index"].contains(&field) {
                2.0
            } else if ["standing", "percent"].contains(&field) {
                200.0
            } else {
                8.0
            },
        );
        json!(random.random_range(least.unwrap_or(0.0) as i64..=most as i64))
    } else if is("number") {
        let most = if field == "to" { world.seconds() + 0.1 } else { most.unwrap_or(60.0).min(60.0) };
        json!(random.random_range(least.unwrap_or(-60.0)..=most))
    } else if is("boolean") {
        json!(random.random_bool(0.5))
    } else {
        Value::Null
    }
}

/// Likely values for a text field.
fn words<'a>(field: &str, world: &'a World) -> Vec<&'a str> {
    let content = &world.content;
    match field {
        "class" => content.classes.ids().collect(),
        "good" | "load" => ["crew", "passengers", "rations", "fuel-cell", "servo", "seeker-torpedo"].into(),
        "dialogue" => content.dialogues.ids().collect(),
        "picture" => content.pictures.ids().collect(),
        "data" => vec!["data:image/png;base64,AAAA"],
        "room" | "from" | "to" => {
            let ship = world.objects.crewed().first().and_then(|&ship| world.interior(ship).ok());
            let rooms = ship.into_iter().flat_map(|(floor, _)| &floor.rooms).filter(|room| room.capacity() > 20);
            rooms.map(|room| &*room.name).chain(["Everyone", "Ironbridge Station"]).collect()
        }
        "warhead" => content.warheads.ids().collect(),
        "faction" | "other" => content.factions.ids().collect(),
        "system" => content.systems.ids().take(3).chain([content.systems.id(world.home_system())]).collect(),
        "station" => {
            content.layouts.values().flat_map(|layout| &layout.stations).map(|station| &*station.name).collect()
        }
        _ => vec!["Kestrel", "Heron", "Ibis", "<b>Ünïcode</b> \"rock\""],
    }
}
