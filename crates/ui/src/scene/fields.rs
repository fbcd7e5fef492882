//! Asteroid fields and nebulae. Rocks are drawn as ships are, and clouds as sprites.

use glam::{DVec3, EulerRot, Quat, Vec2, Vec3};
use model::{field::Field, look::Livery};

use super::{
    SceneShip,
    camera::View,
    gl::{linear, scatter},
    mesh::Mesh,
    sprites::Sprite,
};

/// The first meshes of a scene are these rocks.
pub const ROCK_SHAPES: usize = 2;
/// Matches `instance.glsl`.
const ROCK_MATERIAL: f32 = 9.0;
/// Quads along each edge of the cube that a rock is made from.
const ROCK_DETAIL: u8 = 16;
const DENTS: u32 = 46;
/// A field is drawn from within this many of its radii.
const SEEN_WITHIN: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct SceneField {
    pub position: DVec3,
    pub field: Field,
}

impl SceneField {
    fn is_seen(&self, from: DVec3) -> bool {
        self.position.distance(from) < self.field.radius * SEEN_WITHIN
    }

    pub(super) fn rocks(&self, from: DVec3, seconds: f64) -> impl Iterator<Item = SceneShip> {
        let livery = Livery { hull: self.field.colour, trim: self.field.colour, glow: self.field.colour };
        let pieces = (self.field.is_solid() && self.is_seen(from)).then(|| self.field.pieces());
        pieces.into_iter().flatten().map(move |rock| {
            let [tumble, lean] = [rock.variety.y * 6.0 + seconds * 0.06 * (rock.variety.z - 0.5), rock.variety.z * 6.0];
            SceneShip {
                position: self.position + rock.offset,
                rotation: Quat::from_euler(EulerRot::XYZ, lean as f32, tumble as f32, 0.0),
                length: rock.radius as f32 * 2.0,
                shape: (rock.variety.y * 1000.0) as usize % ROCK_SHAPES,
                livery,
                thrust: 0.0,
            }
        })
    }

    pub(super) fn clouds(&self, view: &View, sprites: &mut Vec<Sprite>) {
        if self.field.is_solid() || !self.is_seen(view.position) {
            return;
        }
        let (colour, away) =
            (linear(self.field.colour), (self.position.distance(view.position) / self.field.radius) as f32);
        let fade = (2.0 - 2.0 * away / SEEN_WITHIN as f32).min(1.0);
        for cloud in self.field.pieces() {
            let centre = view.locate(self.position + cloud.offset);
            // A cloud thins out as the camera nears it, or it would swing about as the ship passed through.
            let strength = ((-centre.z / cloud.radius) as f32 - 0.6).clamp(0.0, 1.0) * fade;
            let tint = colour.lerp(Vec3::new(colour.z, colour.x, colour.y), cloud.variety.y as f32 * 0.45).powf(0.6);
            let place = view.pixels(centre).filter(|_| strength > 0.0 && view.sees(centre, cloud.radius));
            sprites.extend(place.map(|place| {
                Sprite::cloud(
                    place,
                    view.span(centre, cloud.radius * 1.3),
                    tint * strength * 0.2,
                    cloud.variety.z as f32,
                )
            }));
        }
        let inside = (1.3 - away).clamp(0.0, 0.6);
        sprites.extend(
            (inside > 0.0).then(|| Sprite::haze(Vec2::ZERO, view.size.length(), colour.powf(0.6) * inside * 0.4)),
        );
    }
}

/// A lumpy, cratered ball that fits within a sphere of diameter 1.
pub(super) fn rock(number: u32) -> Mesh {
    let dents: Vec<_> = (0..DENTS).map(|dent| (scatter(number * 977 + dent) - 0.5).normalize()).collect();
    let surface = |direction: Vec3| {
        let direction = direction.normalize();
        let mut radius = 0.5f32;
        for (index, dent) in (1..).zip(&dents) {
            // The first few cut whole sides away, and the rest are ever smaller craters.
            let (width, nearness) = (1.6 / (index as f32).powf(0.55), direction.distance(*dent));
            let across = (nearness / width).min(1.0);
            radius -= width * 0.075 * (1.0 - across * across).powi(if index < 6 { 2 } else { 1 });
        }
        direction * radius.max(0.2)
    };
    let vertex = |face: Quat, at: Vec2| {
        let point = |at: Vec2| surface(face * (at / f32::from(ROCK_DETAIL) * 2.0 - 1.0).extend(1.0));
        let normal = (point(at + Vec2::X * 0.5) - point(at - Vec2::X * 0.5))
            .cross(point(at + Vec2::Y * 0.5) - point(at - Vec2::Y * 0.5));
        [point(at).extend(ROCK_MATERIAL).into(), normal.normalize().extend(0.0).into(), [0.0; 4]]
    };
    let mut mesh = Mesh { radius: 0.5, ..Mesh::default() };
    for axis in [Vec3::X, Vec3::Y, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z] {
        let (face, side) = (Quat::from_rotation_arc(Vec3::Z, axis), usize::from(ROCK_DETAIL) + 1);
        let grid: Vec<_> = (0..side * side)
            .map(|index| vertex(face, Vec2::new((index % side) as f32, (index / side) as f32)))
            .collect();
        for corner in (0..side * (side - 1)).filter(|corner| corner % side < side - 1) {
            mesh.hull.extend([0, 1, side + 1, side].map(|step| grid[corner + step]));
        }
    }
    mesh
}
