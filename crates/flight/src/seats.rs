//! Who sits where.

use model::{
    content::Station,
    event::Publish,
    id::{ClientId, Id, Reference},
    intel::Loss,
    room::{Boarding, Bridge, Person, Presence, SeatCard, SeatCommand, SeatView},
    value::{CrewSize, Name, folded},
};
use sim::objects::{Identity, Ship};

use crate::{Flight, Token, room::Client};

/// Thirty full bridges, with their viewscreens.
const MOST_CLIENTS: usize = 256;

impl Flight {
    pub fn client(&self, token: &Token) -> Option<ClientId> {
        self.room.clients.iter().find(|(_, client)| client.token == *token).map(|(&id, _)| id)
    }

    /// Finds a tab's client, or makes it one.
    pub fn admit(&mut self, token: Token) -> Result<ClientId, String> {
        if let Some(known) = self.client(&token) {
            return Ok(known);
        }
        if self.room.clients.len() >= MOST_CLIENTS {
            let gone = self.room.clients.iter().filter(|(id, _)| self.presence(**id) == Presence::Gone);
            let least_missed = gone.min_by_key(|(_, client)| client.station.is_some()).map(|(&id, _)| id);
            let forgotten = least_missed.ok_or_else(|| format!("a flight has room for {MOST_CLIENTS} screens"))?;
            self.room_mut().clients.remove(&forgotten);
        }
        let room = self.room_mut();
        room.last_client += 1;
        let id = ClientId(room.last_client);
        room.clients.insert(id, Client { token, name: None, ship: None, station: None, chosen: None, watching: None });
        Ok(id)
    }

    pub fn presence(&self, client: ClientId) -> Presence {
        self.presence.get(&client).copied().unwrap_or(Presence::Gone)
    }

    pub(crate) fn set_presence(&mut self, client: ClientId, now: Presence) {
        let before = self.presence(client);
        if before != now {
            self.presence.insert(client, now);
            self.presence.retain(|_, presence| *presence != Presence::Gone);
            self.news.publishes.push(Publish::Room);
            if [before, now].contains(&Presence::Gone) && self.crew_of(client).is_some() {
                self.spread_if_self_run();
            }
        }
    }

    pub fn person(&self, client: ClientId) -> Person {
        let name = self.room.clients.get(&client).and_then(|client| client.name.clone());
        Person { client, name, presence: self.presence(client) }
    }

    /// Everybody who is here but has no station.
    pub fn unseated(&self) -> impl Iterator<Item = Person> {
        self.presence.keys().filter(|&&client| self.seat(client).is_none()).map(|&client| self.person(client))
    }

    fn is_crewed(&self, ship: &Id) -> bool {
        self.world.objects().crewed().contains(ship)
    }

    /// The ship whose crew a client belongs to, with or without a station, if it exists at this moment.
    pub fn crew_of(&self, client: ClientId) -> Option<Id> {
        self.room.clients.get(&client)?.ship.filter(|ship| self.is_crewed(ship))
    }

    pub fn seat(&self, client: ClientId) -> Option<(Id, &Station)> {
        let (ship, name) = (self.crew_of(client)?, self.room.clients[&client].station.as_ref()?);
        Some((ship, self.stations(ship).iter().find(|station| station.name == *name)?))
    }

    /// How the ship was destroyed whose crew a client belongs to.
    pub fn own_loss(&self, client: ClientId) -> Option<&Loss> {
        let ship = self.room.clients.get(&client)?.ship?;
        self.world.battle().losses.iter().find(|loss| loss.ship == ship)
    }

    /// Whether anybody who is here still belongs to a ship's crew.
    pub fn is_mourned(&self, ship: Id) -> bool {
        self.presence.keys().any(|&client| self.own_loss(client).is_some_and(|loss| loss.ship == ship))
    }

    /// The loss that a client should be told of: its own, or the last when no ship is left to show.
    pub fn loss_for(&self, client: ClientId) -> Option<&Loss> {
        self.own_loss(client).or(self.world.battle().losses.last().filter(|_| self.world.objects().crewed().is_empty()))
    }

    /// The ship that a client's viewscreen shows.
    pub fn watched_ship(&self, client: ClientId) -> Option<Id> {
        let watching = self.room.clients.get(&client)?.watching.filter(|ship| self.is_crewed(ship));
        self.crew_of(client).or(watching).or(self.world.objects().crewed().first().copied())
    }

    pub fn stations(&self, ship: Id) -> &[Station] {
        &self.layouts[usize::from(self.room.crews.get(&ship).unwrap_or(&self.room.crew).get()) - 1]
    }

    fn occupant(&self, ship: Id, station: &Name) -> Option<ClientId> {
        let sits = |client: &Client| client.ship == Some(ship) && client.station.as_ref() == Some(station);
        self.room.clients.iter().find(|(_, client)| sits(client)).map(|(&id, _)| id)
    }

