//! The answer to a request that the server will not pass on.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

/// An HTTP status with its cause, in the same JSON shape as the api's own refusals.
#[derive(Debug)]
pub(crate) struct Refusal {
    status: StatusCode,
    cause: &'static str,
    text: String,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, cause: &'static str, text: impl Into<String>) -> Self {
        Self {
            status,
            cause,
            text: text.into(),
        }
    }

    pub(crate) fn not_found(path: &str) -> Self {
        Self::new(
            StatusCode::NOT_FOUND,
            "not-found",
            format!("there is nothing at {path}"),
        )
    }

    pub(crate) fn busy() -> Self {
        let text = "Zerna is too busy to answer in time; ask again in a moment";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", text)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let id = format!("server-{}", self.cause);
        (
            self.status,
            Json(json!({ "id": id, "args": {}, "text": self.text })),
        )
            .into_response()
    }
}
