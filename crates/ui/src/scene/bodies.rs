//! Stars and planets. Each is traced exactly within a flat disc, far to near, so none needs the depth buffer.

use glam::{DVec3, EulerRot, Mat3, Vec3};
use model::{
    look::{BodyLook, Surface},
    units::SYSTEM_RADIUS_KM,
};

use super::{
    SceneBody,
    camera::{Light, View},
    gl::{Gl, Program, Unit, linear, scatter},
    shaders::shader,
    sprites::Sprite,
    surfaces::Surfaces,
};

/// A body with a radius of fewer pixels than this is a point of light.
const SMALLEST_GLOBE: f32 = 2.0;
/// Bounds the draw calls and the baking; any more, smallest first, are points of light too.
const MOST_GLOBES: usize = 5;
/// How far each thing reaches from the centre, in radii.
const AIR_REACH: f32 = 1.07;
const RING_REACH: f32 = 2.2;
const CORONA_REACH: f32 = 4.0;
/// These match `disc.glsl` and `rings.glsl`.
const DISC_VERTICES: i32 = 16;
const RING_VERTICES: i32 = 2 * 49;
/// Where light comes from when there is no star: high, to one side and behind a ship that faces +Z.
const STARLESS_LIGHT: DVec3 = DVec3::new(0.64, 0.6, -0.48);

/// A body in view space.
#[derive(Clone, Copy)]
struct Globe {
    centre: DVec3,
    radius: f64,
    pixels: f32,
    look: BodyLook,
}

impl Globe {
    fn is_star(&self) -> bool {
        self.look.surface == Surface::Star
    }

    fn reach(&self) -> f32 {
        match (self.is_star(), self.look.rings) {
            (true, _) => CORONA_REACH,
            (false, true) => RING_REACH,
            (false, false) => AIR_REACH,
        }
    }

    /// Turns the body's own frame into view space. Every axis leans, or rings would be seen edge on.
    fn attitude(&self, view: &View) -> Mat3 {
        let seed = scatter(self.look.seed);
        view.matrix() * Mat3::from_euler(EulerRot::YXZ, seed.x * 6.0, 0.28 + seed.y * 0.2, 0.0)
    }

    /// Where the light is overhead, in the body's own frame.
    fn noon(&self, view: &View, light: Light) -> Vec3 {
        self.attitude(view).transpose() * light.direction
    }

    /// Whether this blocks the line from the camera to a point. Asked of every ship, so it avoids trigonometry.
    fn hides(&self, point: DVec3) -> bool {
        let along = (self.centre.dot(point) / point.length_squared()).clamp(0.0, 1.0);
        self.centre.distance_squared(point * along) < self.radius * self.radius
    }

    /// How much of a star this covers as seen from the camera, from 0 to 1.
    fn eclipses(&self, &Globe { centre, radius, .. }: &Globe) -> f32 {
        let (own_distance, distance) = (self.centre.length(), centre.length());
        if distance <= own_distance {
            return 0.0;
        }
        let apart = self.centre.cross(centre).length().atan2(self.centre.dot(centre));
        let (own_angle, angle) = ((self.radius / own_distance).min(1.0).asin(), radius / distance);
        let overlap = (0.5 + (own_angle - apart) / (2.0 * angle)).clamp(0.0, 1.0);
        overlap.min((own_angle / angle).powi(2)) as f32
    }
}

/// The bodies of one view.
pub struct Bodies {
    /// Those drawn in full, farthest first.
    globes: Vec<Globe>,
    points: Vec<Globe>,
    stars: Vec<Globe>,
    starless_light: Vec3,
}

impl Bodies {
    pub fn new(view: &View, bodies: &[SceneBody]) -> Self {
        let place = |&SceneBody { position, radius, look }: &SceneBody| {
            let centre = view.locate(position);
            Globe { centre, radius, pixels: view.span(centre, radius), look }
        };
        // From inside a body there is nothing of it to see.
        let mut globes: Vec<Globe> =
            bodies.iter().map(place).filter(|globe| globe.centre.length() > globe.radius).collect();
        let stars = globes.iter().copied().filter(Globe::is_star).collect();
        globes.retain(|globe| view.sees(globe.centre, globe.radius * f64::from(globe.reach())));
        globes.sort_unstable_by(|a, b| b.pixels.total_cmp(&a.pixels));
        let points = globes.split_off(globes.partition_point(|globe| globe.pixels > SMALLEST_GLOBE).min(MOST_GLOBES));
        globes.sort_unstable_by(|a, b| b.centre.length_squared().total_cmp(&a.centre.length_squared()));
        Self { globes, points, stars, starless_light: (view.turn * STARLESS_LIGHT).as_vec3() }
    }

