//! Seeded trips through random obstacles, and across the galaxy.

use glam::DVec3;
use model::units::AU_KM;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use sim::{
    autopilot::Autopilot,
    helm::{Motion, Warp},
    objects::Pose,
};

use crate::Trial;

fn classes() -> Vec<String> {
    let content = plugins::built_in().unwrap();
    content.classes.iter().filter(|(_, class)| class.drives.is_some()).map(|(id, _)| id.into()).collect()
}

fn direction(random: &mut ChaCha8Rng) -> DVec3 {
    let point = |_| DVec3::from([(); 3].map(|()| random.random_range(-1.0..1.0)));
    (0..).map(point).find(|point| (0.1..1.0).contains(&point.length())).unwrap().normalize()
}

/// Spheres, and a start and a goal that are each at least 5 km from all of them.
fn obstacle_course(random: &mut ChaCha8Rng) -> (Vec<(DVec3, f64)>, DVec3, DVec3) {
    let length = 10f64.powf(random.random_range(1.7..9.5));
    let (origin, along) = (DVec3::Y * 30.0 * AU_KM, direction(random));
    let largest = (length * random.random_range(0.02..0.3)).min(7e5);
    let mut spheres: Vec<(DVec3, f64)> = Vec::new();
    for _ in 0..random.random_range(1..40) {
        let radius = largest * 10f64.powf(random.random_range(-1.3..0.0));
        // Some overlap an earlier one, and the rest lie on or near the straight line.
        let centre = match spheres.last().filter(|_| random.random_bool(0.4)) {
            Some(&(last, size)) => last + direction(random) * (size + radius) * random.random_range(0.4..1.0),
            None => {
                origin
                    + along * length * random.random_range(0.0..1.0)
                    + direction(random) * largest * random.random_range(0.0..2.0)
            }
        };
        spheres.push((centre, radius));
    }
    spheres.sort_by(|one, other| one.0.dot(along).total_cmp(&other.0.dot(along)));
    let mut end = |(centre, radius): (DVec3, f64), away: DVec3| {
        // Half are just above a surface, mostly on the side that hides the other end.
        let altitude = if random.random_bool(0.5) { 5.01 } else { 5.01 + length * random.random_range(0.0..0.3) };
        let heading = (away + direction(random) * 1.3).normalize();
        let points = (0..).map(|step| centre + heading * (radius + altitude) * 1.05f64.powi(step));
        points
            .into_iter()
            .find(|point| spheres.iter().all(|(centre, radius)| centre.distance(*point) >= radius + 5.0))
            .unwrap()
    };
    let (start, goal) = (end(spheres[0], -along), end(spheres[spheres.len() - 1], along));
    (spheres, start, goal)
}

/// How long the trip took and how far that was from its estimate, or what went wrong.
fn trip(seed: u64) -> Result<(f64, f64), String> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let (spheres, start, goal) = obstacle_course(random);
    let (mut trial, class) = (Trial::new("frigate"), &classes()[seed as usize % classes().len()]);
    for name in ["Endeavour", "Long Haul", "Swift"] {
        trial.send(json!({"command": "object.remove", "object": name}));
    }
    for (centre, radius) in &spheres {
        trial.send(json!({"command": "body.spawn", "name": "Rock", "position": centre, "radius": radius}));
    }
    let is_playable = trial.world.content().classes.iter().any(|(id, it)| id == class && it.playable);
    trial.send(
        json!({"command": "ship.spawn", "name": "Probe", "class": class, "faction": "alliance", "player": is_playable,
        "position": start, "facing": direction(random)}),
    );
    trial.ship = trial.id("Probe");
    trial.attempt(json!({"command": "ship.order", "ship": "Probe", "order": {"kind": "go_to", "position": goal}}))?;
    // Only a crew is shown an estimate.
    let estimate = trial.world.voyage(trial.ship).autopilot.unwrap().seconds_left.map(f64::from);
    assert_eq!(estimate.is_some(), is_playable);

    let (hull, mut closest) = (trial.world.site(trial.ship).unwrap().radius, f64::INFINITY);
    while trial.world.objects().get::<Autopilot>(trial.ship).is_some() && trial.world.seconds() < 120.0 {
        let from = trial.get::<Pose>().position;
        trial.world.step();
        let to = trial.get::<Pose>().position;
        let (heading, length) = ((to - from).normalize_or_zero(), from.distance(to));
        let passes =
            |centre: DVec3| (from + heading * (centre - from).dot(heading).clamp(0.0, length)).distance(centre);
        if spheres.iter().any(|&(centre, radius)| passes(centre) < radius + hull) {
            return Err(format!("the {class} hit something at {:.1} s", trial.world.seconds()));
        }
        closest = closest.min(to.distance(goal));
        if closest < 2.0 && to.distance(goal) > 2.0 {
            return Err(format!("the {class} overshot"));
        }
    }
    let seconds = trial.world.seconds();
    let (miss, speed) = (
        trial.run(1.0).get::<Pose>().position.distance(goal),
        trial.get::<Motion>().velocity.length() + trial.get::<Warp>().speed,
    );
    let estimate = estimate.unwrap_or(seconds);
    let error = (seconds - estimate).abs();
    let fine = seconds < 60.0 && miss < 2.0 && speed == 0.0 && error <= (0.2 * estimate).max(3.0);
    fine.then_some((seconds, error)).ok_or_else(|| {
        format!(
            "the {class} took {seconds:.1} s of {estimate}, and ended {miss:.2} km off: {:?}",
            trial.get::<Warp>().report
        )
    })
}

