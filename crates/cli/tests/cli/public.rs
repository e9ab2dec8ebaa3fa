//! A public server, with the tests in the proxy's place. `proxies.rs` has the real ones.

use std::fs;
use std::net::TcpListener;

use serde_json::{Value, json};

use crate::http::{Response, Server, bearer};
use crate::support::{Home, assert_says, words};

const URL: &str = "https://club.test";
const NAME: &str = "Host: club.test";

fn start(home: &Home) -> Server {
    Server::start(home, &["--port", "0", "--public-url", URL])
}

fn from(address: &str) -> String {
    format!("X-Forwarded-For: {address}")
}

/// Makes a tournament at the command line, and gives its codes.
pub fn new_class(home: &Home, name: &str, children: usize) -> Vec<String> {
    let names = (0..children).map(|number| format!("Ada Quill{number}\n"));
    fs::write(home.path().join("class.txt"), String::from_iter(names)).unwrap();
    home.run(&["tournament", "new", name, "--roster", "class.txt"]);
    let cards = home.json(&["tournament", "codes", name]);
    let code = |card: &Value| card["code"].as_str().unwrap().to_owned();
    let codes = Vec::from_iter(cards.as_array().unwrap().iter().map(code));
    assert_eq!(codes.len(), children);
    codes
}

fn type_code(server: &Server, route: &str, address: &str, browser: usize, code: &str) -> Response {
    let cookie = format!("Cookie: zerna-pass={browser:x}");
    let body = json!({ "code": code }).to_string();
    let headers = [NAME, &from(address), &cookie];
    server.request(&format!("POST {route}"), &headers, &body)
}

fn join(server: &Server, address: &str, browser: usize, code: &str) -> u16 {
    type_code(server, "/api/pupil", address, browser, code).status
}

/// How many wrong codes are looked up, two under each new cookie.
fn guesses(mut guess: impl FnMut(usize) -> u16) -> usize {
    let tries = (0..1000).take_while(|&number| guess(number / 2) == 404);
    let tries = tries.count();
    assert_eq!(guess(9999), 429);
    tries
}

#[test]
fn a_bad_address_is_refused_with_its_cause() {
    let home = Home::new();
    for (url, cause) in [
        ("club.test", "must begin with https://"),
        ("http://club.test", "must begin with https://"),
        ("https://", "empty host"),
        ("https://*.club.test", "only letters"),
        ("https://club.test:99999", "port"),
        ("https://club.test:0", "port 0"),
        ("https://club.test/zerna", "no path"),
        ("https://club.test/?a", "no ? or #"),
        ("https://me@club.test", "no user name"),
    ] {
        assert_says(&home.refusal(&["serve", "--public-url", url]), cause);
    }
    let both = home.refusal(&["serve", "--public-url", URL, "--lan"]);
    assert_says(&both, "cannot be used with '--lan'");
}

#[test]
fn it_never_moves_to_another_port_nor_passes_for_another_kind_of_server() {
    let home = Home::new();
    let launch = |flags: &str| home.refusal(&words(&format!("serve --no-open {flags}")));
    let private = Server::start(&home, &["--port", "0"]);
    assert_says(
        &launch("--public-url https://club.test"),
        "without --public",
    );
    let port = private.port;
    drop(private);
    let other_program = TcpListener::bind(("127.0.0.1", port)).unwrap();
    std::thread::spawn(move || other_program.incoming().for_each(drop));
    assert_says(&launch("--public-url https://club.test"), "to the proxy");

    let _public = start(&home);
    for flags in ["", "--lan", "--public-url https://other.test"] {
        assert_says(&launch(flags), "as the public server https://club.test/");
    }
    let again = home.text(&["serve", "--public-url", URL]);
    assert_says(&again, "already running");
}

#[test]
fn no_request_is_the_laptop_and_only_its_own_page_may_call() {
    let home = Home::new();
    let server = start(&home);
    let loopback = from("127.0.0.1");
    for headers in [&[][..], &["Host: localhost", &loopback], &[NAME]] {
        let refusal = server.request("GET /api/organiser", headers, "");
        assert_eq!(refusal.json()["id"], "server-not-when-public");
        assert_eq!(
            server.request("GET /api/network", headers, "").json(),
            json!({ "open": true, "atLaptop": false, "publicUrl": "https://club.test/", "addresses": [] })
        );
    }
    let own = server.health(&[NAME, "Origin: https://club.test"]);
    assert_eq!(own.status, 200);
    assert_says(&own.head, "connect-src 'self' wss://club.test\r");
    assert_says(&own.head, "; httponly; samesite=lax; secure");
    for foreign in [
        &["Host: laptop.test"][..],
        &[NAME, "Origin: http://club.test"],
        &[NAME, "Origin: https://club.test:8443"],
    ] {
        assert_eq!(server.health(foreign).status, 403, "{foreign:?}");
    }
    assert_eq!(server.stop().matches("X-Forwarded-For").count(), 1);
}

