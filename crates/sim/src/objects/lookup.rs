//! Finding things anywhere in the galaxy, waking their system if need be.

use model::{
    content::{Content, Key, System},
    field::Field,
    id::{Id, Reference},
    space::{Locale, Spot},
    value::folded,
};

use super::{Body, Object, Pose, Ship};
use crate::{World, combat::Wreck};

/// A trip ends this far from a ship's or station's hull: near enough to see it, and inside weapons range.
const SHIP_STANDOFF_KM: f64 = 4.0;

/// An object as somewhere to go.
#[derive(Clone, Copy)]
pub struct Site {
    pub id: Id,
    pub locale: Locale,
    pub spot: Spot,
    pub radius: f64,
    /// How far from its centre a trip to it ends.
    pub standoff: f64,
    pub mobile: bool,
}

impl Site {
    fn new(
        content: &Content,
        id: Id,
        pose: &Pose,
        parts: (Option<&Body>, Option<&Field>, Option<&Ship>, Option<&Wreck>),
    ) -> Self {
        let class =
            parts.2.map(|ship| ship.class).or(parts.3.map(|wreck| wreck.class)).map(|class| &content.classes[class]);
        let (radius, standoff) = match (parts.0, parts.1, class) {
            (Some(body), ..) => (body.radius, body.standoff()),
            (_, Some(field), _) => (field.radius, field.radius * 1.1),
            (.., class) => class.map_or((0.0, 0.0), |class| (class.radius_km(), class.radius_km() + SHIP_STANDOFF_KM)),
        };
        let (spot, mobile) = (
            content.axes(pose.system).at(pose.position),
            parts.2.and(class).is_some_and(|class| class.drives.is_some()),
        );
        Self { id, locale: pose.system, spot, radius, standoff, mobile }
    }
}

impl Object {
    pub fn site(&self, content: &Content) -> Site {
        Site::new(
            content,
            self.identity.id,
            &self.pose,
            (self.body.as_ref(), self.field.as_ref(), self.ship.as_ref(), self.wreck.as_ref()),
        )
    }
}

impl World {
    /// Only for what is awake.
    pub fn site(&self, id: Id) -> Option<Site> {
        use legion::EntityStore;
        let entry = self.objects.ecs.entry_ref(self.objects.entity(id)?).ok()?;
        let parts = (
            entry.get_component().ok(),
            entry.get_component().ok(),
            entry.get_component().ok(),
            entry.get_component().ok(),
        );
        Some(Site::new(&self.content, id, entry.get_component().ok()?, parts))
    }

    pub(crate) fn dormant_home(&self, id: Id) -> Option<Key<System>> {
        self.atlas.home_of(id).filter(|system| !self.awake.contains(system))
    }

    /// The id, name and system of everything in the dormant systems.
    pub(crate) fn dormant(&self) -> impl Iterator<Item = (Id, &model::value::Name, Key<System>)> {
        let systems = self.content.systems.keys().filter(|system| !self.awake.contains(system));
        systems.flat_map(|key| {
            self.atlas.ids(key).zip(self.content.systems[key].things()).map(move |(id, (name, _))| (id, name, key))
        })
    }

    /// A copy of any object, awake or not.
    pub fn object(&self, id: Id) -> Option<Object> {
        match self.dormant_home(id) {
            Some(system) => {
                self.atlas.furnish(&self.content, system).into_iter().find(|object| object.identity.id == id)
            }
            None => self.objects.copy(id),
        }
    }

    pub(crate) fn wake(&mut self, system: Key<System>) {
        if self.awake.insert(system) {
            self.atlas.furnish(&self.content, system).into_iter().for_each(|object| self.objects.place(object));
            self.just_woken.push(system);
        }
    }

    /// Undoes the waking done by a command that was then refused.
    pub(crate) fn put_back_to_sleep(&mut self) {
        for system in std::mem::take(&mut self.just_woken) {
            self.awake.remove(&system);
            self.atlas.ids(system).for_each(|id| _ = self.objects.take(id));
        }
    }

    /// Things that are awake come first, so a name that a script has just given is never shadowed by a far world's.
    fn resolve_among(&mut self, reference: &Reference, known: impl Fn(&Self, Id) -> bool) -> Result<Id, String> {
        let missing = match self.objects.find_among(reference, |id| known(self, id)) {
            Ok(id) => return Ok(id),
            Err(missing) => missing,
        };
        let found = match reference {
            Reference::Id(id) => self.dormant_home(*id).map(|system| (*id, system)),
            Reference::Name(name) if self.objects.namesakes(name).filter(|&id| known(self, id)).count() == 0 => {
                let wanted = folded(name);
                self.dormant()
                    .find(|(_, name, _)| name.len() == wanted.len() && folded(name) == wanted)
                    .map(|(id, _, system)| (id, system))
            }
            Reference::Name(_) => None,
        };
        let (id, system) = found.ok_or(missing)?;
        self.wake(system);
        Ok(id)
    }

    pub(crate) fn resolve(&mut self, reference: &Reference) -> Result<Id, String> {
        self.resolve_among(reference, |_, _| true)
    }

    /// A ship or a station, and a copy of that component.
    pub(crate) fn resolve_ship(&mut self, reference: &Reference) -> Result<(Id, Ship), String> {
        let id = self.resolve(reference)?;
        let ship = self.objects.get::<Ship>(id).cloned();
        Ok((id, ship.ok_or_else(|| format!("{} is not a ship or a station", self.objects.name(id)))?))
    }

    /// As a ship's crew would find it: among the things that they know of, other than their own ship.
    pub(crate) fn resolve_for(&mut self, ship: Id, reference: &Reference) -> Result<Id, String> {
        let id = self.resolve_among(reference, |world, id| world.viewpoint(ship).is_some_and(|view| view.knows(id)))?;
        if id == ship { Err("a ship cannot be its own target".into()) } else { Ok(id) }
    }

    /// The system with this id, or else the usual one.
    pub(crate) fn resolve_system(&mut self, id: Option<&str>, usual: Locale) -> Result<Key<System>, String> {
        let named = id.map(|id| self.content.systems.find("system", id)).transpose()?;
        let system = named.or(usual).ok_or("name a system: a position between stars cannot be given")?;
        self.wake(system);
        Ok(system)
    }
}
