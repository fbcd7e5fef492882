//! The loop of coolant, and the heat that it carries.

use live::send::Sent;
use model::{
    command::Outcome,
    engineering::{CoolantCommand, PlantState},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};
use server_fn::codec::Json;
use server_fn_macro_default::server;

pub const PANEL: Card = Card { id: ID, title: "Coolant", duties: &[Duty::Coolant], needs_seat: true };

live::declare! {
    owner "coolant" of flight::Flight;
    request Loop -> PlantState;
}

#[server(prefix = "/send", endpoint = "card/coolant", input = Json, client = live::send::Client)]
pub async fn send_coolant(command: CoolantCommand) -> Sent<Outcome> {
    Ok(flight::send::crew(command).await)
}

#[derive(Serialize, Deserialize)]
pub struct Loop;

#[cfg(feature = "ssr")]
impl live::hub::Resolve<flight::Flight> for Loop {
    type Viewer = flight::Aboard;

    fn filter(&self, aboard: &flight::Aboard, publish: &model::event::Publish) -> bool {
        *publish == model::event::Publish::Ship(aboard.ship)
    }

    fn resolve(&self, flight: &flight::Flight, aboard: &flight::Aboard) -> Result<PlantState, String> {
        aboard.plant(flight)
    }
}
