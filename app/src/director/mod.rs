//! The Flight Director's pages.

mod api;
mod dashboard;
mod flights;
mod launch;
mod layouts;
mod panes;

use leptos::prelude::*;

use self::{dashboard::Dashboard, flights::Flights, launch::LaunchForm};

pub fn page(flight: Option<String>, core: Option<String>) -> AnyView {
    match flight {
        Some(flight) => view! { <Dashboard flight core /> }.into_any(),
        None => view! {
            <main class="home backdrop director">
                <header><h1 class="wordmark">"Ironbridge"</h1><p class="caption">"Flight Director"</p></header>
                <LaunchForm />
                <Flights />
            </main>
        }
        .into_any(),
    }
}

/// Where a flight is run from: the dashboard, or for one that runs itself, the big screen with the code on it.
fn address(flight: &model::room::FlightSummary) -> String {
    if flight.directed { dashboard_address(&flight.id) } else { viewscreen_address(&flight.join_code) }
}

fn dashboard_address(id: &str) -> String {
    format!("/director/{}", js_sys::encode_uri_component(id))
}

fn viewscreen_address(code: &str) -> String {
    format!("/join/{code}/{}", cards::viewscreen::data::ID)
}
