//! What serde cannot see: that the parts of the content agree with each other.

use model::{
    content::{Content, System, Table},
    value::{CrewSize, folded},
};

/// Finds the first reference that leads nowhere, and names its file.
pub fn check(content: &Content) -> Result<(), String> {
    each("shapes", &content.shapes, |shape| shape.check())?;
    each("classes", &content.classes, |class| {
        if class.playable && class.drives.is_none() {
            return Err("a playable class needs drives".into());
        }
        content.shapes.find("shape", &class.shape).map(drop)
    })?;
    each("factions", &content.factions, |faction| {
        faction.enemies.iter().try_for_each(|enemy| content.factions.find("faction", enemy).map(drop))
    })?;
    each("systems", &content.systems, |system| check_system(content, system))?;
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
    let stations = system.stations.iter().map(|station| (system.bodies.len(), &station.orbit));
    for (earlier, orbit) in bodies.chain(stations) {
        if !system.bodies[..earlier].iter().any(|body| folded(&body.name) == folded(&orbit.around)) {
            return Err(format!("an orbit is around {}, which is not among the bodies above it", orbit.around));
        }
    }
    system.stations.iter().try_for_each(|station| check_ship(content, &station.class, &station.faction))
}
