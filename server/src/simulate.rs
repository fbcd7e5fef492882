//! `ironbridge simulate`.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::Path,
};

use anyhow::{Context, Error, bail, ensure};
use plugins::document;
use sim::scenario::Scenario;

/// Over 600 bytes for each of the most commands that a scenario may have.
const LARGEST_FILE: u64 = 64 << 20;

enum Stop {
    Refused(String),
    Output(io::Error),
}

impl From<String> for Stop {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}

pub fn run(path: &Path) -> anyhow::Result<()> {
    simulate(path).with_context(|| path.display().to_string())
}

fn simulate(path: &Path) -> anyhow::Result<()> {
    let read = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("json") => document::json::<Scenario>,
        Some("yaml" | "yml") => document::yaml,
        _ => bail!("a scenario's name must end in .json or .yaml"),
    };
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_FILE, "a scenario is at most {} MB", LARGEST_FILE >> 20);
    let (scenario, content) = (read(&bytes).map_err(Error::msg)?, plugins::built_in().map_err(Error::msg)?);

    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = scenario.run(&content, |world| {
        let written = serde_json::to_writer(&mut output, &world.sample()).map_err(io::Error::from);
        written.and_then(|()| output.write_all(b"\n")).map_err(Stop::Output)
    });
    match outcome.and_then(|()| output.flush().map_err(Stop::Output)) {
        Err(Stop::Refused(cause)) => bail!(cause),
        // A reader such as `head` may stop when it has seen enough.
        Err(Stop::Output(error)) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot print a sample")
        }
        _ => Ok(()),
    }
}
