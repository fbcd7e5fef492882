//! What serde cannot see: that the parts of the content agree with each other.

use model::{
    content::{Content, Faction, Plant, System, Table},
    units::SYSTEM_RADIUS_KM,
    value::{CrewSize, folded},
};

use crate::{dialogues::check_dialogue, interiors};

/// Several times the width of a system, so that no two overlap.
const LEAST_GAP_LY: f64 = 0.05;
/// The most banks, tubes and kinds of torpedo that the Targeting card has room for.
const MOST_BANKS: usize = 6;
const MOST_TUBES: usize = 4;

/// Finds the first reference that leads nowhere, and names its file.
pub fn check(content: &Content) -> Result<(), String> {
    each("shapes", &content.shapes, |shape| shape.check())?;
    each("goods", &content.goods, |good| interiors::check_good(content, good))?;
    each("decks", &content.decks, |plan| interiors::check_plan(content, plan))?;
    content.dialogues.keys().try_for_each(|key| {
        check_dialogue(content, key).map_err(|cause| format!("dialogues/{}.yaml: {cause}", content.dialogues.id(key)))
    })?;
    each("classes", &content.classes, |class| {
        if class.playable && class.drives.is_none() {
            return Err("a playable class needs drives".into());
        }
        if class.beams.len() > MOST_BANKS || class.tubes.len().max(class.torpedoes.len()) > MOST_TUBES {
            return Err(format!(
                "a class has at most {MOST_BANKS} beams, {MOST_TUBES} tubes and {MOST_TUBES} warheads"
            ));
        }
        if !(1..=Plant::MOST_REACTORS).contains(&class.plant.reactors_mw.len()) {
            return Err(format!("a plant has 1 to {} reactors", Plant::MOST_REACTORS));
        }
        interiors::check_fit(content, class)?;
        class.torpedoes.keys().try_for_each(|warhead| content.warheads.find("warhead", warhead).map(drop))?;
        content.shapes.find("shape", &class.shape).map(drop)
    })?;
    each("factions", &content.factions, |faction| {
        faction.dialogue.iter().try_for_each(|id| content.dialogues.find("dialogue", id).map(drop))?;
        let mut named = faction.enemies.iter().chain(faction.standings.keys());
        named.try_for_each(|other| content.factions.find("faction", other).map(drop))
    })?;
    if content.factions.ids().count() > Faction::MOST {
        return Err(format!("factions: there can be at most {}", Faction::MOST));
    }
    each("systems", &content.systems, |system| check_system(content, system))?;
    let places: Vec<_> = content.systems.iter().map(|(id, system)| (id, system.light_years())).collect();
    for (index, (id, place)) in places.iter().enumerate() {
        if let Some((other, _)) =
            places[..index].iter().find(|(_, earlier)| earlier.distance_squared(*place) < LEAST_GAP_LY * LEAST_GAP_LY)
        {
            return Err(format!("systems/{id}.yaml: position_ly must be at least {LEAST_GAP_LY} from that of {other}"));
        }
    }
    each("missions", &content.missions, |mission| check_ship(content, &mission.ship.class, &mission.ship.faction))?;
    each("layouts", &content.layouts, |layout| {
        let stations = &layout.stations;
        let repeated = stations.iter().enumerate().find(|(index, station)| {
            station.cards.is_empty()
                || stations[..*index].iter().any(|earlier| folded(&earlier.name) == folded(&station.name))
        });
        repeated.map_or(Ok(()), |(_, station)| Err(format!("{} needs a name of its own and a card", station.name)))
    })?;
    if content.systems.ids().next().is_none() {
        return Err("systems: there must be at least one".into());
    }
    match CrewSize::all().find(|&size| content.stations(size).is_empty()) {
        Some(size) => Err(format!("layouts: there is none for a crew of {}", size.get())),
        None => Ok(()),
    }
}

fn each<T>(kind: &str, table: &Table<T>, check: impl Fn(&T) -> Result<(), String>) -> Result<(), String> {
    table.iter().try_for_each(|(id, value)| check(value).map_err(|cause| format!("{kind}/{id}.yaml: {cause}")))
}

fn check_ship(content: &Content, class: &str, faction: &str) -> Result<(), String> {
    content.classes.find("class", class)?;
    content.factions.find("faction", faction).map(drop)
}

fn check_system(content: &Content, system: &System) -> Result<(), String> {
    let bodies = system.bodies.iter().enumerate().filter_map(|(index, body)| Some((index, body.orbit.as_ref()?)));
    let stations =
        system.stations.iter().map(|station| &station.orbit).chain(system.fields.iter().map(|field| &field.orbit));
    let mut reaches: Vec<f64> = system.bodies.iter().map(|_| 0.0).collect();
    for (earlier, orbit) in bodies.chain(stations.map(|orbit| (system.bodies.len(), orbit))) {
        let centre = system.bodies[..earlier]
            .iter()
            .position(|body| body.name == orbit.around || folded(&body.name) == folded(&orbit.around));
        let centre = centre
            .ok_or_else(|| format!("an orbit is around {}, which is not among the bodies above it", orbit.around))?;
        let reach = reaches[centre] + orbit.distance_km.get();
        if reach > SYSTEM_RADIUS_KM {
            return Err(format!("an orbit around {} reaches beyond 200 AU", orbit.around));
        }
        reaches.get_mut(earlier).into_iter().for_each(|own| *own = reach);
    }
    system.faction.iter().try_for_each(|faction| content.factions.find("faction", faction).map(drop))?;
    system.ships.iter().try_for_each(|ship| check_ship(content, &ship.class, &ship.faction))?;
    system.stations.iter().try_for_each(|station| check_ship(content, &station.class, &station.faction))
}
