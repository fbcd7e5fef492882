//! The loop of coolant, and the heat that it carries.

use model::{
    engineering::{CoolantCommand, PlantState},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Coolant", duties: &[Duty::Coolant], needs_seat: true };

live::declare! {
    owner "coolant" of flight::Flight;
    request Loop -> PlantState;
}

send!(send_coolant, "card/coolant", CoolantCommand);

#[derive(Serialize, Deserialize)]
pub struct Loop;

resolve!(Loop, |world, ship| world.plant(ship).ok_or_else(|| "your ship is gone".into()));
