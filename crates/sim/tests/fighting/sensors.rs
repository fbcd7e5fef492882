//! What a ship detects, and what a scan adds.

use model::{chart::Stance, intel::Depth};
use serde_json::json;

use crate::Arena;

impl Arena {
    fn view(&self) -> sim::Viewpoint<'_> {
        self.world.viewpoint(self.find("Crew").unwrap()).unwrap()
    }

    fn knows(&self, name: &str) -> bool {
        self.view().knows(self.find(name).unwrap())
    }

    /// Everything that the crew could look up about a ship.
    fn hearsay(&self, name: &str) -> String {
        let (view, id, crew) = (self.view(), self.find(name).unwrap(), self.find("Crew").unwrap());
        let known =
            json!([view.contacts().list, view.nearby(9), view.dossier(id), view.details(id), view.search(name)]);
        format!("{known}{}", json!([self.world.voyage(crew), self.world.bulletins(crew)]))
    }
}

#[test]
fn a_contact_is_unknown_until_one_scan_and_laid_bare_by_a_second() {
    let (mut arena, scan) = (Arena::crewed(), json!({"command": "sensors.scan", "target": "Magpie"}));
    arena
        .spawn("Magpie", "raiders marauder", [0.0, 0.0, 125.0])
        .send(json!({"command": "course.set", "target": "Magpie"}));
    let id = arena.find("Magpie").unwrap();
    arena.send(scan.clone()).run(4.4);
    let (contact, said) = (arena.view().contacts().get(id).cloned().unwrap(), arena.hearsay("Magpie").to_lowercase());
    assert_eq!((contact.class, contact.faction, contact.stance), (None, None, Stance::Unknown));
    assert!(
        ["magpie", "marauder", "raider", "brawler", "hostile", "160 m"].iter().all(|secret| !said.contains(secret)),
        "{said}"
    );

    let dossier = arena.run(0.2).view().dossier(id).unwrap();
    assert_eq!(
        (&*dossier.contact.name, &*dossier.kind, dossier.contact.stance),
        ("Magpie", "Raider marauder", Stance::Hostile)
    );
    assert_eq!(dossier.findings, None);
    arena.send(scan.clone()).run(3.0).send(json!({"command": "sensors.cancel"})).run(9.0);
    assert_eq!(arena.view().depth(id), Depth::Identified);

    arena.send(json!({"command": "ship.damage", "ship": "Magpie", "amount": 0.3})).send(scan.clone()).run(7.6);
    let findings = arena.view().dossier(id).unwrap().findings.unwrap();
    assert_eq!(
        (findings.frequency, findings.condition.shields),
        (Some(arena.world.shield_frequency(id)), Some([100; 4]))
    );
    assert!((69..=70).contains(&findings.condition.hull));
    assert_eq!([&findings.facts[0].1, &findings.facts[2].1], ["2 beams to 6.8 km", "22 aboard"]);
    arena.refuses(scan, "already");
}

#[test]
fn range_and_signature_decide_what_is_detected_and_firing_gives_a_ship_away() {
    let mut arena = Arena::crewed();
    for (name, class, km) in [
        ("Plain", "fighter", 240.0),
        ("Beyond", "cruiser", 260.0),
        ("Dark", "frigate", 100.0),
        ("Ghost", "wraith", 30.0),
    ] {
        arena.spawn(name, &format!("raiders {class}"), [0.0, 0.0, km]);
    }
    arena.send(json!({"command": "shields.raise", "ship": "Dark", "on": false}));
    assert_eq!(["Plain", "Beyond", "Dark", "Ghost"].map(|name| arena.knows(name)), [true, false, false, false]);
    for command in ["sensors.scan", "weapons.lock"] {
        arena.refuses(json!({"command": command, "target": "Ghost"}), "no object named");
    }
    arena
        .spawn("Bait", "traders tanker", [0.0, 0.0, 27.0])
        .send(json!({"command": "weapons.lock", "ship": "Ghost", "target": "Bait"}));
    assert!(arena.send(json!({"command": "beams.fire", "ship": "Ghost"})).knows("Ghost"));
    arena.send(json!({"command": "weapons.lock", "target": "Ghost"})).run(10.5);
    assert!(!arena.knows("Ghost") && arena.get::<sim::combat::Weapons>("Crew").target.is_none());

    arena.send(json!({"command": "ship.damage", "ship": "Crew", "amount": 1, "system": "sensors"}));
    assert!(!arena.knows("Plain"));
}

#[test]
fn a_computer_run_ship_hunts_only_what_it_detects_and_one_that_fires_shows_as_hostile() {
    let mut arena = Arena::crewed();
    arena.send(json!({"command": "shields.raise", "on": false}));
    arena.spawn("Hunter", "raiders marauder", [0.0, 0.0, 80.0]).order("Hunter", json!({"kind": "patrol"})).run(60.0);
    assert!(arena.distance("Crew", "Hunter") > 75.0);
    arena.send(json!({"command": "shields.raise", "on": true})).run_until(60, |arena| !arena.is_unhurt("Crew"));
    let contact = arena.view().contacts().get(arena.find("Hunter").unwrap()).cloned().unwrap();
    assert!(contact.stance == Stance::Hostile && contact.class.is_some() && contact.faction.is_none());
    assert!(!arena.hearsay("Hunter").contains("Hunter"));
}
