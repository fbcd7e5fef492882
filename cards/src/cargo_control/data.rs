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
    request Goods -> Vec<Option<GoodLegend>>;
}

send!(send_cargo, "card/cargo-control", CargoCommand);

#[derive(Serialize, Deserialize)]
pub struct Cargo;

resolve!(Cargo, |world, ship| world.manifest(ship));

/// Only those that the ship has or uses, since the name of any other could give a story away.
#[derive(Serialize, Deserialize)]
pub struct Goods;

resolve!(Goods, |world, ship| {
    let (needs, (_, interior)) = (world.manifest(ship)?.needs, world.interior(ship)?);
    let is_known =
        |good: u16| interior.aboard(model::content::Key::new(good)) > 0 || needs.iter().any(|need| need.good == good);
    Ok((0..).zip(world.content().goods_legend()).map(|(good, legend)| is_known(good).then_some(legend)).collect())
});
