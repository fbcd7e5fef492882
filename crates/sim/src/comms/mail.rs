//! Long-range messages, which take longer the further they go.

use legion::{IntoQuery, component};
use model::{
    command::DeliverMail,
    comms::{Address, Body, LetterState, MailCommand},
    content::Dialogue,
    event::EventKind,
    id::Id,
    space::{Locale, Spot},
    units::{AU_KM, TICKS_PER_SECOND, Tick},
    value::{Name, Text, folded},
};
use serde::{Deserialize, Serialize};

use super::{
    cipher::{LETTERS, Puzzle},
    dialogue::Meeting,
};
use crate::{
    World, diplomacy,
    helm::Helm,
    interior::dice,
    objects::{Identity, Pose, Ship},
};

const MOST_STATIONS: usize = 12;
/// Beyond this, the oldest is forgotten.
const MOST_LETTERS: usize = 200;
/// For a correspondent who is on no chart.
const RELAY_SECONDS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub number: u32,
    /// Who sent it, or who it is for.
    pub party: Name,
    /// That one's station or crewed ship.
    place: Option<Id>,
    pub outgoing: bool,
    pub text: Text,
    pub due: Tick,
    pub arrived: bool,
    /// Going out, it has been answered by a person. Coming in, it has been read.
    pub seen: bool,
    puzzle: Option<Puzzle>,
}

impl Letter {
    pub fn is_coded(&self) -> bool {
        self.puzzle.is_some()
    }

    pub fn is_unread(&self) -> bool {
        self.arrived && !self.outgoing && (!self.seen || self.is_coded())
    }
}

/// 3 s to a neighbouring planet, 18 to the nearest stars and 52 across a hundred light-years.
fn delay_seconds(km: f64) -> u32 {
    (2.0 + (km / AU_KM).sqrt().sqrt()) as u32
}

impl World {
    /// Those who have written, other crews, and the nearest stations that are no enemy.
    fn addresses(&self, ship: Id) -> Vec<(Option<Id>, Address)> {
        let (content, Some(own), Some(site)) = (&self.content, self.objects.get::<Ship>(ship), self.site(ship)) else {
            return Vec::new();
        };
        let listens = |faction| diplomacy::stance(self.diplomacy.regard(faction, own)) != model::chart::Stance::Hostile;
        let mut stations: Vec<(Id, &Name, Locale, Spot)> = Vec::new();
        let mut awake = <(&Identity, &Pose, &Ship)>::query().filter(!component::<Helm>());
        for (identity, pose, _) in awake.iter(&self.objects.ecs).filter(|(.., it)| listens(it.faction)) {
            stations.push((identity.id, &identity.name, pose.system, content.axes(pose.system).at(pose.position)));
        }
        for key in content.systems.keys().filter(|key| !self.awake.contains(key)) {
            let system = &content.systems[key];
            let plans = self.atlas.ids(key).skip(system.bodies.len()).zip(&system.stations);
            let plans = plans.filter(|(_, plan)| content.factions.find("faction", &plan.faction).is_ok_and(listens));
            stations.extend(plans.map(|(id, plan)| (id, &plan.name, Some(key), Spot::star(system.light_years()))));
        }
        stations.sort_by_cached_key(|&(id, .., spot)| (site.spot.to(spot).length().to_bits(), id));
        let address = |&(id, name, locale, spot): &(Id, &Name, Locale, Spot)| {
            let note = locale.map_or("Between stars".into(), |system| content.systems[system].name.to_string());
            (Some(id), Address { name: name.clone(), note, seconds: delay_seconds(site.spot.to(spot).length()) })
        };
        let crews = self.objects.crewed().iter().filter(|&&id| id != ship).filter_map(|&id| {
            let is_ours = self.objects.get::<Ship>(id)?.faction == own.faction;
            let (other, name) = (self.site(id).filter(|_| is_ours)?, &self.objects.get::<Identity>(id)?.name);
            Some(address(&(id, name, other.locale, other.spot)))
        });
        let mut book: Vec<_> = crews.chain(stations.iter().take(MOST_STATIONS).map(address)).collect();
        let letters = self.comms(ship).into_iter().flat_map(|comms| &comms.letters);
        for Letter { party, place, .. } in letters.filter(|letter| letter.arrived) {
            if book.iter().all(|(_, known)| folded(&known.name) != folded(party)) {
                let relayed =
                    (*place, Address { name: party.clone(), note: "By relay".into(), seconds: RELAY_SECONDS });
                book.insert(0, stations.iter().find(|it| Some(it.0) == *place).map_or(relayed, address));
            }
        }
        book
    }

    pub fn address_book(&self, ship: Id) -> Vec<Address> {
        self.addresses(ship).into_iter().map(|(_, address)| address).collect()
    }

    fn look_up(&self, ship: Id, name: &Name) -> Option<(Option<Id>, Address)> {
        self.addresses(ship).into_iter().find(|(_, address)| folded(&address.name) == folded(name))
    }

