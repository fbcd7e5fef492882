//! Maps and gazetteers: what a viewpoint can look up about anywhere in the galaxy.

use model::{
    chart::{
        Chart, ChartedBody, ChartedField, ChartedStation, Details, Found, Galaxy, Neighbour, Stance, Star, Tracked,
    },
    content::{Key, System},
    id::Id,
    intel::Depth,
    look::{BodyLook, Surface},
    space::{Axes, Locale, Spot},
    units,
    value::Name,
};

use super::Viewpoint;
use crate::{
    autopilot::Autopilot,
    helm::Warp,
    objects::{Identity, Object},
};

/// Enough that the brightest points in the sky are places one can fly to.
const NEIGHBOURS: usize = 8;
const MOST_FOUND: usize = 8;

/// The form in which names are searched: no capitals, no accents, and no punctuation.
fn plain(text: &str) -> String {
    deunicode::deunicode(text)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

impl Viewpoint<'_> {
    pub fn chart(&self) -> Chart {
        self.chart_of(self.locale).expect("a viewpoint is somewhere")
    }

    pub fn chart_of(&self, locale: Locale) -> Result<Chart, String> {
        let (world, content) = (self.world, self.world.content());
        if locale.is_some_and(|system| !content.systems.holds(system)) {
            return Err("there is no such system".into());
        }
        let centre = locale.map_or(self.spot(), |system| content.axes(Some(system)).at(glam::DVec3::ZERO));
        let mut nearest: Vec<_> = content.systems.keys().zip(world.atlas.stars()).collect();
        let between = Axes(None).locate(centre);
        let count = NEIGHBOURS.min(nearest.len());
        let closer = |one: &(_, &glam::DVec3), other: &(_, &glam::DVec3)| {
            one.1.distance_squared(between).total_cmp(&other.1.distance_squared(between))
        };
        nearest.select_nth_unstable_by(count - 1, closer);
        nearest[..count].sort_unstable_by(closer);
        let stars = nearest[..count]
            .iter()
            .filter_map(|&(key, _)| Some((key, &content.systems[key], content.systems[key].bodies.first()?)));

        let system = &content.systems[locale.unwrap_or(nearest[0].0)];
        let mut chart = Chart {
            locale,
            id: locale.map(|system| content.systems.id(system).into()),
            axes: content.axes(locale),
            name: locale.map_or("Between stars".into(), |_| system.name.to_string()),
            sky: system.sky,
            bodies: Vec::new(),
            fields: Vec::new(),
            stations: Vec::new(),
            neighbours: Vec::new(),
        };
        for (key, system, star) in stars {
            let (radius, colour) = (star.radius_km.get(), star.tint());
            chart.neighbours.push(Neighbour { system: key, light_years: system.light_years(), radius, colour });
            // Between stars, the stars are all that there is to steer by.
            if let Some(id) = world.atlas.ids(key).next().filter(|_| locale.is_none()) {
                let (position, radius) = (world.atlas.stars()[key.index()], radius / chart.axes.unit_km());
                let look = BodyLook { surface: Surface::Star, colour, rings: false, seed: 0 };
                chart.bodies.push(ChartedBody { id, name: star.name.clone(), position, radius, look, orbits: None });
            }
        }
        let objects = match locale.filter(|system| !world.awake.contains(system)) {
            Some(dormant) => world.atlas.furnish(content, dormant),
            None => world
                .objects
                .landmarks(locale)
                .iter()
                .filter_map(|landmark| world.objects.copy(landmark.solid.id))
                .collect(),
        };
        for object in objects {
            let (id, position, radius, name) =
                (object.identity.id, object.pose.position, object.site(content).radius, object.identity.name);
            match (object.body, object.field, object.ship) {
                (Some(body), ..) => {
                    chart.bodies.push(ChartedBody { id, name, position, radius, look: body.look, orbits: body.orbits })
                }
                (_, Some(field), _) => chart.fields.push(ChartedField { id, name, position, field }),
                (.., ship) => chart.stations.extend(ship.map(|ship| ChartedStation {
                    id,
                    name,
                    position,
                    radius,
                    stance: self.stance_toward(id, &ship),
                })),
            }
        }
        chart.bodies.sort_unstable_by_key(|body| body.id);
        Ok(chart)
    }

    pub fn galaxy(&self) -> Galaxy {
        let content = self.world.content();
        let star = |key: Key<System>| {
            let system = &content.systems[key];
            let sun = self.world.atlas.ids(key).zip(&system.bodies).map(|(id, body)| (id, body.tint())).next();
            let faction = system.faction.as_ref().and_then(|id| content.factions.find("faction", id).ok());
            Star(system.name.clone(), system.light_years(), sun, faction, !system.stations.is_empty())
        };
        Galaxy { stars: content.systems.keys().map(star).collect(), factions: self.factions() }
    }

    /// The best matches for what somebody has typed so far: from the start of a name first, and then the nearest.
    pub fn search(&self, typed: &str) -> Vec<Found> {
        let (world, wanted) = (self.world, plain(typed));
        if wanted.is_empty() {
            return Vec::new();
        }
        let mut found: Vec<(bool, bool, u64, Id, &Name, Locale)> = Vec::new();
        let here = self.spot();
        let mut consider = |id, name, locale: Locale| {
            let name: &Name = name;
            let bare = plain(name);
            if let Some(at) = bare.find(&wanted).filter(|_| self.knows(id) && self.depth(id) > Depth::Detected) {
                let distance = locale
                    .map_or(0.0, |system| here.to(Spot::star(world.content.systems[system].light_years())).length());
                found.push((at > 0, bare != wanted, (distance / units::LIGHT_YEAR_KM * 10.0) as u64, id, name, locale));
            }
        };
        world.objects.each(|identity, pose| consider(identity.id, &identity.name, pose.system));
        world.dormant().for_each(|(id, name, system)| consider(id, name, Some(system)));
        found.sort_unstable_by_key(|&(inside, partly, distance, id, ..)| (inside, partly, distance, id));
        let within = |locale: Locale| {
            locale.map_or("Between stars".into(), |system| world.content.systems[system].name.to_string())
        };
        found
            .into_iter()
            .take(MOST_FOUND)
            .map(|(.., id, name, locale)| Found { id, name: name.clone(), within: within(locale) })
            .collect()
    }

    /// None for what is not a ship.
    pub fn track(&self, id: Id) -> Option<Tracked> {
        let (world, objects) = (self.world, self.world.objects());
        let site = world.site(id).filter(|site| site.mobile)?;
        let voyage = if self.sensors.is_some() { world.voyage(id) } else { world.voyage_as_ordered(id) };
        let on_course = voyage.autopilot.as_ref().is_some_and(|autopilot| autopilot.on_course);
        let rest = voyage.legs.iter().skip(on_course.into()).map(|leg| leg.spot);
        let target = world.target_of(id).filter(|&target| self.knows(target)).and_then(|target| world.site(target));
        let goal = target
            .map(|target| (target.spot, if target.mobile { 0.0 } else { target.radius }))
            .or(voyage.path.last().map(|&end| (end, 0.0)));
        Some(Tracked {
            id,
            name: objects.get::<Identity>(id)?.name.clone(),
            locale: site.locale,
            spot: site.spot,
            route: voyage.path.iter().copied().chain(rest).collect(),
            goal: goal.filter(|_| objects.get::<Warp>(id).is_some_and(|warp| warp.speed > 0.0)),
        })
    }

    /// None for what is gone, or is not known.
    pub fn details(&self, id: Id) -> Option<Details> {
        let (world, content) = (self.world, self.world.content());
        let object = world.object(id).filter(|_| self.knows(id))?;
        let site = object.site(content);
        let Object { identity, pose, body, field, ship, wreck, .. } = object;
        let is_known = self.depth(id) > Depth::Detected;
        let home =
            world.atlas.home_of(id).map(|key| (&content.systems[key], world.atlas.ids(key).position(|own| own == id)));
        let own_words =
            home.and_then(|(system, index)| Some(system.things().nth(index?)?.1)).filter(|words| !words.is_empty());
        let for_system = home.filter(|(_, index)| *index == Some(0)).map(|(system, _)| system);
        let class = ship.as_ref().filter(|_| is_known).map(|ship| &content.classes[ship.class]);
        let description = own_words
            .or(for_system.map(|system| system.description.as_str()))
            .or(class.map(|class| class.description.as_str()));

        let mut facts = Vec::new();
        let mut fact = |label: &str, value: Option<String>| facts.extend(value.map(|value| (label.to_owned(), value)));
        let system = site.locale.map(|system| &content.systems[system]);
        let gap = if site.locale == self.locale && site.mobile {
            self.spot().position.distance(site.spot.position)
        } else {
            self.spot().to(site.spot).length()
        };
        fact("Distance", self.ship.filter(|&own| own != id).map(|_| units::distance((gap - site.radius).max(0.0))));
        fact("System", system.filter(|_| for_system.is_none()).map(|system| system.name.to_string()));
        fact(
            if ship.is_some() || wreck.is_some() { "Length" } else { "Diameter" },
            is_known.then(|| units::distance(site.radius * 2.0)),
        );
        fact("Orbits", body.as_ref().and_then(|body| Some(world.object(body.orbits?)?.identity.name.to_string())));
        fact("Worlds", for_system.map(|system| (system.bodies.len() - 1).to_string()));
        fact(
            "Stations",
            for_system.filter(|system| !system.stations.is_empty()).map(|system| system.stations.len().to_string()),
        );
        let owner = system.and_then(|system| content.factions.find("faction", system.faction.as_ref()?).ok());
        fact(
            "Territory",
            for_system.map(|_| owner.map_or("Unclaimed".into(), |owner| content.factions[owner].name.to_string())),
        );
        if ship.is_some() && self.sensors.is_none() {
            let condition = world.condition(id).unwrap_or_default();
            fact("Hull", Some(format!("{}%", condition.hull)));
            fact("Shields", condition.shields.map(|charges| charges.map(|percent| percent.to_string()).join(" · ")));
            let hurt = condition.systems.iter().filter(|(_, health)| *health < 90);
            let hurt: Vec<_> = hurt.map(|(system, health)| format!("{} {health}%", system.name())).collect();
            fact("Damage", (!hurt.is_empty()).then(|| hurt.join(", ")));
            let order = world
                .objects
                .get::<Autopilot>(id)
                .and_then(|_| world.voyage_as_ordered(id).autopilot)
                .map(|status| status.doing);
            let docked =
                world.berth(id).filter(|berth| berth.clamped).map(|berth| format!("Docked at {}", berth.station));
            fact("Order", order.or(docked).or(site.mobile.then(|| "None".into())));
        }
        let orbiting = home
            .iter()
            .flat_map(|(system, _)| &system.bodies)
            .filter_map(|it| it.orbit.as_ref().filter(|orbit| orbit.around == identity.name));
        let reach = orbiting.map(|orbit| orbit.distance_km.get() * 1.2).fold(site.standoff * 1.6, f64::max);
        let kind = match (&body, &field, &ship) {
            (Some(body), ..) => body.look.surface.describe().0.into(),
            (_, Some(field), _) => field.kind.describe().0.into(),
            (.., Some(ship)) => self.kind(id, ship, &pose),
            _ => "Wreck".into(),
        };
        Some(Details {
            id,
            name: if is_known { identity.name } else { self.name(id) },
            kind,
            description: description.unwrap_or_default().into(),
            facts,
            locale: site.locale,
            spot: site.spot,
            reach: if is_known { reach } else { 0.0 },
            stance: ship.as_ref().map(|ship| self.stance_toward(id, ship)).or(wreck.map(|_| Stance::Wreck)),
            mobile: site.mobile,
            crewed: is_known && ship.is_some_and(|ship| ship.crewed),
            reasoning: self.sensors.is_none().then(|| world.reasoning(id)).flatten(),
        })
    }
}
