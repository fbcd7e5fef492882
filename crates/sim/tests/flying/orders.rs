//! Courses, each kind of order, collisions and docking.

use std::sync::Arc;

use glam::DVec3;
use model::event::EventKind;
use serde_json::{Value, json};
use sim::{
    Start, World,
    autopilot::Autopilot,
    helm::{Helm, Motion},
    objects::{Pose, Ship},
};

use crate::Trial;

/// Far from anything in the sandbox.
const OPEN_SPACE: DVec3 = DVec3::new(0.0, 1e9, 0.0);

fn spawn(name: &str, class: &str, at: DVec3, order: Value) -> Value {
    json!({"command": "ship.spawn", "name": name, "class": class, "faction": "alliance", "position": OPEN_SPACE + at, "order": order})
}

fn go_to(at: DVec3) -> Value {
    json!({"kind": "go_to", "position": OPEN_SPACE + at})
}

#[test]
fn a_course_is_locked_engaged_and_flown_leg_by_leg_to_its_times() {
    let mut trial = Trial::new("frigate");
    trial
        .send(json!({"command": "course.set", "target": "Lantern"}))
        .send(json!({"command": "course.add", "target": "Cinder"}));
    trial
        .send(json!({"command": "course.add", "position": [0, 1e8, 0], "system": "anvil"}))
        .send(json!({"command": "course.remove", "index": 1}));
    let (start, legs) = (trial.position("Endeavour"), trial.world.voyage(trial.ship).legs);
    assert_eq!(legs.iter().map(|leg| leg.name.as_str()).collect::<Vec<_>>(), ["Lantern", "a waypoint in Anvil"]);

    trial.send(json!({"command": "helm.lock_course"})).run(6.0);
    assert!(
        trial.position("Endeavour") == start
            && trial.get::<Pose>().forward().dot((legs[0].spot.position - start).normalize()) > 0.9
    );
    let (seconds, _) = trial.send(json!({"command": "helm.engage"})).finish_order();
    assert!((seconds - f64::from(legs[1].seconds)).abs() < 4.0, "{seconds} for {}", legs[1].seconds);
    assert!(
        trial.position("Endeavour").distance(DVec3::Y * 1e8) < 0.2 && trial.world.voyage(trial.ship).legs.is_empty()
    );
}

#[test]
fn touching_the_stick_takes_over_and_letting_go_does_not() {
    let mut trial = Trial::new("frigate");
    trial.send(json!({"command": "helm.order", "order": {"kind": "go_to", "target": "Goliath"}})).run(5.0);
    trial.send(json!({"command": "helm.steer"}));
    assert!(trial.world.objects().get::<Autopilot>(trial.ship).is_some());
    trial.send(json!({"command": "helm.steer", "yaw": 0.2}));
    assert_eq!((trial.world.objects().get::<Autopilot>(trial.ship), trial.get::<Helm>().guide), (None, None));
}