    /// Newest first, and nothing that has yet to arrive.
    pub fn mailbox(&self, ship: Id) -> Result<Vec<LetterState>, String> {
        let state = |letter: &Letter| LetterState {
            number: letter.number,
            party: letter.party.clone(),
            outgoing: letter.outgoing,
            time: (letter.due / TICKS_PER_SECOND) as u32,
            seconds_left: (!letter.arrived).then(|| self.seconds_until(letter.due).unwrap_or(0)),
            read: letter.outgoing || letter.seen,
            body: letter
                .puzzle
                .as_ref()
                .map_or_else(|| Body::Plain(letter.text.clone()), |it| Body::Coded(it.show(&letter.text))),
        };
        Ok(self
            .comms(ship)?
            .letters
            .iter()
            .rev()
            .filter(|letter| letter.outgoing || letter.arrived)
            .map(state)
            .collect())
    }

    fn post(
        &mut self,
        ship: Id,
        (place, party): (Option<Id>, Name),
        text: Text,
        seconds: u32,
    ) -> Result<&mut Letter, String> {
        let (due, letters) = (self.tick + Tick::from(seconds) * TICKS_PER_SECOND, &mut self.comms_mut(ship)?.letters);
        let (number, (outgoing, arrived, seen, puzzle)) =
            (letters.last().map_or(1, |last| last.number + 1), Default::default());
        letters.drain(..letters.len().saturating_sub(MOST_LETTERS - 1));
        Ok(letters.push_mut(Letter { number, party, place, outgoing, text, due, arrived, seen, puzzle }))
    }

    fn letter_mut(&mut self, ship: Id, number: u32) -> Result<&mut Letter, String> {
        let mut received = self.comms_mut(ship)?.letters.iter_mut().filter(|letter| letter.arrived && !letter.outgoing);
        received.find(|letter| letter.number == number).ok_or_else(|| format!("there is no message {number}"))
    }
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &MailCommand) -> Result<(), String> {
    match *command {
        MailCommand::Send { ref to, ref text } => {
            let (place, address) = world.look_up(ship, to).ok_or_else(|| format!("{to} is not in the address book"))?;
            world.post(ship, (place, address.name), text.clone(), address.seconds)?.outgoing = true;
        }
        MailCommand::Read { letter } => world.letter_mut(ship, letter)?.seen = true,
        MailCommand::Decode { letter, slot, value } => {
            let letter = world.letter_mut(ship, letter)?;
            let puzzle = letter.puzzle.as_mut().ok_or("that message is not in code")?;
            *puzzle
                .guess
                .get_mut(usize::from(slot))
                .filter(|_| value < LETTERS)
                .ok_or("the decoder has no such setting")? = Some(value);
            if letter.puzzle.take_if(|puzzle| puzzle.is_solved()).is_some() {
                let deed = format!("decoded a message from {}", letter.party);
                world.tell(EventKind::MailDecoded, ship, &deed);
            }
        }
    }
    Ok(())
}

pub(crate) fn deliver(
    world: &mut World,
    ship: Id,
    DeliverMail { from, text, cipher, .. }: &DeliverMail,
) -> Result<(), String> {
    let (place, seconds) =
        world.look_up(ship, from).filter(|it| it.0.is_some()).map_or((None, 0), |(place, it)| (place, it.seconds));
    let purpose = world.comms(ship)?.letters.len() as u32;
    let puzzle = cipher.map(|cipher| Puzzle::new(cipher, &mut dice(world, ship, purpose)));
    let answered =
        world.comms_mut(ship)?.letters.iter_mut().filter(|it| it.outgoing && folded(&it.party) == folded(from));
    answered.for_each(|letter| letter.seen |= letter.arrived);
    world.post(ship, (place, from.clone()), text.clone(), seconds)?.puzzle = puzzle;
    take_turn(world, ship)
}

/// Hands over each letter that is due.
pub(super) fn take_turn(world: &mut World, ship: Id) -> Result<(), String> {
    let tick = world.tick;
    while let Some(letter) =
        world.comms_mut(ship)?.letters.iter_mut().find(|letter| !letter.arrived && tick >= letter.due)
    {
        letter.arrived = true;
        let Letter { party, place, outgoing, text, .. } = letter.clone();
        if !outgoing {
            world.tell(EventKind::MailArrived, ship, &format!("has a message from {party}"));
            world.notify(ship, format!("Long-range message from {party}"));
            continue;
        }
        world.tell(EventKind::MailArrived, ship, &format!("wrote to {party}: {}", &*text));
        let Some(other) = place.and_then(|id| world.resolve(&id.into()).ok()) else { continue };
        if world.comms(other).is_ok() {
            world.post(other, (Some(ship), Name::of(world.objects.name(ship))), text, 0)?;
        } else if let Some(dialogue) = world.dialogue_of(other)
            && let Ok(speech) = (Meeting { us: ship, them: Some(other) }).speak(world, dialogue, Dialogue::LETTER)
        {
            let seconds = world.look_up(ship, &party).map_or(RELAY_SECONDS, |(_, address)| address.seconds);
            world.post(ship, (place, party), speech.text, seconds)?;
        }
    }
    Ok(())
}
