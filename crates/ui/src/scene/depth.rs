//! Shares the depth buffer between ships.
//!
//! No single projection can tell a deck from a hull both 100 m and 10,000 km away. Space is nearly all empty, though,
//! so each group of ships that overlap in depth gets a slice of the buffer, with near and far planes of its own.

/// Nothing closer than this is drawn, in kilometres.
const NEAREST: f64 = 0.004;

/// A sphere that needs room in the depth buffer.
pub struct Extent {
    pub depth: f64,
    pub radius: f64,
}

impl Extent {
    pub fn near(&self) -> f64 {
        self.depth - self.radius
    }
}

/// Gives `[start, rate, offset]` for each of the extents, which must be in order of [`Extent::near`]. A point `behind`
/// the sphere's centre has the clip depth `start * w + rate * (offset + behind)`, a form that stays exact in `f32`.
pub fn slices(extents: &[Extent]) -> Vec<[f32; 3]> {
    let mut groups: Vec<(usize, f64)> = Vec::new();
    for extent in extents {
        let far = (extent.depth + extent.radius).max(2.0 * NEAREST);
        match groups.last_mut() {
            Some((count, end)) if extent.near() < *end => (*count, *end) = (*count + 1, end.max(far)),
            _ => groups.push((1, far)),
        }
    }
    let (mut slices, mut start) = (Vec::with_capacity(extents.len()), -1.0);
    for (index, &(count, far)) in groups.iter().enumerate() {
        // The nearest group may surround the camera, which takes far more precision than all the rest.
        let share = if index == 0 { 1.0 } else { 1.0 / groups.len() as f64 };
        let members = &extents[slices.len()..][..count];
        let near = members[0].near().max(NEAREST);
        let rate = share * far / (far - near);
        slices.extend(members.iter().map(|extent| [start as f32, rate as f32, (extent.depth - near) as f32]));
        start += share;
    }
    slices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_metre_can_be_told_apart_at_any_range() {
        let extents = [(0.05, 0.2), (2.0, 2.0), (50.0, 0.1), (1e4, 0.1), (1.5e10, 0.1)];
        let extents = extents.map(|(depth, radius)| Extent { depth, radius });
        let mut last = -1.0;
        for (extent, [start, rate, offset]) in extents.iter().zip(slices(&extents)) {
            for behind in [0.0, 0.001] {
                let w = extent.depth as f32 + behind;
                let depth = (start * w + rate * (offset + behind)) / w;
                assert!(depth > last + 5e-7 && depth < 1.0, "{depth} after {last} at {w} km");
                last = depth;
            }
        }
    }
}
