//! People and goods anywhere, and moving them from one object to another. Only here are any made or unmade.

use std::collections::BTreeMap;

use model::{
    command::TransferCargo,
    content::{Content, Good, Key, RoomKind, Stores},
    event::Publish,
    id::{Id, Reference},
    look::Surface,
    reach::{Consignment, Lot},
    units::{TICKS_PER_SECOND, Tick},
    value::{Name, folded},
};
use serde::{Deserialize, Serialize};

use crate::{
    World,
    combat::Wreck,
    interior::{Floor, Interior, RoomId},
    objects::{Body, Ship},
};

const WELCOME_TICKS: Tick = 120 * TICKS_PER_SECOND;
/// Of people, and of goods, where there is no deck plan to say.
const ROOMY: u32 = 1_000_000;
/// One in this many people outlives a ship, up to this many, and one in this many crates.
const SURVIVORS: (u32, u32) = (6, 30);
const SALVAGE: u32 = 2;

pub type Stock = BTreeMap<Key<Good>, u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Load {
    Crew,
    Passengers,
    Good(Key<Good>),
}

impl Load {
    pub fn find(content: &Content, id: &str) -> Result<Self, String> {
        match folded(id).as_str() {
            Consignment::CREW => Ok(Self::Crew),
            Consignment::PASSENGERS => Ok(Self::Passengers),
            _ => content.goods.find("good", id).map(Self::Good),
        }
    }

    pub fn all(content: &Content) -> impl Iterator<Item = Self> + use<> {
        [Self::Passengers, Self::Crew].into_iter().chain(content.goods.keys().map(Self::Good))
    }

    pub fn lot(self, content: &Content, count: u32) -> Lot {
        let (load, name) = match self {
            Self::Crew => (Consignment::CREW, Name::of("Our crew")),
            Self::Passengers => (Consignment::PASSENGERS, Name::of("Passengers")),
            Self::Good(good) => (content.goods.id(good), content.goods[good].name.clone()),
        };
        Lot { load: load.into(), name, count }
    }

    /// `3 people`, `2 Fuel cell`.
    pub(crate) fn counted(self, content: &Content, count: u32) -> String {
        match self {
            Self::Good(good) => format!("{count} {}", content.goods[good].name),
            _ => format!("{count} {}", if count == 1 { "person" } else { "people" }),
        }
    }
}

/// What an object without an interior carries. It is stored only once something has changed it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    /// Its own people, who are passengers anywhere else.
    pub complement: u32,
    pub passengers: u32,
    /// From crewed ships.
    pub crew: u32,
    pub goods: Stock,
    pub welcome_until: Tick,
}

impl Hold {
    pub fn people(&self) -> u32 {
        self.complement + self.passengers + self.crew
    }

    pub fn count(&self, load: Load) -> u32 {
        match load {
            Load::Crew => self.crew,
            Load::Passengers => self.complement + self.passengers,
            Load::Good(good) => self.goods.get(&good).copied().unwrap_or(0),
        }
    }

    /// What is left when its ship is destroyed.
    pub(crate) fn wrecked(mut self, content: &Content) -> Self {
        for people in [&mut self.complement, &mut self.passengers, &mut self.crew] {
            *people = people.div_ceil(SURVIVORS.0).min(SURVIVORS.1);
        }
        let left =
            |good| self.goods.get(&good).map_or(0, |count| count / SALVAGE) + u32::from(content.goods[good].salvage);
        let goods = content.goods.keys().map(|good| (good, left(good))).filter(|&(_, count)| count > 0).collect();
        Self { goods, ..self }
    }
}

fn stock_of(content: &Content, stores: &Stores) -> Stock {
    stores.iter().filter_map(|(id, count)| Some((content.goods.find("good", id).ok()?, count.get()))).collect()
}

/// Where goods from outside are put, in order.
fn landings(floor: &Floor) -> impl Iterator<Item = RoomId> {
    [floor.transporter()].into_iter().chain(floor.such(|room| room.kind == RoomKind::Hold))
}

