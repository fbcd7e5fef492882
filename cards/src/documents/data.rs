//! What the crew has been handed.

use model::{
    desk::{Document, Picture},
    panel::{Card, Duty},
    value::Name,
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Documents", duties: &[Duty::Desk], needs_seat: true };

live::declare! {
    owner "documents" of flight::Flight;
    request Shelf -> Vec<Document>;
}

#[derive(Serialize, Deserialize)]
pub struct Shelf;

resolve!(Shelf, |world, ship| Ok(world.comms(ship)?.desk.documents.clone()));

#[server_fn_macro_default::server(prefix = "/send", endpoint = "card/documents", input = server_fn::codec::Json, client = live::send::Client)]
pub async fn fetch_picture(title: Name) -> live::send::Sent<Picture> {
    Ok(flight::send::picture(title).await)
}
