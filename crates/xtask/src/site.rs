//! Builds the pages that a release executable embeds.

use std::{fs, num::NonZero, path::Path};

use anyhow::ensure;
use walkdir::WalkDir;

use crate::{run, tools::Tools};

/// Everything that the pages are made from.
pub const SOURCES: [&str; 10] = [
    "app",
    "cards",
    "cores",
    "crates/live",
    "crates/model",
    "crates/ui",
    "public",
    "style",
    "Cargo.toml",
    "Cargo.lock",
];

/// Builds in `target`, and leaves the pages in `site`, each beside a gzipped copy if that is smaller.
pub fn build(target: &Path, site: &Path) -> anyhow::Result<()> {
    let tools = Tools::find()?;
    tools.require()?;
    let mut leptos = tools.cargo("leptos build --release --frontend-only --split --lib-features split");
    // A build script's standard output is read as instructions to cargo.
    run(leptos.env("CARGO_TARGET_DIR", target).env("LEPTOS_SITE_ROOT", site).stdout(std::io::stderr()))?;
    ensure!(site.join("pkg/ironbridge.wasm").is_file(), "cargo-leptos built no pages");

    let files: Vec<_> = WalkDir::new(site).into_iter().collect::<Result<_, _>>()?;
    for file in files.iter().filter(|file| file.file_type().is_file()) {
        // Browsers accept nothing better than gzip over plain HTTP, and this makes the smallest gzip.
        let (bytes, mut packed) = (fs::read(file.path())?, Vec::new());
        let effort =
            zopfli::Options { iteration_count: NonZero::<u64>::MIN.saturating_add(2), ..zopfli::Options::default() };
        zopfli::compress(effort, zopfli::Format::Gzip, bytes.as_slice(), &mut packed)?;
        if packed.len() < bytes.len() * 9 / 10 {
            fs::write(file.path().with_added_extension("gz"), packed)?;
        }
    }
    Ok(())
}
