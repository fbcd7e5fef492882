//! A tab's live connection and its sends.

use std::net::IpAddr;

use axum::{
    Router,
    extract::{ConnectInfo, Request, State, WebSocketUpgrade, ws::WebSocket},
    http::{HeaderMap, StatusCode, header::CACHE_CONTROL},
    response::Response,
    routing::{get, post},
};
use flight::{Handle, Peer, Token, send::Caller};
use live::{
    protocol::{BUILD_PATH, CREDENTIALS_HEADER},
    socket,
};
use model::room::Credentials;

use crate::{
    access,
    error::Refused,
    serve::{Server, Shared},
    site,
};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route(model::room::LIVE_PATH, get(upgrade))
        .route(BUILD_PATH, get(async || ([(CACHE_CONTROL, "no-store")], site::build_id())))
        .route("/send/{*function}", post(send))
}

async fn upgrade(
    State(server): State<Shared>,
    ConnectInfo(peer): access::Peer,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::configure(upgrade).on_upgrade(async move |mut socket| {
        let Some(credentials) = socket::hello(&mut socket).await else { return };
        match admit(&server, peer.ip(), &headers, &credentials).await {
            Ok((flight, peer)) => serve(socket, flight, peer).await,
            // The tab tries again by itself, which is right for a server that is stopping or busy.
            Err(Refused(StatusCode::INTERNAL_SERVER_ERROR, _)) => {}
            Err(Refused(_, reason)) => socket::refuse(socket, reason).await,
        }
    })
}

async fn admit(
    server: &Server,
    from: IpAddr,
    headers: &HeaderMap,
    credentials: &str,
) -> Result<(Handle, Peer), Refused> {
    match credentials.parse().map_err(Refused::invalid)? {
        Credentials::Director { flight } => Ok((directed(server, from, headers, &flight).await?, Peer::Director)),
        Credentials::Crew { code, secret } => {
            let (flight, token) =
                (server.check_code(from, &code).await?, Token::new(&secret).map_err(Refused::invalid)?);
            let client = flight.call(|running| Ok(running.flight.admit(token))).await.map_err(Refused::failed)?;
            Ok((flight, Peer::Client(client.map_err(Refused::invalid)?)))
        }
    }
}

async fn directed(server: &Server, from: IpAddr, headers: &HeaderMap, flight: &str) -> Result<Handle, Refused> {
    server.check_director(from, headers).await?;
    Ok(server.hangar.flight(&percent_encoding::percent_decode_str(flight).decode_utf8_lossy()).await?)
}

async fn serve(socket: WebSocket, flight: Handle, peer: Peer) {
    let (sink, packets) = tokio::sync::mpsc::unbounded_channel();
    let connected = flight.call(move |running| Ok(running.connect(peer, move |packet| _ = sink.send(packet))));
    let Ok(connection) = connected.await else { return };
    socket::pump(socket, packets, |message| flight.post(move |running| running.receive(connection, message))).await;
    flight.post(move |running| running.disconnect(connection)).await;
}

async fn send(
    State(server): State<Shared>,
    ConnectInfo(peer): access::Peer,
    request: Request,
) -> Result<Response, Refused> {
    let (headers, path) = (request.headers().clone(), request.uri().path().to_owned());
    let credentials = headers.get(CREDENTIALS_HEADER).and_then(|value| value.to_str().ok()?.parse().ok());
    let for_director = path.starts_with("/send/core/");
    let stranger = |who: &str| Refused(StatusCode::UNAUTHORIZED, format!("only {who} can do that"));
    let caller = match credentials {
        Some(Credentials::Director { flight }) if for_director => {
            Caller { flight: Some(directed(&server, peer.ip(), &headers, &flight).await?), token: None }
        }
        Some(Credentials::Crew { code, secret }) if !for_director => Caller {
            flight: server.hangar.open_by_code(&code),
            token: Some(Token::new(&secret).map_err(Refused::invalid)?),
        },
        _ => return Err(stranger(if for_director { "the Flight Director" } else { "a tab that has joined" })),
    };
    Ok(caller.scope(server_fn::axum::handle_server_fn(request)).await)
}
