//! `GET /api/health`, and the question that a second launch asks of it.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use axum::Json;
use serde_json::{Value, json};

const APP: &str = "zerna";
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) async fn health() -> Json<Value> {
    Json(json!({ "app": APP, "status": "ok", "version": env!("CARGO_PKG_VERSION") }))
}

/// Whether the program that holds a loopback port is Zerna.
pub(crate) fn zerna_answers(port: u16) -> bool {
    fetch_health(port).is_ok_and(|health| health["app"] == APP)
}

fn fetch_health(port: u16) -> io::Result<Value> {
    let mut stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /api/health HTTP/1.0\r\nHost: localhost\r\n\r\n")?;
    let mut response = String::new();
    stream.take(4096).read_to_string(&mut response)?;
    let (_, body) = response.split_once("\r\n\r\n").unwrap_or_default();
    Ok(serde_json::from_str(body)?)
}