#[test]
fn without_the_flag_a_proxied_request_is_not_the_laptop() {
    for flags in ["--port 0", "--port 0 --lan"] {
        let home = Home::new();
        let server = Server::start(&home, &words(flags));
        for sign in [
            "X-Forwarded-For: 127.0.0.1",
            "X-Forwarded-Proto: https",
            "Forwarded: for=127.0.0.1",
            "X-Real-IP: 127.0.0.1",
            "Via: 1.1 proxy",
            // With HTTP/1.0, all that a bare nginx shows.
            "Connection: close",
        ] {
            let status = server.request("GET /api/organiser", &[sign], "").status;
            assert_eq!(
                [status, server.health(&[sign]).status],
                [403, 200],
                "{sign}"
            );
        }
        assert_eq!(server.secret("GET").len(), 32);
        let warnings = server.stop().matches("--public-url").count();
        assert_eq!(warnings, usize::from(!flags.contains("--lan")));
    }
}

#[test]
fn the_secret_is_shown_and_renewed_at_the_command_line_while_the_server_runs() {
    let home = Home::new();
    let early = home.run(&["organiser"]);
    assert_says(&String::from_utf8_lossy(&early.stderr), "set ZERNA_HOME");
    let server = start(&home);
    let status = |shown: &Value| {
        let secret = bearer(shown["secret"].as_str().unwrap());
        server
            .request("GET /api/tournaments", &[&secret], "")
            .status
    };
    let old = home.json(&["organiser"]);
    let link = format!("{URL}/#/desk?key={}", old["secret"].as_str().unwrap());
    assert_eq!((status(&old), &old["link"]), (200, &json!(link)));
    assert_says(&home.text(&["organiser"]), &link);
    let new = home.json(&["organiser", "--renew"]);
    assert_eq!([status(&old), status(&new)], [403, 200]);
}

#[test]
fn a_guesser_gains_nothing_by_cookies_headers_or_addresses_in_one_prefix() {
    let home = Home::new();
    let server = start(&home);
    let codes = new_class(&home, "Cup", 5000);
    let room = server.request_room(&[], json!({})).json();
    let room_code = room["code"].as_str().unwrap();
    assert_eq!([codes[0].len(), room_code.len()], [12, 12]);

    let tries = guesses(|number| {
        let address = format!("10.0.0.{}, 2001:db8:1:{number:x}::1", number % 256);
        let route = ["/api/pupil", "/api/rooms/find"][number % 2];
        type_code(&server, route, &address, number, "000000000000").status
    });
    assert_eq!(tries, 300);
    let organiser = bearer(home.json(&["organiser"])["secret"].as_str().unwrap());
    let cards = server.request("GET /api/tournaments/1/codes", &[&organiser], "");
    let token = cards.json()[0]["token"].take();
    assert_eq!(join(&server, "2001:db8:1::1", 1, &codes[0]), 429);
    assert_eq!(
        join(&server, "2001:db8:1::1", 1, token.as_str().unwrap()),
        200
    );
    assert_eq!(join(&server, "2001:db8:2::1", 1, &codes[0]), 200);
    let found = type_code(&server, "/api/rooms/find", "192.0.2.1", 1, room_code);
    assert_eq!(found.json()["id"], room["id"]);
}

#[test]
fn a_class_at_one_address_joins_despite_typos_and_one_childs_mischief() {
    let home = Home::new();
    let server = start(&home);
    let codes = new_class(&home, "Cup", 60);
    let join = |browser, code: &str| join(&server, "192.0.2.1", browser, code);
    assert!((0..400).filter(|_| join(999, "1") == 404).count() < 20);
    for (child, code) in codes.iter().enumerate() {
        let typed = [&code[1..], &code[..11], "000000000000", code];
        assert_eq!(typed.map(|code| join(child, code)), [404, 404, 404, 200]);
    }
}

#[test]
fn the_first_releases_short_codes_work_and_a_wrong_one_costs_what_it_risks() {
    let home = Home::new();
    let sample = include_bytes!("../../../server/tests/stored/zerna-2.db");
    fs::write(home.path().join("zerna.db"), sample).unwrap();
    new_class(&home, "Earlier", 22);
    let laptop = Server::for_class(&home);
    let room = laptop.open_room(json!({}));
    drop(laptop);

    let server = start(&home);
    assert_eq!(join(&server, "192.0.2.1", 1, "33536112"), 200);
    let find =
        |browser, code: &str| type_code(&server, "/api/rooms/find", "192.0.2.2", browser, code);
    assert_eq!(
        find(1, room["code"].as_str().unwrap()).json()["id"],
        room["id"]
    );
    assert_eq!(guesses(|it| join(&server, "192.0.2.1", it, "00000000")), 21);
    // The sample's own rooms count too, until they expire.
    assert!((1..=5).contains(&guesses(|it| find(it, "000000").status)));
}

