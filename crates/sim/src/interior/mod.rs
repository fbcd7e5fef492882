//! The inside of a crewed ship: who and what is where on its decks. Any other ship has only a [`crate::holds::Hold`].

mod cargo;
mod faults;
mod floor;
mod hazards;
mod people;
mod supplies;
mod teams;
mod walker;

use std::{collections::BTreeMap, sync::Arc};

use model::{
    bridge::Alert,
    combat::{Facing, Subsystem},
    content::{Content, DeckPlan, RoomKind},
    event::Publish,
    id::Id,
    interior::{CargoCommand, DamageCommand, Figure, Peril},
    units::{TICKS_PER_SECOND, Tick},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub use self::{
    cargo::Haul,
    faults::{Fault, generate_panel},
    floor::{Floor, RoomId},
    hazards::Hazard,
    people::Person,
    teams::Team,
    walker::Walker,
};
use crate::{
    TICKS_IN_A_TURN, TURN_SECONDS, World,
    bridge::Bridge,
    combat::{Damage, damage::impair},
    docking,
    holds::Stock,
    objects::Ship,
};

/// After an officer's order, the computer leaves the teams or the containers alone for this long.
const MANUAL_TICKS: Tick = 45 * TICKS_PER_SECOND;
/// What a dock does to a hazard each second, and how often it hands over more supplies.
const DOCK_QUELLING: f32 = 0.12;
const TICKS_BETWEEN_SUPPLIES: Tick = 2 * TICKS_PER_SECOND;
const NO_DECKS: &str = "this flight's content has no deck plan for the ship";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interior {
    pub people: Vec<Person>,
    /// How many ever have.
    boarded: u32,
    pub teams: Vec<Team>,
    pub containers: Vec<Walker>,
    /// For each room.
    pub stock: Vec<Stock>,
    pub hauls: Vec<Haul>,
    /// How many there have been.
    #[serde(default)]
    hauled: u32,
    pub hazards: BTreeMap<RoomId, Hazard>,
    /// For each [`Subsystem`].
    pub faults: [Option<Fault>; Subsystem::ALL.len()],
    teams_manual_until: Tick,
    cargo_manual_until: Tick,
}

impl Interior {
    pub(crate) fn new(content: &Content, plan: &DeckPlan, people: u32) -> Self {
        let floor = &Floor::new(content, plan);
        let team = |number| {
            let walker = Walker::new(floor, floor.base(RoomKind::Workshop), teams::stand(number));
            Team { walker, post: None, carrying: None }
        };
        let container = |number| Walker::new(floor, floor.base(RoomKind::Hold), cargo::bay(number));
        let mut interior = Self {
            teams: (0..plan.teams.into()).map(team).collect(),
            containers: (0..plan.containers.into()).map(container).collect(),
            stock: vec![Stock::new(); floor.rooms.len()],
            ..Self::default()
        };
        floor.outfit.iter().for_each(|&(room, good, count)| interior.stow(room, good, count));
        let rooms = floor.such(|room| !room.kind.is_passage()).cycle();
        rooms
            .take(people.saturating_sub(plan.teams.into()) as usize)
            .for_each(|room| interior.board(floor, false, room));
        interior
    }

    fn walkers(&mut self) -> impl Iterator<Item = &mut Walker> {
        let people = self.people.iter_mut().map(|person| &mut person.walker);
        people.chain(self.teams.iter_mut().map(|team| &mut team.walker)).chain(&mut self.containers)
    }

    /// Everybody and everything that walks, after its id in a stream.
    pub fn figures(&self) -> impl Iterator<Item = (u32, Figure, &Walker)> {
        let [containers, people] = Figure::FIRST_IDS;
        let teams = (0..).zip(&self.teams).map(|(id, team)| (id, Figure::Team, &team.walker));
        let containers = self.containers.iter().enumerate().map(move |(number, walker)| {
            let loaded = self.hauls.iter().any(|haul| haul.container == Some(number) && haul.loaded);
            (containers + number as u32, if loaded { Figure::LoadedContainer } else { Figure::Container }, walker)
        });
        let people = self.people.iter().map(move |it| {
            (people + it.number, if it.passenger { Figure::Passenger } else { Figure::Crew }, &it.walker)
        });
        teams.chain(containers).chain(people)
    }

    /// Whether all that a save says of it exists.
    pub(crate) fn fits(&self, content: &Content, floor: &Floor) -> bool {
        let hauled = self.hauls.iter().flat_map(|haul| [haul.from, haul.to]);
        let mut rooms =
            hauled.chain(self.hazards.keys().copied()).chain(self.teams.iter().filter_map(|team| team.post));
        let parts = self.teams.iter().map(|team| team.carrying).chain(self.faults.iter().flatten().map(|it| it.part));
        let stocked = self.stock.iter().flat_map(|stock| stock.keys().copied());
        let mut goods = stocked.chain(parts.flatten()).chain(self.hauls.iter().map(|haul| haul.good));
        self.stock.len() == floor.rooms.len()
            && self.figures().all(|(.., walker)| walker.fits(floor))
            && rooms.all(|room| usize::from(room) < floor.rooms.len())
            && goods.all(|good| content.goods.holds(good))
            && self.hauls.iter().all(|haul| haul.container < Some(self.containers.len()))
    }
}

impl World {
    pub fn interior(&self, ship: Id) -> Result<(&Arc<Floor>, &Interior), String> {
        let floor = self.objects.get::<Ship>(ship).and_then(|it| self.floors[it.class.index()].as_ref());
        floor.zip(self.objects.get(ship)).ok_or_else(|| NO_DECKS.into())
    }

    pub fn deck_plan(&self, ship: Id) -> Result<&DeckPlan, String> {
        let class = self.objects.get::<Ship>(ship).map(|ship| &self.content.classes[ship.class]);
        class.and_then(|class| self.content.deck_plan(class)).ok_or_else(|| NO_DECKS.into())
    }

    /// Each with its room, and its severity in percent.
    pub fn hazards(&self, ship: Id) -> Vec<(RoomId, Peril, u8)> {
        let hazards = self.objects.get::<Interior>(ship).into_iter().flat_map(|interior| &interior.hazards);
        hazards.map(|(&room, hazard)| (room, hazard.peril, (hazard.severity * 100.0) as u8)).collect()
    }

    /// Works on a ship's interior beside the rest of the world, from which it is missing meanwhile.
    pub(crate) fn inside<T>(
        &mut self,
        ship: Id,
        work: impl FnOnce(&mut Interior, &mut Self, &Floor) -> T,
    ) -> Result<T, String> {
        let floor = self.interior(ship)?.0.clone();
        let mut interior = self.objects.get_mut::<Interior>(ship).map(std::mem::take).unwrap_or_default();
        let outcome = work(&mut interior, self, &floor);
        self.objects.set(ship, interior);
        Ok(outcome)
    }
}

fn damage(world: &World, ship: Id) -> Damage {
    world.objects.get::<Ship>(ship).map(|ship| ship.damage).unwrap_or_default()
}

/// Random numbers for this ship and tick, so that life aboard does not disturb the dice of the battle outside.
pub(crate) fn dice(world: &World, ship: Id, purpose: u32) -> ChaCha8Rng {
    let seed = u64::from(crate::quirk(&world.random, ship) ^ purpose) << 32 ^ world.tick;
    ChaCha8Rng::seed_from_u64(seed)
}

pub(crate) fn apply_damage(world: &mut World, ship: Id, command: &DamageCommand) -> Result<(), String> {
    world.inside(ship, |interior, world, floor| {
        match *command {
            DamageCommand::Send { team, ref room } => {
                interior.send_team(floor, &damage(world, ship), team, floor.find(room)?)?
            }
            DamageCommand::Recall { team } => {
                interior.teams.get_mut(usize::from(team)).ok_or("the ship has no such team")?.post = None;
            }
            DamageCommand::Diagnose { system }
            | DamageCommand::Switch { system, .. }
            | DamageCommand::Dial { system, .. }
            | DamageCommand::Patch { system, .. } => interior.work_on(world, ship, system, command)?,
        }
        interior.teams_manual_until = world.tick + MANUAL_TICKS;
        Ok(())
    })?
}

pub(crate) fn apply_cargo(world: &mut World, ship: Id, command: &CargoCommand) -> Result<(), String> {
    world.inside(ship, |interior, world, floor| {
        interior.command_cargo(&world.content, floor, command)?;
        interior.cargo_manual_until = world.tick + MANUAL_TICKS;
        Ok(())
    })?
}

pub(crate) fn set_hazard(world: &mut World, ship: Id, room: &str, peril: Option<Peril>) -> Result<(), String> {
    let room = world.interior(ship)?.0.find(room)?;
    world.inside(ship, |interior, world, floor| match peril {
        Some(peril) => interior.endanger(world, ship, floor, room, peril),
        None => interior.quell(world, ship, floor, room, 1.0),
    })
}

pub(crate) fn note_damage(world: &mut World, ship: Id, system: Subsystem) {
    let _ = world.inside(ship, |interior, world, _| interior.note_damage(world, ship, system, &damage(world, ship)));
}

/// `share` is what the hit took of the hull.
pub(crate) fn take_hit(world: &mut World, ship: Id, facing: Facing, share: f32) {
    let _ = world.inside(ship, |interior, world, floor| interior.take_hit(world, ship, floor, facing, share));
}

/// Makes every room safe, and replaces what has been used.
pub(crate) fn renew(world: &mut World, ship: Id) {
    let _ = world.inside(ship, |interior, world, floor| {
        (interior.hazards, interior.faults) = Default::default();
        interior.resupply(world, floor, u32::MAX);
    });
}

/// Walks everybody on by a tick, and on a ship's turn lets them decide what to do.
pub(crate) fn tend(world: &mut World) {
    for index in 0..world.objects.crewed().len() {
        let ship = world.objects.crewed()[index];
        let alarmed = world.objects.get::<Bridge>(ship).is_some_and(|bridge| bridge.alert == Alert::Red);
        let Some(floor) = world.objects.get::<Ship>(ship).and_then(|it| world.floors[it.class.index()].as_ref()) else {
            continue;
        };
        let Some(interior) = world.objects.get_mut::<Interior>(ship) else { continue };
        let pace = if alarmed || !interior.hazards.is_empty() { people::HURRY } else { people::STROLL };
        interior.people.iter_mut().for_each(|person| person.walker.walk(floor, pace));
        interior.teams.iter_mut().for_each(|team| team.walker.walk(floor, teams::RUN));
        interior.containers.iter_mut().for_each(|container| container.walk(floor, cargo::TRUNDLE));
        if world.rota.is_turn_of(ship, world.tick) {
            let harms = world.inside(ship, |interior, world, floor| interior.take_turn(world, ship, floor, alarmed));
            harms.into_iter().flatten().for_each(|(system, harm)| impair(world, ship, system, harm));
            world.news.publishes.push(Publish::Ship(ship));
        }
    }
}

impl Interior {
    fn take_turn(&mut self, world: &mut World, ship: Id, floor: &Floor, alarmed: bool) -> Vec<(Subsystem, f32)> {
        let (random, tick) = (&mut dice(world, ship, u32::MAX), world.tick);
        self.review_faults(&damage(world, ship));
        let harms = self.smoulder(world, ship, floor, random);
        if docking::is_clamped(world, ship) {
            let rooms: Vec<_> = self.hazards.keys().copied().collect();
            rooms.into_iter().for_each(|room| self.quell(world, ship, floor, room, DOCK_QUELLING * TURN_SECONDS));
            self.resupply(world, floor, (tick % TICKS_BETWEEN_SUPPLIES < TICKS_IN_A_TURN).into());
        }
        if let Some(ship) = world.objects.get(ship).filter(|_| tick >= self.teams_manual_until) {
            self.dispatch(floor, ship, tick);
        }
        let needs = self.needs(world, ship, floor);
        if tick >= self.cargo_manual_until && self.hauls.len() < self.containers.len() {
            self.keep_house(world, ship, floor, &needs);
        }
        self.feed(world, ship, floor, &needs);
        (0..self.teams.len()).for_each(|number| self.work_team(world, ship, floor, number));
        (0..self.containers.len()).for_each(|number| self.work_container(world, ship, floor, number));
        self.mingle(floor, alarmed, random);
        harms
    }
}
