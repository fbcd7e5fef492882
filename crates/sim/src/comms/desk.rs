//! Messages within a ship, its log and its documents.

use model::{
    desk::{DIRECTOR, DeskCommand, Document, LogEntry, Message, group},
    event::EventKind,
    id::Id,
    value::{Name, folded},
};
use serde::{Deserialize, Serialize};

use crate::World;

/// Beyond this, the oldest is forgotten.
const MOST_MESSAGES: usize = 1000;
const MOST_ENTRIES: usize = 500;
const MOST_DOCUMENTS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    /// Each of these is oldest first.
    pub messages: Vec<Message>,
    pub log: Vec<LogEntry>,
    pub documents: Vec<Document>,
    /// A reader, a thread, and the last message that there was when it was read.
    read: Vec<(String, String, u32)>,
}

impl Desk {
    /// What a reader has in common with a correspondent or a group.
    pub fn thread<'a>(&'a self, reader: &'a str, thread: &'a str) -> impl DoubleEndedIterator<Item = &'a Message> {
        let is_group = group(thread).is_some();
        self.messages.iter().filter(move |Message { from, to, .. }| {
            (&**to == thread && (is_group || &**from == reader)) || (&**from == thread && &**to == reader)
        })
    }

    pub fn unread(&self, reader: &str, thread: &str) -> u32 {
        let seen = self.read.iter().find(|it| it.0 == reader && it.1 == thread).map_or(0, |it| it.2);
        self.thread(reader, thread).rev().take_while(|it| it.number > seen && &*it.from != reader).count() as u32
    }

    fn place_of(&self, title: &Name) -> Result<usize, String> {
        let place = self.documents.iter().position(|document| folded(&document.title) == folded(title));
        place.ok_or_else(|| format!("there is no document \"{title}\""))
    }
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &DeskCommand) -> Result<(), String> {
    let (tick, desk) = (world.tick, &mut world.comms_mut(ship)?.desk);
    let (last, sender) = (desk.messages.last().map_or(0, |it| it.number), |from: &Option<Name>| {
        from.clone().unwrap_or(Name::of(DIRECTOR))
    });
    match command {
        DeskCommand::Send { from, to, text } => {
            let (from, to) = (sender(from), group(to).map_or(to.clone(), Name::of));
            if from == to || group(&from).is_some() {
                return Err("a message goes from one sender to somebody else".into());
            }
            let deed = format!("carried a message from {from} to {to}: {}", &**text);
            desk.messages.drain(..desk.messages.len().saturating_sub(MOST_MESSAGES - 1));
            desk.messages.push(Message { number: last + 1, tick, from, to, text: text.clone() });
            world.tell(EventKind::Messaged, ship, &deed);
        }
        DeskCommand::Read { from, thread } => {
            let reader = sender(from).to_string();
            desk.read.retain(|it| (&it.0, it.1.as_str()) != (&reader, &**thread));
            if desk.unread(&reader, thread) > 0 {
                desk.read.push((reader, thread.to_string(), last));
            }
        }
        DeskCommand::Write { .. } if desk.log.len() >= MOST_ENTRIES => {
            return Err(format!("the log holds {MOST_ENTRIES} entries"));
        }
        DeskCommand::Write { from, text } => desk.log.push(LogEntry { tick, from: sender(from), text: text.clone() }),
        DeskCommand::Open { title } => desk.place_of(title).map(|place| desk.documents[place].read = true)?,
    }
    Ok(())
}

pub(crate) fn give(world: &mut World, ship: Id, document: Document) -> Result<(), String> {
    let (desk, title) = (&mut world.comms_mut(ship)?.desk, document.title.clone());
    match desk.place_of(&title) {
        _ if document.text.is_none() && document.picture.is_none() => {
            return Err("a document needs a text or a picture".into());
        }
        Ok(place) => drop(desk.documents.remove(place)),
        Err(_) if desk.documents.len() >= MOST_DOCUMENTS => {
            return Err(format!("a ship holds {MOST_DOCUMENTS} documents"));
        }
        Err(_) => {}
    }
    desk.documents.push(document);
    world.tell(EventKind::DocumentGiven, ship, &format!("was given {title}"));
    world.notify(ship, format!("New document: {title}"));
    Ok(())
}

pub(crate) fn take_back(world: &mut World, ship: Id, title: &Name) -> Result<(), String> {
    let desk = &mut world.comms_mut(ship)?.desk;
    desk.place_of(title).map(|place| drop(desk.documents.remove(place)))
}
