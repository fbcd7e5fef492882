//! The light of a fight: beams, torpedoes and their trails, shield flares, sparks and explosions.

use glam::{DVec3, Vec2, Vec3};
use model::{chart::Stance, combat::FlashKind};
use web_sys::{WebGlBuffer, WebGlVertexArrayObject};

use super::{
    Shot,
    camera::View,
    gl::{self, Gl, Per, Program, scatter},
    shaders::shader,
};
use crate::action::{Flash, Torpedo};

/// A ribbon is cut off this many kilometres before the camera.
const NEAREST: f64 = 0.02;
const FIRE: Vec3 = Vec3::new(1.0, 0.5, 0.16);

/// The attributes that `effect.glsl` describes.
type Record = [[f32; 4]; 3];

#[derive(Clone, Copy)]
enum Kind {
    Beam,
    Trail,
    Spark,
    Shield,
    Fireball,
    Ring,
}

fn tint(stance: Stance) -> Vec3 {
    match stance {
        Stance::Friendly => Vec3::new(0.25, 0.7, 1.0),
        Stance::Hostile => Vec3::new(1.0, 0.22, 0.12),
        _ => Vec3::new(1.0, 0.7, 0.25),
    }
}

/// One view's records, in the making.
struct Sheet<'a> {
    view: &'a View,
    records: Vec<Record>,
}

