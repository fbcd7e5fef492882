//! The galaxy as its content lays it out.
//!
//! A system is dormant until a ship or a command needs it. Its objects are then made from its plan, so a galaxy costs
//! a flight nothing to tick or to save. Their ids are set aside from the start, so charts can show them before that.

use glam::{DVec3, Quat};
use model::{
    content::{Content, Key, Orbit, System},
    field::Field,
    id::Id,
    look::BodyLook,
    space::UNITS_PER_LIGHT_YEAR,
    value::{Name, folded},
};

use crate::objects::{Body, Identity, Object, Pose, Ship};

pub struct Atlas {
    /// Each system's origin, on the axes between stars.
    stars: Vec<DVec3>,
    /// For each system, the last id that is set aside for it.
    last_ids: Vec<u32>,
}

impl Atlas {
    pub fn new(content: &Content) -> Self {
        let count = |last: &mut u32, system: &System| {
            *last += system.things().count() as u32;
            Some(*last)
        };
        let stars = content.systems.values().map(|system| system.light_years() * UNITS_PER_LIGHT_YEAR).collect();
        Self { stars, last_ids: content.systems.values().scan(0, count).collect() }
    }

    pub fn stars(&self) -> &[DVec3] {
        &self.stars
    }

    /// The system nearest to a position between stars, and how far it is.
    pub fn nearest(&self, position: DVec3) -> (Key<System>, f64) {
        let distances = (0..).zip(&self.stars).map(|(index, star)| (index, star.distance_squared(position)));
        let (index, squared) =
            distances.fold((0, f64::INFINITY), |best, next| if next.1 < best.1 { next } else { best });
        (Key::new(index), squared.sqrt())
    }

    pub fn last_id(&self) -> u32 {
        self.last_ids.last().copied().unwrap_or(0)
    }

    /// The ids of a system's things, in order.
    pub fn ids(&self, system: Key<System>) -> impl Iterator<Item = Id> + use<> {
        let before = system.index().checked_sub(1).map_or(0, |index| self.last_ids[index]);
        (before + 1..=self.last_ids[system.index()]).map(Id)
    }

    /// The system for which an id is set aside.
    pub fn home_of(&self, id: Id) -> Option<Key<System>> {
        (1..=self.last_id())
            .contains(&id.0)
            .then(|| Key::new(self.last_ids.partition_point(|&last| last < id.0) as u16))
    }

    /// A system's objects as they first are. The content must have been checked.
    pub fn furnish(&self, content: &Content, system: Key<System>) -> Vec<Object> {
        let (plan, mut ids, mut objects) = (&content.systems[system], self.ids(system), Vec::<Object>::new());
        let mut place = |objects: &[Object], name: &Name, orbit: Option<&Orbit>| {
            let centre =
                orbit.and_then(|orbit| objects.iter().find(|it| folded(&it.identity.name) == folded(&orbit.around)));
            let position =
                centre.zip(orbit).map_or(DVec3::ZERO, |(centre, orbit)| centre.pose.position + offset(orbit));
            let identity = Identity { id: ids.next().expect("each thing has an id"), name: name.clone() };
            let pose = Pose { system: Some(system), position, rotation: Quat::IDENTITY, jumps: 0 };
            (Object::new(identity, pose), centre.map(|centre| centre.identity.id))
        };
        for body in &plan.bodies {
            let (object, orbits) = place(&objects, &body.name, body.orbit.as_ref());
            let look =
                BodyLook { surface: body.surface, colour: body.tint(), rings: body.rings, seed: seed(&body.name) };
            objects.push(Object { body: Some(Body { radius: body.radius_km.get(), look, orbits }), ..object });
        }
        for station in &plan.stations {
            let ship = Ship::new(content, &station.class, &station.faction, false).expect("the content was checked");
            let object = place(&objects, &station.name, Some(&station.orbit)).0;
            objects.push(object.with_ship(content, ship));
        }
        for it in &plan.fields {
            let colour = it.colour.unwrap_or(it.kind.describe().1);
            let field = Field { kind: it.kind, radius: it.radius_km.get(), colour, seed: seed(&it.name) };
            objects.push(Object { field: Some(field), ..place(&objects, &it.name, Some(&it.orbit)).0 });
        }
        objects
    }
}

/// From the name, so that a planet has the same continents in every flight.
fn seed(name: &str) -> u32 {
    name.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

fn offset(orbit: &Orbit) -> DVec3 {
    let (across, along) = libm::sincos(orbit.angle.get().to_radians());
    let (up, level) = libm::sincos(orbit.tilt.get().to_radians());
    DVec3::new(across * level, up, along * level) * orbit.distance_km.get()
}
