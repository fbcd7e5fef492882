//! The OpenAPI description, built from the types that the calls read and write.

use model::{
    command::{Outcome, catalog},
    content::{Catalog, LaunchChoices},
    event::Event,
    room::{DamagedFlight, FlightSummary, Launch},
};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

fn body<T: JsonSchema>(generator: &mut SchemaGenerator, kind: &str) -> Value {
    json!({kind: {"schema": generator.subschema_for::<T>()}})
}

pub fn openapi() -> Value {
    const JSON: &str = "application/json";
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = "/components/schemas".into());
    let generator = &mut settings.into_generator();
    let reference = |name: &str| json!({"$ref": format!("#/components/schemas/{name}")});
    let (summary, outcome) = (body::<FlightSummary>(generator, JSON), body::<Outcome>(generator, JSON));
    let (save, command) = (json!({"application/octet-stream": {}}), json!({JSON: {"schema": reference("Command")}}));
    #[rustfmt::skip]
    let calls = [
        ("get", "/catalog", "Lists the ids of cards, cores and content", None, body::<Catalog>(generator, JSON)),
        ("get", "/choices", "Describes the missions and ships that a flight can start with", None, body::<LaunchChoices>(generator, JSON)),
        ("get", "/flights", "Lists the flights, most recently changed first", None, body::<Vec<FlightSummary>>(generator, JSON)),
        ("post", "/flights", "Starts a flight", Some(body::<Launch>(generator, JSON)), summary.clone()),
        ("post", "/flights/import", "Adds an exported flight, with a new id and join code", Some(save.clone()), summary.clone()),
        ("get", "/flights/{id}", "Opens a flight and describes it", None, summary.clone()),
        ("delete", "/flights/{id}", "Deletes a flight for good", None, outcome.clone()),
        ("post", "/flights/{id}/commands", "Carries out one command", Some(command), outcome),
        ("get", "/flights/{id}/objects", "Samples every object", None, body::<sim::Sample>(generator, JSON)),
        ("get", "/flights/{id}/events", "Streams events as they happen", None, body::<Event>(generator, "text/event-stream")),
        ("post", "/flights/{id}/duplicate", "Copies a flight, with a new id and join code", None, summary),
        ("get", "/flights/{id}/export", "Downloads a flight as one file", None, save),
        ("get", "/damaged", "Lists the saves that cannot be opened", None, body::<Vec<DamagedFlight>>(generator, JSON)),
        ("get", "/openapi.json", "Describes this interface", None, json!({JSON: {}})),
    ];

    let mut paths = json!({});
    for (method, path, summary, request, answer) in calls {
        let refusal =
            json!({"description": "Refused, with nothing changed", "content": {JSON: {"schema": reference("Error")}}});
        let mut call = json!({"summary": summary, "responses": {"200": {"description": "Done", "content": answer}, "4XX": refusal}});
        if let Some(content) = request {
            call["requestBody"] = json!({"required": true, "content": content});
        }
        if path.contains("{id}") {
            call["parameters"] = json!([{"name": "id", "in": "path", "required": true, "schema": {"type": "string"}}]);
        }
        paths[format!("/api{path}")][method] = call;
    }

    let mut schemas: Map<String, Value> = generator.take_definitions(true);
    schemas.extend(catalog().iter().map(|spec| (spec.name.clone(), spec.schema.clone())));
    let commands: Vec<_> = catalog().iter().map(|spec| reference(&spec.name)).collect();
    schemas.insert("Command".into(), json!({"oneOf": commands}));
    schemas.insert(
        "Error".into(),
        json!({"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}),
    );
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Ironbridge", "version": env!("CARGO_PKG_VERSION")},
        "security": [{"key": []}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
    })
}