    pub fn bridges(&self) -> Vec<Bridge> {
        let card = |id: &String| Some(SeatCard { id: id.clone(), title: self.panels.card(id).ok()?.title.into() });
        let bridge = |&ship: &Id| {
            let objects = self.world.objects();
            let class = self.world.content().classes[objects.get::<Ship>(ship)?.class].name.clone();
            let seat = |station: &Station| SeatView {
                station: station.name.clone(),
                cards: station.cards.iter().filter_map(card).collect(),
                officer: self.occupant(ship, &station.name).map(|client| self.person(client)),
            };
            let stations = self.stations(ship).iter().map(seat).collect();
            Some(Bridge { ship, name: objects.get::<Identity>(ship)?.name.clone(), class, stations })
        };
        self.world.objects().crewed().iter().filter_map(bridge).collect()
    }

    /// Something that a tab does about its own seat.
    pub fn board(&mut self, client: ClientId, boarding: Boarding) -> Result<(), String> {
        let before = self.crew_of(client);
        match boarding {
            Boarding::Name(name) => self.client_mut(client)?.name = Some(name),
            Boarding::Watch { ship } => self.client_mut(client)?.watching = Some(self.boardable(ship)?),
            Boarding::Take { ship, station } => self.take(client, self.boardable(ship)?, &station)?,
            Boarding::Open { card } => self.open_card(client, &card)?,
            Boarding::Leave => self.place(client, None, None)?,
            Boarding::Join { ship } if before == Some(ship) => {}
            Boarding::Join { ship } => {
                if self.present(self.boardable(ship)?).count() >= CrewSize::MOST.into() {
                    return Err(format!("{} has a full crew of {}", self.world.objects().name(ship), CrewSize::MOST));
                }
                let free = self.stations(ship).iter().find(|station| self.occupant(ship, &station.name).is_none());
                self.place(client, Some(ship), free.map(|station| station.name.clone()))?;
            }
        }
        if self.crew_of(client) != before {
            self.spread_if_self_run();
        }
        Ok(())
    }

    fn boardable(&self, ship: Id) -> Result<Id, String> {
        Some(ship).filter(|ship| self.is_crewed(ship)).ok_or_else(|| "that ship has no bridge to join".into())
    }

    fn client_mut(&mut self, client: ClientId) -> Result<&mut Client, String> {
        self.room_mut().clients.get_mut(&client).ok_or_else(|| format!("there is no client {}", client.0))
    }

    fn place(&mut self, client: ClientId, ship: Option<Id>, station: Option<Name>) -> Result<(), String> {
        let client = self.client_mut(client)?;
        (client.ship, client.chosen, client.station) = (ship, station.clone(), station);
        Ok(())
    }

    pub(crate) fn find_station(&self, ship: Id, name: &Name) -> Result<Name, String> {
        let found = self.stations(ship).iter().find(|station| folded(&station.name) == folded(name));
        let missing = || format!("{} has no station \"{name}\"", self.world.objects().name(ship));
        found.map(|station| station.name.clone()).ok_or_else(missing)
    }

    fn take(&mut self, client: ClientId, ship: Id, station: &Name) -> Result<(), String> {
        let station = self.find_station(ship, station)?;
        if let Some(other) = self.occupant(ship, &station).filter(|&other| other != client) {
            if self.presence(other) != Presence::Gone {
                return Err(format!("{} is already at {station}", self.person(other).label()));
            }
            self.place(other, None, None)?;
        }
        self.place(client, Some(ship), Some(station))
    }

