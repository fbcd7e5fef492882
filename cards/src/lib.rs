//! Crew screens. Each is a folder with a `data.rs` and a view; `docs/adding-a-card.md` walks through one.

#[cfg(feature = "csr")]
mod contacts;
#[macro_use]
mod declare;

live::panels! {
    model::panel::Card, reading flight::Flight;
    helm { pilot }
    desks {
        navigation,
        targeting,
        sensors,
        power,
        coolant,
        damage_control,
        cargo_control,
        transporters,
        tractor_beam,
        short_range,
        long_range,
        messaging,
        remote_access,
        captain,
        objectives,
        officers_log,
        documents,
        viewscreen,
    }
}
