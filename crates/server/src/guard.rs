//! Keeps other sites away from the server, and other sites' code out of the page.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::Reach;
use crate::listening::Place;
use crate::network::is_own_address;
use crate::refusal::Refusal;
use crate::roles::Caller;
use crate::shared::Shared;

/// Endings that public DNS never answers for, so no other site can have them.
const LOCAL_DOMAINS: [&str; 8] = [
    ".corp",
    ".home",
    ".home.arpa",
    ".internal",
    ".lan",
    ".local",
    ".localdomain",
    ".test",
];
const PASS_COOKIE: &str = "zerna-pass=";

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

pub(crate) async fn guard(
    State(shared): State<Arc<Shared>>,
    Extension(place): Extension<Arc<Place>>,
    mut request: Request,
    next: Next,
) -> Response {
    let (address, pass) = (place.address, pass(request.headers()));
    let host = request.headers().get(header::HOST).cloned();
    let mut response = match admit(request.headers(), address, shared.door.reach()) {
        Ok(reach) => {
            request.extensions_mut().insert(Caller {
                at_laptop: reach == Reach::ThisComputer,
                address,
                pass: pass.filter(|&pass| shared.passes.admit(address, pass)),
            });
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    let headers = response.headers_mut();
    if pass.is_none() {
        let secret = zerna_store::new_secret();
        let cookie = format!("{PASS_COOKIE}{secret}; Path=/; HttpOnly; SameSite=Lax");
        headers.extend(cookie.parse().map(|cookie| (header::SET_COOKIE, cookie)));
    }
    for (name, value) in SAFETY_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    // Safari before 15.4 does not count the page's own WebSockets as 'self'.
    if let Some(host) = host.as_ref().and_then(|host| host.to_str().ok())
        && !host.contains([';', ',', ' ', '['])
        && let Ok(policy) =
            format!("{CONTENT_SECURITY_POLICY}; connect-src 'self' ws://{host}").parse()
    {
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    response
}

fn pass(headers: &HeaderMap) -> Option<u128> {
    let mut cookies = headers
        .get(header::COOKIE)?
        .as_bytes()
        .split(|&byte| byte == b';');
    let pass = cookies.find_map(|it| it.trim_ascii().strip_prefix(PASS_COOKIE.as_bytes()))?;
    u128::from_str_radix(str::from_utf8(pass).ok()?, 16).ok()
}

/// Says where a request comes from. A foreign `Host` is how DNS rebinding looks; a foreign
/// `Origin` is another site's script.
fn admit(headers: &HeaderMap, peer: IpAddr, reach: Reach) -> Result<Reach, Refusal> {
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
        .unwrap_or_default();
    if !names_this_machine(host, Reach::LocalNetwork) {
        let message = format!("the host {host:?} is not this server; use the address it printed");
        return Err(Refusal::new(StatusCode::FORBIDDEN, "foreign-host", message));
    }
    let at_laptop = peer.is_loopback() && names_this_machine(host, Reach::ThisComputer);
    if !at_laptop && reach == Reach::ThisComputer {
        let message = "Zerna has been closed to other devices";
        return Err(Refusal::new(StatusCode::FORBIDDEN, "closed", message));
    }
    let own = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    match origins.find(|origin| !origin.as_bytes().eq_ignore_ascii_case(own.as_bytes())) {
        None if at_laptop => Ok(Reach::ThisComputer),
        None => Ok(Reach::LocalNetwork),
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
    let name = authority.host().to_ascii_lowercase();
    match name.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || (reach == Reach::LocalNetwork && is_own_address(ip)),
        Err(_) => {
            let is_local =
                !name.contains('.') || LOCAL_DOMAINS.iter().any(|end| name.ends_with(end));
            name == "localhost" || (reach == Reach::LocalNetwork && is_local && !name.is_empty())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::network_interfaces;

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
    fn another_device_is_not_the_laptop_whatever_host_it_names() {
        let headers = HeaderMap::from_iter([(header::HOST, HeaderValue::from_static("localhost"))]);
        let from = |peer: [u8; 4], reach| admit(&headers, peer.into(), reach).ok();
        let (open, closed) = (Reach::LocalNetwork, Reach::ThisComputer);
        assert_eq!(from([127, 0, 0, 1], open), Some(Reach::ThisComputer));
        assert_eq!(from([10, 0, 0, 7], open), Some(Reach::LocalNetwork));
        assert_eq!(from([10, 0, 0, 7], closed), None);
    }

    #[test]
    fn own_addresses_pass_only_on_the_local_network() {
        let addresses = network_interfaces()
            .into_iter()
            .map(|it| it.ip().to_string());
        for name in addresses.chain(["laptop", "Teacher.local"].map(String::from)) {
            let host = format!("{name}:4848");
            assert!(names_this_machine(&host, Reach::LocalNetwork));
            assert!(!names_this_machine(&host, Reach::ThisComputer));
        }
        assert!(!names_this_machine(
            "203.0.113.77:4848",
            Reach::LocalNetwork
        ));
    }
}