impl World {
    /// The cargo that a scan reports of a ship.
    pub(crate) fn freight(&self, id: Id) -> Option<(&Name, Option<Key<Good>>)> {
        let cargoes = &self.content.classes[self.objects.get::<Ship>(id)?.class].cargoes;
        let name = cargoes.get(crate::quirk(&self.random, id) as usize / 7 % cargoes.len().max(1))?;
        Some((name, self.content.goods.keys().find(|&good| folded(&self.content.goods[good].name) == folded(name))))
    }

    /// None for what nobody can stand on. For a ship with an interior, a summary of that.
    pub fn hold(&self, id: Id) -> Option<Hold> {
        let (content, objects) = (&self.content, &self.objects);
        let of_class = |class| {
            let class = &content.classes[class];
            Hold { complement: class.people, goods: stock_of(content, &class.stores), ..Hold::default() }
        };
        let ship = || {
            let ship = objects.get::<Ship>(id)?;
            let mut hold = of_class(ship.class);
            hold.complement = (f64::from(hold.complement) * (0.4 + 0.6 * f64::from(ship.hull))).ceil() as u32;
            if let Some((_, Some(good))) = self.freight(id) {
                *hold.goods.entry(good).or_default() += 2 + crate::quirk(&self.random, id) % 7;
            }
            Some(hold)
        };
        let wreck = || Some(of_class(objects.get::<Wreck>(id)?.class).wrecked(content));
        let world =
            || objects.get::<Body>(id).filter(|body| body.look.surface != Surface::Star).map(|_| Hold::default());
        let aboard = |interior: &Interior| {
            let goods = content.goods.keys().map(|good| (good, interior.aboard(good))).filter(|it| it.1 > 0).collect();
            Hold { complement: interior.headcount(), goods, ..Hold::default() }
        };
        let stored = objects.get(id).cloned();
        objects.get(id).map(aboard).or(stored).or_else(ship).or_else(wreck).or_else(world)
    }

    /// How many could be taken from an object.
    pub fn count(&self, id: Id, load: Load) -> u32 {
        match (self.objects.get::<Interior>(id), load) {
            (Some(interior), Load::Good(good)) => interior.in_rooms(good),
            (Some(interior), _) => interior.count_people(load == Load::Passengers),
            (None, _) => self.hold(id).map_or(0, |hold| hold.count(load)),
        }
    }

    /// How many more people it has room for, and how many more crates.
    pub(crate) fn room_for(&self, id: Id) -> [u32; 2] {
        let Ok((floor, interior)) = self.interior(id) else {
            let held = |hold: Hold| [hold.people(), hold.goods.values().sum()];
            return self.hold(id).map_or([0; 2], |hold| held(hold).map(|count| ROOMY.saturating_sub(count)));
        };
        let crew = self.objects.get::<Ship>(id).map_or(0, |ship| self.content.classes[ship.class].people);
        let crates = landings(floor).map(|room| interior.space(floor, room)).sum();
        [(crew + floor.passengers).saturating_sub(interior.headcount()), crates]
    }

    /// Refuses unless an object has room for all of some loads.
    pub(crate) fn check_room(&self, id: Id, loads: &[(Load, u32)]) -> Result<(), String> {
        for (room, (is_goods, what)) in self.room_for(id).into_iter().zip([(false, "people"), (true, "crates")]) {
            let wanted = loads.iter().filter(|(load, _)| matches!(load, Load::Good(_)) == is_goods).map(|it| it.1);
            if wanted.sum::<u32>() > room {
                return Err(format!("{} has room for {room} more {what}", self.objects.name(id)));
            }
        }
        Ok(())
    }

    fn change_hold(&mut self, id: Id, change: impl FnOnce(&mut Hold)) {
        if let Some(mut hold) = self.hold(id).filter(|_| self.objects.get::<Interior>(id).is_none()) {
            change(&mut hold);
            hold.goods.retain(|_, count| *count > 0);
            self.objects.set(id, hold);
        }
    }

