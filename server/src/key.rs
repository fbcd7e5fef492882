//! The director's key, and the cookie that stands for it.

use std::{env, fs, io::Write, path::Path};

use anyhow::{Context, ensure};
use axum::http::{HeaderMap, header::COOKIE};
use cookie::{Cookie, SameSite, time::Duration};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};

const VARIABLE: &str = "IRONBRIDGE_DIRECTOR_KEY";
/// Easy to read off one screen and type on another.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const IN_A_QUERY: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

pub struct Key {
    key: String,
    /// Derived from the key and a secret, so that a cookie gives no way to guess a weak key around the rate limit.
    session: String,
}

impl Key {
    pub fn load(data: &Path) -> anyhow::Result<Self> {
        let key = match env::var_os(VARIABLE) {
            Some(key) => key.to_str().with_context(|| format!("{VARIABLE} is not text"))?.trim().to_owned(),
            None => kept(&data.join("director-key"), 16)?,
        };
        ensure!(!key.is_empty(), "{VARIABLE} is empty: give it a value, or unset it to have a key made");
        let secret = kept(&data.join("cookie-secret"), 32)?;
        Ok(Self { session: format!("{:x}", Sha256::digest(format!("{secret} {key}"))), key })
    }

    pub fn matches(&self, offered: &str) -> bool {
        same(offered.trim(), &self.key)
    }

    pub fn sign_in_path(&self) -> String {
        format!("/director?key={}", utf8_percent_encode(&self.key, IN_A_QUERY))
    }

    /// Browsers share cookies between ports, so each server's has a name of its own.
    fn cookie_parts(&self) -> (String, &str) {
        let (name, value) = self.session.split_at(8);
        (format!("director-{name}"), value)
    }

    pub fn cookie(&self) -> String {
        let cookie = Cookie::build(self.cookie_parts()).path("/").http_only(true).same_site(SameSite::Lax);
        cookie.max_age(Duration::days(30)).to_string()
    }

    pub fn is_signed_in(&self, headers: &HeaderMap) -> bool {
        let (name, value) = self.cookie_parts();
        let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        lines.flat_map(Cookie::split_parse).flatten().any(|cookie| cookie.name() == name && same(cookie.value(), value))
    }
}

/// Compares hashes, so that the time taken says nothing of how much was right.
fn same(one: &str, other: &str) -> bool {
    Sha256::digest(one) == Sha256::digest(other)
}

/// The secret in a file, which is made if there is none, readable by this user alone.
fn kept(path: &Path, length: usize) -> anyhow::Result<String> {
    let make = || -> anyhow::Result<()> {
        let letter = || LETTERS.choose(&mut rand::rng()).copied();
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().context("it is in no folder")?)?;
        draft.write_all(&std::iter::from_fn(letter).take(length).collect::<Vec<_>>())?;
        Ok(draft.into_temp_path().persist(path)?)
    };
    if fs::metadata(path).map_or(true, |file| file.len() == 0) {
        make().with_context(|| format!("cannot write {}", path.display()))?;
    }
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let secret = text.trim_start_matches('\u{feff}').trim();
    ensure!(!secret.is_empty(), "{} is blank: delete it to have a new one made", path.display());
    Ok(secret.into())
}
