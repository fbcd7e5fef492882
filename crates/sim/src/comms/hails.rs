//! The short-range radio, from the other end: the director's, a story's, or a ship's own.

use model::{
    chart::Stance,
    command::StartHail,
    comms::{Line, Phase},
    content::{Dialogue, Reply},
    id::{Id, Reference},
    value::{Name, Text},
};

use super::{
    Voice,
    dialogue::MOST_REPLIES,
    radio::{Talk, hang_up, ring, say},
};
use crate::World;

/// A ship that gives up says so to the enemy crews within this.
const EARSHOT_KM: f64 = 30.0;

pub(crate) fn start(world: &mut World, ship: Id, hail: &StartHail) -> Result<(), String> {
    let from = hail.from.as_ref().map(|from| world.resolve_ship(from)).transpose()?.map(|(id, _)| id);
    let mut talk = Talk { speaker: hail.speaker.clone(), boosted: true, ..Talk::new(world, from, Phase::Ringing) };
    let named = hail.dialogue.as_ref().map(|id| world.content.dialogues.find("dialogue", id)).transpose()?;
    talk.dialogue = named.or(talk.dialogue);
    match (&hail.text, talk.dialogue) {
        _ if from.is_none() && talk.speaker.is_none() => return Err("say who calls, with from or speaker".into()),
        _ if talk.live => return Err("a crewed ship makes its own calls, with radio.hail".into()),
        (Some(text), _) => {
            let speaker = talk.speaker.clone().or(from.map(|id| Name::of(world.objects.name(id))));
            (talk.live, talk.next, talk.lines) = (true, None, vec![Line { speaker, text: text.clone() }]);
        }
        (None, Some(dialogue)) => {
            let node = hail.node.as_deref().unwrap_or(Dialogue::START);
            talk.next = Some(world.content.node(dialogue, node).map(|_| node.into())?);
        }
        (None, None) => return Err("give a text or a dialogue".into()),
    }
    ring(world, ship, talk)
}

pub(crate) fn speak(
    world: &mut World,
    ship: Id,
    text: &Text,
    speaker: Option<&Name>,
    replies: &[Name],
) -> Result<(), String> {
    if replies.len() > MOST_REPLIES {
        return Err(format!("there can be at most {MOST_REPLIES} replies"));
    }
    let talk = world.talk_mut(ship).map_err(|_| "the crew has no channel open: hail them first")?;
    talk.replies =
        replies.iter().map(|say| Reply { say: say.clone(), when: None, commands: Vec::new(), goto: None }).collect();
    (talk.live, talk.next, talk.speaker) = (true, None, speaker.cloned().or(talk.speaker.take()));
    talk.with.into_iter().for_each(|other| world.identify(ship, other));
    let speaker = world.comms(ship)?.radio.channel().map(|talk| world.speaker_of(ship, talk));
    say(world, ship, speaker, text.clone())
}

pub(crate) fn release(world: &mut World, ship: Id) -> Result<(), String> {
    match world.talk_mut(ship)? {
        talk if talk.dialogue.is_some() => {
            (talk.live, talk.next, talk.replies) = (false, Some(Dialogue::START.into()), Vec::new())
        }
        _ => hang_up(world, ship),
    }
    Ok(())
}

pub(crate) fn set_voice(world: &mut World, ship: &Reference, dialogue: Option<&str>) -> Result<(), String> {
    let ship = world.resolve_ship(ship)?.0;
    match dialogue.map(|id| world.content.dialogues.find("dialogue", id)).transpose()? {
        Some(dialogue) => world.objects.set(ship, Voice(dialogue)),
        None => world.objects.unset::<Voice>(ship),
    }
    Ok(())
}

/// Has a ship that has just given up call each enemy crew nearby.
pub(crate) fn offer_surrender(world: &mut World, id: Id) {
    for ship in world.objects.crewed().to_vec() {
        let sides = world.objects.get(ship).zip(world.objects.get(id));
        let is_enemy = sides.is_some_and(|(ours, theirs)| world.diplomacy.stance(ours, theirs) == Stance::Hostile);
        let is_talking = world.talk_mut(ship).is_ok_and(|talk| talk.with == Some(id));
        if is_enemy
            && !is_talking
            && world.gap(ship, id).is_some_and(|gap| gap < EARSHOT_KM)
            && world.dialogue_of(id).is_some()
        {
            // With too many calling already, it waits to be hailed.
            let _ = ring(world, ship, Talk::new(world, Some(id), Phase::Ringing));
        }
    }
}
