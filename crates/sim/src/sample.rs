//! The whole world at one moment, as scripts read it.

use glam::DVec3;
use model::{content::Content, id::Id, units::seconds, value::Name};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Save, World,
    objects::{Conduct, Object},
};

const TORPEDO_RADIUS_KM: f64 = 0.003;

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
    /// `body`, `field`, `ship`, `station`, `torpedo` or `wreck`.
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
    /// Fore, starboard, aft and port, each from 0 to 1, and all 0 while they are down.
    shields: [f32; 4],
    /// `steady`, `fleeing` or `surrendered`.
    #[schemars(with = "String")]
    conduct: Conduct,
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
        let torpedoes = save.battle.torpedoes.into_iter().map(|torpedo| SampledObject {
            id: torpedo.id,
            name: content.warheads[torpedo.warhead].name.with_suffix("torpedo"),
            kind: "torpedo",
            system: torpedo.locale.map(|system| content.systems.id(system)),
            position: torpedo.position * content.axes(torpedo.locale).unit_km(),
            radius: TORPEDO_RADIUS_KM,
            ship: None,
        });
        Self { time: seconds(save.tick), objects: objects.chain(torpedoes).collect() }
    }
}

impl<'a> SampledObject<'a> {
    fn new(content: &'a Content, object: Object) -> Self {
        let (site, unit) = (object.site(content), content.axes(object.pose.system).unit_km());
        let Object { identity, pose, body, ship, motion, warp, docking, shields, wreck, .. } = object;
        let kind = match (&ship, body, wreck) {
            (Some(_), ..) if site.mobile => "ship",
            (Some(_), ..) => "station",
            (_, Some(_), _) => "body",
            (.., Some(_)) => "wreck",
            _ => "field",
        };
        let ship = ship.map(|ship| SampledShip {
            class: content.classes.id(ship.class),
            faction: content.factions.id(ship.faction),
            player: ship.crewed,
            hull: ship.hull,
            shields: shields.filter(|shields| shields.are_up(&ship)).map_or([0.0; 4], |shields| shields.charge),
            conduct: ship.conduct,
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
