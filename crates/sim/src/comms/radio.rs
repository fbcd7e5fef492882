//! The short-range radio, from the crew's end.

use model::{
    chart::Stance,
    comms::{Carrier, Line, Phase, RadioCommand, RadioState, TalkState},
    content::{Dialogue, Key, Reply},
    event::{EventKind, Publish},
    id::Id,
    units::{TICKS_PER_SECOND, Tick},
    value::{Name, Text, Tuning, folded},
};
use serde::{Deserialize, Serialize};

use super::{
    Comms,
    dialogue::{Meeting, Speech},
};
use crate::{World, objects::Pose};

/// Signals sit in slots this far apart on the dial, and so many ships are listed besides any callers.
const SLOT: u8 = 10;
const MOST_SIGNALS: usize = 8;
const MOST_CALLERS: usize = 4;
const MOST_LINES: usize = 100;
/// How long the other end thinks, and how long a hail rings.
const PAUSE_TICKS: Tick = TICKS_PER_SECOND;
const PATIENCE_TICKS: Tick = 40 * TICKS_PER_SECOND;
const CLOSED: &str = "no channel is open";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Radio {
    pub dial: Tuning,
    /// Oldest first. At most one is not ringing.
    pub talks: Vec<Talk>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    pub with: Option<Id>,
    /// In place of that one's name.
    pub speaker: Option<Name>,
    pub phase: Phase,
    /// When it began, or anything was last said.
    pub since: Tick,
    pub dialogue: Option<Key<Dialogue>>,
    /// The node that the other end is about to speak.
    pub(super) next: Option<String>,
    pub lines: Vec<Line>,
    pub(super) replies: Vec<Reply>,
    /// A person is at the other end.
    pub live: bool,
    /// It does not depend on the sensors' range.
    pub(super) boosted: bool,
}

impl Talk {
    pub(super) fn new(world: &World, with: Option<Id>, phase: Phase) -> Self {
        let live = with.is_some_and(|id| world.comms(id).is_ok());
        let dialogue = with.filter(|_| !live).and_then(|id| world.dialogue_of(id));
        let (speaker, lines, replies, boosted) = Default::default();
        let next = dialogue.map(|_| Dialogue::START.into());
        Self { with, speaker, phase, since: world.tick, dialogue, next, lines, replies, live, boosted }
    }

    fn end(&mut self) {
        (self.phase, self.next, self.replies) = (Phase::Over, None, Vec::new());
    }

    /// The crew has had the last word, and nothing in the content will answer it.
    pub fn awaits_director(&self) -> bool {
        let is_ours = self.lines.last().is_none_or(|line| line.speaker.is_none());
        matches!(self.phase, Phase::Hailing | Phase::Open) && self.next.is_none() && is_ours
    }
}

impl Radio {
    pub fn channel(&self) -> Option<&Talk> {
        self.talks.iter().find(|talk| talk.phase != Phase::Ringing)
    }

    pub fn callers(&self) -> impl Iterator<Item = &Talk> {
        self.talks.iter().filter(|talk| talk.phase == Phase::Ringing)
    }
}

impl World {
    /// The channel, unless its talk is over.
    pub(super) fn talk_mut(&mut self, ship: Id) -> Result<&mut Talk, String> {
        let mut talks = self.comms_mut(ship)?.radio.talks.iter_mut();
        talks.find(|talk| matches!(talk.phase, Phase::Hailing | Phase::Open)).ok_or_else(|| CLOSED.into())
    }

    pub fn speaker_of(&self, ship: Id, talk: &Talk) -> Name {
        let name = || Name::of(&talk.with.map(|id| self.name_for(ship, id)).unwrap_or_default());
        talk.speaker.clone().unwrap_or_else(name)
    }

    fn stance_of_talker(&self, ship: Id, with: Option<Id>) -> Stance {
        let stance = |id| Some(self.viewpoint(ship)?.stance_toward(id, self.objects.get(id)?));
        with.and_then(stance).unwrap_or(Stance::Unknown)
    }

