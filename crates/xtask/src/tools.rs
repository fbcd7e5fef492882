//! The programs that turn the front end into WebAssembly: finding them, and installing those that are missing.
//!
//! What is installed goes into a cache outside the checkout, where every clone shares it.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, bail};

use crate::{root, run};

pub const WASM: &str = "wasm32-unknown-unknown";
/// conda-forge's oldest Rust that has a matching library for the wasm target.
const CONDA_RUST: &str = "1.96.0";
const CONDA_FOLDERS: [&str; 2] = ["rust", "binaryen"];

struct Crate {
    name: &'static str,
    version: &'static str,
    program: &'static str,
}

const CRATES: [Crate; 2] = [
    // Must equal the version of the library in the workspace's Cargo.toml.
    Crate { name: "wasm-bindgen-cli", version: "0.2.132", program: "wasm-bindgen" },
    Crate { name: "cargo-leptos", version: "0.3.11", program: "cargo-leptos" },
];

impl Crate {
    fn folder(&self) -> String {
        format!("{}-{}", self.name, self.version)
    }

    fn install(&self) -> String {
        format!("install --locked --ignore-rust-version {}@{}", self.name, self.version)
    }
}

pub struct Tools {
    cache: PathBuf,
    path: OsString,
}

impl Tools {
    /// Looks in the cache and then on PATH, and installs nothing.
    pub fn find() -> anyhow::Result<Self> {
        let cache =
            directories::BaseDirs::new().context("this user has no home folder")?.cache_dir().join("ironbridge");
        let folders = CRATES.iter().map(Crate::folder).chain(CONDA_FOLDERS.map(String::from));
        let ours = folders.map(|folder| cache.join(folder).join("bin"));
        let path = env::join_paths(ours.chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())))?;
        Ok(Self { cache, path })
    }

    pub fn locate(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(&self.path), root()).ok()
    }

    /// A command that runs at the top of the checkout, with the tools on its PATH.
    pub fn command(&self, program: &str, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut command = Command::new(self.locate(program).unwrap_or_else(|| program.into()));
        command.args(arguments).current_dir(root()).env("PATH", &self.path);
        // What cargo tells the programs that it starts would mislead an inner cargo, or make it rebuild.
        let inherited =
            ["CARGO_ENCODED_", "CARGO_PKG_", "CARGO_MANIFEST_", "CARGO_CFG_", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"];
        for (name, _) in env::vars_os() {
            if name == "CARGO"
                || name == "RUSTC"
                || inherited.iter().any(|start| name.to_string_lossy().starts_with(start))
            {
                command.env_remove(name);
            }
        }
        command
    }

    /// Runs cargo with arguments that hold no spaces.
    pub fn cargo(&self, arguments: &str) -> Command {
        self.command("cargo", arguments.split(' '))
    }

    fn output(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program, arguments).output();
        output.map(|output| String::from_utf8_lossy(&output.stdout).trim().to_owned()).unwrap_or_default()
    }

    fn has_wasm_target(&self) -> bool {
        Path::new(&self.output("rustc", &["--print", "target-libdir", "--target", WASM])).is_dir()
    }

    fn lacks(&self, tool: &Crate) -> bool {
        !self.output(tool.program, &["--version"]).ends_with(tool.version)
    }

    /// Fails with the commands that install whatever is missing.
    pub fn require(&self) -> anyhow::Result<()> {
        let target = (!self.has_wasm_target()).then(|| format!("rustup target add {WASM}"));
        let crates = CRATES.iter().filter(|tool| self.lacks(tool)).map(|tool| format!("cargo {}", tool.install()));
        let missing: Vec<_> = target.into_iter().chain(crates).collect();
        if !missing.is_empty() {
            bail!("Ironbridge needs tools to build its pages. Run `{}`, and try again.", missing.join(" && "));
        }
        Ok(())
    }

    pub fn install(self) -> anyhow::Result<Self> {
        if !self.has_wasm_target() && run(&mut self.command("rustup", ["target", "add", WASM])).is_err() {
            self.conda("rust", &[&format!("rust={CONDA_RUST}"), &format!("rust-std-{WASM}={CONDA_RUST}")])?;
        }
        // Failing this, cargo-leptos downloads it.
        if self.locate("wasm-opt").is_none() {
            self.conda("binaryen", &["binaryen"])?;
        }
        for tool in CRATES.iter().filter(|tool| self.lacks(tool)) {
            eprintln!("Installing {} into {}. This takes a few minutes, once.", tool.name, self.cache.display());
            // Unoptimised, since building these takes far longer than they will ever run.
            let mut install = self.cargo(&format!("{} --debug --force --bin {} --root", tool.install(), tool.program));
            install.arg(self.cache.join(tool.folder())).env_remove("CARGO_TARGET_DIR");
            run(install.envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_PROFILE_DEV_STRIP", "true")]))?;
        }
        self.require()?;
        Ok(self)
    }

    /// Installs packages from conda-forge, if there is a program here that can.
    fn conda(&self, folder: &str, packages: &[&str]) -> anyhow::Result<()> {
        let conda = ["micromamba", "mamba", "conda"].into_iter().find(|program| self.locate(program).is_some());
        let Some(conda) = conda else { return Ok(()) };
        let mut create = self.command(conda, ["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        run(create.arg(self.cache.join(folder)).args(packages))
    }
}
