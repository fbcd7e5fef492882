//! `cargo xtask`.

use std::{env, path::PathBuf, process::ExitCode};

use anyhow::bail;
use walkdir::WalkDir;
use xtask::{
    browser::Browser,
    root, run,
    tools::{Tools, WASM},
};

const USAGE: &str = "usage: cargo xtask TASK

  run [OPTIONS]   Builds and starts the server, passing on any options
  dev             Rebuilds and reloads as you edit
  build           Makes target/release/ironbridge, which needs no other file
  test [--full]   Checks format and lints, and runs every test; --full runs the long ones whole
  bench           Measures the release executable against its targets
  fmt             Formats all Rust, including the cards and cores that `cargo fmt` does not find

All but fmt install the tools that they lack.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = perform(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    outcome.inspect_err(|error| eprintln!("{error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn perform(arguments: &[&str]) -> anyhow::Result<()> {
    let tools = || Tools::find()?.install();
    match arguments {
        ["run", "--", options @ ..] | ["run", options @ ..] => serve(build(&tools()?)?, options),
        ["dev"] => run(&mut tools()?.cargo("leptos watch")),
        ["build"] => build(&tools()?).map(|executable| eprintln!("Built {}", executable.display())),
        ["test"] => test(&tools()?, false),
        ["test", "--full"] => test(&tools()?, true),
        ["bench"] => bench(&tools()?),
        ["fmt"] => format(&Tools::find()?, &[]),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn build(tools: &Tools) -> anyhow::Result<PathBuf> {
    run(&mut tools.cargo("build --release --locked --package ironbridge"))?;
    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    Ok(target.join("release/ironbridge").with_extension(env::consts::EXE_EXTENSION))
}

/// Becomes the server where that is possible, so that a signal meant for it reaches it.
fn serve(executable: PathBuf, options: &[&str]) -> anyhow::Result<()> {
    let mut server = std::process::Command::new(executable);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(server.args(options)).into());
    #[cfg(not(unix))]
    run(server.args(options))
}

fn format(tools: &Tools, options: &[&str]) -> anyhow::Result<()> {
    let sources = ["app", "cards", "cores", "crates", "server"].map(|folder| WalkDir::new(root().join(folder)));
    let paths = sources.into_iter().flatten().flatten().map(|entry| entry.into_path());
    let files = paths.filter_map(|path| Some(path.strip_prefix(root()).ok()?.to_owned()));
    run(tools
        .command("rustfmt", ["--edition", "2024"])
        .args(options)
        .args(files.filter(|path| path.extension() == Some("rs".as_ref()))))
}

fn test(tools: &Tools, full: bool) -> anyhow::Result<()> {
    let length = full.then_some(("IRONBRIDGE_FULL", "1"));
    let browser = Browser::install(tools)?;
    format(tools, &["--check"])?;
    browser.check_types()?;
    run(&mut tools.cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    let front_end = "--package app --package cards --package cores --package ui --features app/csr";
    run(&mut tools.cargo(&format!("clippy --locked --target {WASM} {front_end} --all-targets -- --deny warnings")))?;
    run(tools.cargo("test --locked --workspace").envs(length))?;
    run(browser.playwright("tests", &build(tools)?).envs(length))
}

fn bench(tools: &Tools) -> anyhow::Result<()> {
    let (browser, executable) = (Browser::install(tools)?, build(tools)?);
    run(tools.cargo("run --release --locked --package bench --").arg(&executable))?;
    run(&mut browser.playwright("bench", &executable))
}
