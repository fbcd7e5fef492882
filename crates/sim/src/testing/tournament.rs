//! Duels between two classes, from seeded and mirrored starts, to see whether fights are fair and come to an end.

use std::sync::Arc;

use glam::DVec3;
use model::{
    content::{Content, Faction, Table, Temperament},
    id::Id,
    units::TICKS_PER_SECOND,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{
    World,
    helm::Warp,
    objects::{Conduct, Ship},
    scenario,
};

const LONGEST_SECONDS: u64 = 300;
const NAMES: [&str; 2] = ["One", "Other"];

#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub classes: [&'static str; 2],
    /// The second ship only flies straight at the first, firing everything as soon as it can.
    pub reckless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Kill,
    Retreat,
    Surrender,
}

#[derive(Clone, Copy, Debug)]
pub struct Duel {
    /// The winner's side and how it won. None if neither had in five minutes, or both were lost at once.
    pub verdict: Option<(usize, Ending)>,
    pub seconds: f64,
}

pub struct Results(pub Vec<Duel>);

/// One empty system, in which every faction has the usual temperament.
pub fn arena(content: &Content) -> Arc<Content> {
    let mut factions = Table::default();
    for (id, faction) in content.factions.iter() {
        factions.push(id, Faction { temperament: Temperament::default(), ..faction.clone() });
    }
    Arc::new(Content { factions, ..scenario::in_empty_space(content) })
}

/// Each pairing that the default content is held to, played on every core.
pub fn play_all(arena: &Arc<Content>, seeds: u64) -> Vec<(Pairing, Results)> {
    let warships = [
        "fighter",
        "corvette",
        "frigate",
        "cruiser",
        "skiff",
        "marauder",
        "reaver",
        "lancer",
        "destroyer",
        "dreadnought",
        "drone",
        "wraith",
        "monolith",
    ];
    let even = warships.map(|class| ([class; 2], false));
    let pairings =
        even.into_iter().chain([(["cruiser", "fighter"], false)]).chain(warships.map(|class| ([class; 2], true)));
    std::thread::scope(|threads| {
        let play = |(classes, reckless)| {
            let pairing = Pairing { classes, reckless };
            threads.spawn(move || (pairing, pairing.play(arena, seeds)))
        };
        pairings
            .map(play)
            .collect::<Vec<_>>()
            .into_iter()
            .map(|game| game.join().expect("a duel does not panic"))
            .collect()
    })
}

fn apply(world: &mut World, command: Value) -> Option<Id> {
    world.apply(&serde_json::from_value(command).expect("the command is well formed")).ok()?.id
}

impl Pairing {
    pub fn play(self, arena: &Arc<Content>, seeds: u64) -> Results {
        Results((0..seeds).map(|seed| self.duel(arena, seed)).collect())
    }

