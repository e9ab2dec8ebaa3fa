//! What stands in for the page in a build without the `page` feature.

use axum::http::{StatusCode, Uri};

use crate::refusal::Refusal;

pub(crate) async fn file(uri: Uri) -> Refusal {
    if uri.path() != "/" {
        return Refusal::not_found(uri.path());
    }
    let message = "this Zerna was built without its page; build it with the default features";
    Refusal::new(StatusCode::NOT_FOUND, "no-page", message)
}
