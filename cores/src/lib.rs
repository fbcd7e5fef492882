//! Flight Director panels. Each is a folder with a `data.rs` and a view, like a card.

pub mod send;

live::panels! {
    model::panel::Core, reading ::flight::Flight;
    dashboard {
        starmap,
        stations,
        objectives,
        factions,
        ship,
        flight,
    }
}