    /// The first target that the results miss by more than `slack`, which is for a run of only a few seeds.
    pub fn fault(self, results: &Results, slack: f64) -> Option<&'static str> {
        let (wins, is_even) = (results.wins(), self.classes[0] == self.classes[1] && !self.reckless);
        let is_brisk = results.seconds(0.05 + slack) >= 60.0 && results.seconds(0.95 - slack) <= 180.0;
        let faults = [
            (results.decided() < 0.95 - slack, "95% end within 5 minutes"),
            (is_even && (wins - 0.5).abs() > 0.1 + slack, "each side wins 40 to 60%"),
            (is_even && self.classes[0] == "frigate" && !is_brisk, "it lasts 1 to 3 minutes"),
            (!is_even && wins < 0.8 - slack, "the first wins 80%"),
        ];
        faults.into_iter().find(|(is_missed, _)| *is_missed).map(|(_, target)| target)
    }

    /// The ships start 15 to 30 km apart and facing anywhere, each the mirror image of the other.
    fn duel(self, arena: &Arc<Content>, seed: u64) -> Duel {
        let (mut world, random) = (World::empty(arena.clone(), seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let mut direction = || DVec3::from([1.0, 0.2, 1.0].map(|most| random.random_range(-most..most))).normalize();
        let (outward, facing) = (direction(), direction());
        let position = outward * random.random_range(7.5..15.0);
        let ships = [0, 1].map(|side| {
            let mirror = if side == 0 { 1.0 } else { -1.0 };
            let spawn = json!({
                "command": "ship.spawn", "name": NAMES[side], "class": self.classes[side],
                "faction": (["alliance", "raiders"][side]), "position": position * mirror, "facing": facing * mirror,
            });
            apply(&mut world, spawn).expect("the classes exist")
        });
        for side in 0..2 - usize::from(self.reckless) {
            apply(
                &mut world,
                json!({"command": "ship.order", "ship": NAMES[side], "order": {"kind": "attack", "target": NAMES[1 - side]}}),
            );
        }
        if self.reckless {
            world.objects.get_mut::<Ship>(ships[1]).into_iter().for_each(|ship| ship.crewed = true);
            aboard_the_other(&mut world, json!({"command": "helm.throttle", "level": 1}));
        }
        loop {
            if self.reckless && world.rota.is_turn_of(ships[1], world.tick) {
                fire_everything(&mut world, ships[1]);
            }
            world.step();
            world.take_news();
            let verdict = match ships.map(|ship| defeat(&world, ship)) {
                [None, None] if world.tick < LONGEST_SECONDS * TICKS_PER_SECOND => continue,
                [None, Some(ending)] => Some((0, ending)),
                [Some(ending), None] => Some((1, ending)),
                _ => None,
            };
            return Duel { verdict, seconds: world.seconds() };
        }
    }
}

fn aboard_the_other(world: &mut World, mut command: Value) {
    command["ship"] = NAMES[1].into();
    apply(world, command);
}

fn fire_everything(world: &mut World, ship: Id) {
    if world.target_of(ship).is_none() {
        for name in ["helm.face", "weapons.lock"] {
            aboard_the_other(world, json!({"command": name, "target": NAMES[0]}));
        }
    }
    let (Some(armament), Some(weapons)) = (world.armament(ship), world.objects.get::<crate::combat::Weapons>(ship))
    else {
        return;
    };
    let stocked = weapons
        .magazine
        .iter()
        .rev()
        .find(|(_, count)| *count > 0)
        .map(|&(key, _)| world.content.warheads.id(key).to_owned());
    if armament.banks.iter().any(|(_, objection)| objection.is_none()) {
        aboard_the_other(world, json!({"command": "beams.fire"}));
    }
    for (tube, state) in armament.tubes.into_iter().enumerate() {
        match (state, &stocked) {
            ((None, _), Some(warhead)) => {
                aboard_the_other(world, json!({"command": "tube.load", "tube": tube, "warhead": warhead}))
            }
            ((_, None), _) => aboard_the_other(world, json!({"command": "tube.launch", "tube": tube})),
            _ => {}
        }
    }
}

/// A retreat counts once the ship has got away to warp.
fn defeat(world: &World, id: Id) -> Option<Ending> {
    match world.objects.get::<Ship>(id).map(|ship| ship.conduct) {
        None => Some(Ending::Kill),
        Some(Conduct::Surrendered) => Some(Ending::Surrender),
        Some(Conduct::Fleeing) if world.objects.get::<Warp>(id)?.speed > 0.0 => Some(Ending::Retreat),
        Some(_) => None,
    }
}

impl Results {
    fn share(&self, counts: impl Fn(usize, Ending) -> bool) -> f64 {
        let verdicts = self.0.iter().filter_map(|duel| duel.verdict);
        verdicts.filter(|&(side, ending)| counts(side, ending)).count() as f64 / self.0.len() as f64
    }

    pub fn decided(&self) -> f64 {
        self.share(|_, _| true)
    }

    pub fn ended_by(&self, wanted: Ending) -> f64 {
        self.share(|_, ending| ending == wanted)
    }

    /// The first side's share of the decided fights.
    pub fn wins(&self) -> f64 {
        self.share(|side, _| side == 0) / self.decided()
    }

    /// The length that this share of the fights did not exceed.
    pub fn seconds(&self, share: f64) -> f64 {
        let mut all: Vec<f64> = self.0.iter().map(|duel| duel.seconds).collect();
        all.sort_unstable_by(f64::total_cmp);
        all[((all.len() - 1) as f64 * share).round() as usize]
    }
}