    /// Whether a point in view space is behind a body.
    pub fn hide(&self, point: DVec3) -> bool {
        self.globes.iter().any(|globe| globe.hides(point))
    }

    fn showing(&self, star: &Globe) -> f32 {
        self.globes.iter().map(|globe| 1.0 - globe.eclipses(star)).product()
    }

    /// The star that looks largest from a point in view space.
    fn sun(&self, point: DVec3) -> Option<&Globe> {
        let size = |star: &Globe| star.radius / star.centre.distance(point);
        self.stars.iter().max_by(|a, b| size(a).total_cmp(&size(b)))
    }

    /// Light does not fade with distance, since the outer planets must look as good as the inner.
    fn light(&self, point: DVec3) -> Light {
        self.sun(point).map_or(Light { direction: self.starless_light, colour: Vec3::new(0.8, 0.85, 1.0) }, |sun| {
            Light {
                direction: (sun.centre - point).normalize_or(DVec3::Y).as_vec3(),
                // Eyes adjust to coloured light, and liveries must stay recognisable under a red sun.
                colour: linear(sun.look.colour).lerp(Vec3::ONE, 0.65),
            }
        })
    }

    /// Dims, but never to black, while the sun is seen to be eclipsed.
    pub fn light_on_ship(&self, point: DVec3) -> Light {
        let showing = self.sun(point).map_or(1.0, |sun| self.showing(sun));
        let light = self.light(point);
        Light { colour: light.colour * (0.15 + 0.85 * showing), ..light }
    }

    /// The far bodies as points of light, and the flare of each star.
    pub fn sprites(&self, view: &View) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for body in self.points.iter().filter(|body| !self.hide(body.centre)) {
            // Planets have faded out by the edge of their system, where they leave the chart.
            let near = (1.5 - 1.6 * body.centre.length() / SYSTEM_RADIUS_KM).clamp(0.0, 1.0) as f32;
            let brightness = if body.is_star() { 3.0 } else { (0.5 + body.pixels.min(1.0)) * near };
            let colour = (linear(body.look.colour) + 0.2) * brightness;
            let radius = body.pixels.max(1.0 + view.size.y / 900.0);
            sprites.extend(view.pixels(body.centre).map(|place| Sprite::point(place, radius, colour)));
        }
        for star in &self.stars {
            let Some(place) = view.pixels(star.centre) else { continue };
            let in_frame = ((1.25 - (2.0 * place / view.size).abs().max_element()) * 4.0).clamp(0.0, 1.0);
            // A far star dazzles less, and the lens stops down for one so near that its face is worth seeing.
            let size = star.pixels / view.size.y;
            let dazzle = (0.45 + size * 250.0).min(1.0) * (1.0 - size * 9.0).max(0.0);
            let own_sun = ((size / 1e-7).log10() / 2.0).clamp(0.0, 1.0);
            let strength = in_frame * own_sun * dazzle * self.showing(star);
            if strength > 0.0 {
                sprites.extend(Sprite::flare(view, place, linear(star.look.colour) * strength));
            }
        }
        sprites
    }
}

pub struct BodyPass {
    gl: Gl,
    planet: Program,
    rings: Program,
    star: Program,
    surfaces: Surfaces,
}

impl BodyPass {
    pub fn new(gl: &Gl) -> Option<Self> {
        let (disc, bands) = (shader("disc"), shader("bands"));
        Some(Self {
            gl: gl.clone(),
            planet: Program::new(gl, &[disc, bands, shader("planet")])?,
            rings: Program::new(gl, &[bands, shader("rings")])?,
            star: Program::new(gl, &[disc, shader("star")])?,
            surfaces: Surfaces::new(gl),
        })
    }

    pub fn end_frame(&mut self) {
        self.surfaces.tidy();
    }

