//! Reads and checks content.

mod check;
pub mod document;
mod galaxy;

use std::sync::{Arc, LazyLock};

use model::content::{Content, Table};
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
        let stem = lowered.strip_suffix(".yaml").or_else(|| lowered.strip_suffix(".yml"));
        let Some((kind, id)) = stem.and_then(|stem| stem.split_once('/')) else { continue };
        match kind {
            "classes" => add(&mut content.classes, id, bytes),
            "shapes" => add(&mut content.shapes, id, bytes),
            "warheads" => add(&mut content.warheads, id, bytes),
            "factions" => add(&mut content.factions, id, bytes),
            "systems" => add(&mut content.systems, id, bytes),
            "galaxies" => add(&mut galaxies, id, bytes),
            "missions" => add(&mut content.missions, id, bytes),
            "layouts" => add(&mut content.layouts, id, bytes),
            _ => {
                Err("content goes in classes, shapes, warheads, factions, systems, galaxies, missions or layouts"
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
    if table.ids().any(|taken| taken == id) {
        return Err(format!("another file already has the id \"{id}\""));
    }
    table.push(id, document::yaml(bytes)?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_edit(file: &str, edit: impl Fn(&str) -> String) -> Result<Content, String> {
        let files = BuiltIn::iter().map(|path| {
            let text = String::from_utf8(BuiltIn::get(&path).unwrap().data.into_owned()).unwrap();
            let text = if path.contains(file) { edit(&text) } else { text };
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
            ("systems/halcyon", "around: Haven", "around: Heaven", "Heaven"),
        ];
        for (file, from, to, cause) in cases {
            let error = with_edit(file, |text| text.replace(from, to)).unwrap_err();
            assert!(error.starts_with(file) && error.contains(cause), "{error}");
        }
    }
}
