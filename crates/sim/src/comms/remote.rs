//! Access codes, which a story expects or the director judges.

use model::{
    command::Template,
    comms::{Attempt, RemoteCommand},
    event::EventKind,
    id::Id,
    units::{TICKS_PER_SECOND, Tick},
    value::{Name, Text},
};
use serde::{Deserialize, Serialize};

use super::dialogue::Meeting;
use crate::World;

/// A code takes this long to send, and is given up after this.
const SENDING_TICKS: Tick = 2 * TICKS_PER_SECOND;
const PATIENCE_TICKS: Tick = 30 * TICKS_PER_SECOND;
/// Beyond this, the oldest is forgotten.
const MOST_ATTEMPTS: usize = 50;
const MOST_EXPECTED: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expected {
    pub code: Name,
    pub reply: Text,
    #[serde(alias = "then")]
    pub commands: Vec<Template>,
}

fn essence(code: &str) -> String {
    code.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(crate) fn apply(world: &mut World, ship: Id, RemoteCommand::Send { code }: &RemoteCommand) -> Result<(), String> {
    let (sent, attempts) = (world.tick, &mut world.comms_mut(ship)?.attempts);
    if attempts.last().is_some_and(|last| last.verdict.is_none() && sent < last.sent + SENDING_TICKS) {
        return Err("the last code is still being sent".into());
    }
    attempts.drain(..attempts.len().saturating_sub(MOST_ATTEMPTS - 1));
    attempts.push(Attempt { code: code.clone(), sent, verdict: None });
    world.tell(EventKind::CodeSent, ship, &format!("sent the code {code}"));
    Ok(())
}

pub(crate) fn expect(world: &mut World, expected: Expected) -> Result<(), String> {
    match world.codes.iter().position(|other| essence(&other.code) == essence(&expected.code)) {
        _ if essence(&expected.code).is_empty() => return Err("a code needs a letter or a figure".into()),
        Some(place) => world.codes[place] = expected,
        None if world.codes.len() >= MOST_EXPECTED => {
            return Err(format!("a flight expects at most {MOST_EXPECTED} codes"));
        }
        None => world.codes.push(expected),
    }
    Ok(())
}

pub(crate) fn answer(
    world: &mut World,
    ship: Id,
    code: &Name,
    accept: bool,
    reply: Option<&Text>,
) -> Result<(), String> {
    let reply = reply.cloned().unwrap_or_else(|| Text::of(if accept { "Access granted." } else { "Access denied." }));
    let attempts = world.comms_mut(ship)?.attempts.iter_mut();
    let waiting = attempts.filter(|it| it.verdict.is_none() && essence(&it.code) == essence(code));
    if waiting.map(|attempt| attempt.verdict = Some((accept, reply.clone()))).count() == 0 {
        return Err(format!("the crew is not waiting on the code {code}"));
    }
    if accept {
        world.tell(EventKind::CodeAccepted, ship, &format!("had the code {code} accepted"));
    }
    world.notify(ship, format!("The code {code} was {}", if accept { "accepted" } else { "refused" }));
    Ok(())
}

pub(super) fn take_turn(world: &mut World, ship: Id) -> Result<(), String> {
    let mut waiting =
        world.comms(ship)?.attempts.iter().filter(|it| it.verdict.is_none() && world.tick >= it.sent + SENDING_TICKS);
    let due = waiting.find_map(|attempt| {
        let place = world.codes.iter().position(|expected| essence(&expected.code) == essence(&attempt.code));
        (place.is_some() || world.tick >= attempt.sent + PATIENCE_TICKS).then(|| (attempt.code.clone(), place))
    });
    match due {
        Some((code, Some(place))) => {
            let Expected { reply, commands, .. } = world.codes.remove(place);
            answer(world, ship, &code, true, Some(&reply))?;
            Meeting { us: ship, them: None }
                .give(world, &commands)
                .unwrap_or_else(|_| world.notify(ship, "The code had no effect".into()));
            Ok(())
        }
        Some((code, None)) => answer(world, ship, &code, false, Some(&Text::of("Nothing answered."))),
        None => Ok(()),
    }
}

impl World {
    pub fn expected_codes(&self) -> &[Expected] {
        &self.codes
    }
}
