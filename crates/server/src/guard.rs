//! Keeps other sites away from the server, and other sites' code out of the page.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::Reach;
use crate::network::is_own_address;
use crate::refusal::Refusal;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data: blob:; media-src 'self' data: blob:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const SAFETY_HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (
        HeaderName::from_static("cross-origin-resource-policy"),
        "same-origin",
    ),
];

pub(crate) async fn guard(State(reach): State<Reach>, request: Request, next: Next) -> Response {
    let mut response = match admit(request.headers(), reach) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let headers = response.headers_mut();
    for (name, value) in SAFETY_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    response
}

/// A foreign `Host` is how DNS rebinding looks; a foreign `Origin` is another site's script.
fn admit(headers: &HeaderMap, reach: Reach) -> Result<(), Refusal> {
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
        .unwrap_or_default();
    if !names_this_machine(host, reach) {
        let message = format!("the host {host:?} is not this server; use the address it printed");
        return Err(Refusal::new(StatusCode::FORBIDDEN, "foreign-host", message));
    }
    let own = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    match origins.find(|origin| !origin.as_bytes().eq_ignore_ascii_case(own.as_bytes())) {
        None => Ok(()),
        Some(origin) => {
            let message = format!("the origin {origin:?} is not this server's own page");
            Err(Refusal::new(
                StatusCode::FORBIDDEN,
                "foreign-origin",
                message,
            ))
        }
    }
}

/// Any port passes, since a tunnel or a development proxy changes it.
fn names_this_machine(host: &str, reach: Reach) -> bool {
    let Some(authority) = host
        .parse::<Authority>()
        .ok()
        .filter(|_| !host.contains('@'))
    else {
        return false;
    };
    let name = authority.host();
    match name.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || (reach == Reach::LocalNetwork && is_own_address(ip)),
        Err(_) => name.eq_ignore_ascii_case("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::network_addresses;

    #[test]
    fn only_loopback_names_pass_by_default() {
        for host in ["localhost", "LOCALHOST:80", "127.0.0.1:4848", "[::1]:4848"] {
            assert!(names_this_machine(host, Reach::ThisComputer), "{host}");
        }
        for host in [
            "",
            "localhost.example",
            "127.0.0.1.example",
            "example@localhost",
            "0.0.0.0",
        ] {
            assert!(!names_this_machine(host, Reach::LocalNetwork), "{host}");
        }
    }

    #[test]
    fn own_addresses_pass_only_on_the_local_network() {
        for address in network_addresses() {
            let host = format!("{address}:4848");
            assert!(names_this_machine(&host, Reach::LocalNetwork));
            assert!(!names_this_machine(&host, Reach::ThisComputer));
        }
        assert!(!names_this_machine(
            "203.0.113.77:4848",
            Reach::LocalNetwork
        ));
    }
}
