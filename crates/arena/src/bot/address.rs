//! A server's address, and connecting to it.

use std::fmt;
use std::io;
use std::net::{TcpStream, ToSocketAddrs};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tungstenite::http::Uri;

use super::BotError;
use super::tls::Trust;
use super::websocket::WebSocketLink;
use crate::protocol::transport::{self, Link};

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// After this much silence the system probes, so that a connection that died unheard is noticed.
const KEEPALIVE_TIME: Duration = Duration::from_secs(15);
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(5);

/// `HOST:PORT` for TCP, or a `ws://` or `wss://` address.
#[derive(Clone, Debug)]
pub struct Address {
    text: String,
    host_and_port: String,
    websocket: Option<Uri>,
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORMS: &str = "give a host and a port, such as localhost:2671, \
                             or an address such as ws://localhost:8080/socket or wss://HOST/socket";
        let (host_and_port, websocket) = match text.split_once("://") {
            None => (text.to_owned(), None),
            Some((scheme, rest)) => {
                let scheme = scheme.to_ascii_lowercase();
                let usual_port = match &*scheme {
                    "ws" => 80,
                    "wss" => 443,
                    _ => return Err(FORMS),
                };
                let uri: Uri = format!("{scheme}://{rest}").parse().or(Err(FORMS))?;
                let authority = uri.authority().ok_or(FORMS)?;
                let host_and_port = match authority.as_str() == authority.host() {
                    true => format!("{authority}:{usual_port}"),
                    false => authority.to_string(),
                };
                (host_and_port, Some(uri))
            }
        };
        let (host, port) = host_and_port.rsplit_once(':').ok_or(FORMS)?;
        let is_sound =
            !host.is_empty() && !host.contains('@') && matches!(port.parse(), Ok(1_u16..));
        let text = text.to_owned();
        let address = Self {
            text,
            host_and_port,
            websocket,
        };
        is_sound.then_some(address).ok_or(FORMS)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Address {
    /// Whether it begins with `wss://`.
    pub fn is_secure(&self) -> bool {
        (self.websocket.as_ref()).is_some_and(|uri| uri.scheme_str() == Some("wss"))
    }

    pub(super) fn connect(&self, trust: &Trust) -> Result<Arc<dyn Link>, BotError> {
        let stream = self.dial().map_err(|cause| BotError::Unreachable {
            address: self.text.clone(),
            cause,
        })?;
        let keepalive = TcpKeepalive::new().with_time(KEEPALIVE_TIME);
        SockRef::from(&stream).set_tcp_keepalive(&keepalive.with_interval(KEEPALIVE_INTERVAL))?;
        transport::tune(&stream)?;
        let Some(uri) = &self.websocket else {
            return Ok(Arc::new(stream));
        };
        let trust = self.is_secure().then_some(trust);
        Ok(Arc::new(WebSocketLink::open(stream, uri, trust)?))
    }

    fn dial(&self) -> io::Result<TcpStream> {
        let mut attempt = Err(io::ErrorKind::NotFound.into());
        for address in self.host_and_port.to_socket_addrs()? {
            attempt = attempt.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIME));
        }
        attempt
    }
}