    /// Everybody on the air, each with its object and its place among the talks.
    fn band(&self, ship: Id) -> Vec<(Option<Id>, Option<usize>, Carrier)> {
        let (Ok(Comms { radio, .. }), Some(view)) = (self.comms(ship), self.viewpoint(ship)) else { return Vec::new() };
        let talks = radio.talks.iter().enumerate().filter(|(_, talk)| talk.phase != Phase::Over);
        let mut sources: Vec<_> = talks.map(|(place, talk)| (talk.with, Some(place))).collect();
        let locked = self.objects.get(ship).and_then(|weapons| self.lock_of(ship, weapons));
        for id in locked.into_iter().chain(view.nearby(MOST_SIGNALS).into_iter().map(|it| it.id)) {
            sources.extend(sources.iter().all(|source| source.0 != Some(id)).then_some((Some(id), None)));
        }
        sources.sort_unstable();
        let (slots, mut taken) = (Tuning::MOST / SLOT, Vec::new());
        let carrier = |(with, place): (Option<Id>, Option<usize>)| {
            let talk = place.map(|place| &radio.talks[place]);
            let liked = (crate::quirk(&self.random, with.unwrap_or(ship)) / 64 % u32::from(slots)) as u8;
            let slot =
                (0..slots).map(|step| (liked + step * 7) % slots).find(|slot| !taken.contains(slot)).unwrap_or(0);
            taken.push(slot);
            let far = with.and_then(|id| view.share_of_range(id)).unwrap_or(0.3);
            let carrier = Carrier {
                name: talk.map_or_else(|| view.name(with.unwrap_or(ship)), |talk| self.speaker_of(ship, talk)),
                stance: self.stance_of_talker(ship, with),
                dial: slot * SLOT + SLOT / 2,
                strength: (10.0 - 7.0 * far.sqrt()).clamp(1.0, 10.0) as u8,
                calling: talk.is_some_and(|talk| talk.phase == Phase::Ringing),
            };
            (with, place, carrier)
        };
        sources.into_iter().map(carrier).collect()
    }

    pub fn channel(&self, ship: Id) -> Option<TalkState> {
        self.comms(ship).ok()?.radio.channel().map(|talk| TalkState {
            speaker: self.speaker_of(ship, talk),
            stance: self.stance_of_talker(ship, talk.with),
            phase: talk.phase,
            lines: talk.lines.clone(),
            replies: talk.replies.iter().map(|reply| reply.say.clone()).collect(),
            live: talk.live,
        })
    }

    pub fn radio(&self, ship: Id) -> Result<RadioState, String> {
        let signals = self.band(ship).into_iter().map(|(.., carrier)| carrier).collect();
        Ok(RadioState { dial: self.comms(ship)?.radio.dial.get(), signals, talk: self.channel(ship) })
    }
}

/// Adds a caller, in place of an earlier call from the same ship.
pub(super) fn ring(world: &mut World, ship: Id, talk: Talk) -> Result<(), String> {
    let (name, radio) = (world.speaker_of(ship, &talk), &mut world.comms_mut(ship)?.radio);
    let is_repeat =
        |other: &Talk| other.phase == Phase::Ringing && (other.with, &other.speaker) == (talk.with, &talk.speaker);
    if radio.callers().filter(|other| !is_repeat(other)).count() >= MOST_CALLERS {
        return Err(format!("{MOST_CALLERS} callers are already waiting"));
    }
    radio.talks.retain(|other| !is_repeat(other));
    radio.talks.push(talk);
    world.tell(EventKind::Hailed, ship, &format!("is being hailed by {name}"));
    world.notify(ship, format!("{name} is hailing us"));
    Ok(())
}

/// Adds a line to the channel. Without a `speaker` it is the crew's.
pub(super) fn say(world: &mut World, ship: Id, speaker: Option<Name>, text: Text) -> Result<(), String> {
    let deed = speaker.as_ref().map_or_else(|| format!("said: {}", &*text), |name| format!("heard {name}: {}", &*text));
    let (tick, talk) = (world.tick, world.talk_mut(ship)?);
    (talk.phase, talk.since) = (Phase::Open, tick);
    talk.lines.push(Line { speaker, text });
    talk.lines.drain(..talk.lines.len().saturating_sub(MOST_LINES));
    world.tell(EventKind::Spoke, ship, &deed);
    Ok(())
}

