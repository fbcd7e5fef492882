//! Friend or enemy: the standings between factions, and what each ship's deeds have added to them.

use legion::IntoQuery;
use model::{
    chart::Stance,
    content::{Content, Faction, Key},
    event::{EventKind, Publish},
    id::{Id, Reference},
    value::Standing,
};

use crate::{
    World,
    objects::{Identity, Ship},
};

const ENEMY: i16 = -50;
const FRIEND: i16 = 50;
/// For each hit on a ship that was no enemy. A faction that is well disposed forgives one, and a ship's own three.
const WRONGFUL_HIT: i16 = -40;
const WRONGFUL_KILL: i16 = -80;
/// What a wrongful kill also costs the killer's whole faction.
const INCIDENT: i16 = -10;
/// With each faction that the victim was an enemy of.
const BOUNTY: i16 = 5;

pub fn stance(standing: i16) -> Stance {
    match standing {
        ..=ENEMY => Stance::Hostile,
        FRIEND.. => Stance::Friendly,
        _ => Stance::Neutral,
    }
}

/// Some of the factions.
#[derive(Clone, Copy, Default)]
pub struct Factions(u64);

impl Factions {
    pub fn has(self, faction: Key<Faction>) -> bool {
        self.0 >> faction.index() & 1 == 1
    }

    fn set(&mut self, faction: Key<Faction>, included: bool) {
        self.0 = self.0 & !(1 << faction.index()) | u64::from(included) << faction.index();
    }
}

pub struct Diplomacy {
    /// A row and a column for each faction.
    pub(crate) table: Vec<Vec<Standing>>,
    /// For each faction.
    enemies: Vec<Factions>,
}

impl Diplomacy {
    pub(crate) fn new(content: &Content) -> Self {
        let factions = &content.factions;
        let stated = |one: Key<Faction>, other| {
            let enemies = factions[one].enemies.iter().map(|id| (id, Standing::LEAST));
            let mut all = enemies.chain(factions[one].standings.iter().map(|(id, standing)| (id, standing.get())));
            all.find(|(id, _)| factions.find("faction", id) == Ok(other)).map(|(_, standing)| standing)
        };
        let between = |one, other| match one == other {
            true => Standing::MOST,
            false => stated(one, other).into_iter().chain(stated(other, one)).min().unwrap_or(0),
        };
        let row = |one| factions.keys().map(|other| Standing::clamped(between(one, other))).collect();
        Self::from_table(factions.keys().map(row).collect())
    }

    pub(crate) fn from_table(table: Vec<Vec<Standing>>) -> Self {
        let enemies_in = |row: &Vec<Standing>| {
            let mut enemies = Factions::default();
            (0..).zip(row).for_each(|(index, standing)| enemies.set(Key::new(index), standing.get() <= ENEMY));
            enemies
        };
        Self { enemies: table.iter().map(enemies_in).collect(), table }
    }

    pub fn between(&self, one: Key<Faction>, other: Key<Faction>) -> i16 {
        self.table[one.index()][other.index()].get()
    }

    /// A faction's standing toward one ship.
    pub fn regard(&self, faction: Key<Faction>, ship: &Ship) -> i16 {
        let deeds = ship.repute.iter().find(|(with, _)| *with == faction).map_or(0, |(_, deeds)| *deeds);
        Standing::clamped(self.between(faction, ship.faction).saturating_add(deeds)).get()
    }

    /// The factions that count a ship as an enemy.
    pub fn enemies_of(&self, ship: &Ship) -> Factions {
        let mut enemies = self.enemies[ship.faction.index()];
        ship.repute.iter().for_each(|&(faction, _)| enemies.set(faction, self.regard(faction, ship) <= ENEMY));
        enemies
    }

    /// Between two ships, the worse of what each one's faction thinks of the other.
    pub fn stance(&self, one: &Ship, other: &Ship) -> Stance {
        stance(self.regard(one.faction, other).min(self.regard(other.faction, one)))
    }

    fn relate(&mut self, one: Key<Faction>, other: Key<Faction>, standing: i16) {
        for (row, column) in [(one, other), (other, one)] {
            self.table[row.index()][column.index()] = Standing::clamped(standing);
            self.enemies[row.index()].set(column, standing <= ENEMY);
        }
    }
}

pub(crate) fn relate_by_order(world: &mut World, ids: [&String; 2], standing: Standing) -> Result<(), String> {
    let [one, other] = ids.map(|id| world.content.factions.find("faction", id));
    let (one, other) = (one?, other?);
    if one == other {
        return Err("name two different factions".into());
    }
    relate(world, one, other, standing.get());
    Ok(())
}

