//! The inside of a ship, and the goods that it carries.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{
    combat::Subsystem,
    value::{Amount, Count, Name},
};

/// One crate of anything takes one space.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Good {
    pub name: Name,
    pub description: String,
    /// Makes it a spare part for these.
    #[serde(default)]
    pub repairs: Vec<Subsystem>,
    /// Makes it a torpedo, with the warhead of this id.
    pub warhead: Option<String>,
    /// Makes it fuel.
    pub fuel_mj: Option<Amount>,
    /// How many every wreck holds.
    #[serde(default)]
    pub salvage: u8,
}

/// How many of each good, by id.
pub type Stores = BTreeMap<String, Count>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckPlan {
    pub teams: u8,
    pub containers: u8,
    /// How many people it has room for besides its crew.
    pub passengers: u16,
    /// People or crates in one transport.
    pub pads: u8,
    /// From the top down.
    pub decks: Vec<Deck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub name: Name,
    pub rooms: Vec<Room>,
}

/// A rectangle of whole squares. X runs from stern to bow, and Y from port to starboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub name: Name,
    pub kind: RoomKind,
    pub at: [i8; 2],
    pub size: [u8; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub systems: Vec<Subsystem>,
    #[serde(default, skip_serializing_if = "Stores::is_empty")]
    pub stock: Stores,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum RoomKind {
    Corridor,
    Lift,
    Bridge,
    Quarters,
    Mess,
    Sickbay,
    Lab,
    Machinery,
    Reactor,
    Magazine,
    Hold,
    Workshop,
    Transporter,
}

crate::value::any_case!(RoomKind);

impl RoomKind {
    pub fn is_passage(self) -> bool {
        matches!(self, Self::Corridor | Self::Lift)
    }
}

impl Room {
    /// Its least and its greatest.
    pub fn corners(&self) -> [IVec2; 2] {
        let least = IVec2::from(self.at.map(i32::from));
        [least, least + IVec2::from(self.size.map(i32::from))]
    }

    pub fn centre(&self) -> Vec2 {
        self.corners().into_iter().sum::<IVec2>().as_vec2() / 2.0
    }

    /// In crates.
    pub fn capacity(&self) -> u32 {
        let area = u32::from(self.size[0]) * u32::from(self.size[1]);
        match self.kind {
            RoomKind::Corridor | RoomKind::Lift => 0,
            RoomKind::Hold => 2 * area,
            RoomKind::Workshop | RoomKind::Magazine | RoomKind::Reactor | RoomKind::Transporter => area,
            _ => area / 4,
        }
    }

    /// The corners of what it has in common with another. Where they are apart, the first is the greater.
    pub fn overlap(&self, other: &Self) -> [IVec2; 2] {
        let ([least, most], [other_least, other_most]) = (self.corners(), other.corners());
        [least.max(other_least), most.min(other_most)]
    }
}

/// A way between two rooms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    /// Their places in [`DeckPlan::rooms`].
    pub rooms: [u16; 2],
    pub at: Vec2,
    /// From the first into the second. Zero between the stops of a lift.
    pub across: Vec2,
}

impl DeckPlan {
    pub const MOST_ROOMS: usize = 1000;
    pub const MOST_DECKS: usize = 30;
    /// Of teams, and of containers.
    pub const MOST_HANDS: u8 = 6;
    pub const MOST_PADS: u8 = 40;
    /// Crew and passengers together.
    pub const MOST_PEOPLE: u32 = 5000;

    /// Every room, after the number of its deck.
    pub fn rooms(&self) -> impl Iterator<Item = (u8, &Room)> + Clone {
        (0..=u8::MAX).zip(&self.decks).flat_map(|(number, deck)| deck.rooms.iter().map(move |room| (number, room)))
    }

    /// One in the middle of each wall that a corridor shares, and one between the lifts of neighbouring decks.
    pub fn doors(&self) -> Vec<Door> {
        let (rooms, mut doors): (Vec<_>, _) = ((0..=u16::MAX).zip(self.rooms()).collect(), Vec::new());
        for (place, &(first, (deck, one))) in rooms.iter().enumerate() {
            let nearby = rooms[place + 1..].iter().take_while(|(_, (other, _))| other - deck <= 1);
            for &(second, (other_deck, other)) in nearby {
                let ([least, most], kinds, rooms) = (one.overlap(other), [one.kind, other.kind], [first, second]);
                let (shared, at) = (most - least, (least + most).as_vec2() / 2.0);
                if other_deck > deck {
                    let is_shaft = kinds == [RoomKind::Lift; 2] && one.at == other.at;
                    doors.extend(is_shaft.then_some(Door { rooms, at, across: Vec2::ZERO }));
                } else if kinds.contains(&RoomKind::Corridor) && shared.min_element() == 0 && shared != IVec2::ZERO {
                    let axis = if shared.x == 0 { Vec2::X } else { Vec2::Y };
                    doors.push(Door { rooms, at, across: axis * axis.dot(other.centre() - at).signum() });
                }
            }
        }
        doors
    }
}
