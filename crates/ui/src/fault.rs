//! Confines a failure to the card or core that caused it.
//!
//! WebAssembly cannot unwind, so after a panic nothing on the page can be trusted. The tab notes which panel failed
//! and reloads; it comes back in its seat with an error in that panel's place and everything else working.

use std::cell::{Cell, RefCell};

use leptos::{ev, prelude::*};

use crate::page::{recall, remember};

thread_local! {
    /// The panel whose code is running, where that is known.
    static RUNNING: Cell<Option<&'static str>> = const { Cell::new(None) };
    static MOUNTED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

fn key(panel: &str) -> String {
    format!("fault {panel}")
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let file = panic.location().map_or("", |location| location.file());
        let suspect = MOUNTED.with_borrow(|mounted| match mounted[..] {
            [only] => Some(only),
            _ => mounted.iter().copied().find(|panel| file.contains(&panel.replace('-', "_"))),
        });
        blame(RUNNING.get().or(suspect), panic.payload_as_str().unwrap_or("it panicked"));
    }));
    // An exception from the browser passes through Rust without a panic, and leaves the running panel set.
    window_event_listener(ev::error, |error| {
        RUNNING.take().into_iter().for_each(|panel| blame(Some(panel), &error.message()))
    });
}

fn blame(panel: Option<&str>, cause: &str) {
    RUNNING.set(None);
    match panel {
        Some(panel) => {
            remember(&key(panel), Some(cause));
            let _ = window().location().reload();
        }
        None => document().body().into_iter().for_each(|body| {
            body.set_inner_html(
                r#"<p class="boot" role="alert">This screen hit a fault. <a href="">Reload it</a></p>"#,
            );
        }),
    }
}

/// Runs code on a panel's behalf.
pub fn within<T>(panel: Option<&'static str>, work: impl FnOnce() -> T) -> T {
    let outer = RUNNING.replace(panel);
    let result = work();
    RUNNING.set(outer);
    result
}

pub fn running() -> Option<&'static str> {
    RUNNING.get()
}

/// Makes a panel a suspect for as long as the calling component lives.
pub fn watch(panel: &'static str) {
    MOUNTED.with_borrow_mut(|mounted| mounted.push(panel));
    on_cleanup(move || MOUNTED.with_borrow_mut(|mounted| mounted.retain(|other| *other != panel)));
}

/// Why a panel failed before the last reload. Each failure is reported once.
pub fn take(panel: &str) -> Option<String> {
    recall(&key(panel)).inspect(|_| remember(&key(panel), None))
}
