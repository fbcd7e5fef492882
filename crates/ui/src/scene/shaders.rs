//! The shaders in `public/shaders`. They are fetched, because text compiled in would be downloaded by every card.

use std::sync::OnceLock;

use futures_util::future::try_join_all;
use gloo_net::http::Request;

const NAMES: &str = "backdrop bands cube disc dust effect glow hull instance line nebula planet plating \
    prelude rings shadow sprite star stars streaks surface tunnel";

static SOURCES: OnceLock<Vec<String>> = OnceLock::new();

/// Must have succeeded before a scene is made.
pub async fn fetch_shaders() -> Option<()> {
    let fetch = async |name| {
        let response = Request::get(&format!("/shaders/{name}.glsl")).send().await.map_err(drop)?;
        if response.ok() { response.text().await.map_err(drop) } else { Err(()) }
    };
    if SOURCES.get().is_none() {
        let sources = try_join_all(NAMES.split(' ').map(fetch)).await.ok()?;
        SOURCES.get_or_init(|| sources);
    }
    Some(())
}

pub(super) fn shader(name: &str) -> &'static str {
    let index = NAMES.split(' ').position(|listed| listed == name).expect("every shader is listed");
    &SOURCES.get().expect("the shaders have been fetched")[index]
}
