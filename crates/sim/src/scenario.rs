//! Timed commands, run as fast as possible with no crew and no server.

use std::sync::Arc;

use model::{
    command::Command,
    content::{Content, System, Table},
    look::{Colour, Sky},
    units::{Tick, nearest_tick, seconds},
    value::Seconds,
};
use serde::{Deserialize, Deserializer, de};
use serde_json::Map;

use crate::{Start, World};

const MOST_COMMANDS: usize = 100_000;
/// A day of flight time.
const LONGEST_SECONDS: f64 = 86_400.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    #[serde(default)]
    seed: u64,
    seconds: Seconds,
    sample_every: Option<Seconds>,
    mission: Option<String>,
    #[serde(default)]
    commands: Vec<Timed>,
}

#[derive(Debug)]
struct Timed {
    at: Tick,
    command: Command,
}

impl<'de> Deserialize<'de> for Timed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(deserializer)?;
        let at = fields.remove("at").map(Seconds::deserialize).transpose();
        let at = at.map_err(|error| de::Error::custom(format!("at: {error}")))?.map_or(0, nearest_tick);
        Ok(Self { at, command: Command::from_fields(fields).map_err(de::Error::custom)? })
    }
}

impl Scenario {
    /// Runs to the end, showing the world to `sample` at time 0, at each interval and at the end.
    pub fn run<E: From<String>>(
        &self,
        content: &Arc<Content>,
        mut sample: impl FnMut(&World) -> Result<(), E>,
    ) -> Result<(), E> {
        self.check()?;
        let mut world = match &self.mission {
            Some(mission) => {
                let start = Start { mission: mission.clone(), seed: self.seed, ship: None, class: None };
                World::start(content.clone(), &start)?
            }
            None => World::empty(Arc::new(in_empty_space(content)), self.seed),
        };
        let mut commands: Vec<_> = self.commands.iter().enumerate().collect();
        commands.sort_by_key(|(_, timed)| timed.at);
        let mut commands = commands.into_iter().peekable();
        let end = nearest_tick(self.seconds);
        // Each sample's time is rounded on its own, so that an interval between two ticks does not drift.
        let interval = self.sample_every.map_or(f64::MAX, Seconds::get);
        let mut due = (0..).map(|count| nearest_tick(Seconds::clamped(f64::from(count) * interval))).peekable();
        loop {
            while let Some((index, timed)) = commands.next_if(|(_, timed)| timed.at == world.tick) {
                world.apply(&timed.command).map_err(|cause| format!("commands[{index}]: {cause}"))?;
            }
            world.take_news();
            let sample_is_due = std::iter::from_fn(|| due.next_if(|&tick| tick <= world.tick)).count() > 0;
            if sample_is_due || world.tick == end {
                sample(&world)?;
            }
            if world.tick == end {
                return Ok(());
            }
            world.step();
        }
    }

    fn check(&self) -> Result<(), String> {
        if self.commands.len() > MOST_COMMANDS {
            return Err(format!("commands: a scenario has at most {MOST_COMMANDS}"));
        }
        if self.seconds.get() > LONGEST_SECONDS {
            return Err(format!("seconds: a scenario lasts at most {LONGEST_SECONDS}"));
        }
        if self.sample_every.is_some_and(|interval| nearest_tick(interval) == 0) {
            return Err("sample_every: must be at least one tick, which is 1/60 s".into());
        }
        match self.commands.iter().position(|timed| timed.at > nearest_tick(self.seconds)) {
            Some(late) => Err(format!("commands[{late}]: at {} is after the end", seconds(self.commands[late].at))),
            None => Ok(()),
        }
    }
}

/// The same content, but for its galaxy, which is one system with nothing in it.
pub(crate) fn in_empty_space(content: &Content) -> Content {
    let sky = Sky { seed: 0, nebula: [Colour([0; 3]); 2] };
    let mut systems = Table::default();
    let (description, position_ly, faction, bodies, stations, fields, ships) = Default::default();
    let name = "Empty".to_owned().try_into().expect("it is a name");
    systems.push("empty", System { name, description, position_ly, faction, sky, bodies, stations, fields, ships });
    Content { systems, ..content.clone() }
}
