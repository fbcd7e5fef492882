//! Flight Director panels. Each is a folder with a `data.rs` and a view, like a card.

#[macro_use]
mod declare;
#[cfg(feature = "csr")]
mod focus;
pub mod send;

#[cfg(feature = "csr")]
pub use self::focus::Focus;

live::panels! {
    model::panel::Core, reading ::flight::Flight;
    dashboard {
        starmap,
        stations,
        objectives,
        factions,
        ship,
        decks,
        comms,
        messaging,
        documents,
        flight,
    }
}
