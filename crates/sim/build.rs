//! Fingerprints everything that decides the outcome of a journal; see `sim::RULES`.

use std::{error::Error, fs};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let mut digest = Sha256::new();
    for root in ["src", "../model/src", "../../Cargo.lock"] {
        println!("cargo::rerun-if-changed={root}");
        for entry in WalkDir::new(root).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                digest.update(fs::read(entry.path())?);
            }
        }
    }
    // glam's vector instructions differ by processor, and may round differently.
    digest.update(std::env::var("CARGO_CFG_TARGET_ARCH")?);
    println!("cargo::rustc-env=SIM_RULES={:.16x}", digest.finalize());
    Ok(())
}
