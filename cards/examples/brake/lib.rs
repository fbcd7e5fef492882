//! The card that `docs/adding-a-card.md` builds, in a list of its own so that it is compiled and tested.

live::panels! {
    model::panel::Card, reading flight::Flight;
    desks { brake }
}

#[cfg(all(test, feature = "ssr"))]
#[test]
fn the_card_reads_its_own_ship() {
    use model::room::Boarding;
    use serde_json::json;

    let mut registry = live::hub::Registry::default();
    register(&mut registry);
    let panels = flight::Panels { cards: ALL, cores: &[], registry: registry.into() };
    let mut rig = flight::testing::Rig::launch(panels, json!({"name": "Test"}));
    let tab = rig.join();
    assert!(rig.request(tab, brake::data::Engines).is_err());

    rig.board(tab, Boarding::Open { card: "brake".into() }).unwrap();
    rig.direct(json!({"command": "helm.throttle", "level": 0.5})).unwrap();
    rig.run(5.0);
    assert_eq!(rig.request(tab, brake::data::Engines), Ok(true));
    assert!((rig.stream(tab, brake::data::Speed)[0].f - 0.5).abs() < 0.001);
}