impl Sheet<'_> {
    /// However far off, nothing is drawn finer than this many thousandths of the view's height.
    fn pixels(&self, point: DVec3, km: f32, least: f32) -> f32 {
        self.view.span(point, km.into()).clamp(least * self.view.size.y / 1000.0, 2.0 * self.view.size.y)
    }

    fn ribbon(&mut self, kind: Kind, ends: [DVec3; 2], km: f32, colour: Vec3, variety: f32) -> Option<()> {
        let [from, to] = ends.map(|end| self.view.locate(end));
        let ahead = |end: DVec3, other: DVec3| {
            if end.z < -NEAREST { end } else { end.lerp(other, (-NEAREST - end.z) / (other.z - end.z)) }
        };
        let [from, to] = (from.z.min(to.z) < -NEAREST).then(|| [ahead(from, to), ahead(to, from)])?;
        let ([start, end], widths) = (
            [self.view.pixels(from)?, self.view.pixels(to)?],
            [from, to].map(|end| self.pixels(end, km, 3.0).min(self.view.size.y / 30.0)),
        );
        self.records.push([
            [start.x, start.y, end.x, end.y],
            [widths[0], widths[1], kind as u8 as f32, 0.0],
            colour.extend(variety).into(),
        ]);
        Some(())
    }

    /// `toward` is a direction in the world, for a shield's hit and for the axis of a ring.
    fn disc(
        &mut self,
        kind: Kind,
        (centre, km): (DVec3, f32),
        toward: DVec3,
        colour: Vec3,
        (age, variety): (f32, f32),
    ) -> Option<()> {
        let (centre, toward) = (self.view.locate(centre), (self.view.turn * toward).as_vec3());
        let place: Vec2 = self
            .view
            .pixels(centre)
            .filter(|_| centre.length() > f64::from(km) * 0.6 && self.view.sees(centre, km.into()))?;
        let (is_spark, height) = (matches!(kind, Kind::Spark), self.view.size.y);
        let radius = self.pixels(centre, km, 10.0);
        // Through a long lens, what happens close to the camera would only white out the picture.
        let radius = (radius < 1.5 * height).then(|| if is_spark { radius.min(height / 12.0) } else { radius })?;
        self.records.push([
            [place.x, place.y, toward.x, toward.y],
            [radius, toward.z, kind as u8 as f32, age],
            colour.extend(variety).into(),
        ]);
        Some(())
    }

    fn sparks(&mut self, flash: &Flash, at: DVec3, count: u32, reach: f32) {
        let (flown, glow) = (1.0 - (1.0 - flash.age).powi(2), 1.0 - flash.age);
        for spark in 0..count {
            let way = ((scatter(flash.number.wrapping_add(spark * 7919)) - 0.5) * 2.0 * reach).as_dvec3();
            let ends = [(flown - 0.16).max(0.0), flown].map(|share| at + way * f64::from(share));
            self.ribbon(Kind::Trail, ends, reach * 0.012, FIRE * glow * 1.6, 0.0);
        }
    }

    fn flash(&mut self, flash: &Flash) {
        let &Flash { kind, from, to, age, size, .. } = flash;
        let (variety, outward) = (scatter(flash.number), (to - from).normalize_or(DVec3::Y));
        let life = (age, variety.x);
        match kind {
            FlashKind::OurBeam | FlashKind::TheirBeam => {
                let stance = if kind == FlashKind::OurBeam { Stance::Friendly } else { Stance::Hostile };
                let colour = tint(stance) * (age * 12.0).min(1.0) * ((1.0 - age) * 3.0).min(1.0);
                // It leaves a bank on the hull, and not the middle of the ship, where a camera may be.
                let aside = outward.cross(DVec3::Y) * f64::from(variety.y - 0.5) * 0.6 - DVec3::Y * 0.12;
                let muzzle = from + (outward + aside) * f64::from(size);
                self.ribbon(Kind::Beam, [muzzle, to], size * 0.11, colour, variety.x);
                self.disc(Kind::Spark, (to, size * 0.7), outward, colour, life);
            }
            FlashKind::Flare => {
                _ = self.disc(Kind::Shield, (from, size * 1.2), outward, Vec3::new(0.3, 0.65, 1.0), life)
            }
            FlashKind::Strike => {
                self.disc(Kind::Fireball, (to, size * 0.4 + 0.012), outward, FIRE, life);
                self.sparks(flash, to, 7, size * 0.9 + 0.03);
            }
            FlashKind::Burst | FlashKind::Explosion => {
                let axis = (variety - Vec3::new(0.5, -0.6, 0.5)).normalize().as_dvec3();
                self.disc(Kind::Fireball, (to, size), axis, FIRE, life);
                self.disc(Kind::Ring, (to, size * 2.6), axis, Vec3::new(0.55, 0.7, 1.0), life);
                self.sparks(flash, to, if kind == FlashKind::Burst { 8 } else { 36 }, size * 2.2);
            }
        }
    }

    fn torpedo(&mut self, &Torpedo { position, tail, stance }: &Torpedo) {
        self.ribbon(Kind::Trail, [tail, position], 0.012, tint(stance), 0.0);
        self.disc(Kind::Spark, (position, 0.06), DVec3::Y, tint(stance) * 1.5, (0.0, 0.0));
    }
}

pub struct EffectPass {
    gl: Gl,
    program: Program,
    array: WebGlVertexArrayObject,
    buffer: WebGlBuffer,
}

impl EffectPass {
    pub fn new(gl: &Gl) -> Option<Self> {
        let program = Program::new(gl, &[shader("effect")])?;
        Some(Self { gl: gl.clone(), program, array: gl.create_vertex_array()?, buffer: gl.create_buffer()? })
    }

    /// Over everything else, in one call.
    pub fn draw(&self, view: &View, shot: &Shot) {
        let mut sheet = Sheet { view, records: Vec::new() };
        shot.torpedoes.iter().for_each(|torpedo| sheet.torpedo(torpedo));
        shot.flashes.iter().for_each(|flash| sheet.flash(flash));
        if !sheet.records.is_empty() {
            self.program.start_in(view);
            self.gl.bind_vertex_array(Some(&self.array));
            gl::upload(&self.gl, &self.buffer, &sheet.records, Gl::STREAM_DRAW);
            gl::feed(&self.gl, 0..3, Per::Instance, 0);
            self.gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, sheet.records.len() as i32);
        }
    }
}