#[test]
fn short_codes_are_refused_when_one_try_would_risk_too_much() {
    let home = Home::new();
    let short = new_class(&home, "Earlier", 541);
    let server = start(&home);
    let refusal = type_code(&server, "/api/pupil", "192.0.2.1", 1, &short[0]);
    assert_eq!(refusal.json()["id"], "server-code-too-short");
    assert_eq!(
        join(&server, "192.0.2.1", 1, &new_class(&home, "Cup", 2)[0]),
        200
    );
}

#[test]
fn one_address_opens_only_so_many_rooms() {
    let home = Home::new();
    let server = start(&home);
    let open = |address, browser: usize| {
        let cookie = format!("Cookie: zerna-pass={browser:x}");
        let response = server.request_room(&[NAME, &from(address), &cookie], json!({}));
        response.status
    };
    let opened = (0..1000).take_while(|&browser| open("192.0.2.1", browser) == 200);
    assert_eq!((opened.count(), open("192.0.2.2", 0)), (200, 200));
}

#[test]
fn a_flood_of_bytes_is_refused_to_its_own_address_alone() {
    let home = Home::new();
    let server = start(&home);
    let upload = |address| {
        let headers = [NAME, &from(address), "Content-Length: 30000000"];
        server.request("POST /api/ask", &headers, "").status
    };
    assert!((0..1000).any(|_| upload("192.0.2.1") == 429));
    assert_eq!(upload("192.0.2.2"), 413);
}

#[test]
fn the_long_searches_of_one_address_leave_workers_for_others() {
    let home = Home::new();
    let server = start(&home);
    let ask = |game, time| {
        let line = json!({ "game": game, "moves": [] });
        json!({ "ask": "best", "line": line, "level": 8, "seed": 1, "timeMs": time }).to_string()
    };
    let (greedy, long) = (from("192.0.2.1"), ask("oware", 60_000));
    // More than the workers and their whole queue.
    let _waiting = [(); 200].map(|()| server.send("POST /api/ask", &[NAME, &greedy], &long));
    let answer = server.request(
        "POST /api/ask",
        &[NAME, &from("192.0.2.2")],
        &ask("oware", 1),
    );
    assert_eq!(answer.status, 200, "{}", answer.json());
    let room = server.request_room(&[NAME, &greedy], json!({}));
    assert_eq!(room.status, 200);
}

#[test]
fn the_analysis_boards_of_one_address_leave_room_for_others() {
    let home = Home::new();
    let server = start(&home);
    let is_kept = |address: &str, board: usize| {
        let (line, session) = (
            json!({ "game": "mangala", "moves": [] }),
            format!("{address} {board}"),
        );
        let question = json!({ "ask": "bestLines", "line": line, "count": 2, "session": session, "timeMs": 1 });
        let answer = server.request(
            "POST /api/ask",
            &[NAME, &from(address)],
            &question.to_string(),
        );
        assert_eq!(answer.json()["lines"].as_array().unwrap().len(), 2);
        answer.json()["kept"] == true
    };
    // Not only the fifth: on a slow machine, the first may have been idle for long enough by then.
    assert!((0..100).any(|board| !is_kept("192.0.2.1", board)));
    assert!((0..4).all(|board| is_kept("192.0.2.2", board)));
}

#[test]
#[cfg(unix)]
fn the_sockets_of_one_address_leave_connections_for_others() {
    let home = Home::new();
    // That leaves 64 connections.
    let server = Server::after_shell_with(&home, "ulimit -n 128", &format!("--public-url {URL}"));
    let connect = |address: &str| {
        use tungstenite::client::IntoClientRequest;
        let url = "ws://club.test/api/rooms/none/socket";
        let mut request = url.into_client_request().unwrap();
        let headers = request.headers_mut();
        headers.insert("x-forwarded-for", address.parse().unwrap());
        let stream = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        tungstenite::client(request, stream).ok()
    };
    let held = Vec::from_iter((0..100).map_while(|_| connect("192.0.2.1")));
    assert_eq!(held.len(), 32);
    let refusal = server.health(&[NAME, &from("192.0.2.1")]);
    assert_eq!(refusal.json()["id"], "server-address-busy");
    assert!(connect("192.0.2.2").is_some());
}
