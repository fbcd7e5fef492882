//! How ships fly.

use glam::{DVec3, Vec3};
use model::units::AU_KM;
use serde_json::json;
use sim::{
    helm::{Helm, Motion, Warp},
    objects::{Body, Pose},
};

use crate::Trial;

#[test]
fn the_throttle_sets_a_speed_along_the_nose() {
    let mut trial = Trial::new("frigate");
    trial.send(json!({"command": "helm.throttle", "level": 0.5})).run(3.0);
    assert!(trial.get::<Motion>().velocity.abs_diff_eq(DVec3::Z * 0.5, 1e-6));
    trial.send(json!({"command": "helm.steer", "yaw": 1})).run(2.0).send(json!({"command": "helm.steer"})).run(2.0);
    assert!(trial.get::<Motion>().velocity.normalize().dot(trial.get::<Pose>().forward()) > 0.9999);
}

#[test]
fn each_stick_moves_the_ship_the_way_it_says() {
    let pushed = |axis: &str| {
        let mut trial = Trial::new("frigate");
        trial.send(json!({"command": "helm.steer", axis: 1})).run(1.0);
        (trial.get::<Pose>().rotation, trial.get::<Motion>().velocity)
    };
    let right = Vec3::NEG_X;
    assert!((pushed("yaw").0 * Vec3::Z).dot(right) > 0.3);
    assert!((pushed("pitch").0 * Vec3::Z).y > 0.3);
    assert!((pushed("roll").0 * right).y < -0.3);
    assert!(pushed("right").1.x < -0.1 && pushed("up").1.y > 0.1 && pushed("forward").1.z > 0.1);
}

#[test]
fn without_dampeners_a_ship_drifts_until_full_stop() {
    let mut trial = Trial::new("frigate");
    trial.send(json!({"command": "helm.dampeners", "on": false}));
    trial.send(json!({"command": "helm.throttle", "level": 1})).run(2.0);
    let drift = trial.send(json!({"command": "helm.throttle", "level": 0})).get::<Motion>().velocity;
    assert_eq!(trial.send(json!({"command": "helm.steer", "yaw": 1})).run(3.0).get::<Motion>().velocity, drift);
    assert!(drift.length() > 0.5);
    assert_eq!(trial.send(json!({"command": "helm.stop"})).run(3.0).get::<Motion>(), Motion::default());
}

#[test]
fn a_rolled_ship_levels_itself_unless_told_not_to() {
    for level in [true, false] {
        let mut trial = Trial::new("cruiser");
        trial.send(json!({"command": "helm.level", "on": level}));
        trial.send(json!({"command": "helm.steer", "roll": 1})).run(5.0).send(json!({"command": "helm.steer"}));
        let up = trial.run(20.0).get::<Pose>().rotation * Vec3::Y;
        assert_eq!(up.y > 0.9999, level);
        assert_eq!(trial.get::<Motion>(), Motion::default());
    }
}

#[test]
fn every_class_reaches_every_planet_in_under_a_minute() {
    for class in ["fighter", "corvette", "frigate", "cruiser", "freighter"] {
        let mut trial = Trial::new(class);
        for name in ["Marrow", "Farthing", "Sapphire", "Goliath", "Cinder", "Halcyon", "Lantern"] {
            trial.send(json!({"command": "helm.steer", "pitch": 1})).run(1.5).send(json!({"command": "helm.steer"}));
            trial.send(json!({"command": "helm.face", "target": name}));
            trial.send(json!({"command": "helm.warp", "factor": 5}));
            let (seconds, report) = trial.finish_warp();
            assert!(seconds < 45.0 && report.ends_with(&format!("arrived at {name}")), "{class}: {seconds} {report}");
            let (objects, target) = (trial.world.objects(), trial.get::<Helm>().levers.lock.unwrap());
            let distance = objects.get::<Pose>(target).unwrap().position.distance(trial.get::<Pose>().position);
            assert!((distance / objects.get::<Body>(target).unwrap().standoff() - 1.0).abs() < 0.01);
        }
    }
}

#[test]
fn warp_drops_out_short_of_a_pebble_with_a_warning() {
    let mut trial = Trial::new("fighter");
    trial.send(json!({"command": "object.move", "object": "Endeavour", "position": [0, AU_KM, -150.0 * AU_KM]}));
    trial.send(json!({"command": "body.spawn", "name": "Pebble", "position": [0, AU_KM, 100.0 * AU_KM], "radius": 2}));
    let warp = json!({"command": "helm.warp", "factor": 5});
    let warning = {
        let ship = trial.ship;
        trial.send(warp.clone()).run(14.0).world.hazard(ship).unwrap()
    };
    let (seconds, report) = trial.finish_warp();
    assert!(warning.name == "Pebble" && (f64::from(warning.seconds) - seconds).abs() < 3.0, "{warning:?} {seconds}");
    assert!(seconds < 60.0 && report.ends_with("short of Pebble"), "{seconds} {report}");
    assert!(trial.attempt(warp.clone()).unwrap_err().contains("Pebble is in the way"));
    trial.send(json!({"command": "object.remove", "object": "pebble"}));
    assert_eq!(trial.send(warp).run(20.0).get::<Pose>().system, None);
}

#[test]
fn full_stop_works_at_the_highest_speed() {
    let mut trial = Trial::new("freighter");
    trial.send(json!({"command": "helm.face", "target": "Farthing"}));
    assert!(trial.send(json!({"command": "helm.warp", "factor": 5})).run(16.0).get::<Warp>().speed > 1e8);
    let stopped = trial.send(json!({"command": "helm.stop"})).run(2.5).get::<Pose>().position;
    assert_eq!(trial.run(1.0).get::<Pose>().position, stopped);
}

#[test]
fn a_ship_beyond_sensor_range_cannot_be_told_from_none() {
    let mut trial = Trial::new("frigate");
    let face = json!({"command": "helm.face", "target": "Ghost"});
    let absent = trial.attempt(face.clone()).unwrap_err();
    trial.send(json!({"command": "ship.spawn", "name": "Ghost", "class": "fighter", "faction": "raiders",
        "near": "Endeavour", "position": [0, 0, 900]}));
    assert_eq!(trial.attempt(face).unwrap_err(), absent);
}
