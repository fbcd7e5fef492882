//! The legion world, with the indexes that give it stable ids, names and a stable order.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use legion::{Entity, EntityStore, IntoQuery, storage::Component, world::Allocate};
use model::{
    content::Content,
    field::Field,
    id::{Id, Reference},
    space::Locale,
    value::{Name, folded},
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Body, Identity, Pose, Ship};
use crate::{
    autopilot::{Autopilot, Course},
    bridge::Bridge,
    combat::{Shields, Weapons, Wreck},
    comms::{Comms, Voice},
    docking::Docking,
    engineering::{Coolant, Power},
    helm::{Helm, Motion, Warp},
    holds::Hold,
    interior::Interior,
    mind::Mind,
    reach::Reach,
    sensors::Intel,
    space::{Landmark, Solid},
};

/// Five times the largest battle that the speed targets cover.
const MOST_OBJECTS: usize = 50_000;
/// Every moving ship looks at every body, field and station of its system on every tick.
const MOST_BODIES_IN_A_SYSTEM: usize = 5_000;
/// Each has a bridge in the lobby and on the director's dashboard.
const MOST_CREWED_SHIPS: usize = 64;

/// Declares the components that an object may have besides its identity and pose. Listing one here saves it. Those
/// that are large and rare are boxed, because a checkpoint holds a copy of every object.
macro_rules! components {
    ($($field:ident: $component:ty,)* ; $($rare:ident: $boxed:ty,)*) => {
        /// One object's components outside the world: as it is built, and as it is saved.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Object {
            pub identity: Identity,
            pub pose: Pose,
            $(#[serde(default, skip_serializing_if = "Option::is_none")] pub $field: Option<$component>,)*
            $(#[serde(default, skip_serializing_if = "Option::is_none")] pub $rare: Option<Box<$boxed>>,)*
        }

        impl Object {
            pub fn new(identity: Identity, pose: Pose) -> Self {
                Self { identity, pose, $($field: None,)* $($rare: None,)* }
            }

            fn write(self, ecs: &mut legion::World, entity: Entity) {
                ecs.push_with_id(entity, (self.identity, self.pose));
                let mut entry = ecs.entry(entity).expect("it was just added");
                $(if let Some(component) = self.$field { entry.add_component(component); })*
                $(if let Some(component) = self.$rare { entry.add_component(*component); })*
            }

            fn read(ecs: &legion::World, entity: Entity) -> Option<Self> {
                let entry = ecs.entry_ref(entity).ok()?;
                Some(Self {
                    identity: entry.get_component().ok().cloned()?,
                    pose: entry.get_component().ok().copied()?,
                    $($field: entry.get_component().ok().cloned(),)*
                    $($rare: entry.get_component::<$boxed>().ok().cloned().map(Box::new),)*
                })
            }
        }
    };
}

components! {
    body: Body,
    field: Field,
    ship: Ship,
    helm: Helm,
    motion: Motion,
    warp: Warp,
    docking: Docking,
    shields: Shields,
    weapons: Weapons,
    mind: Mind,
    wreck: Wreck,
    ;
    autopilot: Autopilot,
    course: Course,
    intel: Intel,
    bridge: Bridge,
    power: Power,
    coolant: Coolant,
    interior: Interior,
    reach: Reach,
    comms: Comms,
    hold: Hold,
    voice: Voice,
}

#[derive(Default)]
pub struct Objects {
    content: Arc<Content>,
    pub(crate) ecs: legion::World,
    /// `World::push` makes one of these for each call, and leaks its block of ids.
    allocator: Allocate,
    pub(crate) last_id: u32,
    entities: FxHashMap<Id, Entity>,
    names: HashMap<String, Vec<Id>>,
    crewed: Vec<Id>,
    /// Whatever stands still, in order of id.
    pub(crate) landmarks: BTreeMap<Locale, Vec<Landmark>>,
}

impl Objects {
    pub(crate) fn next_id(&self) -> Id {
        Id(self.last_id + 1)
    }

    pub(crate) fn new(content: Arc<Content>, last_id: u32) -> Self {
        Self { content, last_id, ..Self::default() }
    }

    /// Adds an object if there is room for it.
    pub(crate) fn insert(&mut self, object: Object) -> Result<Id, String> {
        let id = object.identity.id;
        if self.entities.len() >= MOST_OBJECTS {
            return Err(format!("a flight holds at most {MOST_OBJECTS} objects"));
        }
        if object.ship.as_ref().is_some_and(|ship| ship.crewed) && self.crewed.len() >= MOST_CREWED_SHIPS {
            return Err(format!("a flight holds at most {MOST_CREWED_SHIPS} crewed ships"));
        }
        if object.helm.is_none() && self.landmarks(object.pose.system).len() >= MOST_BODIES_IN_A_SYSTEM {
            return Err(format!("a system holds at most {MOST_BODIES_IN_A_SYSTEM} bodies and stations"));
        }
        self.place(object);
        Ok(id)
    }

    /// Adds an object that is already part of the flight.
    pub(crate) fn place(&mut self, object: Object) {
        let (id, site) = (object.identity.id, object.site(&self.content));
        if !site.mobile && object.wreck.is_none() {
            let solid = Solid { id, position: site.spot.position, radius: site.radius, standoff: site.standoff };
            let landmark = object.field.map_or(Landmark::whole(solid), |field| Landmark::field(solid, field));
            insert_in_order(self.landmarks.entry(site.locale).or_default(), landmark, |landmark| landmark.solid.id);
        }
        if object.ship.as_ref().is_some_and(|ship| ship.crewed) {
            insert_in_order(&mut self.crewed, id, |&id| id);
        }
        insert_in_order(self.names.entry(folded(&object.identity.name)).or_default(), id, |&id| id);
        let entity = self.allocator.next().expect("legion's ids do not run out");
        object.write(&mut self.ecs, entity);
        self.entities.insert(id, entity);
        self.last_id = self.last_id.max(id.0);
    }

    pub(crate) fn take(&mut self, id: Id) -> Option<Object> {
        let entity = self.entities.remove(&id)?;
        let object = Object::read(&self.ecs, entity)?;
        self.ecs.remove(entity);
        self.crewed.retain(|&crewed| crewed != id);
        if let Some(landmarks) = self.landmarks.get_mut(&object.pose.system).filter(|_| object.helm.is_none()) {
            landmarks.retain(|landmark| landmark.solid.id != id);
        }
        let name = folded(&object.identity.name);
        let namesakes = self.names.get_mut(&name)?;
        namesakes.retain(|&namesake| namesake != id);
        if namesakes.is_empty() {
            self.names.remove(&name);
        }
        Some(object)
    }

    /// Changes an object in a way that the indexes must follow.
    pub(crate) fn rebuild(&mut self, id: Id, change: impl FnOnce(&mut Object)) {
        if let Some(mut object) = self.take(id) {
            change(&mut object);
            self.place(object);
        }
    }

    pub(crate) fn rename(&mut self, id: Id, name: Name) {
        self.rebuild(id, |object| object.identity.name = name);
    }

    pub fn get<T: Component>(&self, id: Id) -> Option<&T> {
        self.ecs.entry_ref(*self.entities.get(&id)?).ok()?.into_component().ok()
    }

    pub(crate) fn get_mut<T: Component>(&mut self, id: Id) -> Option<&mut T> {
        self.ecs.entry_mut(*self.entities.get(&id)?).ok()?.into_component_mut().ok()
    }

    /// Gives an object a component that no index depends on, in place of any that it has.
    pub(crate) fn set<T: Component>(&mut self, id: Id, component: T) {
        match self.get_mut(id) {
            Some(old) => *old = component,
            None => drop(
                self.entity(id)
                    .and_then(|entity| self.ecs.entry(entity))
                    .map(|mut entry| entry.add_component(component)),
            ),
        }
    }

    pub(crate) fn unset<T: Component>(&mut self, id: Id) {
        if let Some(mut entry) = self.entity(id).and_then(|entity| self.ecs.entry(entity)) {
            entry.remove_component::<T>();
        }
    }

    pub(crate) fn entity(&self, id: Id) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    pub(crate) fn copy(&self, id: Id) -> Option<Object> {
        Object::read(&self.ecs, self.entity(id)?)
    }

    /// Visits every object, in no particular order.
    pub(crate) fn each<'a>(&'a self, mut visit: impl FnMut(&'a Identity, &'a Pose)) {
        <(&Identity, &Pose)>::query().for_each(&self.ecs, |(identity, pose)| visit(identity, pose));
    }

    /// In order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id> + use<> {
        let mut ids: Vec<Id> = self.entities.keys().copied().collect();
        ids.sort_unstable();
        ids.into_iter()
    }

    pub(crate) fn namesakes(&self, name: &str) -> impl Iterator<Item = Id> {
        self.names.get(&folded(name)).into_iter().flatten().copied()
    }

    /// Copies of every object, in order of id.
    pub fn all(&self) -> impl ExactSizeIterator<Item = Object> {
        self.ids().map(|id| self.copy(id).expect("every id is an object's"))
    }

    pub fn name(&self, id: Id) -> &str {
        self.get::<Identity>(id).map_or("something", |identity| &identity.name)
    }

    /// The crewed ships, oldest first.
    pub fn crewed(&self) -> &[Id] {
        &self.crewed
    }

    pub fn landmarks(&self, locale: Locale) -> &[Landmark] {
        self.landmarks.get(&locale).map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, reference: &Reference) -> Result<Id, String> {
        self.find_among(reference, |_| true)
    }

    /// Finds an object as if only those that pass `known` existed, so that the error gives nothing away.
    pub fn find_among(&self, reference: &Reference, known: impl Fn(Id) -> bool) -> Result<Id, String> {
        let exists = |id: &Id| self.entities.contains_key(id) && known(*id);
        let name = match reference {
            Reference::Id(id) => return Some(*id).filter(exists).ok_or_else(|| format!("there is no object {id}")),
            Reference::Name(name) => name,
        };
        let mut named = self.namesakes(name).filter(exists);
        match (named.next(), named.next()) {
            (Some(only), None) => Ok(only),
            (Some(first), Some(second)) => {
                Err(format!("several objects are named \"{name}\"; use an id, such as {first} or {second}"))
            }
            _ => name.parse().ok().map(Id).filter(exists).ok_or_else(|| format!("there is no object named \"{name}\"")),
        }
    }

    pub fn find_or_first_crewed(&self, ship: Option<&Reference>) -> Result<Id, String> {
        match ship {
            Some(reference) => self.find(reference),
            None => self.crewed.first().copied().ok_or_else(|| "name a ship: this flight has no crewed one".into()),
        }
    }
}

fn insert_in_order<T>(list: &mut Vec<T>, item: T, id: impl Fn(&T) -> Id) {
    list.insert(list.partition_point(|other| id(other) < id(&item)), item);
}
