//! The addresses that people open. Those behind a code or the key load the app; the gates in front are plain HTML.

use axum::{
    Router,
    extract::{ConnectInfo, Path, Query, Request, State},
    http::{
        HeaderMap, StatusCode,
        header::{CACHE_CONTROL, CONTENT_TYPE, SET_COOKIE},
    },
    middleware::{self, Next},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use html_escape::encode_double_quoted_attribute as escape;
use qrcode::{QrCode, render::svg};
use serde::Deserialize;

use crate::{
    access::Peer,
    error::Refused,
    serve::{Server, Shared},
    site,
};

const PAGE: &str = include_str!("page.html");
const APP: &str = include_str!("app.html");
const ASK_FOR_CODE: &str = include_str!("code.html");
const ASK_FOR_KEY: &str = include_str!("key.html");

pub fn routes(server: &Shared) -> Router<Shared> {
    Router::new()
        .route("/director", get(director))
        .route("/director/", get(async || Redirect::to("/director")))
        .route("/director/{flight}", get(dashboard))
        .route("/director/{flight}/{panel}", get(dashboard))
        .route_layer(middleware::from_fn_with_state(server.clone(), sign_in))
        .route("/", get(async || gate(ASK_FOR_CODE, None)))
        .route("/join", get(enter_code))
        .route("/join/{flight}", get(join))
        .route("/join/{flight}/", get(async |Path(code): Path<String>| to_lobby(&code)))
        .route("/join/{flight}/{panel}", get(join))
        .route("/qr/{code}", get(qr))
}

/// A join code or a flight's id, and a card or core.
#[derive(Deserialize)]
struct Place {
    flight: String,
    panel: Option<String>,
}

#[derive(Deserialize)]
struct Typed {
    code: Option<String>,
    key: Option<String>,
}

fn page(status: StatusCode, body: &str) -> Response {
    (status, [(CACHE_CONTROL, "no-store")], Html(PAGE.replace("{body}", body))).into_response()
}

fn gate(form: &str, refused: Option<Refused>) -> Response {
    let Refused(status, cause) = refused.unwrap_or(Refused(StatusCode::OK, String::new()));
    page(status, &form.replace("{problem}", &escape(&cause)))
}

pub fn not_found() -> Response {
    gate(ASK_FOR_CODE, Some(Refused(StatusCode::NOT_FOUND, "there is no page at this address".into())))
}

fn app(server: &Server, headers: &HeaderMap) -> Response {
    // `cargo leptos watch` announces each rebuild on this port.
    let reload = std::env::var("LEPTOS_WATCH").and(std::env::var("LEPTOS_RELOAD_PORT")).unwrap_or_default();
    let app = APP.replace("{build}", site::build_id()).replace("{reload}", &escape(&reload));
    page(StatusCode::OK, &app.replace("{share}", &escape(&server.address.to_share(headers))))
}

fn to_lobby(code: &str) -> Redirect {
    let code = model::room::tidy_code(code);
    Redirect::to(&if code.is_empty() { "/".into() } else { format!("/join/{code}") })
}

async fn enter_code(Query(typed): Query<Typed>) -> Redirect {
    to_lobby(&typed.code.unwrap_or_default())
}

async fn join(
    State(server): State<Shared>,
    ConnectInfo(peer): Peer,
    Path(place): Path<Place>,
    headers: HeaderMap,
) -> Response {
    let card = place.panel.map_or(Ok(()), |card| server.hangar.panels().card(&card).map(drop));
    let found = server.check_code(peer.ip(), &place.flight).await;
    match found.and(card.map_err(|cause| Refused(StatusCode::NOT_FOUND, cause))) {
        Ok(()) => app(&server, &headers),
        Err(refused) => gate(ASK_FOR_CODE, Some(refused)),
    }
}

async fn sign_in(
    State(server): State<Shared>,
    ConnectInfo(peer): Peer,
    Query(typed): Query<Typed>,
    request: Request,
    next: Next,
) -> Response {
    let checked = match &typed.key {
        Some(key) => server.check_key(peer.ip(), key).await,
        None => server.check_director(peer.ip(), request.headers()).await,
    };
    match checked {
        Err(refused) => gate(ASK_FOR_KEY, Some(refused)),
        Ok(()) if typed.key.is_none() => next.run(request).await,
        Ok(()) => ([(SET_COOKIE, server.key.cookie())], Redirect::to(request.uri().path())).into_response(),
    }
}

async fn director(State(server): State<Shared>, headers: HeaderMap) -> Response {
    app(&server, &headers)
}

async fn dashboard(State(server): State<Shared>, Path(place): Path<Place>, headers: HeaderMap) -> Response {
    let is_core = |id: &String| server.hangar.panels().cores.iter().any(|core| core.id == id);
    let mut page = app(&server, &headers);
    // The app itself says what is wrong, and offers the way back.
    *page.status_mut() = match server.hangar.flight(&place.flight).await {
        Ok(_) if place.panel.as_ref().is_none_or(is_core) => StatusCode::OK,
        Ok(_) => StatusCode::NOT_FOUND,
        Err(refusal) => Refused::from(refusal).0,
    };
    page
}

/// Draws any code, so that it tells nobody which ones exist.
async fn qr(State(server): State<Shared>, Path(code): Path<String>, headers: HeaderMap) -> Result<Response, Refused> {
    let address = format!("{}/join/{code:.32}", server.address.to_share(&headers));
    let picture = QrCode::new(address).map_err(|error| Refused::invalid(error.to_string()))?;
    let picture = picture.render().dark_color(svg::Color("#04101c")).light_color(svg::Color("#e6f6ff")).build();
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "no-store")], picture).into_response())
}
