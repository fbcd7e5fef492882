//! The reactors, the battery and what each system is given.

use live::send::Sent;
use model::{
    command::Outcome,
    engineering::{PlantState, PowerCommand},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};
use server_fn::codec::Json;
use server_fn_macro_default::server;

pub const PANEL: Card = Card { id: ID, title: "Power", duties: &[Duty::Power], needs_seat: true };

live::declare! {
    owner "power" of flight::Flight;
    request Grid -> PlantState;
}

#[server(prefix = "/send", endpoint = "card/power", input = Json, client = live::send::Client)]
pub async fn send_power(command: PowerCommand) -> Sent<Outcome> {
    Ok(flight::send::crew(command).await)
}

#[derive(Serialize, Deserialize)]
pub struct Grid;

#[cfg(feature = "ssr")]
impl live::hub::Resolve<flight::Flight> for Grid {
    type Viewer = flight::Aboard;

    fn filter(&self, aboard: &flight::Aboard, publish: &model::event::Publish) -> bool {
        *publish == model::event::Publish::Ship(aboard.ship)
    }

    fn resolve(&self, flight: &flight::Flight, aboard: &flight::Aboard) -> Result<PlantState, String> {
        aboard.plant(flight)
    }
}
