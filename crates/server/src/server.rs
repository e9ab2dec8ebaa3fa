//! A server that holds its port, and its routes.

use std::fs::File;
use std::io;
use std::net::TcpListener;

use axum::http::{Method, StatusCode, Uri};
use axum::routing::get;
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;
use zerna_api::Api;

use crate::refusal::Refusal;
use crate::{Address, Reach, ask, guard, health, page};

/// A server that holds its port. Browsers may connect at once; they are answered when it runs.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: Address,
    /// The lock that tells later launches that this server lives.
    _seat: Option<File>,
}

impl Server {
    pub(crate) fn new(listener: TcpListener, address: Address, seat: Option<File>) -> Self {
        Self {
            listener,
            address,
            _seat: seat,
        }
    }

    /// Where it listens.
    pub fn address(&self) -> Address {
        self.address
    }

    /// Serves until the process ends.
    pub fn run(self, api: Api) -> io::Result<()> {
        serve(self.listener, routes(api, self.address.reach))
    }
}

/// One thread moves the bytes; all real work is done in the lanes.
pub(crate) fn serve(listener: TcpListener, routes: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

fn routes(api: Api, reach: Reach) -> Router {
    Router::new()
        .route("/api/health", get(health::health))
        .merge(ask::routes(api))
        .method_not_allowed_fallback(wrong_method)
        .fallback(page::file)
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn_with_state(reach, guard::guard))
}

async fn wrong_method(method: Method, uri: Uri) -> Refusal {
    let message = format!(
        "{} does not take {method}; see the Allow header",
        uri.path()
    );
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", message)
}