/// Ends the talk on a ship's channel, and leaves it there to be read.
pub(super) fn hang_up(world: &mut World, ship: Id) {
    let Ok(with) = world.talk_mut(ship).map(|talk| (talk.end(), talk.with).1) else { return };
    world.tell(EventKind::HailEnded, ship, "closed its channel");
    if let Some((other, Ok(Comms { radio, .. }))) = with.map(|other| (other, world.comms_mut(other))) {
        radio.talks.retain(|talk| (talk.with, talk.phase) != (Some(ship), Phase::Ringing));
        radio.talks.iter_mut().filter(|talk| talk.with == Some(ship)).for_each(Talk::end);
        world.news.publishes.push(Publish::Ship(other));
    }
}

/// Puts a talk on the channel, in place of any other, and turns the dial to it.
fn switch_to(world: &mut World, ship: Id, talk: Talk) -> Result<(), String> {
    hang_up(world, ship);
    let talks = &mut world.comms_mut(ship)?.radio.talks;
    talks.retain(|talk| talk.phase == Phase::Ringing);
    talks.push(talk);
    let place = Some(talks.len() - 1);
    let dial = world.band(ship).into_iter().find(|source| source.1 == place).map_or(0, |(.., carrier)| carrier.dial);
    world.comms_mut(ship)?.radio.dial = Tuning::clamped(dial);
    Ok(())
}

fn answer(world: &mut World, ship: Id, place: usize) -> Result<(), String> {
    let talk = Talk { phase: Phase::Open, since: world.tick, ..world.comms_mut(ship)?.radio.talks.remove(place) };
    if let Some(other) = talk.with {
        world.identify(ship, other);
        world
            .talk_mut(other)
            .into_iter()
            .filter(|it| it.with == Some(ship))
            .for_each(|theirs| theirs.phase = Phase::Open);
        world.identify(other, ship);
    }
    switch_to(world, ship, talk)
}

fn hail(world: &mut World, ship: Id, target: Id) -> Result<(), String> {
    let (radio, name) = (&world.comms(ship)?.radio, world.name_for(ship, target));
    let held = world.viewpoint(ship).and_then(|view| view.share_of_range(target));
    match radio.talks.iter().position(|talk| talk.with == Some(target) && talk.phase != Phase::Over) {
        Some(place) if radio.talks[place].phase == Phase::Ringing => return answer(world, ship, place),
        Some(_) => return Err(format!("the channel to {name} is already open")),
        None if world.objects.get::<crate::objects::Ship>(target).is_none() => {
            return Err(format!("{name} has no radio"));
        }
        None if held.is_none() => return Err(format!("{name} is out of range: write to it by long range")),
        None if world.comms(target).is_ok() => ring(world, target, Talk::new(world, Some(ship), Phase::Ringing))?,
        None => {}
    }
    world.tell(EventKind::Hailed, ship, &format!("hailed {}", world.objects.name(target)));
    switch_to(world, ship, Talk::new(world, Some(target), Phase::Hailing))
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &RadioCommand) -> Result<(), String> {
    let dial = world.comms(ship)?.radio.dial.get();
    let tuned = |world: &World| world.band(ship).into_iter().find(|it| it.2.dial.abs_diff(dial) <= RadioState::SLACK);
    match command {
        RadioCommand::Tune { dial } => world.comms_mut(ship)?.radio.dial = *dial,
        RadioCommand::Hail { target: Some(target) } => {
            world.resolve_for(ship, target).and_then(|id| hail(world, ship, id))?
        }
        RadioCommand::Hail { target: None } => {
            hail(world, ship, tuned(world).and_then(|it| it.0).ok_or("tune to a signal first")?)?
        }
        RadioCommand::Answer {} => {
            let oldest = world.comms(ship)?.radio.talks.iter().position(|talk| talk.phase == Phase::Ringing);
            let caller = tuned(world).filter(|it| it.2.calling).and_then(|it| it.1).or(oldest);
            answer(world, ship, caller.ok_or("nobody is calling")?)?;
        }
        RadioCommand::Reply { reply } => {
            let talk = world.talk_mut(ship)?;
            let chosen = talk.replies.iter().find(|it| folded(&it.say) == folded(reply)).cloned();
            let Reply { say: words, commands, goto, .. } = chosen.ok_or("that is not one of the replies")?;
            let (is_over, them) = (goto.is_none() && !talk.live, talk.with);
            (talk.replies, talk.next) = (Vec::new(), goto);
            say(world, ship, None, Text::of(&words))?;
            if is_over {
                hang_up(world, ship);
            }
            Meeting { us: ship, them }.give(world, &commands).unwrap_or_else(|reason| world.notify(ship, reason));
        }
        RadioCommand::Speak { text } => {
            let talk = world.talk_mut(ship)?;
            let (with, is_heard) = (talk.with, talk.live && talk.phase == Phase::Open);
            is_heard.then(|| talk.replies.clear()).ok_or("they are waiting for one of the replies")?;
            say(world, ship, None, text.clone())?;
            if let Some(other) = with.filter(|&other| world.talk_mut(other).is_ok_and(|talk| talk.with == Some(ship))) {
                say(world, other, Some(Name::of(world.objects.name(ship))), text.clone())?;
            }
        }
        RadioCommand::Close {} => {
            world.comms(ship)?.radio.channel().ok_or(CLOSED)?;
            hang_up(world, ship);
            world.comms_mut(ship)?.radio.talks.retain(|talk| talk.phase == Phase::Ringing);
        }
    }
    Ok(())
}

