//! The parts of the manual that the code can vouch for.

use std::{fmt::Write, fs, path::Path};

use model::command::catalog;
use serde_json::Value;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap_or_default().replace("\r\n", "\n")
}

fn describe(schema: &Value) -> String {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let listed = |values: &Vec<Value>| values.iter().filter(|value| **value != "null").map(text).collect::<Vec<_>>();
    if let Some(choices) = schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
        return choices.iter().filter(|choice| choice["type"] != "null").map(describe).collect::<Vec<_>>().join(" or ");
    }
    if let Some(values) = schema["enum"].as_array() {
        return format!("`{}`", listed(values).join("`, `"));
    }
    let kind = schema["type"].as_array().map_or_else(|| text(&schema["type"]), |kinds| listed(kinds).join(" or "));
    match (kind.as_str(), schema["minimum"].as_f64().zip(schema["maximum"].as_f64())) {
        ("object", _) if schema["title"] == "command" => "commands".into(),
        ("object", _) if schema["additionalProperties"].is_object() => {
            format!("map from id to {}", describe(&schema["additionalProperties"]))
        }
        ("object", _) => format!("`{{\"kind\": {}}}`", schema["properties"]["kind"]["const"]),
        ("string or integer", _) => "name or id".into(),
        ("array", _) if schema["maxItems"] == 3 => "`[x, y, z]`".into(),
        ("array", _) => format!("list of {}", describe(&schema["items"])),
        (_, Some((least, most))) => format!("{kind}, {least} to {most}"),
        _ => kind,
    }
}

/// Run with `IRONBRIDGE_BLESS=1` to rewrite the page.
#[test]
fn the_command_reference_is_made_from_the_schemas() {
    const MARKER: &str =
        "<!-- Everything below is generated from the schemas: `IRONBRIDGE_BLESS=1 cargo test docs` -->\n";
    let written = read("docs/commands.md");
    let mut page = format!("{}{MARKER}", written.split(MARKER).next().unwrap());
    let sentence = |schema: &Value| schema["description"].as_str().unwrap_or_default().replace('\n', " ");
    for spec in catalog() {
        write!(page, "\n## `{}`\n\n{}\n", spec.name, sentence(&spec.schema)).unwrap();
        let fields = spec.schema["properties"].as_object().unwrap().iter().filter(|(name, _)| *name != "command");
        for (index, (name, field)) in fields.enumerate() {
            let heading = if index == 0 { "\n| Field | Value | Notes |\n|---|---|---|\n" } else { "" };
            let optional = if spec.schema["required"].as_array().unwrap().contains(&name.as_str().into()) {
                ""
            } else {
                " (optional)"
            };
            writeln!(page, "{heading}| `{name}`{optional} | {} | {} |", describe(field), sentence(field)).unwrap();
        }
    }
    if std::env::var_os("IRONBRIDGE_BLESS").is_some() {
        return fs::write(root().join("docs/commands.md"), page).unwrap();
    }
    assert!(page == written, "docs/commands.md is out of date: run this test with IRONBRIDGE_BLESS=1");
}

#[test]
fn the_api_page_lists_every_call() {
    let page = read("docs/automation.md");
    for (path, methods) in ironbridge::openapi()["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            assert!(page.contains(&format!("`{} {path}`", method.to_uppercase())), "{method} {path}");
        }
    }
}

/// The example itself is compiled for the server by `cargo test`, and for the browser by clippy.
#[test]
fn the_tutorial_shows_the_example_card_as_it_is() {
    let page = read("docs/adding-a-card.md");
    for file in ["data.rs", "view.rs"] {
        let code = read(&format!("cards/examples/brake/brake/{file}"));
        assert!(!code.is_empty() && page.contains(&format!("```rust\n{code}```")), "{file}");
    }
}
