//! Anybody or anything that walks the decks.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Floor, RoomId};
use crate::STEP;

const TICKS_A_DECK: u8 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    pub room: RoomId,
    pub at: Vec2,
    pub goal: RoomId,
    /// Last first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    route: Vec<(RoomId, Vec2)>,
    /// Ticks left in a lift.
    wait: u8,
}

impl Walker {
    pub fn new(floor: &Floor, room: RoomId, shares: Vec2) -> Self {
        Self { room, at: floor.spot(room, shares), goal: room, route: Vec::new(), wait: 0 }
    }

    pub fn is_in(&self, room: RoomId) -> bool {
        self.room == room && self.goal == room && self.route.is_empty()
    }

    pub fn is_blocked(&self) -> bool {
        self.room != self.goal && self.route.is_empty()
    }

    /// Sets off for a room unless it has already, and says whether it is there.
    pub fn go(&mut self, floor: &Floor, goal: RoomId, shares: Vec2, is_open: &dyn Fn(RoomId) -> bool) -> bool {
        if std::mem::replace(&mut self.goal, goal) != goal || self.is_blocked() {
            self.route =
                floor.route((self.room, self.at), (goal, floor.spot(goal, shares)), is_open).unwrap_or_default();
        }
        self.is_in(goal)
    }

    /// Stops, if its way leads into a room that has just closed.
    pub fn keep_out_of(&mut self, room: RoomId) {
        if self.room != room && self.route.iter().any(|step| step.0 == room) {
            self.route.clear();
        }
    }

    /// Moves by a tick, at so many squares a second.
    pub fn walk(&mut self, floor: &Floor, pace: f32) {
        let Some(&(room, to)) = self.route.last().filter(|_| self.wait == 0) else {
            self.wait = self.wait.saturating_sub(1);
            return;
        };
        self.at = self.at.move_towards(to, pace * STEP as f32);
        if self.at == to {
            self.wait = TICKS_A_DECK * u8::from(floor.deck(room) != floor.deck(self.room));
            self.room = room;
            self.route.pop();
        }
    }

    pub fn fits(&self, floor: &Floor) -> bool {
        let rooms = self.route.iter().map(|step| step.0).chain([self.room, self.goal]);
        rooms.max().is_some_and(|room| usize::from(room) < floor.rooms.len())
    }
}
