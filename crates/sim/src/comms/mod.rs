//! Everything that a crew says, writes and is sent.

mod cipher;
pub(crate) mod desk;
mod dialogue;
pub(crate) mod hails;
pub(crate) mod mail;
pub(crate) mod radio;
pub(crate) mod remote;

use model::{
    comms::Attempt,
    content::{Content, Dialogue, Key},
    id::Id,
};
use serde::{Deserialize, Serialize};

pub use self::{
    desk::Desk,
    mail::Letter,
    radio::{Radio, Talk},
    remote::Expected,
};
use crate::World;

const NO_COMMS: &str = "only a crewed ship has a communications station";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comms {
    pub radio: Radio,
    /// Oldest first.
    pub letters: Vec<Letter>,
    pub attempts: Vec<Attempt>,
    pub desk: Desk,
}

/// What a ship says in place of its faction's dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voice(pub Key<Dialogue>);

impl Comms {
    /// Whether all that a save says of it exists.
    pub(crate) fn fits(&self, content: &Content) -> bool {
        self.radio.talks.iter().filter_map(|talk| talk.dialogue).all(|key| content.dialogues.holds(key))
    }
}

impl World {
    pub fn comms(&self, ship: Id) -> Result<&Comms, String> {
        self.objects.get(ship).ok_or_else(|| NO_COMMS.into())
    }

    fn comms_mut(&mut self, ship: Id) -> Result<&mut Comms, String> {
        self.objects.get_mut(ship).ok_or_else(|| NO_COMMS.into())
    }
}

/// Moves each crew's talks, letters and codes on, on its turn.
pub(crate) fn tend(world: &mut World) {
    for ship in world.objects.crewed().to_vec() {
        if world.rota.is_turn_of(ship, world.tick) {
            // What is said may destroy the ship that hears it.
            let _ = radio::take_turn(world, ship)
                .and_then(|()| mail::take_turn(world, ship))
                .and_then(|()| remote::take_turn(world, ship));
        }
    }
}
