//! A crew's radio, its long-range messages and its access codes, with nothing hidden.

use model::{
    comms::TalkState,
    id::Id,
    panel::Core,
    value::{Name, Text},
};
use serde::{Deserialize, Serialize};

pub const PANEL: Core = Core { id: ID, title: "Comms" };

live::declare! {
    owner "comms" of ::flight::Flight;
    request Airwaves -> Traffic;
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Traffic {
    pub talk: Option<TalkState>,
    pub callers: Vec<Name>,
    /// Ships that could call.
    pub nearby: Vec<(Id, String)>,
    /// Each with a heading, and whether the crew wrote it.
    pub letters: Vec<(String, Text, bool)>,
    /// Codes that the crew is waiting on, and those that will be accepted.
    pub waiting: Vec<Name>,
    pub expected: Vec<Name>,
}

about_ship!(Airwaves, |flight, ship| {
    let (world, comms) = (flight.world(), flight.world().comms(ship).ok()?);
    let letter = |letter: &sim::comms::Letter| {
        let state = match (letter.arrived, letter.outgoing, letter.seen) {
            (false, ..) => "on its way",
            _ if letter.is_coded() => "still in code",
            (_, true, true) => "answered",
            (_, true, false) => "arrived",
            (_, false, seen) => ["unread", "read"][usize::from(seen)],
        };
        (
            format!("{} {} · {state}", if letter.outgoing { "To" } else { "From" }, letter.party),
            letter.text.clone(),
            letter.outgoing,
        )
    };
    let nearby = world.viewpoint(ship)?.nearby(12).into_iter().filter(|it| world.comms(it.id).is_err());
    Some(Traffic {
        talk: world.channel(ship),
        callers: comms.radio.callers().map(|talk| world.speaker_of(ship, talk)).collect(),
        nearby: nearby.map(|it| (it.id, world.objects().name(it.id).into())).collect(),
        letters: comms.letters.iter().map(letter).collect(),
        waiting: comms.attempts.iter().filter(|it| it.verdict.is_none()).map(|it| it.code.clone()).collect(),
        expected: world.expected_codes().iter().map(|it| it.code.clone()).collect(),
    })
});