#[test]
fn bad_routes_are_refused_with_the_reason_and_change_nothing() {
    let mut content = (*plugins::built_in().unwrap()).clone();
    let mut barge = content.classes[content.classes.find("class", "freighter").unwrap()].clone();
    barge.drives.as_mut().unwrap().warp_km_s = None;
    content.classes.push("barge", barge);
    let world = World::start(
        Arc::new(content),
        &Start { mission: "sandbox".into(), seed: 1, ship: None, class: Some("barge".into()) },
    )
    .unwrap();
    let mut trial = Trial { ship: world.objects().crewed()[0], world };
    let before = trial.world.save();
    let order = |ship: &str, order: Value| json!({"command": "ship.order", "ship": ship, "order": order});
    for (command, reason) in [
        (json!({"command": "course.set", "target": "Atlantis"}), "no object named \"Atlantis\""),
        (json!({"command": "course.set", "position": [0, 0, 0], "system": "atlantis"}), "no system \"atlantis\""),
        (json!({"command": "course.set", "target": "Harvest Gate"}), "no warp drive"),
        (json!({"command": "course.set"}), "either a target"),
        (json!({"command": "helm.engage"}), "no course is plotted"),
        (json!({"command": "helm.warp", "factor": 1}), "no warp drive"),
        (order("Ironbridge Station", go_to(DVec3::ZERO)), "no engines"),
        (order("Stalwart", json!({"kind": "dock", "target": "The Gallows"})), "refuses clearance"),
        (order("Stalwart", json!({"kind": "dock", "target": "Haven"})), "no berths"),
        (order("Stalwart", json!({"kind": "follow", "target": "Stalwart"})), "its own target"),
        (
            spawn("Lost", "frigate", DVec3::ZERO, json!({"kind": "orbit", "target": "Atlantis"})),
            "order: there is no object",
        ),
    ] {
        let refusal = trial.attempt(command).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(trial.world.save(), before);
    let (_, report) = trial
        .send(json!({"command": "helm.order", "order": {"kind": "dock", "target": "Ironbridge Station"}}))
        .finish_order();
    assert!(report.ends_with("docked at Ironbridge Station"), "{report}");
}

#[test]
fn a_goal_inside_something_ends_at_the_nearest_safe_point() {
    let mut trial = Trial::new("frigate");
    for (x, radius) in [(0.0, 3000), (4000.0, 2500)] {
        trial.send(
            json!({"command": "body.spawn", "name": "Rock", "position": OPEN_SPACE + DVec3::X * x, "radius": radius}),
        );
    }
    trial.send(spawn("Probe", "cruiser", DVec3::Z * -9000.0, go_to(DVec3::Z * 2000.0))).run(60.0);
    assert!(
        trial.position("Probe").distance(OPEN_SPACE + DVec3::Z * 3000.0) < 2.0,
        "{}",
        trial.position("Probe") - OPEN_SPACE
    );
}

#[test]
fn ships_that_cross_or_crowd_one_spot_keep_clear_of_each_other() {
    for (reach, to_middle) in [(2.0, false), (15.0, false), (5000.0, false), (15.0, true), (5000.0, true)] {
        let mut trial = Trial::new("frigate");
        let names: Vec<_> = (0..8).map(|number| format!("Ship {number}")).collect();
        let place = |number: usize| {
            glam::DQuat::from_rotation_y(number as f64 * std::f64::consts::FRAC_PI_4) * DVec3::X * reach
        };
        let goal = |number| if to_middle { DVec3::ZERO } else { -place(number) };
        for (number, name) in names.iter().enumerate() {
            trial.send(spawn(name, ["frigate", "cruiser"][number % 2], place(number), go_to(goal(number))));
        }
        for tick in 0..3600 {
            let from: Vec<_> = names.iter().map(|name| trial.position(name)).collect();
            trial.world.step();
            let sites: Vec<_> = names.iter().map(|name| trial.world.site(trial.id(name)).unwrap()).collect();
            for (one, other) in (0..8).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let (before, after) = (from[one] - from[other], sites[one].spot.position - sites[other].spot.position);
                let share =
                    (-before.dot(after - before) / (after - before).length_squared().max(1e-12)).clamp(0.0, 1.0);
                assert!(
                    before.lerp(after, share).length() > sites[one].radius + sites[other].radius,
                    "{reach} {to_middle}: {one} and {other} at tick {tick}"
                );
            }
        }
        for (number, name) in names.iter().enumerate() {
            let miss = trial.position(name).distance(OPEN_SPACE + goal(number));
            assert!(
                miss < 2.0 && trial.world.objects().get::<Autopilot>(trial.id(name)).is_none(),
                "{reach} {to_middle}: {name} is {miss} km off"
            );
        }
        assert!(trial.world.take_news().events.iter().all(|event| event.event != EventKind::Collided));
    }
}

