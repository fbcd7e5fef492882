//! Standings, and how deeds move them.

use model::{chart::Stance, event::EventKind};
use serde_json::json;
use sim::objects::Ship;

use crate::Arena;

impl Arena {
    fn regard(&self, faction: &str, ship: &str) -> i16 {
        self.world.diplomacy().regard(self.world.content().factions.find("faction", faction).unwrap(), &self.get(ship))
    }

    fn stance(&self, one: &str, other: &str) -> Stance {
        self.world.diplomacy().stance(&self.get::<Ship>(one), &self.get(other))
    }
}

#[test]
fn firing_on_a_neutral_turns_it_and_then_its_friends_against_that_ship_alone() {
    let mut arena = Arena::crewed();
    arena.spawn("Victim", "traders tanker", [0.0, 0.0, 3.0]).spawn("Sister", "alliance frigate", [0.0, 0.0, -300.0]);
    arena.spawn("Law", "concord lancer", [40.0, 0.0, 0.0]).order("Law", json!({"kind": "patrol"})).spawn(
        "Shop",
        "traders market",
        [0.0, 90.0, 0.0],
    );
    arena
        .send(json!({"command": "weapons.lock", "target": "Victim"}))
        .send(json!({"command": "beams.fire", "bank": 0}))
        .run(1.0);
    assert_eq!(
        ["traders", "concord", "raiders", "alliance"].map(|faction| arena.regard(faction, "Crew")),
        [-15, -30, -100, 100]
    );
    assert!(arena.world.bulletins(arena.find("Crew").unwrap())[0].contains("not our enemy"));

    arena.send(json!({"command": "beams.fire", "bank": 1}));
    assert_eq!(
        [arena.stance("Crew", "Victim"), arena.stance("Crew", "Law"), arena.stance("Sister", "Victim")],
        [Stance::Hostile, Stance::Hostile, Stance::Neutral]
    );
    assert!(arena.saw(EventKind::StandingChanged, "Crew is now hostile to Trader"));
    arena
        .refuses(json!({"command": "dock.request", "station": "Shop"}), "enemies")
        .run_until(60, |arena| !arena.is_unhurt("Crew"));
    // The law was within its rights.
    assert_eq!(arena.stance("Sister", "Law"), Stance::Neutral);

    arena.send(json!({"command": "faction.regard", "faction": "concord", "ship": "Crew"})).run(1.0);
    assert_eq!(arena.get::<sim::combat::Weapons>("Law").target, None);
}

#[test]
fn killing_an_enemy_earns_the_thanks_of_its_other_enemies_and_murder_is_an_incident() {
    for (victim, standings) in [("raiders", [30, 25]), ("traders", [-100, 15])] {
        let mut arena = Arena::crewed();
        arena.spawn("Mark", &format!("{victim} courier"), [0.0, 0.0, 3.0]).spawn(
            "Sister",
            "alliance frigate",
            [0.0, 0.0, -300.0],
        );
        arena
            .send(json!({"command": "weapons.lock", "target": "Mark"}))
            .send(json!({"command": "beams.auto", "on": true}));
        arena.run_until(30, |arena| arena.find("Mark").is_none());
        assert_eq!(["Crew", "Sister"].map(|ship| arena.regard("traders", ship)), standings);
    }
}

#[test]
fn the_director_starts_and_ends_a_war() {
    let relate = |standing: i16| json!({"command": "faction.relate", "faction": "alliance", "other": "Concord", "standing": standing});
    let mut arena = Arena::new(1);
    arena.spawn("Ours", "alliance cruiser", [0.0; 3]).spawn("Theirs", "concord dreadnought", [0.0, 0.0, 9.0]);
    arena.send(json!({"command": "group.order", "ships": ["Ours", "Theirs"], "order": {"kind": "patrol"}})).run(20.0);
    assert!(arena.is_unhurt("Ours"));
    arena.send(relate(-50)).run_until(20, |arena| !arena.is_unhurt("Ours")).send(relate(-49)).run(20.0);
    assert!(!arena.get::<Ship>("Ours").is_under_fire(arena.world.tick()));
    arena.refuses(
        json!({"command": "faction.relate", "faction": "concord", "other": "concord", "standing": 0}),
        "different",
    );
}
