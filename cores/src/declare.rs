//! What the `data.rs` of a core about one crewed ship says.

/// Declares a request for one crewed ship, or else for the first. With no such ship, its answer is the default.
macro_rules! about_ship {
    ($request:ident, |$flight:ident, $ship:ident| $answer:expr) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $request(pub Option<model::id::Id>);

        #[cfg(feature = "ssr")]
        impl live::hub::Resolve<::flight::Flight> for $request {
            type Viewer = ::flight::Director;

            fn filter(&self, _: &::flight::Director, publish: &model::event::Publish) -> bool {
                *publish == model::event::Publish::Room || self.0.map(model::event::Publish::Ship) == Some(*publish)
            }

            fn resolve(&self, $flight: &::flight::Flight, _: &::flight::Director) -> Result<Self::Output, String> {
                let answer = |$ship: model::id::Id| $answer;
                Ok(self.0.or($flight.world().objects().crewed().first().copied()).and_then(answer).unwrap_or_default())
            }
        }
    };
}