    pub fn prepare(&mut self, view: &View, bodies: &Bodies) {
        for globe in bodies.globes.iter().filter(|globe| !globe.is_star()) {
            self.surfaces.prepare(globe.look, globe.noon(view, bodies.light(globe.centre)), globe.pixels);
        }
    }

    pub fn draw(&self, view: &View, bodies: &Bodies) {
        for globe in &bodies.globes {
            let light = bodies.light(globe.centre);
            if globe.is_star() {
                start(&self.star, view, globe, light)
                    .set("reach", &[CORONA_REACH])
                    .draw(Gl::TRIANGLE_FAN, DISC_VERTICES);
                continue;
            }
            let Some(cube) = self.surfaces.find(globe.look, globe.noon(view, light)) else { continue };
            let surface = globe.look.surface;
            Unit::Cube.bind(&self.gl, &cube.texture);
            start(&self.planet, view, globe, light)
                .set("reach", &[AIR_REACH])
                .set("level", &[(cube.size as f32 / 2.0 / globe.pixels).log2().max(0.0)])
                .set("air", air(globe.look).as_ref())
                .set("living", &[matches!(surface, Surface::Terran | Surface::Ocean).into()])
                .set("molten", &[(surface == Surface::Lava).into()])
                .set("grain", &[if matches!(surface, Surface::GasGiant | Surface::IceGiant) { 0.15 } else { 1.0 }])
                .set("ringed", &[globe.look.rings.into()])
                .draw(Gl::TRIANGLE_FAN, DISC_VERTICES);
            if globe.look.rings {
                start(&self.rings, view, globe, light).draw(Gl::TRIANGLE_STRIP, RING_VERTICES);
            }
        }
    }
}

/// Shaders work in radii, in a frame centred on the body with the camera on its +Z axis. There, even a body that is a
/// hair's breadth across is traced precisely.
fn start<'a>(program: &'a Program, view: &View, globe: &Globe, light: Light) -> &'a Program {
    let away = globe.centre.normalize();
    let (right, up) = away.any_orthonormal_pair();
    let facing = Mat3::from_cols(up.as_vec3(), right.as_vec3(), -away.as_vec3());
    program
        .start_in(view)
        .set("facingToView", facing.as_ref())
        .set("facingToBody", (globe.attitude(view).transpose() * facing).as_ref())
        .set("range", &[(globe.centre.length() / globe.radius) as f32])
        .set("pixel", &[1.0 / globe.pixels])
        .set("seed", scatter(globe.look.seed).as_ref())
        .set("tint", linear(globe.look.colour).as_ref())
        .set("lightDirection", (facing.transpose() * light.direction).as_ref())
        .set("lightColour", light.colour.as_ref())
}

/// The light that a body's atmosphere scatters.
fn air(look: BodyLook) -> Vec3 {
    let tint = linear(look.colour);
    match look.surface {
        Surface::Terran | Surface::Ocean => Vec3::new(0.14, 0.4, 1.0),
        Surface::Desert => tint * 0.45 + 0.1,
        Surface::Ice => Vec3::new(0.12, 0.26, 0.45),
        Surface::Lava => tint * 0.35,
        Surface::GasGiant => tint * 0.25 + Vec3::new(0.06, 0.09, 0.16),
        Surface::IceGiant => tint * 0.7 + 0.05,
        Surface::Barren | Surface::Star => Vec3::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_planet_covers_only_what_is_behind_it() {
        let look = BodyLook { surface: Surface::Barren, colour: Surface::Barren.describe().1, rings: false, seed: 0 };
        let planet = Globe { centre: DVec3::new(0.0, 0.0, -5.0), radius: 3.0, pixels: 100.0, look };
        assert!(planet.hides(DVec3::new(0.0, 0.0, -9.0)));
        assert!(!planet.hides(DVec3::new(0.0, 0.0, -1.0)));
        assert!(!planet.hides(DVec3::new(9.0, 0.0, -9.0)));
        for (x, expected) in [(0.0, 1.0), (3e6, 0.5), (4e6, 0.0)] {
            let sun = Globe { centre: DVec3::new(x, 0.0, -4e6), radius: 1e4, ..planet };
            assert!((planet.eclipses(&sun) - expected).abs() < 0.01, "a sun at {x}");
        }
    }
}
