//! What the captain has ordered, and what the crew is there to do.

use model::{
    bridge::{Alert, Angle, CaptainCommand, Objective, Progress},
    event::{EventKind, Publish},
    id::Id,
    value::{Name, folded},
};
use serde::{Deserialize, Serialize};

use crate::{World, combat::Shields};

/// Far more than a crew can hold in mind.
const MOST_OBJECTIVES: usize = 100;

/// Only a crewed ship has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bridge {
    pub alert: Alert,
    pub camera: Angle,
    /// Counts the captain's choices of camera, so that the same one again brings back a screen that has strayed.
    pub showings: u32,
}

pub(crate) fn apply(world: &mut World, ship: Id, command: &CaptainCommand) -> Result<(), String> {
    let bridge = world.objects.get_mut::<Bridge>(ship).ok_or("only a crewed ship has a bridge")?;
    match *command {
        CaptainCommand::Show { camera } => (bridge.camera, bridge.showings) = (camera, bridge.showings.wrapping_add(1)),
        CaptainCommand::Alert { level } if level == bridge.alert => {}
        CaptainCommand::Alert { level } => {
            bridge.alert = level;
            world
                .objects
                .get_mut::<Shields>(ship)
                .into_iter()
                .for_each(|shields| shields.raised |= level != Alert::Normal);
            world.tell(EventKind::AlertChanged, ship, &format!("went to {}", level.name().to_lowercase()));
            world.news.publishes.push(Publish::Room);
        }
    }
    Ok(())
}

fn place_of(world: &World, title: &Name) -> Option<usize> {
    world.objectives.iter().position(|objective| folded(&objective.title) == folded(title))
}

pub(crate) fn set_objective(world: &mut World, title: &Name, state: Progress) -> Result<(), String> {
    let before = match place_of(world, title) {
        Some(place) => Some(std::mem::replace(&mut world.objectives[place].state, state)),
        None if world.objectives.len() >= MOST_OBJECTIVES => {
            return Err(format!("a flight has at most {MOST_OBJECTIVES} objectives"));
        }
        None => {
            world.objectives.push(Objective { title: title.clone(), state });
            None
        }
    };
    if before != Some(state) {
        let text = format!("{}: {title}", ["New objective", "Objective complete", "Objective failed"][state as usize]);
        world.objects.crewed().to_vec().into_iter().for_each(|ship| world.notify(ship, text.clone()));
        world.announce(EventKind::ObjectiveChanged, text);
        world.news.publishes.push(Publish::Room);
    }
    Ok(())
}

pub(crate) fn remove_objective(world: &mut World, title: &Name) -> Result<(), String> {
    let place = place_of(world, title).ok_or_else(|| format!("there is no objective \"{title}\""))?;
    world.objectives.remove(place);
    world.news.publishes.push(Publish::Room);
    Ok(())
}

impl World {
    /// Oldest first. Every crew shares them.
    pub fn objectives(&self) -> &[Objective] {
        &self.objectives
    }
}