pub(super) fn take_turn(world: &mut World, ship: Id) -> Result<(), String> {
    let (tick, view) = (world.tick, world.viewpoint(ship));
    let is_lost = |talk: &Talk| {
        let is_held = |id| view.is_some_and(|view| view.share_of_range(id).is_some());
        talk.with.is_some_and(|id| world.objects.get::<Pose>(id).is_none() || !(talk.boosted || is_held(id)))
    };
    let radio = &world.comms(ship)?.radio;
    if let Some(place) = radio.talks.iter().position(|talk| talk.phase == Phase::Ringing && is_lost(talk)) {
        world.comms_mut(ship)?.radio.talks.remove(place);
        return Ok(());
    }
    let Some(talk) = radio.channel().filter(|talk| talk.phase != Phase::Over) else { return Ok(()) };
    let (them, named) = (talk.with, talk.speaker.clone().filter(|_| talk.boosted));
    let speech = match talk.dialogue.zip(talk.next.clone()) {
        _ if is_lost(talk) => Err("The signal is lost.".to_owned()),
        Some((dialogue, node)) if tick >= talk.since + PAUSE_TICKS => {
            world.talk_mut(ship)?.next = None;
            them.into_iter().for_each(|other| world.identify(ship, other));
            Meeting { us: ship, them }
                .speak(world, dialogue, &node)
                .map_err(|reason| format!("That cannot be done: {reason}."))
        }
        None if talk.phase == Phase::Hailing && tick >= talk.since + PATIENCE_TICKS => Err("Nobody answers.".into()),
        _ => return Ok(()),
    };
    let usual = world.comms(ship)?.radio.channel().map(|talk| world.speaker_of(ship, talk));
    let talk = world.talk_mut(ship)?;
    let (speaker, text) = match speech {
        Ok(Speech { speaker, text, replies }) => {
            (talk.speaker, talk.replies) = (named.or(speaker).or(usual), replies);
            (talk.speaker.clone(), text)
        }
        Err(trouble) => {
            (talk.speaker, talk.replies) = (usual, Vec::new());
            (Some(Name::of("Computer")), Text::of(&trouble))
        }
    };
    let is_over = talk.replies.is_empty();
    say(world, ship, speaker, text)?;
    if is_over {
        hang_up(world, ship);
    }
    Ok(())
}