#[test]
fn twenty_ships_sent_to_one_point_settle_around_it() {
    for spread in [DVec3::X, DVec3::new(3.0, 0.0, 50.0), DVec3::Y * 0.5] {
        let (mut trial, goal) = (Trial::new("frigate"), DVec3::Z * 1000.0);
        (0..20).for_each(|number| {
            _ = trial.send(spawn(&format!("Ship {number}"), "frigate", spread * f64::from(number), go_to(goal)))
        });
        trial.run(60.0);
        for name in (0..20).map(|number| format!("Ship {number}")) {
            let (miss, ship) =
                (trial.position(&name).distance(OPEN_SPACE + goal), trial.world.object(trial.id(&name)).unwrap());
            assert!(
                miss < 2.0 && ship.autopilot.is_none() && ship.ship.unwrap().hull == 1.0,
                "{spread}: {name} is {miss} km off"
            );
        }
    }
}

#[test]
fn a_wall_is_flown_round_and_a_cup_is_left_and_entered_but_a_sealed_shell_is_refused() {
    let wall =
        (0..441).map(|index| DVec3::new(f64::from(index % 21 - 10) * 15.0, f64::from(index / 21 - 10) * 15.0, 50.0));
    let shell = (0..120).map(|index| {
        let (z, (y, x)) = (1.0 - (f64::from(index) + 0.5) / 60.0, (f64::from(index) * 2.399_963).sin_cos());
        (DVec3::new(x, y, 0.0) * (1.0 - z * z).sqrt() + DVec3::Z * z) * 40.0
    });
    let (cup, beyond): (Vec<_>, _) = (shell.clone().filter(|centre| centre.z > -20.0).collect(), DVec3::Z * 100.0);
    let cases = [
        (wall.collect(), DVec3::ZERO, beyond),
        (cup.clone(), DVec3::ZERO, beyond),
        (cup, beyond, DVec3::ZERO),
        (shell.collect(), beyond, DVec3::ZERO),
    ];
    let outcomes = cases.map(|(centres, start, goal): (Vec<DVec3>, _, _)| {
        let mut trial = Trial::new("frigate");
        for centre in centres {
            trial.send(json!({"command": "body.spawn", "name": "Rock", "position": OPEN_SPACE + centre, "radius": 12}));
        }
        trial.attempt(spawn("Probe", "freighter", start, go_to(goal)))?;
        Ok(trial.run(60.0).position("Probe").distance(OPEN_SPACE + goal) < 0.2)
    });
    assert_eq!(outcomes, [Ok(true), Ok(true), Ok(true), Err("order: there is no way through".to_owned())]);
}

#[test]
fn a_follower_holds_its_station_behind_a_ship_under_way() {
    let mut trial = Trial::new("frigate");
    trial
        .send(spawn("Leader", "frigate", DVec3::Z * 5.0, Value::Null))
        .send(json!({"command": "helm.throttle", "ship": "Leader", "level": 0.5}));
    trial.send(spawn("Escort", "frigate", DVec3::ZERO, json!({"kind": "Follow", "target": "Leader"}))).run(40.0);
    for _ in 0..10 {
        let gap = trial.run(0.7).position("Leader") - trial.position("Escort");
        assert!(gap.distance(DVec3::Z * 1.18) < 0.05, "{gap}");
    }
}

