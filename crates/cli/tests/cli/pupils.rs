//! What joining a tournament does to a child's device, and to the others.

use std::fs;

use serde_json::{Value, json};
use zerna_tourney::{Action, Context};

use crate::http::{Response, Server, TABLET, bearer};
use crate::support::{Home, words};

/// Three children, of whom one will have the bye. Gives their cards too.
fn class() -> (Server, Home, Vec<Value>) {
    let (server, home) = Server::for_new_class();
    fs::write(
        home.path().join("class.txt"),
        "Ada Reed\nLev Cole\nMia Ward",
    )
    .unwrap();
    home.text(&words(
        "tournament new Cup --roster class.txt --format swiss --rounds 2 --games 1",
    ));
    let cards = as_organiser(&server, "codes");
    (server, home, serde_json::from_value(cards).unwrap())
}

fn as_organiser(server: &Server, route: &str) -> Value {
    let request = format!("GET /api/tournaments/1/{route}");
    server
        .request(&request, &[&bearer(&server.secret("GET"))], "")
        .json()
}

fn browser(number: usize) -> String {
    format!("Cookie: zerna-pass={number:x}")
}

fn visit(server: &Server, number: usize, card: &Value) -> Value {
    let headers = [
        TABLET,
        &browser(number),
        &bearer(card["token"].as_str().unwrap()),
    ];
    server.request("GET /api/pupil", &headers, "").json()
}

fn hint(server: &Server, number: usize) -> Response {
    let line = json!({ "game": "kalah:pits=3,seeds=2", "moves": [] });
    let question = json!({ "ask": "advise", "line": line }).to_string();
    server.request("POST /api/ask", &[TABLET, &browser(number)], &question)
}

#[test]
fn only_those_with_a_game_to_play_go_without_hints_and_they_are_told_for_how_long() {
    let (server, home, cards) = class();
    home.text(&words("tournament pair Cup"));
    let mut playing = Vec::new();
    for (number, card) in cards.iter().enumerate() {
        let is_playing = visit(&server, number, card)["status"] == "playing";
        assert_eq!(hint(&server, number).status == 403, is_playing);
        playing.extend(is_playing.then_some(number));
    }
    assert_eq!((playing.len(), hint(&server, 99).status), (2, 200));
    let look_up = json!({ "ask": "positionKeys", "line": { "game": "oware", "moves": [] } });
    let headers = [TABLET, &browser(playing[0])];
    let in_archive = server.request("POST /api/ask", &headers, &look_up.to_string());
    assert_eq!(in_archive.status, 403);
    let refusal = hint(&server, playing[0]).json();
    assert_eq!(
        [&refusal["id"], &refusal["args"]["tournament"]],
        ["server-round-on", "Cup"]
    );
    assert!((1.0..=60.0).contains(&refusal["args"]["minutes"].as_f64().unwrap()));

    home.text(&words("tournament result Cup 1 draw"));
    assert_eq!(hint(&server, playing[0]).status, 200);
}

#[test]
fn a_round_that_was_left_open_long_ago_holds_back_no_hint() {
    let (server, home, cards) = class();
    let (now, confirmed, fair_starts) = (0, true, zerna_engine::coach::fair_starts);
    let context = Context {
        now,
        confirmed,
        fair_starts,
    };
    let pair: Action = serde_json::from_value(json!({ "do": "pairRound" })).unwrap();
    let mut store = zerna_store::Store::open(home.path()).unwrap();
    store
        .write(|tx| tx.act_on_tournament(1, pair, context))
        .unwrap()
        .unwrap();
    let mut cards = cards.iter();
    cards
        .find(|card| visit(&server, 1, card)["status"] == "playing")
        .unwrap();
    assert_eq!(hint(&server, 1).status, 200);
}

#[test]
fn after_too_many_wrong_codes_a_scanned_card_lets_the_child_in_but_helps_no_guesser() {
    let (server, _home, cards) = class();
    let join = |code: &Value, scanned| {
        let body = json!({ "code": code, "scanned": scanned }).to_string();
        server
            .request("POST /api/pupil", &[TABLET, &browser(1)], &body)
            .status
    };
    let guesses = |scanned| {
        (0..12)
            .filter(|_| join(&json!("0"), scanned) == 404)
            .count()
    };
    assert!(guesses(false) < 12);
    assert_eq!(as_organiser(&server, "joined"), false);
    // The QR codes of the first release hold the short code.
    assert_eq!(join(&cards[0]["code"], true), 200);
    assert!(guesses(true) < 6);
    assert_eq!(join(&cards[0]["token"], true), 200);
    assert_eq!(join(&json!("0".repeat(32)), true), 404);
    assert_eq!(as_organiser(&server, "joined"), true);
}

#[test]
fn a_child_is_not_sent_to_wait_for_an_opponent_whose_device_has_gone() {
    let (server, home, cards) = class();
    home.text(&words("tournament pair Cup"));
    let is_seated = |number, card| visit(&server, number, card)["table"]["seat"].is_object();
    assert!(
        !cards.iter().any(|card| is_seated(0, card)),
        "on one tablet"
    );
    let (seated, _) = (cards
        .iter()
        .zip(1..)
        .find(|(card, number)| is_seated(*number, card)))
    .unwrap();
    // A new server has seen nobody, as after the opponent's silence.
    drop(server);
    let table = visit(&Server::for_class(&home), 1, seated)["table"].take();
    assert_eq!([&table["board"], &table["seat"]], [&json!(1), &Value::Null]);
}
