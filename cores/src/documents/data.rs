//! What a crew has been handed, and the pictures that it could be.

use model::{desk::Document, panel::Core};

pub const PANEL: Core = Core { id: ID, title: "Documents" };

live::declare! {
    owner "documents" of ::flight::Flight;
    request Handed -> (Vec<Document>, Vec<String>);
}

about_ship!(Handed, |flight, ship| {
    Some((flight.world().comms(ship).ok()?.desk.documents.clone(), flight.pictures().map(str::to_owned).collect()))
});
