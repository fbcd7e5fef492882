//! JSON and YAML as people save them.

use serde::de::DeserializeOwned;

/// Room for a scenario of 100,000 commands with a few dozen values each.
const MOST_VALUES: usize = 10_000_000;

pub fn yaml<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! { max_events: 2 * MOST_VALUES, max_nodes: MOST_VALUES },
        with_snippet: false,
        // Otherwise a ship named No, or an axis named y, becomes a boolean.
        strict_booleans: true,
    };
    serde_saphyr::from_slice_with_options(bytes, options).map_err(|error| error.to_string())
}

pub fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| error.to_string())?;
    reader.end().map_err(|error| error.to_string())?;
    Ok(value)
}
