//! Crew screens. Each is a folder with a `data.rs` and a view; `docs/adding-a-card.md` walks through one.

live::panels! {
    model::panel::Card, reading flight::Flight;
    pilot,
    navigation,
    viewscreen,
}
