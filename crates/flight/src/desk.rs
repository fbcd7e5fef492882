//! Where messages and documents meet the room: who can be written to, and the pictures that a director adds.

use model::{
    command::{Command, CrewCommand, WorldCommand},
    desk::{DIRECTOR, DeskCommand, GROUPS, Picture, group},
    id::{ClientId, Id},
    value::{Name, folded},
};

use crate::Flight;

const MOST_PICTURES: usize = 100;

fn key(name: &str) -> String {
    format!("picture/{}", folded(name))
}

impl Flight {
    /// Each group and correspondent that a client can write to, with how many of its messages are unread.
    pub fn threads(&self, client: ClientId) -> Result<Vec<(Name, u32)>, String> {
        let (ship, own) = self.seat(client).ok_or("you have no station")?;
        let desk = &self.world.comms(ship)?.desk;
        let groups = GROUPS.into_iter().filter(|(_, duties)| duties.iter().any(|&duty| self.works(own, duty)));
        let mut names: Vec<_> = groups.map(|(group, _)| group).chain([DIRECTOR]).map(Name::of).collect();
        let senders = desk.messages.iter().filter(|message| message.to == own.name).map(|message| &message.from);
        for name in self.stations(ship).iter().map(|station| &station.name).chain(senders) {
            names.extend((*name != own.name && !names.contains(name)).then(|| name.clone()));
        }
        Ok(names.into_iter().map(|name| (name.clone(), desk.unread(&own.name, &name))).collect())
    }

    /// Refuses what the world cannot know to be wrong, and spells stations' names as the ship does.
    pub(crate) fn vet(&self, command: &mut Command) -> Result<(), String> {
        match command {
            Command::World(WorldCommand::GiveDocument { picture: Some(name), .. }) => {
                let is_known = self.pictures().any(|known| folded(known) == folded(name));
                is_known.then_some(()).ok_or_else(|| format!("there is no picture \"{name}\""))
            }
            Command::Crew { ship, command: CrewCommand::Desk(DeskCommand::Send { from, to, .. }) } => {
                let ship = self.world.objects().find_or_first_crewed(ship.as_ref())?;
                let from_crew = from.as_mut().is_some_and(|from| self.respell(ship, from));
                let is_heard = self.respell(ship, to) || from_crew || group(to).is_some();
                is_heard.then_some(()).ok_or_else(|| format!("the ship has no station or group \"{to}\""))
            }
            _ => Ok(()),
        }
    }

    /// Says whether it is a station's.
    fn respell(&self, ship: Id, name: &mut Name) -> bool {
        self.find_station(ship, name).map(|spelt| *name = spelt).is_ok()
    }

    /// The content's, and then the director's.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.world.content().pictures.ids().chain(self.room.pictures.iter().map(|name| &**name))
    }

    pub(crate) fn add_picture(&mut self, name: Name, picture: Picture) -> Result<(), String> {
        if !self.room.pictures.iter().any(|known| folded(known) == folded(&name)) {
            if self.room.pictures.len() >= MOST_PICTURES {
                return Err(format!("a flight holds at most {MOST_PICTURES} pictures"));
            }
            self.room_mut().pictures.push(name.clone());
        }
        self.storage.put(key(&name), picture);
        Ok(())
    }

    /// The picture of a document that a client's ship holds.
    pub(crate) fn picture_for(&self, client: ClientId, title: &Name) -> Result<Picture, String> {
        let (ship, _) = self.seat(client).ok_or("you have no station")?;
        let mut documents = self.world.comms(ship)?.desk.documents.iter();
        let name =
            documents.find(|it| it.title == *title).and_then(|it| it.picture.as_ref()).ok_or("it has no picture")?;
        let pictures = &self.world.content().pictures;
        self.storage.get(&key(name)).or_else(|_| pictures.find("picture", name).map(|key| pictures[key].clone()))
    }
}
