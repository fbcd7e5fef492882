//! The few marks drawn over the picture: the target's bracket, and the nearest ships.

use glam::DVec2;
use ui::{
    paint::{Ink, Painter},
    scene::{Camera, Inset},
    scope::{Labels, glyph},
};

use super::{Sight, Target, cameras::width_on_screen};

const MOST_MARKED: usize = 8;
const FURTHEST_MARKED_KM: f64 = 60.0;

pub fn draw(painter: &Painter, camera: &Camera, inset: Option<&Inset>, sight: &Sight, target: Option<&Target>) {
    let size = painter.size;
    painter.cast_shadows();
    let frame = inset
        .map(|inset| inset.rect.map(|pixels| f64::from(pixels) / painter.zoom))
        .map(|[left, top, width, height]| (DVec2::new(left, top), DVec2::new(left + width, top + height)));
    let in_inset =
        |at: DVec2| frame.is_some_and(|(least, most)| at.cmpge(least - 30.0).all() && at.cmple(most + 30.0).all());
    let place = |point| camera.project(point, size.as_vec2()).map(|at| at.as_dvec2()).filter(|&at| !in_inset(at));
    let mut labels = Labels::default();

    let others = sight
        .ships()
        .filter(|(contact, _)| ![Some(sight.bearing.ship), target.map(|target| target.id)].contains(&Some(contact.id)));
    let mut near: Vec<_> =
        others.map(|(contact, record)| (record.position.distance(camera.position), contact, record)).collect();
    near.retain(|&(distance, ..)| distance < FURTHEST_MARKED_KM);
    near.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    for (distance, contact, record) in near.into_iter().take(MOST_MARKED) {
        let stance = contact.stance;
        let height = sight.contacts.length_km(contact) / distance * size.y / f64::from(camera.fov_y);
        // A ship that fills much of the picture needs no pointing out.
        if let Some(at) = place(record.position).filter(|_| height < size.y / 4.0) {
            let above = at - DVec2::Y * (height * 0.35 + 14.0);
            glyph(painter, stance, false, above, DVec2::Y, 6.0);
            painter.fill(stance.into(), 0.85);
            labels.add(&contact.name, above, 5.0, stance.into(), distance);
        }
    }

    if let Some(target) = target {
        let (ink, width) =
            (target.stance.map_or(Ink::Accent, Ink::from), f64::from(width_on_screen(camera, target, size.y as f32)));
        if let Some(at) = place(target.position).filter(|_| width < size.y * 0.35) {
            painter.bracket(at, width / 2.0 + 14.0);
            labels.add(target.name, at, width / 2.0 + 18.0, ink, 0.0);
        }
        if let Some((least, most)) = frame {
            painter.polyline([least, least.with_x(most.x), most, most.with_x(least.x), least]);
            painter.text(target.name, least.with_y(most.y + 14.0), "left", ink);
        }
        painter.stroke(ink, 0.9, 1.5);
    }
    labels.draw(painter);
}
