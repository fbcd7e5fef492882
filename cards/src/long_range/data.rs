//! The ship's messages, and who it can write to.

use model::{
    comms::{Address, LetterState, MailCommand},
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Card = Card { id: ID, title: "Long Range", duties: &[Duty::Mail], needs_seat: true };

live::declare! {
    owner "long-range" of flight::Flight;
    request Mailbox -> Vec<LetterState>;
    request Addresses -> Vec<Address>;
}

send!(send_mail, "card/long-range", MailCommand);

#[derive(Serialize, Deserialize)]
pub struct Mailbox;

resolve!(Mailbox, |world, ship| world.mailbox(ship));

#[derive(Serialize, Deserialize)]
pub struct Addresses;

resolve!(Addresses, |world, ship| Ok(world.address_book(ship)));
