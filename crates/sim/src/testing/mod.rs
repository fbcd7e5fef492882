//! What tests and benchmarks share.

mod commands;
pub mod tournament;

pub use self::commands::random_command;
