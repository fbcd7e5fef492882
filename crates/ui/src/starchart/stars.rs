//! The galaxy's stars, and whose they are.

use model::{
    chart::{Galaxy, Star},
    content::{Key, System},
    space::{Axes, Spot},
    units::LIGHT_YEAR_KM,
};

use crate::{paint::Ink, scope::Plot};

/// How far a faction's colour spreads around each of its stars.
const TERRITORY_LY: f64 = 2.6;
const HOP_LY: f64 = 4.2;

/// `open` is a system that is being drawn in full instead.
pub fn draw<'a>(plot: &mut Plot<'a>, galaxy: &'a Galaxy, axes: Axes, open: Option<Key<System>>) {
    let (painter, view) = (plot.painter, plot.view);
    let light_year = LIGHT_YEAR_KM / axes.unit_km() * view.scale;
    let others = galaxy.stars.iter().enumerate().filter(|(index, _)| open.is_none_or(|open| open.index() != *index));
    let mut stars: Vec<_> = others.map(|(_, star)| (star, view.project(axes.locate(Spot::star(star.1))))).collect();
    stars.retain(|&(_, at)| plot.shows(at, (HOP_LY * light_year).min(4000.0)));

    for (index, faction) in galaxy.factions.iter().enumerate().filter(|_| light_year < 60.0) {
        let held = stars.iter().filter(|(Star(.., owner, _), _)| owner.is_some_and(|owner| owner.index() == index));
        held.for_each(|&(_, at)| painter.circle(at, TERRITORY_LY * light_year));
        painter.fill(faction.stance.into(), 0.14 * (1.0 - light_year / 60.0));
    }
    // Short hops are joined up, in their owner's colour once the map is too close for territories.
    for owner in
        [None].into_iter().chain((0..galaxy.factions.len()).map(Some)).filter(|_| (12.0..2000.0).contains(&light_year))
    {
        for (index, &(star, at)) in stars.iter().enumerate() {
            let shared = |other: &Star| star.3.filter(|_| star.3 == other.3).map(|faction| faction.index());
            let hops = stars[..index]
                .iter()
                .filter(|(other, _)| other.1.distance_squared(star.1) < HOP_LY * HOP_LY && shared(other) == owner);
            hops.for_each(|&(_, other)| painter.line(at, other));
        }
        painter.stroke(
            owner.map_or(Ink::Accent, |index| galaxy.factions[index].stance.into()),
            (light_year / 150.0).min(0.26),
            1.0,
        );
    }
    let on_screen = |at: glam::DVec2| at.cmpge(glam::DVec2::ZERO).all() && at.cmple(painter.size).all();
    let size = (1.2 + light_year / 14.0).min(4.5);
    stars.iter().filter(|(Star(.., port), _)| *port).for_each(|&(_, at)| painter.circle(at, size + 4.0));
    painter.stroke(Ink::Accent, 0.8, 1.2);
    stars.iter().for_each(|&(_, at)| painter.circle(at, size * 2.4));
    painter.fill(Ink::Text, 0.07);

    // Grouped by a coarse colour, so that they share a few draw calls.
    let hue = |star: &Star| star.2.map(|(_, colour)| colour.0[2] / 40);
    stars.sort_unstable_by_key(|&(star, _)| (hue(star), star.2.map(|(id, _)| id)));
    for group in stars.chunk_by(|one, other| hue(one.0) == hue(other.0)) {
        let Some((_, colour)) = group[0].0.2 else { continue };
        for &(Star(name, _, sun, _, port), at) in group {
            painter.circle(at, size);
            let (ink, rank) = if *port { (Ink::Text, 0.0) } else { (Ink::Dim, 1.0 + at.distance(view.origin)) };
            // From far out, names are kept for the stars that have a port.
            let name = if *port || light_year > 16.0 || plot.is_chosen(sun.map(|(id, _)| id)) { name } else { "" };
            sun.iter().filter(|_| on_screen(at)).for_each(|&(id, _)| plot.mark(id, name, at, size + 3.0, ink, rank));
        }
        painter.fill_colour(&String::from(colour), 1.0);
    }
}
