//! The reactors, the battery and what each system is given.

use model::{
    engineering::{PlantState, PowerCommand},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Power", duties: &[Duty::Power], needs_seat: true };

live::declare! {
    owner "power" of flight::Flight;
    request Grid -> PlantState;
}

send!(send_power, "card/power", PowerCommand);

#[derive(Serialize, Deserialize)]
pub struct Grid;

resolve!(Grid, |world, ship| world.plant(ship).ok_or_else(|| "your ship is gone".into()));
