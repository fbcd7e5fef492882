//! The world as it is stored.

use std::{collections::BTreeSet, sync::Arc};

use model::{
    content::{Content, Key, System},
    units::Tick,
};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::{World, objects::Object};

/// Everything that decides a world's future, given its content. Equal saves are equal worlds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub tick: Tick,
    random: ChaCha8Rng,
    last_id: u32,
    /// The systems whose objects have been made. A save without this list has them all.
    awake: Option<BTreeSet<Key<System>>>,
    pub objects: Vec<Object>,
}

impl World {
    pub fn save(&self) -> Save {
        let objects = self.objects.all().collect();
        Save {
            tick: self.tick,
            random: self.random.clone(),
            last_id: self.objects.last_id,
            awake: Some(self.awake.clone()),
            objects,
        }
    }

    pub fn load(content: Arc<Content>, save: Save) -> Result<Self, String> {
        let mut world = Self::empty(content.clone(), 0);
        (world.tick, world.random) = (save.tick, save.random);
        world.awake = save.awake.unwrap_or_else(|| content.systems.keys().collect());
        let mut last = None;
        for object in save.objects {
            let ship = object.ship.as_ref();
            let known = object.pose.system.is_none_or(|system| content.systems.holds(system))
                && ship.is_none_or(|ship| content.classes.holds(ship.class) && content.factions.holds(ship.faction));
            if !known || last.replace(object.identity.id) >= Some(object.identity.id) {
                return Err(format!("{} does not fit the flight's content", object.identity.name));
            }
            world.objects.place(object);
        }
        world.objects.last_id = world.objects.last_id.max(save.last_id);
        Ok(world)
    }
}
