//! Goods in rooms, and the containers that carry them from one to another.

use glam::Vec2;
use model::{
    content::{Content, Good, Key, RoomKind},
    event::EventKind,
    id::Id,
    interior::{CargoCommand, HaulState, Manifest},
};
use serde::{Deserialize, Serialize};

use super::{Floor, Interior, RoomId};
use crate::World;

/// In squares a second.
pub(super) const TRUNDLE: f32 = 4.5;
/// The crates that one container takes.
const LOAD: u32 = 8;
const MOST_HAULS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Haul {
    #[serde(default)]
    pub number: u32,
    pub good: Key<Good>,
    pub count: u32,
    pub from: RoomId,
    pub to: RoomId,
    pub container: Option<usize>,
    pub loaded: bool,
}

/// Along the head of a room.
pub(super) fn bay(number: usize) -> Vec2 {
    Vec2::new(1.0 - 0.2 * number as f32, 0.0)
}

impl Interior {
    pub fn stock(&self, room: RoomId, good: Key<Good>) -> u32 {
        self.stock[usize::from(room)].get(&good).copied().unwrap_or(0)
    }

    /// The rooms that hold any.
    pub(crate) fn sources(&self, good: Key<Good>) -> impl Iterator<Item = RoomId> {
        (0..).zip(&self.stock).filter(move |(_, stock)| stock.contains_key(&good)).map(|(room, _)| room)
    }

    pub fn in_rooms(&self, good: Key<Good>) -> u32 {
        self.stock.iter().filter_map(|stock| stock.get(&good)).sum()
    }

    /// With what is being carried.
    pub fn aboard(&self, good: Key<Good>) -> u32 {
        let hauled = self.hauls.iter().filter(|haul| haul.loaded && haul.good == good).map(|haul| haul.count);
        self.in_rooms(good)
            + hauled.sum::<u32>()
            + self.teams.iter().filter(|it| it.carrying == Some(good)).count() as u32
    }

    pub(crate) fn stow(&mut self, room: RoomId, good: Key<Good>, count: u32) {
        if count > 0 {
            *self.stock[usize::from(room)].entry(good).or_default() += count;
        }
    }

    /// Takes as many as there are, up to `count`, and says how many that was.
    pub(crate) fn unstow(&mut self, room: RoomId, good: Key<Good>, count: u32) -> u32 {
        let held = self.stock[usize::from(room)].remove(&good).unwrap_or(0);
        self.stow(room, good, held.saturating_sub(count));
        held.min(count)
    }

    /// Less what is on its way there.
    pub(crate) fn space(&self, floor: &Floor, room: RoomId) -> u32 {
        let coming = self.hauls.iter().filter(|haul| haul.to == room).map(|haul| haul.count);
        floor.room(room).capacity().saturating_sub(self.stock[usize::from(room)].values().copied().chain(coming).sum())
    }

    /// Less what a container is coming for.
    pub(super) fn spare(&self, room: RoomId, good: Key<Good>) -> u32 {
        let claimed = self.hauls.iter().filter(|haul| (haul.from, haul.good, haul.loaded) == (room, good, false));
        self.stock(room, good).saturating_sub(claimed.map(|haul| haul.count).sum())
    }

    pub(super) fn order_haul(&mut self, good: Key<Good>, count: u32, from: RoomId, to: RoomId) {
        let loads = (0..count).step_by(LOAD as usize).map(|done| LOAD.min(count - done));
        for count in loads.take(MOST_HAULS - self.hauls.len()) {
            self.hauls.push(Haul { number: self.hauled, good, count, from, to, container: None, loaded: false });
            self.hauled += 1;
        }
    }

    pub(super) fn command_cargo(
        &mut self,
        content: &Content,
        floor: &Floor,
        command: &CargoCommand,
    ) -> Result<(), String> {
        match command {
            CargoCommand::Move { good, count, from, to } => {
                let (good, count) = (content.goods.find("good", good)?, count.get());
                let (from, to, name) = (floor.find(from)?, floor.find(to)?, |room| &floor.room(room).name);
                return Err(match (self.spare(from, good), self.space(floor, to)) {
                    _ if from == to => format!("it is already in {}", name(to)),
                    (spare, _) if spare < count => {
                        format!("{} has {spare} {} to spare", name(from), content.goods[good].name)
                    }
                    (_, 0) => format!("{} has no space", name(to)),
                    (_, space) if space < count => format!("{} has space for only {space}", name(to)),
                    _ if self.hauls.len() + count.div_ceil(LOAD) as usize > MOST_HAULS => {
                        format!("the containers can have {MOST_HAULS} loads in hand, of {LOAD} crates each")
                    }
                    _ => {
                        self.order_haul(good, count, from, to);
                        return Ok(());
                    }
                });
            }
            &CargoCommand::Cancel { haul: number } => {
                match self.hauls.iter_mut().find(|it| it.number == number).ok_or("that haul is over")? {
                    haul if haul.loaded => haul.to = haul.from,
                    _ => self.hauls.retain(|haul| haul.number != number),
                }
            }
        }
        Ok(())
    }

    pub(super) fn work_container(&mut self, world: &mut World, ship: Id, floor: &Floor, number: usize) {
        let (hazards, container) = (&self.hazards, &mut self.containers[number]);
        let is_open = |room| !hazards.contains_key(&room);
        let own = self.hauls.iter().position(|haul| haul.container == Some(number));
        let waiting = || self.hauls.iter().position(|haul| haul.container.is_none() && is_open(haul.from));
        let Some(index) = own.or_else(waiting) else {
            container.go(floor, floor.base(RoomKind::Hold), bay(number), &is_open);
            return;
        };
        self.hauls[index].container = Some(number);
        let Haul { good, count, from, to, loaded, .. } = self.hauls[index];
        match (container.go(floor, if loaded { to } else { from }, bay(number), &is_open), loaded) {
            (false, _) => {}
            (true, false) => match self.unstow(from, good, count) {
                0 => drop(self.hauls.remove(index)),
                count => (self.hauls[index].count, self.hauls[index].loaded) = (count, true),
            },
            (true, true) => {
                self.hauls.remove(index);
                self.stow(to, good, count);
                let deed = format!("brought {count} {} to {}", world.content.goods[good].name, floor.room(to).name);
                world.tell(EventKind::CargoDelivered, ship, &deed);
            }
        }
    }
}

impl World {
    pub fn manifest(&self, ship: Id) -> Result<Manifest, String> {
        let (floor, interior) = self.interior(ship)?;
        let describe = |haul: &Haul| {
            let (blocked, [from, to]) = (
                haul.container.is_some_and(|number| interior.containers[number].is_blocked()),
                [haul.from, haul.to].map(|room| &floor.room(room).name),
            );
            let doing = match (haul.container, haul.loaded) {
                (_, loaded) if blocked => format!("No way through to {}", if loaded { to } else { from }),
                (None, _) => format!("Waiting in {from}"),
                (_, false) => format!("Collecting from {from}"),
                (_, true) => format!("Taking to {to}"),
            };
            HaulState {
                number: haul.number,
                good: haul.good.index() as u16,
                count: haul.count,
                to: haul.to,
                doing,
                blocked,
            }
        };
        let rooms = (0..).zip(&interior.stock);
        Ok(Manifest {
            stock: rooms
                .flat_map(|(room, stock)| stock.iter().map(move |(good, &count)| (room, good.index() as u16, count)))
                .collect(),
            hauls: interior.hauls.iter().map(describe).collect(),
            needs: interior.needs(self, ship, floor),
            manual_seconds: self.seconds_until(interior.cargo_manual_until),
        })
    }
}
