//! Damage control: teams, parts, panels, fires and breaches.

use model::{
    combat::Subsystem,
    event::EventKind,
    interior::{DamageReport, FaultState},
    repair::RepairPanel,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sim::{
    interior::{Interior, generate_panel},
    objects::Ship,
};

use crate::Arena;

pub const PLAYABLE: [&str; 5] = ["fighter", "corvette", "frigate", "cruiser", "freighter"];

pub fn hazard(room: &str, hazard: &str) -> Value {
    json!({"command": "room.hazard", "room": room, "hazard": hazard})
}

impl Arena {
    fn report(&self) -> DamageReport {
        self.world.damage_report(self.crew()).unwrap()
    }

    fn fault(&self) -> FaultState {
        self.report().faults.remove(0)
    }

    fn wreck(&mut self, system: Subsystem) -> &mut Self {
        self.send(json!({"command": "ship.damage", "ship": "Crew", "amount": 1, "system": system}))
    }

    fn health(&self, system: Subsystem) -> f32 {
        self.get::<Ship>("Crew").damage.health(system)
    }
}

/// Works a panel from left to right by what it shows, never going back, and gives the commands that took.
fn reason_out(mut panel: RepairPanel) -> (RepairPanel, Vec<Value>) {
    let mut commands = Vec::new();
    for switch in 0..5 {
        panel.switches[switch] = !panel.lamps()[switch];
        commands.push(json!({"command": "repair.switch", "switch": switch, "on": panel.switches[switch]}));
    }
    for dial in 0..3 {
        panel.dials[dial] = panel.marks[dial] - panel.meters()[dial];
        commands.push(json!({"command": "repair.dial", "dial": dial, "value": panel.dials[dial]}));
    }
    for (socket, cable) in (0..).zip(panel.sockets) {
        panel.cables[usize::from(cable)] = Some(socket);
        commands.push(json!({"command": "repair.patch", "cable": cable, "socket": socket}));
    }
    (panel, commands)
}

#[test]
fn every_panel_is_solved_by_reasoning_and_none_starts_solved() {
    for seed in 0..2000 {
        let panel = generate_panel(&mut ChaCha8Rng::seed_from_u64(seed));
        assert_eq!(panel.solved_parts(), [false; 3]);
        let (solved, _) = reason_out(panel);
        assert!(
            solved.solved_parts() == [true; 3] && solved.dials.iter().all(|&it| it <= RepairPanel::DIAL_MOST),
            "seed {seed}"
        );
    }
}

#[test]
fn every_system_of_every_class_is_broken_and_repaired_with_its_part_three_times_over() {
    for (class, system) in PLAYABLE.into_iter().flat_map(|class| Subsystem::ALL.map(|system| (class, system))) {
        let mut arena = Arena::crewed_as(class, 2);
        let (floor, content) = (arena.world.interior(arena.crew()).unwrap().0.clone(), arena.world.content().clone());
        if !content.classes[arena.get::<Ship>("Crew").class].has(system) {
            continue;
        }
        for _ in 0..3 {
            arena.wreck(system).send(json!({"command": "damage.diagnose", "system": system}));
            assert_eq!(arena.fault().part, None);
            let (part, aboard) = arena.run(2.5).fault().part.unwrap();
            let key = content.goods.keys().find(|&key| content.goods[key].name == part).unwrap();
            if aboard == 0 {
                arena.send(json!({"command": "cargo.add", "load": content.goods.id(key), "count": 1}));
            }
            arena.send(json!({"command": "team.send", "room": floor.room(floor.housing(system)).name}));
            arena.run_until(45, |arena| arena.health(system) == 1.0).run(0.5);
            assert_eq!(
                (arena.get::<Interior>("Crew").aboard(key), arena.report().faults),
                (aboard.max(1) - 1, vec![]),
                "{class} {system:?}"
            );
        }
    }
}

#[test]
fn a_panel_gets_a_system_working_at_once_but_only_a_team_makes_it_whole() {
    let (mut arena, throw) =
        (Arena::crewed(), json!({"command": "repair.switch", "system": "beams", "switch": 0, "on": true}));
    arena.refuses(throw.clone(), "nothing wrong").wreck(Subsystem::Beams).refuses(throw.clone(), "diagnose");
    arena.send(json!({"command": "damage.diagnose", "system": "beams"})).run(2.5);
    arena.refuses(json!({"command": "repair.dial", "system": "beams", "dial": 0, "value": 9}), "no such control");
    for health in [40, 80] {
        for mut command in reason_out(arena.fault().panel.unwrap()).1 {
            command["system"] = "beams".into();
            arena.send(command);
        }
        assert_eq!(arena.fault().health, health);
    }
    assert_eq!(arena.refuses(throw, "send a team").run(30.0).fault().health, 80);
}

#[test]
fn without_its_part_a_system_is_only_patched_until_a_dock_resupplies() {
    let mut arena = Arena::crewed();
    arena.send(json!({"command": "cargo.remove", "load": "servo", "count": 99})).wreck(Subsystem::Tubes).run(120.0);
    assert_eq!((arena.fault().health, arena.fault().part.unwrap().1), (80, 0));
    arena.refuses(json!({"command": "team.send", "room": " magazine "}), "without the part");
    arena.spawn("Port", "alliance starbase", [0.0, 0.0, 10.0]).order("Crew", json!({"kind": "dock", "target": "Port"}));
    arena.run_until(90, |arena| arena.report().faults.is_empty() && arena.count("Crew", "servo") == 4);
    assert_eq!(arena.run(20.0).count("Crew", "servo"), 4);
}

#[test]
fn a_fire_closes_the_way_until_another_team_puts_it_out() {
    let mut arena = Arena::crewed();
    arena.wreck(Subsystem::Tubes).send(hazard("Bow passage", "fire"));
    arena.send(json!({"command": "team.send", "team": 0, "room": "Magazine"})).run(10.0);
    assert_eq!(arena.report().teams[0].doing, "No way through to Magazine");
    arena.send(json!({"command": "team.send", "team": 1, "room": "Bow passage"}));
    arena.run_until(44, |arena| arena.health(Subsystem::Tubes) > 0.3);
    assert!(arena.saw(EventKind::HazardEnded, "Crew made Bow passage safe"));
}

#[test]
fn people_leave_a_burning_room_and_nobody_but_its_team_walks_into_one() {
    let mut arena = Arena::crewed_as("cruiser", 3);
    let floor = arena.world.interior(arena.crew()).unwrap().0.clone();
    let room = floor.first(model::content::RoomKind::Mess).unwrap();
    let inside = |arena: &Arena| {
        arena.get::<Interior>("Crew").figures().filter(|(.., it)| it.room == room).map(|it| it.0).collect::<Vec<_>>()
    };
    let mut before = inside(arena.run(20.0));
    assert!(!before.is_empty());
    arena.send(hazard(&floor.room(room).name, "breach"));
    for _ in 0..100 {
        let now = inside(arena.send(json!({"command": "team.recall", "team": 0})).run(0.25));
        assert!(now.iter().all(|id| before.contains(id)));
        before = now;
    }
    assert!(before.is_empty() && arena.get::<Ship>("Crew").hull < 0.99);
}

#[test]
fn with_nobody_attending_every_class_recovers_from_a_beating() {
    let mut hazards = 0;
    for (seed, class) in (0..15).zip(PLAYABLE.into_iter().cycle()) {
        let mut arena = Arena::crewed_as(class, seed);
        arena
            .send(json!({"command": "battle.tune", "hull_floor": 0.3}))
            .send(json!({"command": "shields.raise", "on": false}));
        arena.spawn("Foe", "raiders frigate", [0.0, 0.0, 4.0]).attack("Foe", "Crew").run(60.0);
        assert!(!arena.send(json!({"command": "object.remove", "object": "Foe"})).report().faults.is_empty());
        hazards += arena.events.iter().filter(|event| event.event == EventKind::HazardStarted).count();
        arena.run_until(600, |arena| {
            arena.world.hazards(arena.crew()).is_empty() && arena.report().faults.iter().all(|it| it.health >= 80)
        });
    }
    assert!(hazards > 15);
}
