//! Who gets in: the director by key or cookie, a crew by join code, and no other site at all.

use std::net::{IpAddr, SocketAddr};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{
        HeaderMap, HeaderValue, Method, StatusCode,
        header::{AUTHORIZATION, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use flight::{Handle, Refusal};

use crate::{
    error::Refused,
    serve::{Server, Shared},
};

pub type Peer = ConnectInfo<SocketAddr>;

impl Server {
    pub async fn check_key(&self, from: IpAddr, offered: &str) -> Result<(), Refused> {
        self.wrong_keys.wait_turn(from).await?;
        let wrong = || Refused(StatusCode::UNAUTHORIZED, "that is not the director's key".into());
        if self.key.matches(offered) { Ok(()) } else { Err(self.wrong_keys.count_wrong(from, wrong())) }
    }

    pub async fn check_director(&self, from: IpAddr, headers: &HeaderMap) -> Result<(), Refused> {
        let authorization = headers.get(AUTHORIZATION).map(|value| String::from_utf8_lossy(value.as_bytes()));
        let bearer = authorization.as_deref().and_then(|value| value.split_once(' '));
        match bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, key)) => self.check_key(from, key).await,
            None if self.key.is_signed_in(headers) => Ok(()),
            None => Err(Refused(StatusCode::UNAUTHORIZED, "this needs the director's key".into())),
        }
    }

    pub async fn check_code(&self, from: IpAddr, code: &str) -> Result<Handle, Refused> {
        self.wrong_codes.wait_turn(from).await?;
        self.hangar.by_code(code).await.map_err(|refusal| match refusal {
            Refusal::Unknown(_) => self.wrong_codes.count_wrong(from, refusal.into()),
            other => other.into(),
        })
    }
}

pub async fn director_only(
    State(server): State<Shared>,
    ConnectInfo(peer): Peer,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    server.check_director(peer.ip(), request.headers()).await?;
    Ok(next.run(request).await)
}

/// Whether another site's page is asking, other than by following a link to one of ours.
fn is_foreign(request: &Request) -> bool {
    let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let is_ours = |origin: &str| {
        origin
            .split_once("://")
            .zip(header(HOST.as_str()))
            .is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host))
    };
    let followed_link = request.method() == Method::GET
        && header("sec-fetch-dest") == Some("document")
        && !request.uri().path().starts_with("/api");
    header(ORIGIN.as_str()).is_some_and(|origin| !is_ours(origin))
        || (matches!(header("sec-fetch-site"), Some("cross-site" | "same-site")) && !followed_link)
}

pub async fn same_site(request: Request, next: Next) -> Response {
    if is_foreign(&request) {
        return Refused(StatusCode::FORBIDDEN, "requests from other sites are refused".into()).into_response();
    }
    let mut response = next.run(request).await;
    let protections = [
        (CONTENT_SECURITY_POLICY, "frame-ancestors 'self'; object-src 'none'; base-uri 'none'"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
    ];
    response.headers_mut().extend(protections.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
