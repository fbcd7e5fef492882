//! Gives the server its pages. A release build makes and embeds them here, so that `cargo install` works and no
//! executable can be without them. A debug build reads them from where cargo-leptos leaves them.

use std::{env, path::PathBuf, process::ExitCode};

use anyhow::Context;

fn main() -> ExitCode {
    pages().inspect_err(|error| eprintln!("{error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn pages() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let site = match env::var_os("IRONBRIDGE_DEV_SITE") {
        Some(site) if env::var("PROFILE")? == "debug" => PathBuf::from(site),
        _ => {
            xtask::site::SOURCES.iter().for_each(|source| println!("cargo::rerun-if-changed=../{source}"));
            let out = PathBuf::from(env::var("OUT_DIR")?);
            // Cargo holds a lock on its own target folder while this runs.
            let target = out.ancestors().nth(3).context("OUT_DIR is in no target folder")?.join("pages");
            xtask::site::build(&target, &out.join("site"))?;
            out.join("site")
        }
    };
    println!("cargo::rustc-env=IRONBRIDGE_SITE={}", site.display());
    Ok(())
}
