//! Ships and their fighting, as streams carry them.

use glam::{Quat, Vec3};
use live::{Record, stream::Selection};
use model::{combat::FlashKind, id::Id, space::LOCALE_RECORD};
use sim::{Sighting, Viewpoint, World};

/// More than a screen can tell apart, in a battle of any size.
const MOST_FLASHES: usize = 120;
const MOST_TORPEDOES: usize = 300;
const LONGEST_TRAIL_KM: f64 = 1.6;
/// A record is shown as it is until there is a second frame of it, so a flash is born this long before it is lit.
const FRAME_SECONDS: f32 = 0.051;

/// Every ship, station and wreck in sight, with the glow of its engines as the free number, and a record that says which
/// locale they are in. `camera` is the ship whose rotation has to be exact.
pub fn select_ships(view: Viewpoint, camera: Option<Id>, selection: &mut Selection) {
    let number = view.locale().map_or(0, |system| system.index() + 1);
    // The snap count changes with the locale, so that nothing is drawn halfway between two.
    selection.push(Record {
        id: LOCALE_RECORD,
        f: number as f32,
        s: number.checked_sub(1).map_or(0, |index| (index % 255) as u8 + 1),
        ..Record::default()
    });
    view.sight(|Sighting { identity, pose, glow, .. }| {
        let record = Record { id: identity.id.0, position: pose.position, r: pose.rotation, f: glow, s: pose.jumps };
        if camera == Some(identity.id) { selection.push_exact(record) } else { selection.push(record) }
    });
    select_action(view, selection);
}

/// As `ui::action` reads them.
fn select_action(view: Viewpoint, selection: &mut Selection) {
    for (torpedo, stance) in view.torpedoes().take(MOST_TORPEDOES) {
        selection.push(Record {
            id: FlashKind::TORPEDO_RECORDS.start + torpedo.id.0 % FlashKind::TORPEDO_RECORDS.len() as u32,
            position: torpedo.position,
            r: Quat::from_rotation_arc(Vec3::Z, torpedo.velocity.as_vec3().normalize_or(Vec3::Z)),
            f: torpedo.flown.min(LONGEST_TRAIL_KM) as f32,
            s: stance as u8,
        });
    }
    for (flash, kind, [from, to]) in view.flashes().take(MOST_FLASHES) {
        let id = FlashKind::RECORDS.start + 2 * u32::from(flash.number);
        selection.push(Record {
            id,
            position: from,
            f: view.age_of(flash) - FRAME_SECONDS,
            s: kind as u8,
            ..Record::default()
        });
        selection.push(Record { id: id + 1, position: to, f: flash.size, ..Record::default() });
    }
}

/// Everybody and everything that walks a ship's decks, as `ui::decks` reads them.
pub fn select_figures(world: &World, ship: Id, selection: &mut Selection) {
    let Ok((floor, interior)) = world.interior(ship) else { return };
    for (id, figure, walker) in interior.figures() {
        let (deck, f) = (floor.deck(walker.room), f32::from(figure as u8));
        selection.push(Record { id, position: walker.at.extend(deck.into()).into(), f, s: deck, ..Record::default() });
    }
}
