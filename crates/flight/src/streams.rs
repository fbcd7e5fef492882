//! Ships as streams carry them.

use live::{Record, stream::Selection};
use model::{id::Id, space::LOCALE_RECORD};
use sim::{Sighting, Viewpoint};

/// Every ship and station in sight, with the glow of its engines as the free number, and a record that says which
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
}