#[test]
fn every_trip_arrives_at_rest_in_time_without_hitting_anything() {
    let trips = if std::env::var_os("IRONBRIDGE_FULL").is_some() { 1000 } else { 100 };
    let (mut slowest, mut worst_error, mut failures) = (0.0f64, 0.0f64, Vec::new());
    for seed in 0..trips {
        match trip(seed) {
            Ok((seconds, error)) => (slowest, worst_error) = (slowest.max(seconds), worst_error.max(error)),
            Err(failure) => failures.push(format!("seed {seed}: {failure}")),
        }
    }
    println!("of {trips} trips the slowest took {slowest:.1} s, and the worst estimate was {worst_error:.1} s out");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_class_crosses_its_system_in_a_minute_and_reaches_the_next_star_in_ninety_seconds() {
    for class in classes() {
        let mut trial = Trial::new("frigate");
        let spawn = json!({"command": "ship.spawn", "name": "Tourist", "class": class, "faction": "alliance", "near": "Endeavour", "position": [3, 0, -3]});
        trial.ship = trial.send(spawn).id("Tourist");
        // At peace with all, since the tour passes raiders.
        trial.send(json!({"command": "faction.relate", "faction": "alliance", "other": "raiders", "standing": 0}));
        let tour = [
            ("Farthing", 60.0),
            ("The Shoals", 60.0),
            ("Sling", 60.0),
            ("Halcyon", 60.0),
            ("Ironbridge Station", 60.0),
            ("Harvest Gate", 90.0),
            ("Haven", 90.0),
        ];
        for (name, limit) in tour {
            let (seconds, report) = trial
                .send(json!({"command": "ship.order", "ship": "Tourist", "order": {"kind": "go_to", "target": name}}))
                .finish_order();
            assert!(seconds < limit && report.ends_with(&format!("arrived at {name}")), "{class}: {seconds} {report}");
        }
        for (side, limit) in [(1.0, 60.0), (-1.0, 60.0)] {
            let edge = DVec3::X * side * 200.0 * AU_KM;
            let (seconds, _) = trial
                .send(json!({"command": "ship.order", "ship": "Tourist", "order": {"kind": "go_to", "position": edge}}))
                .finish_order();
            assert!(seconds < limit && trial.position("Tourist").distance(edge) < 0.2, "{class}: {seconds}");
        }
    }
}

#[test]
fn crossing_out_of_one_system_and_into_another_has_no_seam() {
    let mut trial = Trial::new("frigate");
    trial.send(json!({"command": "course.set", "target": "tolliver"})).send(json!({"command": "helm.engage"}));
    let (mut locales, mut last_step) = (Vec::new(), 0.0f64);
    while trial.world.objects().get::<Autopilot>(trial.ship).is_some() {
        let from = trial.world.site(trial.ship).unwrap();
        trial.world.step();
        let to = trial.world.site(trial.ship).unwrap();
        let step = from.spot.to(to.spot).length();
        assert!(step < last_step.max(1e3) * 1.1, "a step of {step} km after one of {last_step}");
        locales.extend(
            (from.locale != to.locale)
                .then(|| to.locale.map(|system| trial.world.content().systems.id(system).to_owned())),
        );
        last_step = step;
    }
    assert_eq!(locales, [None, Some("tolliver".into())]);
}

#[test]
fn full_stop_works_in_every_phase() {
    for seconds in (0..60).step_by(3) {
        let mut trial = Trial::new("cruiser");
        trial
            .send(json!({"command": "helm.order", "order": {"kind": "dock", "target": "Harvest Gate"}}))
            .run(seconds.into());
        let stopped = trial.send(json!({"command": "helm.stop"})).run(4.0).get::<Pose>().position;
        assert!(trial.run(1.0).get::<Pose>().position.distance(stopped) < 1e-3, "after {seconds} s");
    }
}
