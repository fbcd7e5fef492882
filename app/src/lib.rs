//! The pages around the cards and cores, and the front end's entry point.

#[cfg(feature = "csr")]
mod crew;
pub mod data;
#[cfg(feature = "csr")]
mod director;
#[cfg(feature = "csr")]
mod start;

/// Every card and core of this build, with their live data.
#[cfg(feature = "ssr")]
pub fn panels() -> flight::Panels {
    let mut registry = live::hub::Registry::default();
    for register in [data::register, cards::register, cores::register] {
        register(&mut registry);
    }
    flight::Panels { cards: cards::ALL, cores: cores::ALL, registry: registry.into() }
}
