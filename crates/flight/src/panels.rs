//! The cards and cores of this build.

use std::sync::Arc;

use live::hub::Registry;
use model::{
    content::{Content, Station},
    panel::{Card, Core},
    value::CrewSize,
};

use crate::Flight;

#[derive(Clone)]
pub struct Panels {
    pub cards: &'static [Card],
    pub cores: &'static [Core],
    pub registry: Arc<Registry<Flight>>,
}

impl Panels {
    pub fn card(&self, id: &str) -> Result<&'static Card, String> {
        self.cards.iter().find(|card| card.id == id).ok_or_else(|| format!("there is no card \"{id:.100}\""))
    }

    /// The content's stations for a crew, fitted to this build: a flight saved before a card existed still gets it,
    /// on whichever station has the least to do, unless it needs no seat.
    pub fn stations(&self, content: &Content, crew: CrewSize) -> Vec<Station> {
        let mut stations = content.stations(crew).to_vec();
        stations.iter_mut().for_each(|station| station.cards.retain(|id| self.card(id).is_ok()));
        for card in self.cards.iter().filter(|card| card.needs_seat) {
            let placed = stations.iter().any(|station| card.is_held_by(station));
            if let Some(idlest) = stations.iter_mut().min_by_key(|station| station.cards.len()).filter(|_| !placed) {
                let after = idlest.cards.iter().take_while(|id| self.card(id).is_ok_and(|it| it.needs_seat)).count();
                idlest.cards.insert(after, card.id.into());
            }
        }
        stations
    }
}
