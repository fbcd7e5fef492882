//! The HTTP interface for scripts, which the director's own pages use too.

mod description;

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{FromRequestParts, Path, State},
    http::{
        StatusCode,
        header::{CONTENT_DISPOSITION, CONTENT_TYPE},
        request::Parts,
    },
    middleware,
    response::{
        IntoResponse, Response,
        sse::{self, KeepAlive, Sse},
    },
    routing::{get, post},
};
use flight::{Handle, LARGEST_SAVE};
use model::{
    command::Outcome,
    content::{Catalog, LaunchChoices},
    room::{DamagedFlight, FlightSummary},
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;
use tokio::sync::broadcast::error::RecvError;

pub use self::description::openapi;
use crate::{access, body, error::Refused, serve::Shared};

type Answer<T> = Result<Json<T>, Refused>;

pub fn routes(server: &Shared) -> Router<Shared> {
    Router::new()
        .route("/catalog", get(catalog))
        .route("/choices", get(async |State(server): State<Shared>| Json(LaunchChoices::new(server.hangar.content()))))
        .route("/openapi.json", get(async || Json(openapi())))
        .route("/damaged", get(damaged))
        .route("/flights", get(list).post(launch))
        .route(body::IMPORT_PATH, post(import))
        .route("/flights/{id}", get(async |Open(flight): Open| Json(flight.summary())).delete(delete))
        .route("/flights/{id}/commands", post(command))
        .route("/flights/{id}/objects", get(objects))
        .route("/flights/{id}/events", get(events))
        .route("/flights/{id}/duplicate", post(duplicate))
        .route("/flights/{id}/export", get(export))
        .fallback(async || Refused(StatusCode::NOT_FOUND, "there is no such call; see /api/openapi.json".into()))
        .method_not_allowed_fallback(async || {
            Refused(StatusCode::METHOD_NOT_ALLOWED, "this call takes another method".into())
        })
        .layer(middleware::from_fn_with_state(server.clone(), access::director_only))
}

/// The id in the path.
struct FlightId(String);

impl FromRequestParts<Shared> for FlightId {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Refused> {
        let id = Path::from_request_parts(parts, server).await;
        id.map(|Path(id)| Self(id)).map_err(|rejection| Refused::invalid(rejection.body_text()))
    }
}

/// The flight in the path, loaded if need be.
struct Open(Handle);

impl FromRequestParts<Shared> for Open {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Refused> {
        Ok(Self(server.hangar.flight(&FlightId::from_request_parts(parts, server).await?.0).await?))
    }
}

fn read_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refused> {
    plugins::document::json(body).map_err(Refused::invalid)
}

async fn catalog(State(server): State<Shared>) -> Json<Catalog> {
    let panels = server.hangar.panels();
    Json(Catalog::new(panels.cards, panels.cores, server.hangar.content()))
}

async fn list(State(server): State<Shared>) -> Answer<Vec<FlightSummary>> {
    Ok(Json(server.hangar.list().await?.flights))
}

async fn damaged(State(server): State<Shared>) -> Answer<Vec<DamagedFlight>> {
    Ok(Json(server.hangar.list().await?.damaged))
}

async fn launch(State(server): State<Shared>, body: Bytes) -> Answer<FlightSummary> {
    Ok(Json(server.hangar.launch(read_json(&body)?).await?.summary()))
}

async fn import(State(server): State<Shared>, body: Body) -> Answer<FlightSummary> {
    Ok(Json(server.hangar.import(body::read(body, LARGEST_SAVE).await?).await?))
}

async fn duplicate(State(server): State<Shared>, FlightId(id): FlightId) -> Answer<FlightSummary> {
    Ok(Json(server.hangar.duplicate(&id).await?))
}

async fn delete(State(server): State<Shared>, FlightId(id): FlightId) -> Answer<Outcome> {
    server.hangar.delete(&id).await?;
    Ok(Json(Outcome::default()))
}

async fn export(State(server): State<Shared>, Open(flight): Open) -> Result<Response, Refused> {
    let FlightSummary { id, name, .. } = flight.summary();
    let name = utf8_percent_encode(&name, NON_ALPHANUMERIC);
    let download = format!("attachment; filename=\"ironbridge.flight\"; filename*=UTF-8''{name}.flight");
    Ok(([(CONTENT_DISPOSITION, download)], server.hangar.export(&id).await?).into_response())
}

async fn command(Open(flight): Open, body: Bytes) -> Answer<Outcome> {
    let command = read_json(&body)?;
    let outcome = flight.call(|running| Ok(running.flight.direct(command))).await.map_err(Refused::failed)?;
    outcome.map(Json).map_err(Refused::invalid)
}

async fn objects(Open(flight): Open) -> Result<Response, Refused> {
    // Only the copy is made between ticks; writing it out is the larger part.
    let copy = flight.call(|running| Ok((running.flight.world().content().clone(), running.flight.world().save())));
    let (content, save) = copy.await.map_err(Refused::failed)?;
    let write = move || serde_json::to_vec(&sim::Sample::new(&content, save)).expect("a sample is plain data");
    let json = tokio::task::spawn_blocking(write).await.map_err(|error| Refused::failed(error.to_string()))?;
    Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
}

async fn events(Open(flight): Open) -> Result<Response, Refused> {
    let events = flight.call(|running| Ok(running.events())).await.map_err(Refused::failed)?;
    // The handle goes along to keep the flight open.
    let stream = futures_util::stream::unfold((events, flight), async |(mut events, flight)| {
        let event = match events.recv().await {
            Ok(event) => sse::Event::default().json_data(event),
            Err(RecvError::Lagged(missed)) => Ok(sse::Event::default().comment(format!("{missed} events were missed"))),
            Err(RecvError::Closed) => return None,
        };
        Some((event, (events, flight)))
    });
    // Some clients report no connection until the first bytes of the body.
    let hello = futures_util::stream::iter([Ok(sse::Event::default().comment("listening"))]);
    Ok(Sse::new(futures_util::StreamExt::chain(hello, stream)).keep_alive(KeepAlive::default()).into_response())
}
