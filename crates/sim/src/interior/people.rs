//! The crew and the passengers, who go about their day and keep out of harm's way.

use glam::Vec2;
use model::content::RoomKind;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Floor, Interior, Walker};

/// Somebody who has arrived stays for about this many turns.
const STAY_TURNS: u32 = 120;
/// In squares a second.
pub(super) const STROLL: f32 = 1.6;
pub(super) const HURRY: f32 = 3.4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Tells people apart in a stream.
    pub number: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub passenger: bool,
    pub walker: Walker,
}

fn suits(kind: RoomKind, passenger: bool, alarmed: bool) -> bool {
    use RoomKind::*;
    match kind {
        Corridor | Lift => false,
        Quarters | Mess => passenger || !alarmed,
        Sickbay => true,
        _ => !passenger,
    }
}

/// Evenly spread, however many there are.
fn scatter(number: u32) -> Vec2 {
    (Vec2::new(0.754_877_7, 0.569_840_3) * (number % 4096) as f32).fract()
}

impl Interior {
    pub fn count_people(&self, passengers: bool) -> u32 {
        self.people.iter().filter(|person| person.passenger == passengers).count() as u32
    }

    /// With the teams.
    pub fn headcount(&self) -> u32 {
        (self.people.len() + self.teams.len()) as u32
    }

    pub(super) fn board(&mut self, floor: &Floor, passenger: bool, room: super::RoomId) {
        self.boarded += 1;
        self.people.push(Person {
            number: self.boarded,
            passenger,
            walker: Walker::new(floor, room, scatter(self.boarded)),
        });
    }

    /// They appear in the transporter room.
    pub(crate) fn add_people(&mut self, floor: &Floor, passengers: bool, count: u32) {
        (0..count).for_each(|_| self.board(floor, passengers, floor.transporter()));
    }

    /// The last to have come aboard go first.
    pub(crate) fn remove_people(&mut self, passengers: bool, count: u32) {
        let mut staying = self.count_people(passengers).saturating_sub(count);
        self.people.retain(|person| {
            person.passenger != passengers || staying.checked_sub(1).map(|left| staying = left).is_some()
        });
    }

    pub(super) fn mingle(&mut self, floor: &Floor, alarmed: bool, random: &mut impl Rng) {
        let hazards = &self.hazards;
        let is_open = |room| !hazards.contains_key(&room);
        for Person { passenger, walker, .. } in &mut self.people {
            let is_in_place = suits(floor.room(walker.room).kind, *passenger, alarmed);
            let goal = match walker.is_in(walker.room) || walker.is_blocked() {
                _ if !is_open(walker.goal) && !is_open(walker.room) => {
                    floor.neighbours(walker.room).find(|&room| is_open(room))
                }
                true if random.random_ratio(1, if is_in_place { STAY_TURNS } else { STAY_TURNS / 10 }) => {
                    let rooms = floor.such(|room| suits(room.kind, *passenger, alarmed));
                    let mut rooms = rooms.filter(|&room| is_open(room));
                    rooms.nth(random.random_range(0..rooms.clone().count().max(1)))
                }
                _ => None,
            };
            if let Some(goal) = goal {
                walker.go(floor, goal, Vec2::new(random.random(), random.random()), &is_open);
            }
        }
    }
}