#[test]
fn ships_follow_orbit_patrol_and_hold() {
    let mut trial = Trial::new("frigate");
    let corners = [DVec3::ZERO, DVec3::X * 12.0, DVec3::Z * 12.0].map(|corner| OPEN_SPACE + corner);
    trial.send(spawn("Leader", "freighter", DVec3::ZERO, json!({"kind": "patrol", "points": corners})));
    trial.send(spawn("Escort", "corvette", DVec3::X * 9e4, json!({"kind": "follow", "target": "Leader"})));
    trial.send(spawn("Guard", "cruiser", DVec3::Y * 500.0, json!({"kind": "patrol"})));
    trial.send(json!({"command": "helm.order", "order": {"kind": "orbit", "target": "Haven"}})).run(50.0);
    let (mut visits, mut swept, mut bearing) = ([false; 3], 0.0, trial.position("Endeavour") - trial.position("Haven"));
    for _ in 0..300 {
        trial.run(0.5);
        let (leader, orbit) = (trial.position("Leader"), trial.position("Endeavour") - trial.position("Haven"));
        corners.iter().zip(&mut visits).for_each(|(corner, visited)| *visited |= corner.distance(leader) < 1.0);
        assert!(trial.position("Escort").distance(leader) < 3.0);
        assert!(trial.position("Guard").distance(OPEN_SPACE + DVec3::Y * 500.0) < 2.5);
        assert!((orbit.length() / (6400.0 * 3.2) - 1.0).abs() < 0.1, "{}", orbit.length());
        swept += std::mem::replace(&mut bearing, orbit).angle_between(orbit);
    }
    assert!(visits == [true; 3] && swept > std::f64::consts::TAU, "{visits:?} {swept}");

    trial.send(json!({"command": "ship.order", "ship": "Leader", "order": {"kind": "hold"}})).run(20.0);
    let held = trial.position("Leader");
    assert!(trial.run(2.0).position("Leader") == held && (trial.position("Escort").distance(held) - 1.25).abs() < 0.1);
    trial.send(json!({"command": "object.remove", "object": "Leader"})).run(1.0);
    assert!(trial.world.take_news().events.iter().any(|event| event.text == "Escort stopped: its target is gone"));
}

#[test]
fn a_ship_flown_at_a_station_is_warned_bounces_and_is_mended_in_dock() {
    let mut trial = Trial::new("fighter");
    trial
        .send(json!({"command": "helm.face", "target": "Ironbridge Station"}))
        .send(json!({"command": "helm.throttle", "level": 0.5}));
    trial.send(json!({"command": "object.remove", "object": "Swift"})).run(2.0);
    let warning = trial.world.hazard(trial.ship).unwrap();
    assert_eq!(
        (warning.name.as_str(), trial.run(f64::from(warning.seconds) - 1.1).get::<Ship>().hull),
        ("Ironbridge Station", 1.0)
    );
    assert!(trial.run(1.2).get::<Ship>().hull < 0.95);
    assert!(trial.run(10.0).position("Endeavour").distance(trial.position("Ironbridge Station")) > 1.2);

    trial
        .send(json!({"command": "helm.order", "order": {"kind": "dock", "target": "Ironbridge Station"}}))
        .finish_order();
    assert_eq!(trial.run(30.0).get::<Ship>().hull, 1.0);
}

#[test]
fn docking_by_hand_needs_clearance_and_a_gentle_straight_approach() {
    let mut trial = Trial::new("frigate");
    let clamp = json!({"command": "dock.clamp"});
    assert!(trial.attempt(clamp.clone()).unwrap_err().contains("clearance"));
    trial.send(json!({"command": "dock.request", "station": "Ironbridge Station"}));
    assert!(trial.attempt(clamp.clone()).unwrap_err().contains("too far"));
    let berth = trial.world.berth(trial.ship).unwrap();
    trial.send(
        json!({"command": "object.move", "object": "Endeavour", "position": berth.position - berth.inward * 0.1}),
    );
    assert!(trial.attempt(clamp.clone()).unwrap_err().contains("not facing"));
    trial.send(json!({"command": "helm.face", "target": "Ironbridge Station"})).run(6.0).send(clamp).run(5.0);
    assert_eq!(trial.position("Endeavour"), berth.position);
    assert!(trial.attempt(json!({"command": "helm.throttle", "level": 1})).unwrap_err().contains("undock first"));
    trial.send(json!({"command": "dock.release"})).run(3.0);
    assert!(
        trial.position("Endeavour").distance(berth.position) > 0.1 && trial.get::<Motion>().velocity == DVec3::ZERO
    );
}

