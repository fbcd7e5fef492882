//! Running flights: their threads, seats, authority, journals and rewind.
//!
//! A [`Flight`] is the state that cards read. [`Running`] gives it a clock and subscribers, a [`Handle`] gives that a
//! thread, and the [`Hangar`] holds every flight in a data folder.

mod authority;
mod controls;
mod desk;
mod flight;
mod handle;
mod hangar;
mod history;
mod holds;
mod panels;
mod room;
mod running;
mod seats;
pub mod send;
mod storage;
mod streams;
#[cfg(feature = "testing")]
pub mod testing;

pub use self::{
    authority::{Aboard, Director, Guest, Officer, Peer, Token},
    flight::Flight,
    handle::Handle,
    hangar::{Hangar, LARGEST_SAVE, Listing, Refusal},
    panels::Panels,
    running::Running,
    streams::{select_figures, select_ships},
};
