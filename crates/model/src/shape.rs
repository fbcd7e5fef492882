//! A ship's model, described as parts.
//!
//! Distances are in ship lengths: the model is 1 long and centred on the origin, with forward +Z, up +Y and port +X.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// With [`MOST_SECTIONS`], keeps the worst model to a mesh that a tablet can still draw.
const MOST_COPIES: usize = 1000;
const MOST_SECTIONS: usize = 16;
/// Twice what a centred model needs, so only a slip of units trips it.
const REACH: f32 = 1.0;

/// A ship's model, in units of the ship's length: 1 long, centred, forward +Z and up +Y.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// The pieces of the model. They may overlap freely.
    pub parts: Vec<Part>,
}

/// A skin stretched over a run of cross-sections, and closed at both ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// What the part is made of.
    #[serde(default)]
    pub material: Material,
    /// The outline of every cross-section.
    #[serde(default)]
    pub profile: Profile,
    /// The direction in which the sections follow one another.
    #[serde(default)]
    pub axis: Axis,
    /// Two or more cross-sections, each `[x, y, z, width, height]`, in rising order along the axis.
    pub sections: Vec<[f32; 5]>,
    /// Makes a tube or ring: the size of the opening, as a fraction of the end sections.
    #[serde(default)]
    pub hole: f32,
    /// Repeats the part in a straight line.
    #[serde(default)]
    pub row: Option<Row>,
    /// Adds a reflection on the other side of the keel.
    #[serde(default)]
    pub mirror: bool,
    /// Repeats the part, with its row and reflection, evenly around the upright axis.
    #[serde(default)]
    pub wheel: Option<Wheel>,
}

/// Copies of a part in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// How many there are, counting the first.
    pub count: u8,
    /// The `[x, y, z]` distance from each to the next.
    pub step: [f32; 3],
}

/// Copies of a part around the upright axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wheel {
    /// How many there are, counting the first.
    pub count: u8,
    /// How far the first is turned, in degrees.
    #[serde(default)]
    pub turn: f32,
}

/// The finish of a part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Material")]
pub enum Material {
    /// Plating in the livery's hull colour.
    #[default]
    Hull,
    /// Plating in the livery's trim colour.
    Trim,
    /// Bare machinery.
    Dark,
    /// Plating with rows of lit windows on its walls.
    Windows,
    /// A dark, glossy canopy or solar panel.
    Glass,
    /// Containers, each copy in a paint of its own.
    Cargo,
    /// A steady light in the livery's glow colour.
    Glow,
    /// A light with a halo that pulses slowly.
    Beacon,
    /// A light that brightens with thrust, and trails a plume aft from its first section.
    Engine,
}

/// The outline of a cross-section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Profile")]
pub enum Profile {
    /// A rectangle with its corners cut off.
    #[default]
    Chamfer,
    /// A plain rectangle.
    Box,
    /// Flat above and below and sharp at the sides, for wings and sleek hulls.
    Blade,
    /// Sloping walls under a narrower roof.
    Deck,
    /// An ellipse.
    Round,
}

/// The direction in which a part runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(rename = "Axis")]
pub enum Axis {
    /// Sideways, like a wing: width is measured along Z and height along Y.
    X,
    /// Upward, like a tower: width is measured along X and height along Z.
    Y,
    /// Forward, like a hull: width is measured along X and height along Y.
    #[default]
    Z,
}

crate::value::any_case!(Material, Profile, Axis);

impl Shape {
    /// A plan of the model as an SVG path, 1,000 long and centred, with the nose to the right.
    pub fn outline(&self) -> String {
        let copy = |corners: &[Vec3], placement: Affine3A| {
            let points = corners.iter().map(|&corner| placement.transform_point3(corner) * 1000.0);
            format!("M{}z", points.map(|point| format!("{:.0} {:.0}", point.z, -point.x)).collect::<Vec<_>>().join(" "))
        };
        let copies =
            |part: &Part| part.placements().into_iter().map(|at| copy(&part.footprint(), at)).collect::<String>();
        self.parts.iter().map(copies).collect()
    }

    /// Says what is wrong with a model that cannot be drawn.
    pub fn check(&self) -> Result<(), String> {
        for (index, part) in self.parts.iter().enumerate() {
            part.check().map_err(|problem| format!("part {}: {problem}", index + 1))?;
        }
        match self.parts.iter().map(Part::copies).sum() {
            1..=MOST_COPIES => Ok(()),
            copies => Err(format!("a shape needs 1 to {MOST_COPIES} parts, counting repeats, but this has {copies}")),
        }
    }
}

