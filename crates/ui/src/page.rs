//! What the page was told by the server, and what the tab remembers over a reload.

use leptos::prelude::{document, window};

/// A `data-` attribute that the server put on the body.
pub fn setting(name: &str) -> String {
    document().body().and_then(|body| body.get_attribute(&format!("data-{name}"))).unwrap_or_default()
}

/// The address at which other devices join a flight, without its scheme, for people to type.
pub fn join_address() -> String {
    setting("share").trim_start_matches("http://").to_owned()
}

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

pub fn recall(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Keeps a value for this tab alone. None forgets it.
pub fn remember(key: &str, value: Option<&str>) {
    storage().map(|storage| value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)));
}

/// How many CSS pixels a canvas unit spans. It grows with the text, so that a large screen gets a larger drawing.
pub fn zoom() -> f64 {
    let size =
        || window().get_computed_style(&document().document_element()?).ok()??.get_property_value("font-size").ok();
    size().map_or(1.0, |size| js_sys::parse_float(&size) / 16.0)
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}
