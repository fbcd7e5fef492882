//! A unit quaternion in six bytes: its three smallest components, and which one is missing.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Quat;

/// Fifteen bits each, centred so that zero is exact. The error is under 0.01 degrees.
const HALF_RANGE: f32 = 16_383.0;

pub fn pack(rotation: Quat) -> [u8; 6] {
    let parts = rotation.to_array();
    let largest = (0..4).max_by(|&a, &b| parts[a].abs().total_cmp(&parts[b].abs())).unwrap_or(3);
    let scale = parts[largest].signum() * HALF_RANGE / FRAC_1_SQRT_2;
    let bits = (0..4).filter(|&index| index != largest).fold(largest as u64, |bits, index| {
        bits << 15 | ((parts[index] * scale).round().clamp(-HALF_RANGE, HALF_RANGE) + HALF_RANGE) as u64
    });
    let [bytes @ .., _, _] = bits.to_le_bytes();
    bytes
}

pub fn unpack([a, b, c, d, e, f]: [u8; 6]) -> Quat {
    let mut bits = u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
    let largest = (bits >> 45) as usize & 3;
    let mut parts = [0.0; 4];
    for index in (0..4).rev().filter(|&index| index != largest) {
        parts[index] = ((bits & 0x7fff) as f32 - HALF_RANGE) * FRAC_1_SQRT_2 / HALF_RANGE;
        bits >>= 15;
    }
    parts[largest] = (1.0 - Quat::from_array(parts).length_squared()).max(0.0).sqrt();
    Quat::from_array(parts)
}