    /// There must be that many.
    fn take(&mut self, id: Id, load: Load, mut count: u32) {
        let aboard = self.inside(id, |interior, _, floor| match load {
            Load::Good(good) => {
                landings(floor).chain(floor.such(|_| true)).for_each(|room| count -= interior.unstow(room, good, count))
            }
            _ => interior.remove_people(load == Load::Passengers, count),
        });
        if aboard.is_err() {
            self.change_hold(id, |hold| match load {
                Load::Crew => hold.crew -= count,
                Load::Good(good) => *hold.goods.entry(good).or_default() -= count,
                Load::Passengers => {
                    hold.complement -= count.saturating_sub(hold.passengers);
                    hold.passengers = hold.passengers.saturating_sub(count);
                }
            });
        }
        self.news.publishes.push(Publish::Ship(id));
    }

    /// There must be room.
    fn put(&mut self, id: Id, load: Load, mut count: u32) {
        let aboard = self.inside(id, |interior, _, floor| match load {
            Load::Good(good) => landings(floor).for_each(|room| {
                let stowed = count.min(interior.space(floor, room));
                interior.stow(room, good, stowed);
                count -= stowed;
            }),
            _ => interior.add_people(floor, load == Load::Passengers, count),
        });
        if aboard.is_err() {
            self.change_hold(id, |hold| match load {
                Load::Crew => hold.crew += count,
                Load::Passengers => hold.passengers += count,
                Load::Good(good) => *hold.goods.entry(good).or_default() += count,
            });
        }
        self.news.publishes.push(Publish::Ship(id));
    }

    /// Whether there are enough, and room for them, must have been checked.
    pub(crate) fn hand_over(&mut self, from: Id, to: Id, loads: &[(Load, u32)]) {
        for &(load, count) in loads {
            self.take(from, load, count);
            self.put(to, load, count);
        }
    }

    fn resolve_holder(&mut self, reference: Option<&Reference>) -> Result<Id, String> {
        let id = reference.map_or_else(|| Ok(None), |reference| self.resolve(reference).map(Some))?;
        let id = id.map_or_else(|| self.objects.find_or_first_crewed(None), Ok)?;
        self.hold(id).map(|_| id).ok_or_else(|| format!("nothing can be put on {}", self.objects.name(id)))
    }
}

pub(crate) fn add(world: &mut World, object: Option<&Reference>, load: &str, count: u32) -> Result<(), String> {
    let (id, load) = (world.resolve_holder(object)?, Load::find(&world.content, load)?);
    world.check_room(id, &[(load, count)]).map(|()| world.put(id, load, count))
}

pub(crate) fn remove(world: &mut World, object: Option<&Reference>, load: &str, count: u32) -> Result<(), String> {
    let (id, load) = (world.resolve_holder(object)?, Load::find(&world.content, load)?);
    world.take(id, load, count.min(world.count(id, load)));
    Ok(())
}

pub(crate) fn transfer(
    world: &mut World,
    TransferCargo { from, to, goods, in_return }: &TransferCargo,
) -> Result<(), String> {
    let (from, to) = (world.resolve_holder(Some(from))?, world.resolve_holder(Some(to))?);
    let checked = |from: Id, to, stores: &Stores| {
        let mut loads = BTreeMap::new();
        for (id, count) in stores {
            *loads.entry(Load::find(&world.content, id)?).or_default() += count.get();
        }
        let loads: Vec<(Load, u32)> = loads.into_iter().collect();
        match loads.iter().find(|&&(load, count)| world.count(from, load) < count) {
            _ if from == to => Err("name two different objects".into()),
            Some(&(load, count)) => {
                Err(format!("{} does not have {}", world.objects.name(from), load.counted(&world.content, count)))
            }
            None => world.check_room(to, &loads).map(|()| loads),
        }
    };
    let (there, back) = (checked(from, to, goods)?, checked(to, from, in_return)?);
    for (giver, taker, loads) in [(from, to, there), (to, from, back)] {
        world.hand_over(giver, taker, &loads);
        for (load, count) in loads {
            world.notify(taker, format!("{} came aboard", load.counted(&world.content, count)));
        }
    }
    Ok(())
}

pub(crate) fn welcome(world: &mut World, ship: &Reference) -> Result<(), String> {
    let (id, until) = (world.resolve_ship(ship)?.0, world.tick + WELCOME_TICKS);
    world.change_hold(id, |hold| hold.welcome_until = until);
    Ok(())
}
