//! The world as it is stored.

use std::{collections::BTreeSet, sync::Arc};

use model::{
    bridge::Objective,
    content::{Content, Key, System},
    units::Tick,
    value::Standing,
};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::{
    Rota, World,
    combat::{Battle, Weapons},
    comms::Expected,
    diplomacy::Diplomacy,
    objects::{Object, Ship},
};

/// Everything that decides a world's future, given its content. Equal saves are equal worlds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub tick: Tick,
    random: ChaCha8Rng,
    last_id: u32,
    /// The systems whose objects have been made. A save without this list has them all.
    awake: Option<BTreeSet<Key<System>>>,
    #[serde(default)]
    peopled: BTreeSet<Key<System>>,
    /// Without these, the content's.
    standings: Option<Vec<Vec<Standing>>>,
    #[serde(default)]
    pub battle: Battle,
    #[serde(default)]
    objectives: Vec<Objective>,
    #[serde(default)]
    codes: Vec<Expected>,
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
            peopled: self.peopled.clone(),
            standings: Some(self.diplomacy.table.clone()),
            battle: self.battle.clone(),
            objectives: self.objectives.clone(),
            codes: self.codes.clone(),
            objects,
        }
    }

    pub fn load(content: Arc<Content>, save: Save) -> Result<Self, String> {
        let mut world = Self::empty(content.clone(), 0);
        (world.tick, world.rota, world.random) = (save.tick, Rota::new(&save.random), save.random);
        world.awake = save.awake.unwrap_or_else(|| content.systems.keys().collect());
        let factions = content.factions.ids().count();
        let standings = save.standings.unwrap_or_else(|| world.diplomacy.table.clone());
        if standings.len() != factions
            || standings.iter().any(|row| row.len() != factions)
            || !save.battle.torpedoes.iter().all(|torpedo| content.warheads.holds(torpedo.warhead))
        {
            return Err("its battles do not fit the flight's content".into());
        }
        (world.diplomacy, world.peopled, world.battle) = (Diplomacy::from_table(standings), save.peopled, save.battle);
        (world.objectives, world.codes) = (save.objectives, save.codes);
        let mut last = None;
        for object in save.objects {
            if !fits(&world, &object) || last.replace(object.identity.id) >= Some(object.identity.id) {
                return Err(format!("{} does not fit the flight's content", object.identity.name));
            }
            world.objects.place(object.fitted_out(&content));
        }
        world.objects.last_id = world.objects.last_id.max(save.last_id);
        Ok(world)
    }
}

fn fits(world: &World, Object { pose, ship, weapons, wreck, interior, comms, hold, voice, .. }: &Object) -> bool {
    let content = &world.content;
    let is_whole = |ship: &Ship| {
        let is_armed_as_built = |weapons: &Weapons| {
            let (class, loaded) = (&content.classes[ship.class], weapons.tubes.iter().flatten().map(|load| load.0));
            (weapons.banks.len(), weapons.tubes.len()) == (class.beams.len(), class.tubes.len())
                && weapons.magazine.iter().map(|stock| stock.0).chain(loaded).all(|key| content.warheads.holds(key))
        };
        content.classes.holds(ship.class)
            && ship.repute.iter().map(|deeds| deeds.0).chain([ship.faction]).all(|key| content.factions.holds(key))
            && weapons.as_ref().is_none_or(is_armed_as_built)
            && interior
                .iter()
                .all(|it| world.floors[ship.class.index()].as_ref().is_some_and(|floor| it.fits(content, floor)))
    };
    pose.system.is_none_or(|system| content.systems.holds(system))
        && ship.as_ref().is_none_or(is_whole)
        && comms.iter().all(|comms| comms.fits(content))
        && hold.iter().flat_map(|hold| hold.goods.keys()).all(|&good| content.goods.holds(good))
        && voice.iter().all(|voice| content.dialogues.holds(voice.0))
        && wreck.as_ref().is_none_or(|wreck| content.classes.holds(wreck.class))
}
