//! Compresses answers. Each of the page's files is compressed only once, since a large one would
//! otherwise hold up the network's thread, and every game with it, each time that it is asked for.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{Extensions, HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::OnceCell;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::error::{HttpError, Result};

/// Gzipped bodies by their `ETag`. Only the page's files have one, so it cannot grow past them.
type Cache = Mutex<HashMap<HeaderValue, Arc<OnceCell<Bytes>>>>;

/// Marks an answer that is mostly hashes, on which the network's thread would only waste its time.
#[derive(Clone)]
pub(crate) struct Incompressible;

pub(crate) fn compress(routes: Router) -> Router {
    let reusing = from_fn_with_state(Arc::<Cache>::default(), reuse);
    let is_unmarked =
        |_, _, _: &HeaderMap, marks: &Extensions| marks.get::<Incompressible>().is_none();
    let compressing =
        CompressionLayer::new().compress_when(DefaultPredicate::new().and(is_unmarked));
    routes.layer(compressing).layer(reusing)
}

async fn reuse(State(cache): State<Arc<Cache>>, request: Request, next: Next) -> Result<Response> {
    let is_get = request.method() == Method::GET;
    let (head, body) = next.run(request).await.into_parts();
    let encoding = head.headers.get(header::CONTENT_ENCODING);
    let is_gzip =
        is_get && head.status == StatusCode::OK && encoding.is_some_and(|it| it == "gzip");
    let Some(tag) = head.headers.get(header::ETAG).filter(|_| is_gzip) else {
        return Ok(Response::from_parts(head, body));
    };
    let cell = Arc::clone(cache.lock().entry(tag.clone()).or_default());
    // A body is compressed as it is read. That goes on even if this client hangs up.
    let reading = tokio::spawn(async move {
        let read = move || Handle::current().block_on(to_bytes(body, usize::MAX));
        let bytes = cell.get_or_try_init(async || {
            let bytes = tokio::task::spawn_blocking(read).await?;
            bytes.map_err(|_| HttpError::fault())
        });
        bytes.await.cloned()
    });
    Ok(Response::from_parts(head, Body::from(reading.await??)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_body_with_a_known_tag_is_not_compressed_again() {
        use axum::extract::Path;
        use hyper::service::Service;

        let file = async |Path((tag, letter)): Path<(String, String)>| {
            ([(header::ETAG, tag)], letter.repeat(1000))
        };
        let routes = compress(Router::new().route("/{tag}/{letter}", axum::routing::get(file)));
        let routes = hyper_util::service::TowerToHyperService::new(routes);
        let get = async |path, encoding| {
            let request = Request::get(path).header(header::ACCEPT_ENCODING, encoding);
            let response = routes.call(request.body(Body::empty()).unwrap()).await;
            to_bytes(response.unwrap().into_body(), 1000).await.unwrap()
        };
        let first = get("/1/a", "gzip").await;
        assert!(first.len() < 100);
        assert_eq!(get("/1/b", "gzip").await, first);
        assert_ne!(get("/2/b", "gzip").await, first);
        assert_eq!(get("/1/a", "identity").await, "a".repeat(1000));
    }
}
