//! What the transporter is locked on to, and what could go either way.

use model::{
    panel::{Card, Duty},
    reach::{TransporterCommand, TransporterState},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Transporters", duties: &[Duty::Transport], needs_seat: true };

live::declare! {
    owner "transporters" of flight::Flight;
    request Pads -> TransporterState;
}

send!(send_transporter, "card/transporters", TransporterCommand);

#[derive(Serialize, Deserialize)]
pub struct Pads;

resolve!(Pads, |world, ship| world.transporter(ship));
