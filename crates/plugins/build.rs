//! Embedding notices a change to a file that it already holds, but not a new file.

fn main() {
    println!("cargo::rerun-if-changed=../../content");
}
