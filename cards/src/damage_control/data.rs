//! What is broken, and what the teams are doing about it. The deck plan is the viewscreen's data.

use model::{
    interior::{DamageCommand, DamageReport},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Damage Control", duties: &[Duty::Damage], needs_seat: true };

live::declare! {
    owner "damage-control" of flight::Flight;
    request Report -> DamageReport;
}

send!(send_damage, "card/damage-control", DamageCommand);

#[derive(Serialize, Deserialize)]
pub struct Report;

resolve!(Report, |world, ship| world.damage_report(ship));