#[test]
fn every_class_docks_and_a_full_station_makes_the_next_ship_wait() {
    let mut trial = Trial::new("frigate");
    let classes = ["fighter", "cruiser", "freighter", "corvette"];
    let docked =
        |trial: &Trial| classes.map(|name| trial.world.berth(trial.id(name)).is_some_and(|berth| berth.clamped));
    for (place, class) in (0..).zip(classes) {
        trial
            .send(spawn(
                class,
                class,
                DVec3::X * f64::from(place) * 9.0,
                json!({"kind": "dock", "target": "Ironbridge Station"}),
            ))
            .run(0.3);
    }
    assert_eq!(docked(trial.run(60.0)), [true, true, true, false]);
    trial.send(json!({"command": "ship.order", "ship": "cruiser", "order": go_to(DVec3::ZERO)}));
    assert_eq!(docked(trial.run(50.0)), [true, false, true, true]);
    assert!(trial.world.take_news().events.iter().all(|event| event.event != EventKind::Collided));
}

#[test]
fn the_autopilot_threads_an_asteroid_field_and_a_nebula_blinds_sensors() {
    let mut trial = Trial::new("cruiser");
    for name in ["The Shoals", "The Shawl"] {
        let (seconds, _) = trial
            .send(json!({"command": "helm.order", "order": {"kind": "go_to", "position": trial.position(name)}}))
            .finish_order();
        assert!(
            seconds < 60.0
                && trial.position("Endeavour").distance(trial.position(name)) < 2.0
                && trial.get::<Ship>().hull == 1.0
        );
    }
    for (name, km) in [("Near", 6), ("Far", 12)] {
        trial.send(json!({"command": "ship.spawn", "name": name, "class": "fighter", "faction": "raiders", "near": "Endeavour", "position": [km, 0, 0]}));
    }
    assert_eq!(
        ["Near", "Far"].map(|name| trial.world.viewpoint(trial.ship).unwrap().knows(trial.id(name))),
        [true, false]
    );
}

#[test]
fn far_systems_can_be_searched_and_charted_without_waking_them() {
    let trial = Trial::new("frigate");
    let (view, objects) = (trial.world.viewpoint(trial.ship).unwrap(), trial.world.save().objects.len());
    let found = view.search("  SAO brand");
    assert_eq!(&*found[0].name, "São Brandão");
    let details = view.details(view.search("mare")[0].id).unwrap();
    assert_eq!((&*details.name, details.kind.as_str()), ("Maré", "Ocean world"));
    assert!(view.chart_of(details.locale).unwrap().stations.iter().any(|station| &*station.name == "Porto Alto"));
    assert!(objects < 30, "only the home system is awake");
}

#[test]
fn in_a_crowded_flight_nothing_tunnels_through_a_ship_at_warp() {
    for (km, by_hand) in [(60.0, true), (3e4, true), (3e4, false), (2e9, false), (2e9, true)] {
        let (mut trial, start) = (Trial::new("frigate"), OPEN_SPACE);
        for number in 0..400 {
            trial.send(spawn("Extra", "fighter", DVec3::Y * 1e6 + DVec3::X * 300.0 * f64::from(number), Value::Null));
        }
        let obstacle = start + DVec3::Z * km;
        trial.send(spawn("Parked", "cruiser", obstacle - start, Value::Null));
        trial.send(spawn(
            "Runner",
            "corvette",
            DVec3::ZERO,
            if by_hand { Value::Null } else { go_to(DVec3::Z * km * 2.0) },
        ));
        if by_hand {
            trial.send(json!({"command": "helm.warp", "ship": "Runner", "factor": 5}));
        }
        for _ in 0..60 * 60 {
            let from = trial.position("Runner");
            let (heading, step) = (trial.run(1.01 / 60.0).position("Runner") - from).normalize_and_length();
            let nearest = from + heading * (obstacle - from).dot(heading).clamp(0.0, step);
            assert!(step == 0.0 || nearest.distance(obstacle) > 0.345, "{km} km, by hand: {by_hand}");
        }
        let end = if by_hand { obstacle } else { start + DVec3::Z * km * 2.0 };
        assert!(trial.position("Runner").distance(end) < 2.0, "{km} km, by hand: {by_hand}");
    }
}
