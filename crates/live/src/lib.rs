//! Live data between a server and its browsers. Knows nothing of spaceships.
//!
//! - A [`Request`] has a slowly changing answer, which is pushed whenever it differs.
//! - A [`Stream`] selects [`Record`]s twenty times a second, which are sent as deltas and interpolated.
//! - A [`send`] is a server function that returns a result or a reason.

#[cfg(feature = "csr")]
pub mod browser;
pub mod hub;
pub mod protocol;
pub mod replica;
pub mod send;
#[cfg(feature = "ssr")]
pub mod socket;
pub mod stream;

use serde::{Serialize, de::DeserializeOwned};

pub use self::stream::Record;

/// A question whose answer is kept up to date. The value itself is the input.
pub trait Request: Serialize + DeserializeOwned + 'static {
    /// `owner.Type`, where the owner is the card or core that declared it.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned + PartialEq + Send + Sync + 'static;
}

/// A choice of fast-moving records. The value itself is the input.
pub trait Stream: Serialize + DeserializeOwned + 'static {
    /// `owner.Type`, where the owner is the card or core that declared it.
    const NAME: &'static str;
}

/// Declares an owner's requests and streams, and under the calling crate's `ssr` feature a `register` function.
///
/// A request that is used but not declared, or declared without a resolver, does not compile.
#[macro_export]
macro_rules! declare {
    (
        owner $owner:literal of $source:ty;
        $(request $request:ident -> $output:ty;)*
        $(stream $stream:ident;)*
    ) => {
        pub const ID: &str = $owner;

        $(impl $crate::Request for $request {
            const NAME: &'static str = concat!($owner, ".", stringify!($request));
            type Output = $output;
        })*

        $(impl $crate::Stream for $stream {
            const NAME: &'static str = concat!($owner, ".", stringify!($stream));
        })*

        #[cfg(feature = "ssr")]
        pub fn register(registry: &mut $crate::hub::Registry<$source>) {
            $(registry.request::<$request>();)*
            $(registry.stream::<$stream>();)*
        }
    };
}

/// Lists a crate's panels. Each is a folder with a `data.rs`, which has a `PANEL` constant and a [`declare!`], and a
/// `view.rs`, which has an `ICON` constant and a `view` function. Leaving out any of these does not compile.
///
/// Panels come in named bundles. Under the calling crate's `split` feature, a bundle's views are downloaded when the
/// first of them is shown. Each bundle can double the number of files that shared code is cut into, so keep them few.
#[macro_export]
macro_rules! panels {
    ($kind:ty, reading $source:ty; $($bundle:ident { $($panel:ident),* $(,)? })*) => {
        $($(pub mod $panel {
            pub mod data;
            #[cfg(feature = "csr")]
            pub mod view;
        })*)*

        pub const ALL: &[$kind] = &[$($($panel::data::PANEL,)*)*];

        #[cfg(feature = "ssr")]
        pub fn register(registry: &mut $crate::hub::Registry<$source>) {
            $($($panel::data::register(registry);)*)*
        }

        #[cfg(feature = "csr")]
        mod load {
            use leptos::prelude::{AnyView, IntoAny};

            $(#[cfg_attr(feature = "split", leptos::lazy)]
            pub async fn $bundle(id: &'static str) -> fn() -> AnyView {
                let views: &[(&str, fn() -> AnyView)] =
                    &[$((super::$panel::data::PANEL.id, || super::$panel::view::view().into_any())),*];
                views.iter().find(|(own, _)| *own == id).expect("a panel asks its own bundle").1
            })*
        }

        #[cfg(feature = "csr")]
        pub const VIEWS: &[$crate::browser::PanelView] = &[$($($crate::browser::PanelView {
            id: $panel::data::PANEL.id,
            title: $panel::data::PANEL.title,
            icon: $panel::view::ICON,
            load: || Box::pin(load::$bundle($panel::data::PANEL.id)),
        },)*)*];
    };
}
