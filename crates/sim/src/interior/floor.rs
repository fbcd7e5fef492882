//! A deck plan as something to find a way through.

use glam::Vec2;
use model::{
    combat::Subsystem,
    content::{Content, DeckPlan, Door, Good, Key, Room, RoomKind},
    value::folded,
};

/// A room's place in its plan.
pub type RoomId = u16;

/// How far inside a room a walker lines up with a door.
const THRESHOLD: f32 = 0.95;
/// In squares: what a deck by lift is worth, and how much people dislike cutting through a room.
const LIFT_COST: f32 = 3.0;
const TRESPASS_COST: f32 = 8.0;

pub struct Floor {
    pub rooms: Vec<Room>,
    decks: Vec<u8>,
    doors: Vec<Door>,
    /// For each room, its doors.
    exits: Vec<Vec<usize>>,
    /// What the plan starts with.
    pub outfit: Vec<(RoomId, Key<Good>, u32)>,
    pub passengers: u32,
    pub pads: u32,
}

impl Floor {
    pub fn new(content: &Content, plan: &DeckPlan) -> Self {
        let (decks, rooms): (Vec<u8>, Vec<Room>) = plan.rooms().map(|(deck, room)| (deck, room.clone())).unzip();
        let (doors, mut exits) = (plan.doors(), vec![Vec::new(); rooms.len()]);
        for (index, door) in doors.iter().enumerate() {
            door.rooms.into_iter().for_each(|room| exits[usize::from(room)].push(index));
        }
        let stocks = (0..).zip(&rooms).flat_map(|(id, room)| room.stock.iter().map(move |stock| (id, stock)));
        let outfit =
            stocks.filter_map(|(id, (good, count))| Some((id, content.goods.find("", good).ok()?, count.get())));
        Self {
            outfit: outfit.collect(),
            rooms,
            decks,
            doors,
            exits,
            passengers: plan.passengers.into(),
            pads: plan.pads.into(),
        }
    }

    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[usize::from(id)]
    }

    pub fn deck(&self, id: RoomId) -> u8 {
        self.decks[usize::from(id)]
    }

    pub fn such(&self, test: impl Fn(&Room) -> bool + Clone) -> impl Iterator<Item = RoomId> + Clone {
        (0..self.rooms.len() as RoomId).filter(move |&id| test(self.room(id)))
    }

    pub fn first(&self, kind: RoomKind) -> Option<RoomId> {
        self.such(|room| room.kind == kind).next()
    }

    pub fn transporter(&self) -> RoomId {
        self.first(RoomKind::Transporter).unwrap_or(0)
    }

    pub fn housing(&self, system: Subsystem) -> RoomId {
        self.such(|room| room.systems.contains(&system)).next().unwrap_or(0)
    }

    /// Where teams or containers wait.
    pub fn base(&self, kind: RoomKind) -> RoomId {
        self.first(kind).or(self.first(RoomKind::Hold)).unwrap_or(self.transporter())
    }

    pub fn find(&self, name: &str) -> Result<RoomId, String> {
        let wanted = folded(name);
        self.such(|room| folded(&room.name) == wanted).next().ok_or_else(|| {
            let known: Vec<_> =
                self.such(|room| !room.kind.is_passage()).take(30).map(|id| &*self.room(id).name).collect();
            format!("there is no room \"{name}\"; among the rooms are {}", known.join(", "))
        })
    }

    /// Each door of a room, with the room beyond it.
    fn ways_out(&self, room: RoomId) -> impl Iterator<Item = (usize, RoomId)> {
        let beyond =
            move |&door: &usize| (door, self.doors[door].rooms[usize::from(self.doors[door].rooms[0] == room)]);
        self.exits[usize::from(room)].iter().map(beyond)
    }

    pub fn neighbours(&self, room: RoomId) -> impl Iterator<Item = RoomId> {
        self.ways_out(room).map(|(_, beyond)| beyond)
    }

    /// Roughly, in squares.
    pub fn distance(&self, one: RoomId, other: RoomId) -> u32 {
        let decks = u32::from(self.deck(one).abs_diff(self.deck(other)));
        self.room(one).centre().distance(self.room(other).centre()) as u32 + 15 * decks
    }

    /// A point of a room, clear of its walls, from a share of its length and of its width.
    pub fn spot(&self, room: RoomId, shares: Vec2) -> Vec2 {
        let [least, most] = self.room(room).corners().map(|corner| corner.as_vec2());
        ((least + 0.6 + (most - least - 1.2) * shares) * 8.0).round() / 8.0
    }

    /// The rooms and points of the shortest way through open rooms, last first.
    pub fn route(
        &self,
        from: (RoomId, Vec2),
        to: (RoomId, Vec2),
        is_open: &dyn Fn(RoomId) -> bool,
    ) -> Option<Vec<(RoomId, Vec2)>> {
        let onward = |&(room, entry): &(RoomId, Option<usize>)| {
            let at = entry.map_or(from.1, |door| self.doors[door].at);
            self.ways_out(room).filter(|&(_, beyond)| is_open(beyond)).map(move |(door, beyond)| {
                let toll = match self.room(beyond).kind {
                    RoomKind::Corridor => 0.0,
                    RoomKind::Lift => LIFT_COST,
                    _ => TRESPASS_COST,
                };
                ((beyond, Some(door)), ((at.distance(self.doors[door].at) + toll) * 16.0) as u32)
            })
        };
        let (path, _) = pathfinding::prelude::dijkstra(&(from.0, None), onward, |&(room, _)| room == to.0)?;
        let mut steps = vec![to];
        for (room, door) in path.into_iter().rev().filter_map(|(room, door)| Some((room, self.doors[door?]))) {
            let (inward, behind) =
                if door.rooms[1] == room { (door.across, door.rooms[0]) } else { (-door.across, door.rooms[1]) };
            steps.extend([(room, door.at + inward * THRESHOLD), (behind, door.at - inward * THRESHOLD)]);
        }
        Some(steps)
    }
}
