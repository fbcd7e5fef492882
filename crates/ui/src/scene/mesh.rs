//! Turns a [`Shape`] into quads.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec2Swizzles, Vec3, vec2};
use model::shape::{Axis, Material, Part, Profile, Shape};

use super::gl::scatter;

/// The three attributes that `hull.glsl` and `glow.glsl` each describe.
pub type Vertex = [[f32; 4]; 3];

/// Enough stretched puffs to blend into one plume from any side.
const PUFFS: u8 = 7;
/// Walls steeper than this carry windows; roofs and floors do not.
const STEEPEST_ROOF: f32 = 0.8;

/// A ship's model as quads, four vertices each, anticlockwise from outside.
#[derive(Default)]
pub struct Mesh {
    pub hull: Vec<Vertex>,
    /// Halos and plumes, which the shader turns to face the camera.
    pub glows: Vec<Vertex>,
    /// Of the sphere that holds the hull.
    pub radius: f32,
}

impl Mesh {
    pub fn new(shape: &Shape) -> Self {
        let mut mesh = Self::default();
        for (part, number) in shape.parts.iter().zip(0..) {
            let loops = loops(part);
            for (placement, copy) in part.placements().into_iter().zip(number << 16..) {
                let variety = scatter(copy).x;
                mesh.add_skin(part, &loops, placement, variety);
                mesh.add_glow(part, placement, variety);
            }
        }
        mesh.radius = mesh.hull.iter().map(|vertex| Vec3::from_slice(&vertex[0]).length()).fold(0.0, f32::max);
        mesh
    }

    fn add_skin(&mut self, part: &Part, loops: &[Vec<Vec3>], placement: Affine3A, variety: f32) {
        let (sides, round) = (loops[0].len(), part.profile == Profile::Round);
        for band in loops.windows(2) {
            let corners = |side: usize| {
                let (this, next) = (side % sides, (side + 1) % sides);
                [band[0][this], band[0][next], band[1][next], band[1][this]]
            };
            let facing = |side: usize| {
                let [a, b, c, d] = corners(side);
                (c - a).cross(d - b).normalize_or_zero()
            };
            for side in (0..sides).filter(|&side| facing(side) != Vec3::ZERO) {
                let (points, flat) = (corners(side), facing(side));
                let normals = [side + sides - 1, side + 1, side + 1, side + sides - 1]
                    .map(|neighbour| if round { (flat + facing(neighbour)).normalize_or(flat) } else { flat });
                let material = match part.material {
                    Material::Windows if flat.y.abs() > STEEPEST_ROOF => Material::Hull,
                    material => material,
                };
                let plating = plating(part, points, side);
                let mut quad = [0, 1, 2, 3].map(|corner| {
                    [
                        placement.transform_point3(points[corner]).extend(material as u8 as f32).into(),
                        placement.transform_vector3(normals[corner]).extend(variety).into(),
                        plating[corner],
                    ]
                });
                if placement.matrix3.determinant() < 0.0 {
                    quad.reverse();
                }
                self.hull.extend(quad);
            }
        }
    }

