//! `show`, `perft` and `games` against the expected answers.

use serde_json::{Value, json};

use crate::support::{Home, assert_says, cases};

fn numbers(list: &str) -> Value {
    serde_json::from_str(&format!("[{list}]")).unwrap()
}

fn show_replays(file: &str) {
    let home = Home::new();
    for [game, moves, pits, score, result] in cases(file) {
        let shown = home.json(&["show", "--game", &game, "--moves", &moves]);
        assert_eq!(
            shown["pits"],
            pits.split('/').map(numbers).collect::<Value>(),
            "{game} {moves}"
        );
        assert_eq!(shown["score"], numbers(&score), "{game} {moves}");
        assert_eq!(shown["result"], result, "{game} {moves}");
        assert_eq!(shown["legal"], json!([]), "{game} {moves}");
    }
}

#[test]
fn show_replays_kalah_games() {
    show_replays("kalah-games.tsv");
}

#[test]
fn show_replays_family_games() {
    show_replays("family-games.tsv");
}

#[test]
fn show_makes_single_moves() {
    let home = Home::new();
    for [game, position, mv, after, why] in cases("kalah-moves.tsv") {
        let shown = home.json(&[
            "show",
            "--game",
            &game,
            "--position",
            &position,
            "--moves",
            &mv,
        ]);
        assert_eq!(shown["position"], after, "{why}");
    }
}

#[test]
fn show_gives_a_live_game_its_moves_and_no_result() {
    let home = Home::new();
    let shown = home.json(&["show", "--moves", "C"]);
    assert_eq!(shown["legal"], json!(["1", "2", "4", "5", "6"]));
    assert_eq!(shown.get("result"), Some(&Value::Null));
    assert_eq!(
        home.text(&["show", "--moves", "3"]),
        "      N6   N5   N4   N3   N2   N1
[ 0] ( 4) ( 4) ( 4) ( 4) ( 4) ( 4)
     ( 4) ( 4) ( 0) ( 5) ( 5) ( 5) [ 1]
      S1   S2   S3   S4   S5   S6
South to move.
Legal moves: 1 2 4 5 6
Position: 4,4,0,5,5,5/4,4,4,4,4,4/1,0/s
"
    );
}

#[test]
fn perft_counts_the_shallow_depths() {
    let home = Home::new();
    assert_eq!(home.text(&["perft", "--depth", "0"]), "1\n");
    for [game, counts] in cases("perft.tsv") {
        for (depth, count) in (1..)
            .zip(counts.split(' '))
            .filter(|(_, count)| count.len() <= 6)
        {
            let counted = home.text(&["perft", "--game", &game, "--depth", &depth.to_string()]);
            assert_eq!(counted, format!("{count}\n"), "{game} at depth {depth}");
        }
    }
}

#[test]
fn games_lists_every_game_with_defaults_that_can_be_given() {
    let home = Home::new();
    let (table, games) = (home.text(&["games"]), home.json(&["games"]));
    assert_says(&table, "capture=both");
    for game in games.as_array().unwrap() {
        let name = game["name"].as_str().unwrap();
        assert_says(&table, &format!("\n{name} "));
        for option in game["options"].as_array().unwrap() {
            if let (Some(key), Some(default)) = (option["key"].as_str(), option["default"].as_str())
            {
                let shown = home.json(&["show", "--game", &format!("{name}:{key}={default}")]);
                assert_eq!(shown["position"], game["start"], "{name}:{key}");
            }
        }
    }
}
