//! Who is whose friend or enemy, and how hard fights are.

use model::{chart::Stance, id::Id, panel::Core, value::Name};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Factions" };

live::declare! {
    owner "factions" of ::flight::Flight;
    request Standings -> Relations;
}

#[derive(Serialize, Deserialize)]
pub struct Standings;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Relations {
    /// Ids and names.
    pub factions: Vec<(String, Name)>,
    /// One for each faction, and then the crewed ships and others that have made a name for themselves.
    pub rows: Vec<Row>,
    /// In percent.
    pub aggression: u8,
    pub hull_floor: u8,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub name: Name,
    /// None for a faction's row.
    pub ship: Option<Id>,
    /// What each faction thinks of it.
    pub standings: Vec<(i16, Stance)>,
}

#[cfg(feature = "ssr")]
mod server {
    use ::flight::{Director, Flight};
    use model::event::Publish;

    use super::*;

    /// Besides the crewed ones, those that are worst thought of.
    const MOST_SHIPS: usize = 6;

    impl live::hub::Resolve<Flight> for Standings {
        type Viewer = Director;

        fn filter(&self, _: &Director, publish: &Publish) -> bool {
            *publish == Publish::Objects
        }

        fn resolve(&self, flight: &Flight, _: &Director) -> Result<Relations, String> {
            let (world, mut ships) = (flight.world(), Vec::new());
            let (factions, diplomacy) = (&world.content().factions, world.diplomacy());
            world.each_reputed(|identity, ship| {
                let worst = ship.repute.iter().map(|&(_, deeds)| deeds).min().unwrap_or(0);
                ships.extend((ship.crewed || worst < 0).then_some((
                    !ship.crewed,
                    if ship.crewed { 0 } else { worst },
                    identity,
                    ship,
                )));
            });
            ships.sort_unstable_by_key(|&(uncrewed, worst, identity, _)| (uncrewed, worst, identity.id));
            ships.truncate(world.objects().crewed().len() + MOST_SHIPS);
            let row = |name: &Name, ship, standing: &dyn Fn(_) -> i16| Row {
                name: name.clone(),
                ship,
                standings: factions
                    .keys()
                    .map(standing)
                    .map(|standing| (standing, sim::diplomacy::stance(standing)))
                    .collect(),
            };
            let of_factions =
                factions.keys().map(|key| row(&factions[key].name, None, &|other| diplomacy.between(key, other)));
            let of_ships = ships
                .iter()
                .map(|&(.., it, ship)| row(&it.name, Some(it.id), &|faction| diplomacy.regard(faction, ship)));
            let percent = |share: model::value::Share| (share.get() * 100.0).round() as u8;
            Ok(Relations {
                factions: factions.iter().map(|(id, faction)| (id.into(), faction.name.clone())).collect(),
                rows: of_factions.chain(of_ships).collect(),
                aggression: percent(world.battle().aggression),
                hull_floor: percent(world.battle().hull_floor),
            })
        }
    }
}
