//! Calls to the HTTP interface, which the director's cookie opens as the key does.

use gloo_net::http::{Request, RequestBuilder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

#[derive(Deserialize)]
struct Refusal {
    error: String,
}

/// The path of a flight, or of something in it.
pub fn flight_path(id: &str, rest: &str) -> String {
    format!("/api/flights/{}{rest}", js_sys::encode_uri_component(id))
}

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, String> {
    call(Request::get(path), JsValue::NULL).await
}

pub async fn post<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, String> {
    call(Request::post(path), live::protocol::raw(body).get().into()).await
}

pub async fn call<T: DeserializeOwned>(request: RequestBuilder, body: JsValue) -> Result<T, String> {
    let unreachable = |_| "The server is not answering".to_owned();
    let response = request.body(body).map_err(unreachable)?.send().await.map_err(unreachable)?;
    if response.ok() {
        response.json().await.map_err(unreachable)
    } else {
        Err(response.json::<Refusal>().await.map_err(unreachable)?.error)
    }
}
