//! The `ironbridge` program: its command line and its web server.

mod access;
mod address;
mod api;
mod body;
mod error;
mod key;
mod limiter;
mod link;
mod pages;
mod serve;
mod simulate;
mod site;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

pub use self::api::openapi;

/// A spaceship bridge simulator. Without a command, it starts the server.
#[derive(Parser)]
#[command(name = "ironbridge", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Starts the server
    Serve(serve::Options),
    /// Runs a scenario as fast as possible, and prints one sample a line
    Simulate {
        /// A .json or .yaml file
        file: PathBuf,
    },
}

pub fn main() -> ExitCode {
    let Arguments { command, serve } = Arguments::parse();
    let outcome = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Simulate { file } => simulate::run(&file),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("ironbridge: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
