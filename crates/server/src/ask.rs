//! `POST /api/ask`: one question in, one answer out.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use zerna_api::wire::Question;
use zerna_api::{Api, MAX_QUESTION_BYTES};

use crate::lane::Lane;
use crate::refusal::Refusal;

/// A larger question is a file of records, and is parsed only in its own lane.
const LARGEST_PEEK: usize = 64 * 1024;

const UPLOAD_TIME: Duration = Duration::from_secs(30);
/// Above any thinking time that the api grants, so it is met only under overload.
const DEADLINE: Duration = Duration::from_secs(90);

/// Each kind of question has its lane, so that a move on the board never queues behind a search.
struct Desk {
    api: Api,
    quick: Lane,
    records: Lane,
    thinking: Lane,
}

pub(crate) fn routes(api: Api) -> Router {
    let desk = Desk {
        api,
        quick: Lane::new(16, DEADLINE),
        records: Lane::new(2, DEADLINE),
        // More than a small machine's cores, so that a short thought need not wait for long ones.
        thinking: Lane::new(8, DEADLINE),
    };
    Router::new()
        .route("/api/ask", post(ask))
        .layer(DefaultBodyLimit::max(MAX_QUESTION_BYTES))
        .with_state(Arc::new(desk))
}

async fn ask(State(desk): State<Arc<Desk>>, request: Request) -> Result<Response, Refusal> {
    let question = read_body(request).await?;
    let lane = desk.lane_for(&question);
    let desk = Arc::clone(&desk);
    Ok(
        match lane
            .run(move |wanted| desk.api.answer_json(&question, wanted))
            .await?
        {
            Ok(answer) => ([(header::CONTENT_TYPE, "application/json")], answer).into_response(),
            Err(message) => (StatusCode::BAD_REQUEST, Json(message)).into_response(),
        },
    )
}

impl Desk {
    fn lane_for(&self, question: &[u8]) -> &Lane {
        if question.len() > LARGEST_PEEK {
            &self.records
        } else if Question::from_json(question).is_ok_and(|question| question.thinks()) {
            &self.thinking
        } else {
            &self.quick
        }
    }
}

async fn read_body(request: Request) -> Result<Bytes, Refusal> {
    let too_large = || {
        let text = format!("a question may have at most {MAX_QUESTION_BYTES} bytes");
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", text)
    };
    let announced = request.headers().get(header::CONTENT_LENGTH);
    let announced = announced.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if announced.is_some_and(|length| length > MAX_QUESTION_BYTES as u64) {
        return Err(too_large());
    }
    match tokio::time::timeout(UPLOAD_TIME, Bytes::from_request(request, &())).await {
        Ok(Ok(body)) => Ok(body),
        Ok(Err(error)) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(too_large()),
        Ok(Err(error)) => Err(Refusal::new(
            error.status(),
            "broken-body",
            error.body_text(),
        )),
        Err(_) => {
            let text = format!("the question did not arrive within {UPLOAD_TIME:?}");
            Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "too-slow", text))
        }
    }
}
