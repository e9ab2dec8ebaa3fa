//! The answer to a request that the server will not pass on.

use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use zerna_api::wire::{Argument, Message};
use zerna_locales::{FluentArgs, Language, NETWORK, PAGE, Words};
use zerna_rules::Explain;
use zerna_store::StoreError;

/// An HTTP status with its cause, in the same JSON shape as the api's own refusals.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    status: StatusCode,
    pub(crate) message: Message,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, cause: &'static str, text: impl Into<String>) -> Self {
        let message = Message {
            id: format!("server-{cause}"),
            args: Default::default(),
            text: text.into(),
        };
        Self { status, message }
    }

    /// Gives the translations an argument.
    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        let value = Argument::Text(value.to_string());
        self.message.args.insert(name.into(), value);
        self
    }

    /// Bad input, in the words of the crate that found it.
    pub(crate) fn explained(cause: impl Explain) -> Self {
        Message::from(cause).into()
    }

    /// Someone who asked for the page gets a sentence in their language, and their browser tries again.
    pub(crate) fn answer(self, request: &HeaderMap) -> Response {
        let asked = |name| request.get(name).and_then(|value| value.to_str().ok());
        if !asked(header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html")) {
            return self.into_response();
        }
        let mut tags = asked(header::ACCEPT_LANGUAGE)
            .unwrap_or_default()
            .split([',', ';']);
        let language = tags.find_map(|tag| Language::from_tag(tag.trim()));
        let words = Words::new(language.unwrap_or(Language::En), &[PAGE, NETWORK]);
        let text = words.format(&self.message.id, &FluentArgs::new());
        (
            self.status,
            [(header::REFRESH, "5")],
            text.unwrap_or(self.message.text),
        )
            .into_response()
    }

    pub(crate) fn malformed(text: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "malformed", text)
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

    pub(crate) fn fault() -> Self {
        let text = "this request met a fault in Zerna; the server's terminal has the details";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "fault", text)
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        let status = StatusCode::BAD_REQUEST;
        Self { status, message }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::malformed(format!(
            "the request cannot be read: {:.300}",
            error.to_string()
        ))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        let unavailable =
            |cause| Self::new(StatusCode::SERVICE_UNAVAILABLE, cause, error.to_string());
        match &error {
            StoreError::Full => Self {
                status: StatusCode::INSUFFICIENT_STORAGE,
                ..unavailable("disk-full")
            },
            StoreError::Busy => unavailable("busy"),
            StoreError::Newer => unavailable("database-newer"),
            StoreError::Foreign => unavailable("database-foreign"),
            StoreError::Damaged(cause) | StoreError::Unusable(cause) => {
                unavailable("database-unusable").with("cause", cause)
            }
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self.message)).into_response()
    }
}
