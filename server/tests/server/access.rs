//! Who is let in.

use bench::{KEY, Tab};
use model::room::Credentials;
use serde_json::json;

use crate::serve;

#[test]
fn the_directors_pages_and_calls_need_the_key() {
    let (server, _data) = serve();
    let flight = server.launch("Secret");
    for path in [
        "/director",
        &format!("/director/{}/starmap", flight.id),
        "/api/flights",
        "/api/openapi.json",
        "/director?key=wrong",
    ] {
        let answer = server.request("GET", path, &[], &[]);
        assert!(answer.status == 401 && !answer.text().contains(&flight.join_code), "{path}");
    }
    assert!(!server.request("GET", "/", &[], &[]).text().contains(&flight.join_code));

    let signed_in = server.request("GET", &format!("/director?key={KEY}"), &[], &[]);
    assert_eq!((signed_in.status, signed_in.headers["location"].to_str().unwrap()), (303, "/director"));
    let cookie = signed_in.headers["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("HttpOnly") && !cookie.contains(KEY));
    let cookie = ("cookie", cookie.split(';').next().unwrap());
    assert_eq!(server.request("GET", "/api/flights", &[cookie], &[]).status, 200);

    let pause = (format!("/api/flights/{}/commands", flight.id), br#"{"command": "flight.pause"}"#);
    for foreign in [("origin", "http://elsewhere.test"), ("origin", "null"), ("sec-fetch-site", "cross-site")] {
        assert_eq!(server.request("POST", &pause.0, &[cookie, foreign], pause.1).status, 403);
    }
    assert_eq!(server.request("GET", "/live", &[cookie, ("origin", "http://elsewhere.test")], &[]).status, 403);
    assert_eq!(server.get("/flights")[0]["paused"], false);
    assert_eq!(server.request("POST", &pause.0, &[cookie, ("origin", &server.origin)], pause.1).status, 200);
}

#[test]
fn a_crew_tab_cannot_act_as_the_director() {
    let (server, _data) = serve();
    let flight = server.launch("Test");
    let mut crew = Tab::join(&server, &flight.join_code.to_lowercase(), 1);
    crew.take_the_helm(&server);
    assert!(crew.ask("starmap.Traffic").unwrap_err().contains("only the Flight Director"));
    let mut pretender = Tab::connect(&server, &Credentials::Director { flight: flight.id.clone() });
    assert!(pretender.ask("starmap.Traffic").unwrap_err().contains("key"));
    for tab in [&crew, &pretender] {
        assert_eq!(tab.send(&server, "core/command", &json!({"command": {"command": "flight.pause"}})).status, 401);
    }
    assert!(crew.send(&server, "frame/control", &json!({"command": {"flight.pause": {}}})).ok().get("Err").is_some());
    assert_eq!(server.get("/flights")[0]["paused"], false);
}

#[test]
fn guessing_is_limited_without_locking_out_the_room() {
    let (server, _data) = serve();
    let flight = server.launch("Test");
    let statuses = |path: &str, key: &str| -> Vec<u16> {
        (0..22).map(|_| server.request("GET", path, &[("authorization", key)], &[]).status).collect()
    };
    assert_eq!(statuses("/api/flights", "Bearer wrong"), [[401; 20].as_slice(), &[429; 2]].concat());
    assert_eq!(statuses("/join/AAAAAA", ""), [[404; 20].as_slice(), &[429; 2]].concat());
    assert!(Tab::join(&server, "AAAAAA", 1).ask("frame.Whereabouts").unwrap_err().contains("too many"));

    assert_eq!(server.get("/flights")[0]["id"], flight.id);
    assert_eq!(server.request("GET", &format!("/join/{}", flight.join_code), &[], &[]).status, 200);
    Tab::join(&server, &flight.join_code, 1).take_the_helm(&server);
}

#[test]
fn what_is_typed_into_an_address_stays_text() {
    let (server, _data) = serve();
    let page = server.request("GET", &format!("/join/{}/%3Cscript%3E", server.launch("Test").join_code), &[], &[]);
    assert!(page.status == 404 && page.text().contains("&lt;script&gt;"), "{}", page.text());
    assert_eq!(server.request("GET", "/join?code=+bcd-fgh%0D%0A", &[], &[]).headers["location"], "/join/BCDFGH");
    assert_eq!(server.request("GET", "/pkg/../../../Cargo.toml", &[], &[]).status, 404);
}
