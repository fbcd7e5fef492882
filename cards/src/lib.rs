//! Crew screens. Each is a folder with a `data.rs` and a view; `docs/adding-a-card.md` walks through one.

#[cfg(feature = "csr")]
mod contacts;

live::panels! {
    model::panel::Card, reading flight::Flight;
    helm { pilot }
    desks {
        navigation,
        targeting,
        sensors,
        power,
        coolant,
        captain,
        objectives,
        viewscreen,
    }
}