impl Part {
    /// Where each copy stands.
    pub fn placements(&self) -> Vec<Affine3A> {
        let (in_row, step) = self.row.map_or((1, Vec3::ZERO), |row| (row.count, row.step.into()));
        let (in_wheel, turn) = self.wheel.map_or((1, 0.0), |wheel| (wheel.count, wheel.turn.to_radians()));
        let sides: &[f32] = if self.mirror { &[1.0, -1.0] } else { &[1.0] };
        let mut placements = Vec::new();
        for spoke in 0..in_wheel {
            let turned = Affine3A::from_rotation_y(turn + TAU * f32::from(spoke) / f32::from(in_wheel));
            for &side in sides {
                let reflected = turned * Affine3A::from_scale(Vec3::new(side, 1.0, 1.0));
                placements
                    .extend((0..in_row).map(|index| reflected * Affine3A::from_translation(step * f32::from(index))));
            }
        }
        placements
    }

    /// The corners of the first copy, seen from above.
    fn footprint(&self) -> Vec<Vec3> {
        let edge = |side: f32| {
            self.sections.iter().map(move |&[x, y, z, width, _]| {
                Vec3::new(x, y, z) + if self.axis == Axis::X { Vec3::Z } else { Vec3::X } * width * side / 2.0
            })
        };
        match (self.axis, self.sections.first()) {
            (Axis::Y, Some(&[x, y, z, width, depth])) => {
                let corner = |(across, along)| Vec3::new(x + across * width, y, z + along * depth);
                [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(corner).into()
            }
            _ => edge(1.0).chain(edge(-1.0).rev()).collect(),
        }
    }

    fn copies(&self) -> usize {
        let row = self.row.map_or(1, |row| usize::from(row.count));
        let wheel = self.wheel.map_or(1, |wheel| usize::from(wheel.count));
        row * wheel * if self.mirror { 2 } else { 1 }
    }

    fn check(&self) -> Result<(), String> {
        if !(2..=MOST_SECTIONS).contains(&self.sections.len()) {
            return Err(format!("it needs 2 to {MOST_SECTIONS} sections"));
        }
        let mut distances = self.sections.iter().flatten().chain(self.row.iter().flat_map(|row| &row.step));
        if !distances.all(|distance| distance.abs() <= REACH) {
            return Err(format!("distances are in ship lengths, and must lie between -{REACH} and {REACH}"));
        }
        let rules = [
            (self.sections.iter().all(|[.., width, height]| width.min(*height) > 0.0), "sizes must be above 0"),
            (
                self.sections.is_sorted_by_key(|section| section[self.axis as usize]),
                "sections must rise along the axis",
            ),
            ((0.0..1.0).contains(&self.hole), "the hole must be at least 0 and less than 1"),
            (self.copies() > 0, "a count must be at least 1"),
            (self.wheel.is_none_or(|wheel| wheel.turn.abs() <= 360.0), "a turn must be within 360 degrees"),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, problem)| Err(problem.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(part: &str) -> Result<(), String> {
        serde_json::from_str::<Shape>(&format!(r#"{{"parts": [{{{part}}}]}}"#)).unwrap().check()
    }

    #[test]
    fn faults_are_named() {
        let sound = r#""sections": [[0, 0, -0.5, 0.1, 0.1], [0, 0, 0.5, 0.1, 0.1]]"#;
        assert_eq!(check(sound), Ok(()));
        let crowd = r#""row": {"count": 99, "step": [0, 0, 0]}, "wheel": {"count": 99}"#;
        for (part, problem) in [
            (r#""sections": []"#.to_owned(), "part 1: it needs 2"),
            (sound.replace("-0.5", "-90"), "ship lengths"),
            (sound.replace("-0.5", "0.6"), "must rise"),
            (sound.replace("0.1]", "0]"), "above 0"),
            (format!(r#"{sound}, "hole": 1"#), "hole"),
            (format!(r#"{sound}, "wheel": {{"count": 0}}"#), "at least 1"),
            (format!("{sound}, {crowd}"), "has 9801"),
        ] {
            assert!(check(&part).unwrap_err().contains(problem), "{part}");
        }
    }
}