    fn add_glow(&mut self, part: &Part, placement: Affine3A, variety: f32) {
        let puffs = match part.material {
            Material::Beacon => 1,
            Material::Engine => PUFFS,
            _ => 0,
        };
        let [x, y, z, width, height] = part.sections[0];
        let centre = placement.transform_point3(Vec3::new(x, y, z)).extend(part.material as u8 as f32);
        for puff in 0..puffs {
            let along = f32::from(puff) / f32::from(PUFFS);
            self.glows.extend(
                [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
                    .map(|[right, up]| [centre.into(), [right, up, (width + height) / 4.0, variety], [along; 4]]),
            );
        }
    }
}

/// Where each corner of a quad lies on the plating texture, then its distance from the middle of its face and that
/// face's half width. The texture's first axis runs level, so that rows of windows do.
fn plating(part: &Part, points: [Vec3; 4], side: usize) -> [[f32; 4]; 4] {
    let [a, b, c, d] = points;
    let across = (b - a + c - d).normalize_or_zero();
    let middles = [a.midpoint(b), c.midpoint(d)];
    let along = (middles[1] - middles[0]).reject_from_normalized(across).normalize_or_zero();
    let halves = [a.distance(b) / 2.0, c.distance(d) / 2.0];
    let round = part.profile == Profile::Round;
    [(a, 0, -1.0), (b, 0, 1.0), (c, 1, 1.0), (d, 1, -1.0)].map(|(point, end, sign)| {
        let offset = sign * halves[end];
        let place = if round {
            vec2((middles[end] - middles[0]).dot(along), (2.0 * side as f32 + sign) * halves[0].max(halves[1]))
        } else if part.axis == Axis::X {
            // Plates on a swept wing stay square to the keel.
            vec2(point.dot(across), point.dot(along))
        } else {
            vec2(point.dot(along), offset)
        };
        let place = if part.axis == Axis::Y { place.yx() } else { place };
        // A curved wall has no edges to wear.
        [place.x, place.y, offset, if round { 1.0 } else { halves[end] }]
    })
}

/// The closed loops that the skin joins, from the hole at one end, over the sections and back through the hole.
fn loops(part: &Part) -> Vec<Vec<Vec3>> {
    let widest = part.sections.iter().map(|[.., width, height]| width.max(*height)).fold(0.0, f32::max);
    let ring = |&[x, y, z, width, height]: &[f32; 5], scale: f32| -> Vec<Vec3> {
        let place = |point: Vec2| match part.axis {
            Axis::X => Vec3::new(0.0, point.y, -point.x),
            Axis::Y => Vec3::new(point.x, 0.0, -point.y),
            Axis::Z => point.extend(0.0),
        };
        let outline = outline(part.profile, vec2(width, height) / 2.0, widest);
        outline.into_iter().map(|point| Vec3::new(x, y, z) + place(point * scale)).collect()
    };
    let (first, last) = (&part.sections[0], &part.sections[part.sections.len() - 1]);
    let mut loops = vec![ring(first, part.hole)];
    loops.extend(part.sections.iter().map(|section| ring(section, 1.0)));
    loops.extend([ring(last, part.hole), ring(first, part.hole)]);
    loops
}

/// An anticlockwise outline that reaches `half` from its centre.
fn outline(profile: Profile, half: Vec2, widest: f32) -> Vec<Vec2> {
    let Vec2 { x, y } = half;
    let cut = half.min_element() * 0.5;
    let right_side = match profile {
        Profile::Box => vec![vec2(x, -y), vec2(x, y)],
        Profile::Chamfer => vec![vec2(x - cut, -y), vec2(x, cut - y), vec2(x, y - cut), vec2(x - cut, y)],
        Profile::Blade => vec![vec2(x * 0.55, -y), vec2(x, 0.0), vec2(x * 0.55, y)],
        Profile::Deck => vec![vec2(x * 0.92, -y), vec2(x, -y * 0.55), vec2(x * 0.6, y)],
        Profile::Round => {
            let count = (widest.sqrt() * 40.0).clamp(6.0, 36.0) as u8;
            let angle = |index: u8| ((f32::from(index) + 0.5) / f32::from(count) - 0.5) * TAU / 2.0;
            (0..count).map(|index| Vec2::from_angle(angle(index)) * half).collect()
        }
    };
    right_side.iter().copied().chain(right_side.iter().rev().map(|point| vec2(-point.x, point.y))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build(fields: &str) -> Mesh {
        Mesh::new(&serde_json::from_str(&format!(r#"{{"parts": [{{{fields}}}]}}"#)).unwrap())
    }

    /// Comes out right only if the skin is closed and every quad faces outward.
    fn volume(mesh: &Mesh) -> f32 {
        let cone = |quad: &[Vertex]| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|corner| Vec3::from_slice(&quad[corner][0]));
            assert!(Vec3::from_slice(&quad[0][1]).dot((c - a).cross(d - b)) > 0.0, "a normal points inward");
            (a.dot(b.cross(c)) + a.dot(c.cross(d))) / 6.0
        };
        mesh.hull.chunks(4).map(cone).sum()
    }

    #[test]
    fn skins_are_closed_and_face_outward() {
        for (axis, end) in [("x", "1, 0, 0"), ("y", "0, 1, 0"), ("z", "0, 0, 1")] {
            for (fields, expected) in [
                (r#""profile": "box""#, 1.0),
                (r#""profile": "chamfer""#, 0.875),
                (r#""profile": "round""#, TAU / 8.0),
                (r#""profile": "box", "hole": 0.5"#, 0.75),
                (r#""profile": "blade", "mirror": true"#, 1.55),
                (r#""profile": "box", "row": {"count": 2, "step": [0, 1, 0]}, "wheel": {"count": 3}"#, 6.0),
            ] {
                let mesh =
                    build(&format!(r#"{fields}, "axis": "{axis}", "sections": [[0, 0, 0, 1, 1], [{end}, 1, 1]]"#));
                assert!((volume(&mesh) - expected).abs() < 0.01, "{fields} along {axis}: {}", volume(&mesh));
            }
        }
    }

    #[test]
    fn only_lights_glow() {
        let sections = r#""sections": [[0, 0, 0, 1, 1], [0, 0, 1, 1, 1]]"#;
        assert!(build(sections).glows.is_empty());
        assert_eq!(build(&format!(r#""material": "engine", {sections}"#)).glows.len(), 4 * usize::from(PUFFS));
    }
}
