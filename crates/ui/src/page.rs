//! What the page was told by the server, and what the tab remembers over a reload.

use leptos::prelude::*;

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

const DRAFT: &str = "draft: ";

thread_local! {
    static FORGETTING: ArcTrigger = ArcTrigger::new();
}

/// Text that is being typed, which outlasts a change of card and a reload.
pub fn use_draft(name: &str) -> RwSignal<String> {
    let key = format!("{DRAFT}{name}");
    let typed = RwSignal::new(recall(&key).unwrap_or_default());
    Effect::new(move || remember(&key, Some(typed.read().as_str()).filter(|typed| !typed.is_empty())));
    let forgetting = FORGETTING.with(Clone::clone);
    Effect::watch(move || forgetting.track(), move |(), _, _| typed.set(String::new()), false);
    typed
}

pub fn forget_draft(name: &str) {
    remember(&format!("{DRAFT}{name}"), None);
}

/// Forgets every draft if the last ones were another crew's.
pub fn keep_drafts_for(crew: u32) {
    let crew = crew.to_string();
    if let Some(storage) = storage().filter(|_| recall("crew").as_ref() != Some(&crew)) {
        let keys = (0..storage.length().unwrap_or(0)).rev().filter_map(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(DRAFT)).for_each(|key| remember(&key, None));
        remember("crew", Some(&crew));
        FORGETTING.with(Notify::notify);
    }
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
