//! Set-up and chores. The server's build script shares the part that builds the pages.

pub mod browser;
pub mod site;
pub mod tools;

use std::{path::Path, process::Command};

use anyhow::{Context, ensure};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders down")
}

/// Runs a command to its end, showing it first.
pub fn run(command: &mut Command) -> anyhow::Result<()> {
    let name = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        [name].into_iter().chain(command.get_args().take(12)).map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}