pub(crate) fn regard_by_order(
    world: &mut World,
    faction: &str,
    ship: &Reference,
    standing: Option<Standing>,
) -> Result<(), String> {
    let (faction, ship) = (world.content.factions.find("faction", faction)?, world.resolve_ship(ship)?.0);
    regard(world, faction, ship, standing.map(Standing::get));
    world.news.publishes.push(Publish::Objects);
    Ok(())
}

fn relate(world: &mut World, one: Key<Faction>, other: Key<Faction>, standing: i16) {
    let before = stance(world.diplomacy.between(one, other));
    world.diplomacy.relate(one, other, standing);
    world.news.publishes.push(Publish::Objects);
    if stance(standing) != before {
        let [one, other] = [one, other].map(|faction| &world.content.factions[faction].name);
        let text = format!("{one} and {other} ships are now {} to each other", stance(standing).name());
        world.announce(EventKind::StandingChanged, text);
    }
}

/// Sets a faction's standing toward a ship, or with None forgets its deeds.
fn regard(world: &mut World, faction: Key<Faction>, id: Id, standing: Option<i16>) {
    let (diplomacy, Some(ship)) = (&world.diplomacy, world.objects.get_mut::<Ship>(id)) else { return };
    let (before, usual) = (diplomacy.regard(faction, ship), diplomacy.between(faction, ship.faction));
    let after = standing.map_or(usual, |standing| Standing::clamped(standing).get());
    ship.repute.retain(|(with, _)| *with != faction);
    ship.repute.extend((after != usual).then_some((faction, after - usual)));
    if stance(after) != stance(before) {
        let (name, stance) = (world.content.factions[faction].name.clone(), stance(after).name());
        world.tell(EventKind::StandingChanged, id, &format!("is now {stance} to {name} ships"));
        world.notify(id, format!("{name} ships are now {stance} to us"));
        world.news.publishes.push(Publish::Objects);
    }
}

fn shift(world: &mut World, faction: Key<Faction>, id: Id, by: i16) {
    let standing = world.objects.get::<Ship>(id).map(|ship| world.diplomacy.regard(faction, ship) + by);
    regard(world, faction, id, standing);
}

/// Takes note that one ship has hit another on purpose.
pub(crate) fn judge(world: &mut World, culprit: Id, victim: Id, fatal: bool) {
    let (Some(ours), Some(theirs)) = (world.objects.get::<Ship>(culprit), world.objects.get::<Ship>(victim)) else {
        return;
    };
    let (enemies, sides) = (world.diplomacy.enemies_of(theirs), (ours.faction, theirs.faction));
    let is_fair = enemies.has(sides.0) && !theirs.has_surrendered();
    if is_fair && !fatal {
        return;
    }
    let (cost, was_at_peace) =
        (if fatal { WRONGFUL_KILL } else { WRONGFUL_HIT }, world.diplomacy.regard(sides.1, ours) > ENEMY);
    let dishonours = theirs.has_surrendered() && fatal;
    for faction in world.content.factions.keys() {
        let change = match world.diplomacy.between(faction, sides.1) {
            _ if is_fair => BOUNTY * i16::from(enemies.has(faction)),
            _ if faction == sides.1 => cost,
            FRIEND.. => cost / 2,
            _ if dishonours && world.content.factions[faction].temperament.gives_quarter => cost / 4,
            _ => 0,
        };
        if change != 0 {
            shift(world, faction, culprit, change);
        }
    }
    if was_at_peace
        && world.objects.get::<Ship>(culprit).is_some_and(|ship| world.diplomacy.regard(sides.1, ship) > ENEMY)
        && !is_fair
    {
        world.notify(culprit, "Warning: that ship is not our enemy".into());
    }
    if fatal && !is_fair && sides.0 != sides.1 {
        relate(world, sides.0, sides.1, world.diplomacy.between(sides.0, sides.1) + INCIDENT);
    }
}

impl World {
    pub fn diplomacy(&self) -> &Diplomacy {
        &self.diplomacy
    }

    /// Visits the crewed ships, and any other whose deeds have changed what a faction thinks of it, in no particular order.
    pub fn each_reputed<'a>(&'a self, mut visit: impl FnMut(&'a Identity, &'a Ship)) {
        let mut ships = <(&Identity, &Ship)>::query();
        ships.for_each(&self.objects.ecs, |(identity, ship)| {
            if ship.crewed || !ship.repute.is_empty() {
                visit(identity, ship);
            }
        });
    }
}
