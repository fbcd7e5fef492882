//! The browser tests, and what they need: Node.js, their packages and Chromium.

use std::{env, path::Path, process::Command};

use anyhow::{Context, ensure};

use crate::{root, run, tools::Tools};

/// Names a browser to use instead of one on PATH.
const CHROMIUM: &str = "CHROMIUM";

pub struct Browser<'a>(&'a Tools);

impl<'a> Browser<'a> {
    pub fn install(tools: &'a Tools) -> anyhow::Result<Self> {
        ensure!(tools.locate("npm").is_some(), "the browser tests need Node.js 20 or later: see https://nodejs.org");
        let browser = Self(tools);
        run(&mut browser.node("npm", "ci --no-audit --no-fund"))?;
        if browser.chromium().is_none() {
            let apt = |arguments: &str| {
                run(tools.command("apt-get", arguments.split(' ')).env("DEBIAN_FRONTEND", "noninteractive"))
            };
            // The first works for root on Debian, and the second wherever Playwright can download.
            let installed = apt("update -qq").and_then(|()| apt("install -y -qq --no-install-recommends chromium"));
            installed.or_else(|_| run(&mut browser.node("npx", "playwright install chromium"))).with_context(|| {
                format!("install Chromium (`sudo apt install chromium`), or set {CHROMIUM} to where it is")
            })?;
        }
        Ok(browser)
    }

    fn chromium(&self) -> Option<std::ffi::OsString> {
        let on_path = || ["chromium", "chromium-browser", "google-chrome"].iter().find_map(|name| self.0.locate(name));
        env::var_os(CHROMIUM).or_else(|| on_path().map(Into::into))
    }

    fn node(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.0.command(program, arguments.split(' '));
        command.current_dir(root().join("end2end")).envs(self.chromium().map(|path| (CHROMIUM, path)));
        command
    }

    pub fn check_types(&self) -> anyhow::Result<()> {
        run(&mut self.node("npx", "tsc --noEmit"))
    }

    /// Runs one of the projects in playwright.config.ts against an executable.
    pub fn playwright(&self, project: &str, executable: &Path) -> Command {
        let mut command = self.node("npx", &format!("playwright test --project {project}"));
        command.env("IRONBRIDGE_EXECUTABLE", executable);
        command
    }
}
