//! What a crew has learned about the ships around it.

use model::{
    chart::Stance,
    combat::Facing,
    content::Class,
    id::Id,
    intel::{Depth, Dossier, Findings, Nearby},
    units,
};

use super::Viewpoint;
use crate::{
    combat::Weapons,
    objects::{Conduct, Pose, Ship},
};

impl Viewpoint<'_> {
    fn describe(&self, id: Id, ship: &Ship, pose: &Pose) -> Nearby {
        let gap = self.spot().position.distance(pose.position) - self.world.ratings[ship.class.index()].radius;
        Nearby {
            id,
            name: self.name(id),
            stance: self.stance_toward(id, ship),
            depth: self.depth(id),
            distance: units::distance(gap.max(0.0)),
        }
    }

    /// The nearest ships and stations that the sensors hold. They are in order of id, after those known to be hostile,
    /// so that rows do not change places under a finger.
    pub fn nearby(&self, most: usize) -> Vec<Nearby> {
        let (mut all, here) = (Vec::new(), self.spot().position);
        self.sight(|seen| {
            let other = seen.ship.filter(|_| Some(seen.identity.id) != self.ship);
            all.extend(
                other.map(|ship| {
                    (seen.pose.position.distance_squared(here).to_bits(), seen.identity.id, ship, seen.pose)
                }),
            );
        });
        all.sort_unstable_by_key(|&(distance, id, ..)| (distance, id));
        let held = all.into_iter().filter(|&(_, id, ..)| self.share_of_range(id).is_some()).take(most);
        let mut list: Vec<_> = held.map(|(_, id, ship, pose)| self.describe(id, ship, pose)).collect();
        list.sort_unstable_by_key(|it| (it.stance != Stance::Hostile, it.id));
        list
    }

    /// `Raider corvette`, or as much of that as is known.
    pub(super) fn kind(&self, id: Id, ship: &Ship, pose: &Pose) -> String {
        let (content, class) = (&self.world.content, self.world.content.classes[ship.class].name.to_lowercase());
        match self.depth(id) {
            Depth::Detected if self.is_in_sight(pose) => format!("Unidentified {class}"),
            Depth::Detected => "Unidentified contact".into(),
            _ => format!("{} {class}", content.factions[ship.faction].name),
        }
    }

    /// None unless it is a ship or a station that the sensors hold.
    pub fn dossier(&self, id: Id) -> Option<Dossier> {
        let world = self.world;
        let (ship, pose) = (world.objects.get::<Ship>(id)?, world.objects.get::<Pose>(id)?);
        let (class, depth) = (&world.content.classes[ship.class], self.share_of_range(id).map(|_| self.depth(id))?);
        let findings = || {
            let hold = world.hold(id)?;
            let cargo = world.freight(id).filter(|(_, good)| good.is_none_or(|good| hold.goods.contains_key(&good)));
            let life = match hold.people() {
                0 => "None".into(),
                alive => format!("{alive} aboard"),
            };
            let facts = [
                ("Weapons", weaponry(class, world.objects.get(id)?)),
                ("Cargo", cargo.map_or("Nothing".into(), |(name, _)| name.to_string())),
                ("Life", life),
            ];
            Some(Findings {
                condition: world.condition(id)?,
                frequency: class.shields.map(|_| world.shield_frequency(id)),
                showing: Facing::toward(pose.bearing_of(self.spot().position)),
                facts: facts.map(|(label, value)| (label.into(), value)).into(),
            })
        };
        Some(Dossier {
            contact: self.describe(id, ship, pose),
            kind: self.kind(id, ship, pose),
            class: (depth > Depth::Detected || self.is_in_sight(pose)).then_some(ship.class),
            conduct: match ship.conduct {
                Conduct::Surrendered => Some("Surrendered".into()),
                Conduct::Fleeing if depth > Depth::Detected => Some("Retreating".into()),
                _ => None,
            },
            findings: (depth == Depth::Scanned).then(findings).flatten(),
        })
    }
}

fn weaponry(class: &Class, weapons: &Weapons) -> String {
    let counted = |count: usize, one: &str, many: &str| format!("{count} {}", if count == 1 { one } else { many });
    let reach = class.beams.iter().map(|bank| bank.cover(1.0).range).reduce(f32::max);
    let beams =
        reach.map(|km| format!("{} to {}", counted(class.beams.len(), "beam", "beams"), units::distance(km.into())));
    let torpedoes = weapons.torpedoes();
    let parts: Vec<_> = beams
        .into_iter()
        .chain((!class.tubes.is_empty()).then(|| counted(torpedoes, "torpedo", "torpedoes")))
        .collect();
    if parts.is_empty() { "None".into() } else { parts.join(", ") }
}
