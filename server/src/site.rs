//! The front end's files: inside a release executable, and on disk in development.

use std::{borrow::Cow, sync::LazyLock};

use axum::{
    body::Bytes,
    http::{
        HeaderMap, StatusCode, Uri,
        header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY},
    },
    response::{IntoResponse, Response},
};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use crate::pages;

#[derive(Embed)]
#[folder = "$IRONBRIDGE_SITE"]
#[allow_missing = true]
struct Site;

/// Differs between any two builds that a tab could tell apart.
pub fn build_id() -> &'static str {
    static ID: LazyLock<String> = LazyLock::new(|| {
        let mut hashes: Vec<_> =
            Site::iter().filter_map(|path| Some(Site::get(&path)?.metadata.sha256_hash())).collect();
        hashes.sort_unstable();
        format!("{:.16x}", Sha256::digest(hashes.concat()))
    });
    &ID
}

pub async fn file(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let Some(file) = Site::get(path) else { return pages::not_found() };
    let tag =
        format!("W/\"{:032x}\"", u128::from_be_bytes(*file.metadata.sha256_hash().first_chunk().expect("32 bytes")));
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding")];
    let mentions =
        |name, text| headers.get(name).and_then(|value| value.to_str().ok()).is_some_and(|list| list.contains(text));
    if mentions(IF_NONE_MATCH, tag.as_str()) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = [(CONTENT_TYPE, file.metadata.mimetype().to_owned())];
    match Site::get(&format!("{path}.gz")).filter(|_| mentions(ACCEPT_ENCODING, "gzip")) {
        Some(packed) => (caching, kind, [(CONTENT_ENCODING, "gzip")], body(packed.data)).into_response(),
        None => (caching, kind, body(file.data)).into_response(),
    }
}

fn body(data: Cow<'static, [u8]>) -> Bytes {
    Bytes::from_owner(data)
}
