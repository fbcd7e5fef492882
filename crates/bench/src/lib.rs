//! Drives a real server from outside, over loopback, to measure and test it. Anything unexpected panics.

mod server;
mod tab;

use rand::{Rng, RngExt};
use serde_json::{Value, json};

pub use self::{
    server::{Answer, KEY, Server},
    tab::Tab,
};

/// The commands for one ship of a mixed class that flies in a circle, within the crew's sensor range.
pub fn circling_ship(number: usize, random: &mut impl Rng) -> [Value; 3] {
    let (name, class) = (format!("Ship {number}"), ["fighter", "corvette", "frigate", "cruiser"][number % 4]);
    let mut vector = |reach: f64| [reach, reach / 10.0, reach].map(|reach| random.random_range(-reach..reach));
    [
        json!({"command": "ship.spawn", "name": name, "class": class, "faction": (["alliance", "traders"][number % 2]),
            "near": "Ironbridge Station", "position": vector(60.0), "facing": vector(1.0)}),
        json!({"command": "helm.throttle", "ship": name, "level": random.random_range(0.4..1.0)}),
        json!({"command": "helm.steer", "ship": name, "yaw": random.random_range(0.1..0.6), "pitch": random.random_range(-0.1..0.1)}),
    ]
}
