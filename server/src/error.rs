//! A refusal, as HTTP carries it.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use flight::Refusal;

pub struct Refused(pub StatusCode, pub String);

impl Refused {
    pub fn invalid(cause: String) -> Self {
        Self(StatusCode::BAD_REQUEST, cause)
    }

    pub fn failed(cause: String) -> Self {
        Self(StatusCode::INTERNAL_SERVER_ERROR, cause)
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unknown(cause) => Self(StatusCode::NOT_FOUND, cause),
            Refusal::Invalid(cause) => Self::invalid(cause),
            Refusal::Damaged(cause) => Self(StatusCode::CONFLICT, cause),
            Refusal::Failed(cause) => Self::failed(cause),
        }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({"error": self.1}))).into_response()
    }
}
