//! What the server answers, and what it refuses.

use std::io::{ErrorKind, Read};

use serde_json::json;

use crate::http::Server;
use crate::support::{Home, assert_says};

fn server() -> (Server, Home) {
    let home = Home::new();
    (Server::start(&home, &["--port", "0"]), home)
}

#[test]
fn questions_are_answered_under_a_security_policy() {
    let (server, _home) = server();
    assert_eq!(server.health(&[]).json()["status"], "ok");
    let answer = server.ask(&json!({ "ask": "view", "line": { "game": "kalah", "moves": ["3"] } }));
    assert_eq!(answer.json()["position"], "4,4,0,5,5,5/4,4,4,4,4,4/1,0/s");
    assert_says(&answer.head, "content-security-policy: default-src 'self'");
    assert_says(&answer.head, "cache-control: no-store");
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let (server, _home) = server();
    let port = server.port;
    for foreign in [
        format!("Host: elsewhere.example:{port}"),
        format!("Origin: http://elsewhere.example:{port}"),
        "Origin: http://127.0.0.1:1".to_owned(),
        "Origin: null".to_owned(),
    ] {
        for request in ["GET /", "GET /api/health", "POST /api/ask"] {
            let response = server.request(request, &[&foreign], "");
            assert_eq!(response.status, 403, "{request} with {foreign}");
            assert_says(response.json()["id"].as_str().unwrap(), "foreign");
        }
    }
    let own = [
        format!("Host: localhost:{port}"),
        format!("Origin: http://localhost:{port}"),
    ];
    assert_eq!(server.health(&[&own[0], &own[1]]).status, 200);
}

#[test]
fn bad_requests_get_their_cause_as_json() {
    let (server, _home) = server();
    let illegal = r#"{"ask":"view","line":{"game":"kalah","moves":["3","3"]}}"#;
    let nested = "[".repeat(100_000);
    for (request, body, status, cause) in [
        ("POST /api/ask", illegal, 400, "is empty"),
        (
            "POST /api/ask",
            r#"{"ask":"start","game":"kalha"}"#,
            400,
            "kalah",
        ),
        ("POST /api/ask", r#"{"ask":"riddle"}"#, 400, "riddle"),
        ("POST /api/ask", "{", 400, "cannot be read"),
        ("POST /api/ask", &nested, 400, "cannot be read"),
        ("GET /api/ask", "", 405, "GET"),
        ("GET /api/nothing", "", 404, "/api/nothing"),
        ("GET /../Cargo.toml", "", 404, "nothing"),
    ] {
        let response = server.request(request, &[], body);
        assert_eq!(response.status, status, "{request} {body:.80}");
        assert_says(response.json()["text"].as_str().unwrap(), cause);
    }
}

#[test]
fn an_oversized_body_is_refused_before_it_is_sent() {
    let (server, _home) = server();
    let limit = server.ask(&json!({ "ask": "status" })).json()["limits"]["questionBytes"]
        .as_u64()
        .unwrap();
    let response = server.request(
        "POST /api/ask",
        &[&format!("Content-Length: {}", limit + 1)],
        "",
    );
    assert_eq!(response.status, 413);
    assert_says(
        response.json()["text"].as_str().unwrap(),
        &limit.to_string(),
    );

    let question = r#"{"ask":"status"}"#;
    let largest = question.to_owned() + &" ".repeat(limit as usize - question.len());
    assert_eq!(server.request("POST /api/ask", &[], &largest).status, 200);
}

#[test]
fn quick_questions_pass_while_every_worker_is_busy() {
    let (server, _home) = server();
    let longest = &server.ask(&json!({ "ask": "status" })).json()["limits"]["timeMs"];
    let line = json!({ "game": "mangala", "moves": [] });
    let question =
        json!({ "ask": "best", "line": line, "level": "perfect", "seed": 1, "timeMs": longest });
    let searches: Vec<_> = (0..24)
        .map(|_| server.send("POST /api/ask", &[], &question.to_string()))
        .collect();
    assert_eq!(
        server.ask(&json!({ "ask": "view", "line": line })).status,
        200
    );
    let still_waits = |mut search: &std::net::TcpStream| {
        search.set_nonblocking(true).unwrap();
        search
            .read(&mut [0])
            .is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    };
    assert!(searches.iter().all(still_waits));
}

#[cfg(feature = "page")]
#[test]
fn the_page_is_compressed_and_cached() {
    let (server, _home) = server();
    let page = server.request("GET /", &[], "");
    assert_says(&page.head, "content-type: text/html; charset=utf-8");
    assert_says(&page.head, "cache-control: no-cache");
    let tag = page
        .head
        .lines()
        .find_map(|line| line.strip_prefix("etag: w/"))
        .unwrap();
    assert_eq!(
        server
            .request("GET /", &[&format!("If-None-Match: W/{tag}")], "")
            .status,
        304
    );

    let html = String::from_utf8(page.body).unwrap();
    let script = html
        .split('"')
        .find(|part| part.contains("assets/") && part.ends_with(".js"))
        .unwrap();
    let request = format!("GET /{}", script.trim_start_matches(['.', '/']));
    let script = server.request(&request, &["Accept-Encoding: gzip"], "");
    assert_says(&script.head, "content-encoding: gzip");
    assert_says(&script.head, "immutable");
}
