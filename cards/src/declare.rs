//! The two things that nearly every card's `data.rs` says.

/// Declares the server function that gives a group of commands on the caller's own ship.
macro_rules! send {
    ($name:ident, $endpoint:tt, $command:ty) => {
        #[server_fn_macro_default::server(prefix = "/send", endpoint = $endpoint, input = server_fn::codec::Json, client = live::send::Client)]
        pub async fn $name(command: $command) -> live::send::Sent<model::command::Outcome> {
            Ok(flight::send::crew(command).await)
        }
    };
}

/// Answers a request from the world and the viewer's ship, and again whenever something aboard changes.
macro_rules! resolve {
    ($request:ty, |$world:ident, $ship:pat_param| $answer:expr) => {
        #[cfg(feature = "ssr")]
        impl live::hub::Resolve<flight::Flight> for $request {
            type Viewer = flight::Aboard;

            fn filter(&self, aboard: &flight::Aboard, publish: &model::event::Publish) -> bool {
                *publish == model::event::Publish::Ship(aboard.ship)
            }

            fn resolve(&self, flight: &flight::Flight, aboard: &flight::Aboard) -> Result<Self::Output, String> {
                let ($world, $ship) = (flight.world(), aboard.ship);
                $answer
            }
        }
    };
}
