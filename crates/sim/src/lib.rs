//! The world and its rules. Deterministic: a fixed step, seeded random numbers, no clock and no I/O.

pub mod autopilot;
pub mod docking;
pub mod helm;
pub mod objects;
mod sample;
mod save;
pub mod scenario;
pub mod space;
mod survey;
#[cfg(feature = "testing")]
pub mod testing;
mod world;

pub use self::{
    sample::Sample,
    save::Save,
    survey::{Sighting, Viewpoint},
    world::{Start, World},
};

/// Identifies this build's rules. A journal gives the same outcome only under the rules that recorded it.
pub const RULES: &str = env!("SIM_RULES");

/// The length of a tick in seconds.
const STEP: f64 = 1.0 / model::units::TICKS_PER_SECOND as f64;
