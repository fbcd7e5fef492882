//! What the tractor beam holds, and how well. The scope draws the viewscreen's data.

use model::{
    panel::{Card, Duty},
    reach::{TractorCommand, TractorState},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Tractor Beam", duties: &[Duty::Tractor], needs_seat: true };

live::declare! {
    owner "tractor-beam" of flight::Flight;
    request Emitter -> TractorState;
}

send!(send_tractor, "card/tractor-beam", TractorCommand);

#[derive(Serialize, Deserialize)]
pub struct Emitter;

resolve!(Emitter, |world, ship| world.tractor(ship));
