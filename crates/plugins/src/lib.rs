//! Reads and checks content.

mod check;
mod dialogues;
pub mod document;
mod galaxy;
mod interiors;

use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use model::{
    content::{Content, Table},
    desk::Picture,
};
use rust_embed::Embed;
use serde::de::DeserializeOwned;

pub use self::check::check;

#[derive(Embed)]
#[folder = "../../content"]
struct BuiltIn;

/// The default content. Release builds carry it inside the executable.
pub fn built_in() -> Result<Arc<Content>, String> {
    static CONTENT: LazyLock<Result<Arc<Content>, String>> = LazyLock::new(|| {
        let files = BuiltIn::iter().filter_map(|path| Some((path.to_string(), BuiltIn::get(&path)?.data.into_owned())));
        read(files.collect()).map(Arc::new)
    });
    CONTENT.clone()
}

/// Reads a plugin's files, given as paths and bytes. `KIND/ID.yaml` holds one thing of that kind.
pub fn read(mut files: Vec<(String, Vec<u8>)>) -> Result<Content, String> {
    files.sort();
    let (mut content, mut galaxies) = (Content::default(), Table::<galaxy::Galaxy>::default());
    for (path, bytes) in &files {
        let lowered = path.to_lowercase();
        let Some((stem, ending)) = lowered.rsplit_once('.') else { continue };
        let Some((kind, id)) = stem.split_once('/') else { continue };
        let picture = Picture::KINDS.iter().find(|it| kind == "pictures" && it.0 == ending);
        match kind {
            _ if let Some((_, media)) = picture => {
                let picture = Picture::try_from(format!("data:image/{media};base64,{}", BASE64_STANDARD.encode(bytes)));
                picture.map_err(String::from).and_then(|picture| insert(&mut content.pictures, id, picture))
            }
            _ if !["yaml", "yml"].contains(&ending) => continue,
            "goods" => add(&mut content.goods, id, bytes),
            "decks" => add(&mut content.decks, id, bytes),
            "dialogues" => add(&mut content.dialogues, id, bytes),
            "classes" => add(&mut content.classes, id, bytes),
            "shapes" => add(&mut content.shapes, id, bytes),
            "warheads" => add(&mut content.warheads, id, bytes),
            "factions" => add(&mut content.factions, id, bytes),
            "systems" => add(&mut content.systems, id, bytes),
            "galaxies" => add(&mut galaxies, id, bytes),
            "missions" => add(&mut content.missions, id, bytes),
            "layouts" => add(&mut content.layouts, id, bytes),
            _ => {
                Err("content goes in classes, shapes, decks, goods, warheads, factions, dialogues, systems, galaxies, \
                missions or layouts"
                    .into())
            }
        }
        .map_err(|cause| format!("{path}: {cause}"))?;
    }
    for (id, galaxy) in galaxies.iter() {
        galaxy.grow(&mut content.systems).map_err(|cause| format!("galaxies/{id}.yaml: {cause}"))?;
    }
    check(&content)?;
    Ok(content)
}

fn add<T: DeserializeOwned>(table: &mut Table<T>, id: &str, bytes: &[u8]) -> Result<(), String> {
    insert(table, id, document::yaml(bytes)?)
}

fn insert<T>(table: &mut Table<T>, id: &str, value: T) -> Result<(), String> {
    if table.ids().any(|taken| taken == id) {
        return Err(format!("another file already has the id \"{id}\""));
    }
    table.push(id, value);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_edit(file: &str, edit: impl Fn(&str) -> String) -> Result<Content, String> {
        let files = BuiltIn::iter().map(|path| {
            let text = String::from_utf8(BuiltIn::get(&path).unwrap().data.into_owned()).unwrap();
            let text = if path.contains(file) && path.ends_with("yaml") { edit(&text) } else { text };
            (path.to_string(), text.into_bytes())
        });
        read(files.collect())
    }

    #[test]
    fn files_saved_on_windows_read_like_clean_ones() {
        let windows = with_edit("", |text| format!("\u{feff}{}", text.replace('\n', " \r\n")));
        assert_eq!(windows.unwrap(), *built_in().unwrap());
    }

    #[test]
    fn a_mistake_is_reported_with_its_file_and_cause() {
        let cases = [
            ("classes/frigate", "length_m", "lenght_m", "line 3"),
            ("classes/frigate", "shape: frigate", "shape: frigat", "no shape \"frigat\""),
            ("classes/frigate", "180", "-180", "must be from"),
            ("factions/raiders", "traders", "trader", "no faction \"trader\""),
            ("decks/frigate", "kind: transporter", "kind: lab", "one transporter room"),
            ("decks/frigate", "kind: lift", "kind: lab", "no corridor or lift leads"),
            ("decks/frigate", "size: [2, 2]", "size: [9, 9]", "overlaps"),
            ("decks/frigate", "servo:", "sevro:", "no good \"sevro\""),
            ("dialogues/raiders", "goto: ", "goto: x", "has no node"),
            ("dialogues/common", "ship.welcome", "ship.welcom", "no command"),
            ("systems/halcyon", "around: Haven", "around: Heaven", "Heaven"),
        ];
        for (file, from, to, cause) in cases {
            let error = with_edit(file, |text| text.replace(from, to)).unwrap_err();
            assert!(error.starts_with(file) && error.contains(cause), "{error}");
        }
    }
}
