//! Request bodies.

use axum::{
    body::{Body, Bytes},
    extract::Request,
    http::StatusCode,
    middleware::Next,
    response::Response,
};
use futures_util::StreamExt;

use crate::error::Refused;

/// For any call but an import: hundreds of times the longest command.
const LARGEST_BODY: usize = 1 << 20;
/// How much of a body that is too large is read and thrown away, so that its sender gets to hear why.
const MOST_DISCARDED: usize = 64 << 20;
pub const IMPORT_PATH: &str = "/flights/import";

pub async fn read(body: Body, limit: usize) -> Result<Bytes, Refused> {
    let (mut chunks, mut kept, mut length) = (body.into_data_stream(), Vec::new(), 0);
    while let Some(chunk) = chunks.next().await.filter(|_| length <= limit + MOST_DISCARDED) {
        let chunk = chunk.map_err(|error| Refused::invalid(format!("the body did not arrive whole: {error}")))?;
        length += chunk.len();
        if length <= limit {
            kept.extend_from_slice(&chunk);
        }
    }
    let too_large = || Refused(StatusCode::PAYLOAD_TOO_LARGE, format!("the body must be at most {} kB", limit / 1024));
    (length <= limit).then(|| kept.into()).ok_or_else(too_large)
}

/// Reads a request's body before anything can refuse it. An answer that leaves a body unread closes the connection,
/// which a script would see as its next call failing. An import is too large to read for a stranger.
pub async fn read_first(request: Request, next: Next) -> Result<Response, Refused> {
    let (parts, body) = request.into_parts();
    let is_import = parts.uri.path().strip_prefix("/api") == Some(IMPORT_PATH);
    let body = if is_import { body } else { read(body, LARGEST_BODY).await?.into() };
    Ok(next.run(Request::from_parts(parts, body)).await)
}
