//! Who is on the air, and what has been said.

use model::{
    comms::{RadioCommand, RadioState},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Short Range", duties: &[Duty::Radio], needs_seat: true };

live::declare! {
    owner "short-range" of flight::Flight;
    request Band -> RadioState;
}

send!(send_radio, "card/short-range", RadioCommand);

#[derive(Serialize, Deserialize)]
pub struct Band;

resolve!(Band, |world, ship| world.radio(ship));