    fn open_card(&mut self, client: ClientId, card: &str) -> Result<(), String> {
        let card = self.panels.card(card)?;
        let holds = |station: &Station| card.is_held_by(station);
        if !card.needs_seat || self.seat(client).is_some_and(|(_, station)| holds(station)) {
            return Ok(());
        }
        // Somebody in a crew stays with their own ship.
        let ships = self.crew_of(client).map_or_else(|| self.world.objects().crewed().to_vec(), |own| vec![own]);
        let seats = |ship| self.stations(ship).iter().filter(|at| holds(at)).map(move |at| (ship, at.name.clone()));
        let mut refusal = None;
        for (ship, station) in ships.iter().copied().flat_map(seats).collect::<Vec<_>>() {
            match self.take(client, ship, &station) {
                Ok(()) => return Ok(()),
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        // A self-run crew makes room, if with one more person the card is on a station that nobody else has chosen.
        let with_room =
            ships.iter().filter(|_| !self.room.directed && self.crew_of(client).is_none()).find_map(|&ship| {
                let chosen: Vec<_> =
                    self.present(ship).map(|member| self.room.clients[&member].chosen.as_ref()).collect();
                let station =
                    self.layouts.get(chosen.len())?.iter().find(|at| holds(at) && !chosen.contains(&Some(&at.name)))?;
                Some((ship, station.name.clone()))
            });
        let (ship, station) =
            with_room.ok_or_else(|| refusal.unwrap_or_else(|| "this flight has no crewed ship".into()))?;
        let client = self.client_mut(client)?;
        (client.ship, client.station, client.chosen) = (Some(ship), None, Some(station));
        Ok(())
    }

    /// Something that the director does about seats.
    pub(crate) fn arrange(&mut self, command: SeatCommand) -> Result<(), String> {
        let find = |ship: Option<Reference>| self.boardable(self.world.objects().find_or_first_crewed(ship.as_ref())?);
        match command {
            SeatCommand::Assign { client, ship, station } => {
                let ship = self.crew_of(client).filter(|_| ship.is_none()).map_or_else(|| find(ship), Ok)?;
                let station = self.find_station(ship, &station)?;
                let old = self.seat(client).map(|(ship, station)| (ship, station.name.clone())).unzip();
                let other = self.occupant(ship, &station).filter(|&other| other != client);
                self.place(client, Some(ship), Some(station))?;
                other.map_or(Ok(()), |other| self.place(other, old.0, old.1))
            }
            SeatCommand::Remove { client } => {
                self.place(client, None, None)?;
                self.spread_if_self_run();
                Ok(())
            }
            SeatCommand::Spread { ship } => {
                let ship = find(ship)?;
                self.spread(ship).ok_or_else(|| format!("nobody is aboard {}", self.world.objects().name(ship)))
            }
            SeatCommand::Layout { ship, crew } => {
                self.lay_out(find(ship)?, crew);
                Ok(())
            }
        }
    }

    /// The members of a ship's crew who are not gone.
    pub fn present(&self, ship: Id) -> impl Iterator<Item = ClientId> {
        self.presence.keys().copied().filter(move |&client| self.crew_of(client) == Some(ship))
    }

    fn spread(&mut self, ship: Id) -> Option<()> {
        let present = self.present(ship).take(CrewSize::MOST.into()).count() as u8;
        self.lay_out(ship, present.try_into().ok()?);
        Some(())
    }

    pub(crate) fn spread_if_self_run(&mut self) {
        if !self.room.directed {
            self.world.objects().crewed().to_vec().into_iter().for_each(|ship| _ = self.spread(ship));
        }
    }

    /// Gives each of a ship's crew the station that they chose, or else the one that they had, or else the next free
    /// one. Those who are here come first, and those who get none stay in the crew.
    fn lay_out(&mut self, ship: Id, crew: CrewSize) {
        self.room_mut().crews.insert(ship, crew);
        let mut free: Vec<Name> = self.stations(ship).iter().map(|station| station.name.clone()).collect();
        let members = self.room.clients.iter_mut().filter(|(_, client)| client.ship == Some(ship));
        let mut members: Vec<_> =
            members.map(|(id, client)| (self.presence.contains_key(id), client.station.take(), client)).collect();
        for present in [true, false] {
            for round in 0..3 {
                for (_, had, client) in
                    members.iter_mut().filter(|member| member.0 == present && member.2.station.is_none())
                {
                    let wanted = [client.chosen.as_ref(), had.as_ref(), free.first().filter(|_| present)][round];
                    let place = free.iter().position(|station| Some(station) == wanted);
                    client.station = place.map(|place| free.remove(place));
                }
            }
        }
    }

    /// After the world is replaced, keeps each crew with the ship of its name if that now has another id.
    pub(crate) fn follow_ships<'a>(&mut self, before: impl Iterator<Item = (Id, &'a str)>) {
        let objects = self.world.objects();
        let kept = |&(old, name): &(Id, &str)| self.is_crewed(&old) && objects.name(old) == name;
        let namesake = |(old, name)| Some((old, *objects.crewed().iter().find(|&&ship| objects.name(ship) == name)?));
        let moves: Vec<(Id, Id)> = before.filter(|ship| !kept(ship)).filter_map(namesake).collect();
        let moved = |ship: Id| moves.iter().find(|(old, _)| *old == ship).map_or(ship, |&(_, new)| new);
        let room = self.room_mut();
        // Those left on a ship that does not exist now give way to a crew that moves to its id.
        let displaced = |ship: Id| moved(ship) == ship && moves.iter().any(|&(_, new)| new == ship);
        room.crews = room
            .crews
            .iter()
            .filter(|(ship, _)| !displaced(**ship))
            .map(|(&ship, &crew)| (moved(ship), crew))
            .collect();
        for client in room.clients.values_mut() {
            client.station = client.station.take().filter(|_| !client.ship.is_some_and(displaced));
            (client.ship, client.watching) = (client.ship.map(moved), client.watching.map(moved));
        }
    }
}
