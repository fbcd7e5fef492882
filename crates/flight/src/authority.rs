//! Who may see and do what. Ship and role always come from the caller's token, never from an argument.

use live::hub::{Source, Viewer};
use model::{
    command::{Command, CrewCommand, Outcome},
    content::Station,
    engineering::PlantState,
    event::Publish,
    id::{ClientId, Id, Reference},
    panel::Duty,
    room::FlightCommand,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sim::Viewpoint;

use crate::{Flight, history::Actor};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peer {
    Director,
    Client(ClientId),
}

/// The hash of the secret that a tab made up for itself, so that a save holds nothing to sign in with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    /// A secret that is too short to be safe from guessing is refused.
    pub fn new(secret: &str) -> Result<Self, String> {
        let token = || Self(format!("{:.32x}", Sha256::digest(secret)));
        (secret.len() >= 32).then(token).ok_or_else(|| "a tab's token must have at least 32 characters".into())
    }
}

impl Source for Flight {
    type Peer = Peer;
    type Publish = Publish;

    fn affects_authority(publish: &Publish) -> bool {
        matches!(publish, Publish::Room | Publish::Objects)
    }
}

/// A card's viewer: somebody on this ship who holds that card.
pub struct Aboard {
    pub ship: Id,
}

impl Aboard {
    /// What the ship knows of the world around it.
    pub fn viewpoint<'a>(&self, flight: &'a Flight) -> Result<Viewpoint<'a>, String> {
        flight.world().viewpoint(self.ship).ok_or_else(|| "your ship is gone".into())
    }

    pub fn plant(&self, flight: &Flight) -> Result<PlantState, String> {
        flight.world().plant(self.ship).ok_or_else(|| "your ship is gone".into())
    }

    /// One of the ship's own components.
    pub fn get<'a, T: Send + Sync + 'static>(&self, flight: &'a Flight) -> Result<&'a T, String> {
        flight.world().objects().get(self.ship).ok_or_else(|| "your ship lacks this system".into())
    }
}

impl Viewer<Flight> for Aboard {
    fn admit(flight: &Flight, peer: &Peer, card: &str) -> Result<Self, String> {
        let Guest { client } = Guest::admit(flight, peer, card)?;
        let card = flight.panels.card(card)?;
        let ship = match flight.seat(client) {
            Some((ship, station)) if card.is_held_by(station) => ship,
            _ if card.needs_seat => return Err(format!("{} is not one of your station's cards", card.title)),
            _ => flight.watched_ship(client).ok_or("this flight has no crewed ship")?,
        };
        Ok(Self { ship })
    }

    fn key(&self) -> u32 {
        self.ship.0
    }
}

/// A card's viewer, for data that differs from one station to the next.
pub struct Officer {
    pub client: ClientId,
}

impl Viewer<Flight> for Officer {
    fn admit(flight: &Flight, peer: &Peer, card: &str) -> Result<Self, String> {
        Aboard::admit(flight, peer, card).and(Guest::admit(flight, peer, card)).map(|Guest { client }| Self { client })
    }

    fn key(&self) -> u32 {
        self.client.0
    }
}

/// Any tab that knows the join code.
pub struct Guest {
    pub client: ClientId,
}

impl Viewer<Flight> for Guest {
    fn admit(_: &Flight, peer: &Peer, _: &str) -> Result<Self, String> {
        match *peer {
            Peer::Client(client) => Ok(Self { client }),
            Peer::Director => Err("this is for the crew's screens".into()),
        }
    }

    fn key(&self) -> u32 {
        self.client.0
    }
}

/// A core's viewer.
pub struct Director;

impl Viewer<Flight> for Director {
    fn admit(_: &Flight, peer: &Peer, _: &str) -> Result<Self, String> {
        (*peer == Peer::Director).then_some(Self).ok_or_else(|| "only the Flight Director may see this".into())
    }

    fn key(&self) -> u32 {
        0
    }
}

impl Flight {
    pub fn works(&self, station: &Station, duty: Duty) -> bool {
        self.panels.cards.iter().any(|card| card.duties.contains(&duty) && card.is_held_by(station))
    }

    /// The ship on which a client may give this command: their own, if one of their cards works its duty.
    pub(crate) fn ship_for(&self, client: ClientId, command: &CrewCommand) -> Result<Id, String> {
        let (ship, station) = self.seat(client).ok_or("you have no station")?;
        self.works(station, command.duty())
            .then_some(ship)
            .ok_or_else(|| format!("the {} station cannot do that", station.name))
    }

    pub fn crew_command(&mut self, client: ClientId, mut command: CrewCommand) -> Result<Outcome, String> {
        if command.release().is_some() {
            return Err("a held control travels over the live connection".into());
        }
        // A name could be guessed at, to learn who a contact is without scanning it.
        if command.references().iter().any(|reference| matches!(reference, Reference::Name(_))) {
            return Err("a station refers to objects by id".into());
        }
        let ship = self.ship_for(client, &command)?;
        if let (CrewCommand::Desk(command), Some((_, station))) = (&mut command, self.seat(client)) {
            command.sign(&station.name);
        }
        self.submit(Actor::Client(client), command.aboard(ship))
    }

    /// Pause, resume or retry, from a seat in a flight that runs itself.
    pub fn crew_control(&mut self, client: ClientId, command: FlightCommand) -> Result<Outcome, String> {
        if self.room.directed || !command.open_to_crew() {
            return Err("only the Flight Director can do that".into());
        }
        if self.seat(client).is_none() && self.own_loss(client).is_none() {
            return Err("take a station first".into());
        }
        self.submit(Actor::Client(client), Command::Flight(command))
    }

    pub fn direct(&mut self, command: Command) -> Result<Outcome, String> {
        self.submit(Actor::Director, command)
    }
}
