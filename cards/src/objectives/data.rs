//! What the crew is there to do. It needs no seat, so any station can open it.

use model::{bridge::Objective, panel::Card};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Objectives", duties: &[], needs_seat: false };

live::declare! {
    owner "objectives" of flight::Flight;
    request Aims -> Vec<Objective>;
}

#[derive(Serialize, Deserialize)]
pub struct Aims;

#[cfg(feature = "ssr")]
impl live::hub::Resolve<flight::Flight> for Aims {
    type Viewer = flight::Aboard;

    fn filter(&self, _: &flight::Aboard, publish: &model::event::Publish) -> bool {
        *publish == model::event::Publish::Room
    }

    fn resolve(&self, flight: &flight::Flight, _: &flight::Aboard) -> Result<Vec<Objective>, String> {
        Ok(flight.world().objectives().to_vec())
    }
}
