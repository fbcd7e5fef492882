//! The whole world at one moment, as scripts read it.

use glam::DVec3;
use model::{content::Content, id::Id, units::seconds, value::Name};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Save, World, objects::Object};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Sample<'a> {
    /// Seconds of flight time.
    pub time: f64,
    pub objects: Vec<SampledObject<'a>>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct SampledObject<'a> {
    id: Id,
    name: Name,
    /// `body`, `field`, `ship` or `station`.
    kind: &'static str,
    /// Null between stars, where the position is from the middle of the galaxy.
    system: Option<&'a str>,
    #[schemars(with = "[f64; 3]")]
    position: DVec3,
    radius: f64,
    #[serde(flatten)]
    ship: Option<SampledShip<'a>>,
}

#[derive(Debug, Serialize, JsonSchema)]
struct SampledShip<'a> {
    class: &'a str,
    faction: &'a str,
    /// True if crewed.
    player: bool,
    /// From 0 to 1.
    hull: f32,
    #[schemars(with = "[f64; 3]")]
    facing: DVec3,
    /// In km/s, including warp.
    #[schemars(with = "[f64; 3]")]
    velocity: DVec3,
    /// The station that it is clamped to.
    #[serde(skip_serializing_if = "Option::is_none")]
    docked: Option<Id>,
}

impl World {
    pub fn sample(&self) -> Sample<'_> {
        Sample::new(&self.content, self.save())
    }
}

impl<'a> Sample<'a> {
    pub fn new(content: &'a Content, save: Save) -> Self {
        let objects = save.objects.into_iter().map(|object| SampledObject::new(content, object));
        Self { time: seconds(save.tick), objects: objects.collect() }
    }
}

impl<'a> SampledObject<'a> {
    fn new(content: &'a Content, object: Object) -> Self {
        let (site, unit) = (object.site(content), content.axes(object.pose.system).unit_km());
        let Object { identity, pose, body, ship, motion, warp, docking, .. } = object;
        let kind = match &ship {
            Some(_) => {
                if site.mobile {
                    "ship"
                } else {
                    "station"
                }
            }
            None => {
                if body.is_some() {
                    "body"
                } else {
                    "field"
                }
            }
        };
        let ship = ship.map(|ship| SampledShip {
            class: content.classes.id(ship.class),
            faction: content.factions.id(ship.faction),
            player: ship.crewed,
            hull: ship.hull,
            facing: pose.forward(),
            velocity: motion.unwrap_or_default().velocity + pose.forward() * warp.unwrap_or_default().speed * unit,
            docked: docking.filter(|docking| docking.clamped).map(|docking| docking.station),
        });
        let system = pose.system.map(|system| content.systems.id(system));
        SampledObject {
            id: identity.id,
            name: identity.name,
            kind,
            system,
            position: pose.position * unit,
            radius: site.radius,
            ship,
        }
    }
}
