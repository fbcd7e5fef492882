//! Units, and how quantities are written for people.

use crate::value::Seconds;

pub const TICKS_PER_SECOND: u64 = 60;
pub const AU_KM: f64 = 149_597_870.7;
pub const LIGHT_KM_S: f64 = 299_792.458;
pub const LIGHT_YEAR_KM: f64 = LIGHT_KM_S * 365.25 * 86_400.0;
pub const SYSTEM_RADIUS_KM: f64 = 200.0 * AU_KM;

/// Flight time, in steps of the simulation.
pub type Tick = u64;

pub fn seconds(tick: Tick) -> f64 {
    tick as f64 / TICKS_PER_SECOND as f64
}

pub fn nearest_tick(seconds: Seconds) -> Tick {
    (seconds.get() * TICKS_PER_SECOND as f64).round() as Tick
}

/// `840 m`, `12.4 km`, `21,300 km`, `3.1 AU`, `4.2 ly`.
pub fn distance(km: f64) -> String {
    match km {
        ..0.9995 => format!("{} m", whole(km * 1000.0)),
        ..999_500.0 => format!("{} km", figure(km)),
        ..1.5e7 => format!("{}M km", figure(km / 1e6)),
        ..9e11 => format!("{} AU", figure(km / AU_KM)),
        _ => format!("{} ly", figure(km / LIGHT_YEAR_KM)),
    }
}

/// `320 m/s`, `1.2 km/s`, `4.0 c`, `0.5 ly/s`.
pub fn speed(km_s: f64) -> String {
    let in_light_speeds = (LIGHT_KM_S / 2.0..LIGHT_KM_S * 1e5).contains(&km_s);
    if in_light_speeds { format!("{} c", figure(km_s / LIGHT_KM_S)) } else { format!("{}/s", distance(km_s)) }
}

/// `0:42`, `12:05`, `1:02:03`.
pub fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// About three significant figures, so that a changing number can still be read.
fn figure(value: f64) -> String {
    match value {
        ..99.95 => {
            let tenths = (value * 10.0).round() as u64;
            format!("{}.{}", tenths / 10, tenths % 10)
        }
        ..10_000.0 => whole(value),
        _ => whole((value / 100.0).round() * 100.0),
    }
}

fn whole(value: f64) -> String {
    match value.round() as u64 {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", whole((large / 1000) as f64), large % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_carry_sensible_units() {
        let distances = [0.84, 0.9999, 12.43, 21_349.0, 2.5e6, 3.1 * AU_KM].map(distance);
        assert_eq!(distances, ["840 m", "1.0 km", "12.4 km", "21,300 km", "2.5M km", "3.1 AU"]);
        assert_eq!([0.0, 1.25, 4.0 * LIGHT_KM_S].map(speed), ["0 m/s", "1.3 km/s", "4.0 c"]);
        assert_eq!([distance(4.2 * LIGHT_YEAR_KM), speed(LIGHT_YEAR_KM / 2.0)], ["4.2 ly", "0.5 ly/s"]);
        assert_eq!([42.9, 3723.0].map(clock), ["0:42", "1:02:03"]);
    }
}
