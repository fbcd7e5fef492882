//! Grows the rest of a galaxy from a seed, around the systems that people wrote.
//!
//! The result is ordinary content. A flight keeps its own copy, so changing this never changes a saved galaxy.

use std::{collections::HashSet, f64::consts::TAU, ops::Range};

use glam::DVec3;
use model::{
    content::{BodyPlan, FieldPlan, Orbit, System, Table},
    field::FieldKind,
    look::{Colour, Sky, Surface},
    units::AU_KM,
    value::{Degrees, LightYears, Name, Positive, Radius},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

/// Each is looked at on every tick by a ship between stars.
const MOST_SYSTEMS: usize = 2000;
const SUN_RADIUS_KM: f64 = 696_000.0;
const NUMERALS: [&str; 7] = ["I", "II", "III", "IV", "V", "VI", "VII"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Galaxy {
    seed: u64,
    /// How many to add.
    systems: usize,
    radius_ly: LightYears,
    thickness_ly: LightYears,
    /// The least distance between two stars.
    gap_ly: Positive,
    /// A new system this close to a written one that has a faction belongs to that faction too.
    territory_ly: LightYears,
    /// A name is one part from each list.
    names: Vec<Vec<String>>,
    stars: Vec<StarKind>,
    /// Pairs of nebula colours.
    skies: Vec<[Colour; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StarKind {
    name: Name,
    /// How common it is, relative to the others.
    weight: Positive,
    colour: Colour,
    /// In radii of the Sun.
    size: Positive,
    /// The distance at which water is liquid.
    temperate_au: Positive,
}

impl Galaxy {
    pub fn grow(&self, systems: &mut Table<System>) -> Result<(), String> {
        if systems.ids().count() + self.systems > MOST_SYSTEMS {
            return Err(format!("a galaxy has at most {MOST_SYSTEMS} systems"));
        }
        if self.stars.is_empty()
            || self.skies.is_empty()
            || self.names.is_empty()
            || self.names.iter().any(Vec::is_empty)
        {
            return Err("stars, skies and each list of names need at least one entry".into());
        }
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let claims: Vec<_> =
            systems.values().filter_map(|system| Some((system.light_years(), system.faction.clone()?))).collect();
        let mut places: Vec<_> = systems.values().map(System::light_years).collect();
        let written =
            systems.iter().flat_map(|(id, system)| system.things().map(|(name, _)| slug(name)).chain([id.to_owned()]));
        let mut taken: HashSet<_> = written.collect();
        for _ in 0..self.systems {
            let is_clear =
                |place: &DVec3| places.iter().all(|other| other.distance_squared(*place) >= self.gap_ly.get().powi(2));
            let place = (0..500)
                .map(|_| self.scatter(&mut random))
                .find(is_clear)
                .ok_or("there is no room for so many systems")?;
            let names = (0..500)
                .map(|_| self.names.iter().filter_map(|parts| parts.choose(&mut random)).cloned().collect::<String>());
            let name = names
                .into_iter()
                .find(|name| taken.insert(slug(name)))
                .ok_or("there are too few names for so many systems")?;
            let nearest = claims.iter().min_by(|one, other| one.0.distance(place).total_cmp(&other.0.distance(place)));
            let faction = nearest
                .filter(|(seat, _)| seat.distance(place) <= self.territory_ly.get())
                .map(|(_, faction)| faction.clone());
            let system = self.system(Name::try_from(name)?, &mut random)?;
            systems.push(
                &slug(&system.name),
                System { position_ly: place.to_array().map(LightYears::clamped), faction, ..system },
            );
            places.push(place);
        }
        Ok(())
    }

    /// A place in a disc with three loose arms, to a hundredth of a light-year.
    fn scatter(&self, random: &mut ChaCha8Rng) -> DVec3 {
        let out = libm::pow(random.random(), 0.6);
        let stray = (random.random::<f64>() - random.random::<f64>()) * (1.5 - 0.9 * out);
        let (across, along) = libm::sincos(f64::from(random.random_range(0..3u8)) * TAU / 3.0 + out * 3.4 + stray);
        let height = (random.random::<f64>() - random.random::<f64>()) * self.thickness_ly.get() / 2.0;
        ((DVec3::new(across, 0.0, along) * out * self.radius_ly.get() + DVec3::Y * height) * 100.0).round() / 100.0
    }

    fn system(&self, name: Name, random: &mut ChaCha8Rng) -> Result<System, String> {
        let kind = self.stars.choose_weighted(random, |kind| kind.weight.get()).map_err(|error| error.to_string())?;
        let sky =
            Sky { seed: random.random_range(0..10_000), nebula: self.skies[random.random_range(0..self.skies.len())] };
        let radius = rounded(kind.size.get() * SUN_RADIUS_KM * random.random_range(0.85..1.15));
        let mut bodies =
            vec![BodyPlan { colour: Some(kind.colour), ..body(name.clone(), Surface::Star, radius, None) }];
        let mut fields = Vec::new();

        // Each orbit is a rough multiple of the last, and its warmth decides what is found there.
        let mut distance = (kind.temperate_au.get() * AU_KM * random.random_range(0.25..0.6)).max(radius * 25.0);
        for numeral in &NUMERALS[..random.random_range(2..=NUMERALS.len())] {
            let (warmth, planet) = (kind.temperate_au.get() * AU_KM / distance, name.with_suffix(numeral));
            if warmth < 0.6 && fields.is_empty() && random.random_bool(0.3) {
                fields.push(field(
                    name.with_suffix("Belt"),
                    FieldKind::Belt,
                    25.0..45.0,
                    orbit(&name, distance * 0.8, random),
                    random,
                ));
            }
            let (surface, radius) = world(warmth, random);
            let giant = matches!(surface, Surface::GasGiant | Surface::IceGiant);
            let rings = random.random_bool(if giant { 0.45 } else { 0.04 });
            bodies.push(BodyPlan {
                rings,
                ..body(planet.clone(), surface, radius, Some(orbit(&name, distance, random)))
            });
            let mut moon_distance = radius * random.random_range(7.0..14.0);
            for letter in ["a", "b", "c"].into_iter().take(random.random_range(0..if giant { 4 } else { 2 })) {
                let surface = if warmth < 0.4 && random.random_bool(0.6) { Surface::Ice } else { Surface::Barren };
                let size = rounded(random.random_range(400.0..(radius / 3.0).min(2600.0)));
                bodies.push(body(
                    planet.with_suffix(letter),
                    surface,
                    size,
                    Some(orbit(&planet, moon_distance, random)),
                ));
                moon_distance *= random.random_range(1.6..2.4);
            }
            distance *= random.random_range(1.6..2.3);
            if distance > 150.0 * AU_KM {
                break;
            }
        }
        if random.random_bool(0.12) {
            let place = orbit(&name, (distance / 2.0).min(150.0 * AU_KM), random);
            fields.push(FieldPlan {
                colour: Some(sky.nebula[1]),
                ..field(name.with_suffix("Veil"), FieldKind::Nebula, 40.0..80.0, place, random)
            });
        }
        let living = bodies.iter().any(|body| matches!(body.surface, Surface::Terran | Surface::Ocean));
        let description = format!("{}.{}", kind.name, if living { " One of its worlds has open water." } else { "" });
        Ok(System {
            name,
            description,
            position_ly: Default::default(),
            faction: None,
            sky,
            bodies,
            stations: Vec::new(),
            ships: Vec::new(),
            fields,
        })
    }
}

/// A planet's surface and radius, where `warmth` is 1 for a world like Earth.
fn world(warmth: f64, random: &mut ChaCha8Rng) -> (Surface, f64) {
    use Surface::*;
    let surfaces: &[Surface] = match warmth {
        2.2.. => &[Lava, Lava, Barren],
        1.3.. => &[Desert, Desert, Barren],
        0.7.. => &[Terran, Ocean, Desert, Barren],
        0.35.. => &[Ice, Barren, Desert, GasGiant],
        0.1.. => &[GasGiant, GasGiant, IceGiant, Ice],
        _ => &[IceGiant, Ice],
    };
    let surface = surfaces[random.random_range(0..surfaces.len())];
    let radii = match surface {
        GasGiant => 45_000.0..80_000.0,
        IceGiant => 20_000.0..30_000.0,
        Terran | Ocean => 5000.0..8500.0,
        _ => 2000.0..7000.0,
    };
    (surface, rounded(random.random_range(radii)))
}

/// To three figures, which keeps a saved galaxy small.
fn rounded(km: f64) -> f64 {
    let unit = 10f64.powi(libm::log10(km) as i32 - 2).max(1.0);
    (km / unit).round() * unit
}

fn orbit(around: &Name, km: f64, random: &mut ChaCha8Rng) -> Orbit {
    let [angle, tilt] = [180, 6].map(|most: i32| Degrees::clamped(random.random_range(-most..=most).into()));
    Orbit { around: around.clone(), distance_km: Positive::clamped(rounded(km)), angle, tilt }
}

fn body(name: Name, surface: Surface, km: f64, orbit: Option<Orbit>) -> BodyPlan {
    BodyPlan {
        name,
        description: String::new(),
        surface,
        radius_km: Radius::clamped(km),
        colour: None,
        rings: false,
        orbit,
    }
}

fn field(name: Name, kind: FieldKind, km: Range<f64>, orbit: Orbit, random: &mut ChaCha8Rng) -> FieldPlan {
    FieldPlan {
        name,
        description: String::new(),
        kind,
        radius_km: Radius::clamped(random.random_range(km).round()),
        colour: None,
        orbit,
    }
}

/// An id made from a name.
fn slug(name: &str) -> String {
    deunicode::deunicode(name).to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_galaxy_is_large_varied_and_can_be_crossed_in_hops() {
        let content = crate::built_in().unwrap();
        let systems: Vec<_> = content.systems.values().collect();
        assert!(systems.len() >= 300 && systems.iter().filter(|system| !system.stations.is_empty()).count() >= 12);
        let bodies = || systems.iter().flat_map(|system| &system.bodies);
        assert!(
            Surface::ALL.iter().all(|&surface| bodies().any(|body| body.surface == surface))
                && bodies().any(|body| body.rings)
        );
        let names: Vec<_> = systems.iter().flat_map(|system| system.things()).map(|(name, _)| slug(name)).collect();
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len(), "two things share a name");
        for system in &systems {
            let gaps = systems.iter().map(|other| other.light_years().distance(system.light_years()));
            assert!(gaps.filter(|&gap| gap > 0.0).any(|gap| gap < 12.0), "{} has no neighbour", system.name);
        }
    }
}
