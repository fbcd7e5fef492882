//! What a dashboard's cores are all looking at.

use leptos::prelude::*;
use model::{
    command::{Command, CrewCommand},
    id::{Id, Reference},
};

#[derive(Clone, Copy)]
pub struct Focus {
    /// The crewed ship.
    pub ship: Memo<Option<Id>>,
    /// What was last picked on the map.
    pub object: RwSignal<Option<Id>>,
    /// Brings a core to the front.
    pub show: Callback<&'static str>,
}

impl Focus {
    pub fn expect() -> Self {
        expect_context()
    }

    /// For a command's `ship`.
    pub fn reference(self) -> Option<Reference> {
        self.ship.get_untracked().map(Into::into)
    }

    pub fn aboard(self, command: impl Into<CrewCommand>) -> Command {
        Command::Crew { ship: self.reference(), command: command.into() }
    }
}
