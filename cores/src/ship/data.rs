//! Each crewed ship's alert level, power, heat and damage.

use model::{bridge::Alert, engineering::PlantState, id::Id, panel::Core};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Ship" };

live::declare! {
    owner "ship" of ::flight::Flight;
    request Plants -> Vec<Vessel>;
}

#[derive(Serialize, Deserialize)]
pub struct Plants;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Vessel {
    pub id: Id,
    pub name: String,
    pub alert: Alert,
    /// In percent.
    pub hull: u8,
    pub plant: PlantState,
}

#[cfg(feature = "ssr")]
impl live::hub::Resolve<::flight::Flight> for Plants {
    type Viewer = ::flight::Director;

    fn filter(&self, _: &::flight::Director, publish: &model::event::Publish) -> bool {
        matches!(publish, model::event::Publish::Objects | model::event::Publish::Room)
    }

    fn resolve(&self, flight: &::flight::Flight, _: &::flight::Director) -> Result<Vec<Vessel>, String> {
        let (world, objects) = (flight.world(), flight.world().objects());
        let vessel = |&id: &Id| {
            let alert = objects.get::<sim::bridge::Bridge>(id)?.alert;
            Some(Vessel {
                id,
                name: objects.name(id).into(),
                alert,
                hull: world.condition(id)?.hull,
                plant: world.plant(id)?,
            })
        };
        Ok(objects.crewed().iter().filter_map(vessel).collect())
    }
}
