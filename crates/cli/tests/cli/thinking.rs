//! `best` and `solve`.

use serde_json::json;

use crate::support::{Home, cases};

#[test]
fn best_gives_a_legal_move_in_every_game() {
    let home = Home::new();
    for game in home.json(&["games"]).as_array().unwrap() {
        let name = game["name"].as_str().unwrap();
        let best = home.json(&["best", "--game", name, "--level", "8", "--time", "20ms"]);
        let legal = &home.json(&["show", "--game", name])["legal"];
        assert!(
            legal.as_array().unwrap().contains(&best["move"]),
            "{name}: {best}"
        );
    }
}

#[test]
fn a_seed_repeats_a_move_and_a_guess_is_not_exact() {
    let home = Home::new();
    let moves = || -> Vec<_> {
        let best = |seed: u32| {
            home.json(&[
                "best",
                "--level",
                "1",
                "--moves",
                "3",
                "--seed",
                &seed.to_string(),
            ])
        };
        (0..12).map(best).collect()
    };
    let first = moves();
    assert_eq!(first, moves());
    assert!(
        first.iter().any(|best| *best != first[0]),
        "the seed changes nothing"
    );
    assert!(first.iter().all(|best| best["exact"] == false));
}

#[test]
fn solve_gives_values_and_a_line_that_show_can_replay() {
    let home = Home::new();
    for [game, position, value, moves] in cases("values.tsv").into_iter().step_by(6) {
        let setup = ["--game", &game, "--position", &position];
        let solved = home.json(&[&["solve", "--all-moves"], &setup[..]].concat());
        let moves: Vec<_> = moves
            .split(' ')
            .map(|pair| pair.split_once(':').unwrap())
            .collect();
        let values = moves
            .iter()
            .map(|&(mv, value)| (mv.to_owned(), json!(value.parse::<i32>().unwrap())));
        assert_eq!(solved["value"].to_string(), value, "{position}");
        assert_eq!(
            solved["moves"],
            serde_json::Value::Object(values.collect()),
            "{position}"
        );
        assert_eq!(
            solved["best"],
            moves
                .iter()
                .find(|(_, reached)| *reached == value)
                .unwrap()
                .0
        );

        let line: Vec<String> = serde_json::from_value(solved["line"].clone()).unwrap();
        let end = home.json(&[&["show", "--moves", &line.join(" ")], &setup[..]].concat());
        assert!(end["result"].is_string(), "{position}: {line:?}");
    }
}
