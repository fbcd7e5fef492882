//! What is in each room, and what the containers are doing. The deck plan is the viewscreen's data.

use model::{
    interior::{CargoCommand, GoodLegend, Manifest},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Cargo Control", duties: &[Duty::Cargo], needs_seat: true };

live::declare! {
    owner "cargo-control" of flight::Flight;
    request Cargo -> Manifest;
    request Goods -> Vec<GoodLegend>;
}

send!(send_cargo, "card/cargo-control", CargoCommand);

#[derive(Serialize, Deserialize)]
pub struct Cargo;

resolve!(Cargo, |world, ship| world.manifest(ship));

#[derive(Serialize, Deserialize)]
pub struct Goods;

resolve!(Goods, |world, _| Ok(world.content().goods_legend()));
