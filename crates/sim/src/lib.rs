//! The world and its rules. Deterministic: a fixed step, seeded random numbers, no clock and no I/O.

pub mod autopilot;
pub mod bridge;
pub mod combat;
mod commands;
pub mod comms;
pub mod diplomacy;
pub mod docking;
pub mod engineering;
pub mod helm;
pub mod holds;
pub mod interior;
pub mod mind;
pub mod objects;
pub mod reach;
mod sample;
mod save;
pub mod scenario;
pub mod sensors;
pub mod space;
mod survey;
#[cfg(feature = "testing")]
pub mod testing;
mod world;

use model::{id::Id, units::Tick};
use rand_chacha::ChaCha8Rng;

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
/// Each ship senses, decides and recharges once in this many ticks.
const TICKS_IN_A_TURN: Tick = 15;
const TURN_SECONDS: f32 = (TICKS_IN_A_TURN as f64 * STEP) as f32;

/// Ships take turns at whatever is done once in so many ticks, so that only a few have work on any one.
fn is_due(tick: Tick, ship: Id, ticks: Tick) -> bool {
    (tick + Tick::from(ship.0)).is_multiple_of(ticks)
}

/// The order in which ships take their turns. It differs from flight to flight, so that no ship always acts first.
#[derive(Clone, Copy)]
struct Rota(Tick);

impl Rota {
    fn new(random: &ChaCha8Rng) -> Self {
        // Strides that reach every tick of a turn.
        Self([1, 2, 4, 7, 8, 11, 13, 14][quirk(random, Id(0)) as usize % 8])
    }

    fn is_turn_of(self, ship: Id, tick: Tick) -> bool {
        (tick + self.0 * Tick::from(ship.0)).is_multiple_of(TICKS_IN_A_TURN)
    }
}

/// A number that is fixed for a ship, but differs with a flight's seed.
fn quirk(random: &ChaCha8Rng, ship: Id) -> u32 {
    let seed = random.get_seed().into_iter().take(8).fold(0, |seed, byte| seed << 8 | u64::from(byte));
    let mixed = (seed ^ u64::from(ship.0)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}
