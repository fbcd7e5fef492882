//! Checking deck plans and the goods in them.

use std::collections::BTreeSet;

use model::{
    combat::Subsystem,
    content::{Class, Content, DeckPlan, Good, RoomKind, Stores},
    reach::Consignment,
    value::folded,
};

pub fn check_stores(content: &Content, stores: &Stores) -> Result<(), String> {
    stores.keys().try_for_each(|good| content.goods.find("good", good).map(drop))
}

pub fn check_good(content: &Content, good: &Good) -> Result<(), String> {
    let uses = [!good.repairs.is_empty(), good.warhead.is_some(), good.fuel_mj.is_some()];
    if uses.into_iter().filter(|&is| is).count() > 1 {
        return Err("a good has at most one of repairs, warhead and fuel_mj".into());
    }
    if [Consignment::CREW, Consignment::PASSENGERS]
        .iter()
        .any(|id| content.goods.find("", id).is_ok_and(|it| content.goods[it] == *good))
    {
        return Err("crew and passengers are people, and cannot be a good's id".into());
    }
    good.warhead.iter().try_for_each(|warhead| content.warheads.find("warhead", warhead).map(drop))
}

pub fn check_plan(content: &Content, plan: &DeckPlan) -> Result<(), String> {
    let rooms: Vec<_> = plan.rooms().collect();
    let limits = [
        ("teams", usize::from(plan.teams), usize::from(DeckPlan::MOST_HANDS)),
        ("containers", plan.containers.into(), DeckPlan::MOST_HANDS.into()),
        ("pads", plan.pads.into(), DeckPlan::MOST_PADS.into()),
        ("decks", plan.decks.len(), DeckPlan::MOST_DECKS),
        ("rooms", rooms.len(), DeckPlan::MOST_ROOMS),
    ];
    if let Some((what, _, most)) = limits.into_iter().find(|&(_, count, most)| !(1..=most).contains(&count)) {
        return Err(format!("a plan has 1 to {most} {what}"));
    }
    let mut names = BTreeSet::new();
    for (place, &(deck, room)) in rooms.iter().enumerate() {
        let mut earlier = rooms[..place].iter().filter(|(other, _)| *other == deck).map(|(_, other)| other);
        let covered = earlier.find(|other| room.overlap(other)[0].cmplt(room.overlap(other)[1]).all());
        let stocked: u32 = room.stock.values().map(|count| count.get()).sum();
        let fault = match covered {
            Some(other) => format!("overlaps {}", other.name),
            None if room.size.iter().any(|&side| side < 2) => "must be at least 2 squares each way".into(),
            None if !names.insert(folded(&room.name)) => "has the name of another room".into(),
            None if stocked > room.capacity() => format!("has space for only {} crates", room.capacity()),
            None => check_stores(content, &room.stock).err().map_or(String::new(), |cause| format!("stock: {cause}")),
        };
        if !fault.is_empty() {
            return Err(format!("{} {fault}", room.name));
        }
    }
    let doors = plan.doors();
    let neighbours = |&room: &u16| {
        doors
            .iter()
            .filter(move |door| door.rooms.contains(&room))
            .map(move |door| door.rooms[0] ^ door.rooms[1] ^ room)
    };
    let reached: BTreeSet<u16> = pathfinding::prelude::bfs_reach(0, neighbours).collect();
    if let Some((_, (_, room))) = (0..).zip(&rooms).find(|(place, _)| !reached.contains(place)) {
        return Err(format!("no corridor or lift leads from {} to {}", rooms[0].1.name, room.name));
    }
    [(RoomKind::Reactor, "reactor"), (RoomKind::Transporter, "transporter")].into_iter().try_for_each(|(kind, name)| {
        let count = rooms.iter().filter(|(_, room)| room.kind == kind).count();
        (count == 1).then_some(()).ok_or_else(|| format!("a plan has one {name} room, and this has {count}"))
    })
}

/// That a class and its plan suit each other.
pub fn check_fit(content: &Content, class: &Class) -> Result<(), String> {
    check_stores(content, &class.stores)?;
    let Some(id) = &class.decks else { return Ok(()) };
    let plan = &content.decks[content.decks.find("deck plan", id)?];
    for system in Subsystem::ALL.into_iter().filter(|&system| class.has(system)) {
        if plan.rooms().filter(|(_, room)| room.systems.contains(&system)).count() != 1 {
            return Err(format!("its deck plan must house {} in one room", system.name().to_lowercase()));
        }
    }
    let most = DeckPlan::MOST_PEOPLE.saturating_sub(plan.passengers.into());
    let is_manned = (plan.teams.into()..=most).contains(&class.people);
    is_manned.then_some(()).ok_or_else(|| format!("its deck plan needs {} to {most} people", plan.teams))
}
