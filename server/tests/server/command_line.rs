//! Starting the program.

use std::{fs, process::Command};

use serde_json::Value;

use crate::{EXECUTABLE, named, serve};

/// Standard output, or the one line that says why it failed.
fn run(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(EXECUTABLE).args(arguments).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(error.lines().count(), usize::from(!output.status.success()), "{error}");
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn simulate(name: &str, text: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    run(&["simulate", path.to_str().unwrap()])
}

#[test]
fn a_taken_port_or_an_unusable_folder_gives_one_line() {
    let ((server, data), spare) = (serve(), tempfile::tempdir().unwrap());
    let start = |port: &str, folder: &std::path::Path| {
        run(&["serve", "--bind", "127.0.0.1", "--port", port, "--data", folder.to_str().unwrap()]).unwrap_err()
    };
    let port = server.origin.rsplit(':').next().unwrap();
    assert!(start(port, spare.path()).contains(&format!("cannot listen on 127.0.0.1, port {port}")));
    assert!(start("0", data.path()).contains("another Ironbridge is using the data folder"));
    assert!(start("0", &data.path().join("lock/inside")).contains("cannot use the data folder"));
}

#[test]
fn a_scenario_prints_the_same_samples_however_it_was_saved() {
    let json = r#"{"seed": 7, "seconds": 2.2, "sample_every": 1, "commands": [
        {"at": 1, "command": "helm.throttle", "ship": "Kestrel", "level": 1},
        {"command": "ship.spawn", "name": "Kestrel", "class": "frigate", "faction": "raiders", "position": [0, 0, 40]}]}"#;
    let yaml = "\u{feff}seed: 7\r\nseconds: 2.2 \r\nsample_every: 1\r\ncommands:\r\n\
        - {at: 1, command: Helm.Throttle, ship: kestrel, level: 1}\r\n\
        - {command: ship.spawn, name: ' Kestrel', class: Frigate, faction: raiders, position: [0, 0, 40]}\r\n";
    let printed = simulate("trip.json", json).unwrap();
    assert_eq!(simulate("TRIP.YAML", yaml).unwrap(), printed);
    let samples: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(samples.iter().map(|sample| sample["time"].as_f64().unwrap()).collect::<Vec<_>>(), [0.0, 1.0, 2.0, 2.2]);
    let depth = |sample| named(sample, "Kestrel").unwrap()["position"][2].as_f64().unwrap();
    assert!(depth(&samples[1]) == 40.0 && depth(&samples[2]) > 40.1);

    assert!(
        simulate("trip.json", &json.replace("frigate", "galleon"))
            .unwrap_err()
            .contains("commands[1]: there is no class")
    );
    assert!(simulate("trip.yaml", &yaml.replace("level: 1", "level: .nan")).unwrap_err().contains("line 5"));
    assert!(simulate("trip.txt", json).unwrap_err().contains(".json or .yaml"));
}
