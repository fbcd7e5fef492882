use live::send::Sent;
use model::{
    command::Outcome,
    helm::HelmCommand,
    panel::{Card, Duty},
};
use serde::{Deserialize, Serialize};
use server_fn::codec::Json;
use server_fn_macro_default::server;

pub const PANEL: Card = Card { id: ID, title: "Brake", duties: &[Duty::Helm], needs_seat: true };

live::declare! {
    owner "brake" of flight::Flight;
    request Engines -> bool;
    stream Speed;
}

/// Whether the engines are running.
#[derive(Serialize, Deserialize)]
pub struct Engines;

/// One record, whose free number is the speed in km/s.
#[derive(Serialize, Deserialize)]
pub struct Speed;

#[server(prefix = "/send", endpoint = "card/brake", input = Json, client = live::send::Client)]
pub async fn send_brake(command: HelmCommand) -> Sent<Outcome> {
    Ok(flight::send::crew(command).await)
}

#[cfg(feature = "ssr")]
mod server {
    use flight::{Aboard, Flight};
    use live::{
        Record,
        hub::{Resolve, Select},
        stream::Selection,
    };
    use model::event::Publish;
    use sim::helm::{Helm, Motion};

    impl Resolve<Flight> for super::Engines {
        type Viewer = Aboard;

        fn filter(&self, aboard: &Aboard, publish: &Publish) -> bool {
            *publish == Publish::Ship(aboard.ship)
        }

        fn resolve(&self, flight: &Flight, aboard: &Aboard) -> Result<bool, String> {
            Ok(aboard.get::<Helm>(flight)?.levers.throttle.get() != 0.0)
        }
    }

    impl Select<Flight> for super::Speed {
        type Viewer = Aboard;

        fn select(&self, flight: &Flight, aboard: &Aboard, selection: &mut Selection) -> Result<(), String> {
            let speed = aboard.get::<Motion>(flight)?.velocity.length();
            selection.push(Record { f: speed as f32, ..Record::default() });
            Ok(())
        }
    }
}
