//! What the crews are there to do.

use model::{bridge::Objective, panel::Core};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Objectives" };

live::declare! {
    owner "objectives" of ::flight::Flight;
    request Goals -> Vec<Objective>;
}

#[derive(Serialize, Deserialize)]
pub struct Goals;

#[cfg(feature = "ssr")]
impl live::hub::Resolve<::flight::Flight> for Goals {
    type Viewer = ::flight::Director;

    fn filter(&self, _: &::flight::Director, publish: &model::event::Publish) -> bool {
        *publish == model::event::Publish::Room
    }

    fn resolve(&self, flight: &::flight::Flight, _: &::flight::Director) -> Result<Vec<Objective>, String> {
        Ok(flight.world().objectives().to_vec())
    }
}
