//! The codes that have been sent, and what came of them.

use model::{
    comms::{Attempt, RemoteCommand},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Remote Access", duties: &[Duty::Remote], needs_seat: true };

live::declare! {
    owner "remote-access" of flight::Flight;
    request Attempts -> Vec<Attempt>;
}

send!(send_remote, "card/remote-access", RemoteCommand);

#[derive(Serialize, Deserialize)]
pub struct Attempts;

resolve!(Attempts, |world, ship| Ok(world.comms(ship)?.attempts.clone()));
