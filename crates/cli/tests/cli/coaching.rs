//! `review`, `puzzles`, `fair-starts` and `fairness`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, assert_says};

const SMALL: &str = "kalah:pits=3,seeds=3";

fn home_with(record: &str) -> Home {
    let home = Home::new();
    fs::write(home.path().join("game.zerna"), record).unwrap();
    home
}

#[test]
fn a_review_agrees_with_solve() {
    let moves = ["2", "3", "3", "1"];
    let home = home_with(&format!("[Game \"{SMALL}\"] {}", moves.join(" ")));
    let review = home.json(&["review", "game.zerna"]);
    let judged = review[0]["moves"].as_array().unwrap();
    assert_eq!(judged.len(), moves.len());
    for (index, judged) in judged.iter().enumerate() {
        let before = moves[..index].join(" ");
        let solved = home.json(&["solve", "--game", SMALL, "--moves", &before, "--all-moves"]);
        let loss =
            solved["value"].as_i64().unwrap() - solved["moves"][moves[index]].as_i64().unwrap();
        let fields = json!(["move", "best", "loss", "exact"].map(|key| &judged[key]));
        assert_eq!(fields, json!([moves[index], solved["best"], loss, true]));
    }
    assert!(judged.iter().any(|each| each["loss"] != 0));
}

#[test]
fn the_move_that_lost_the_game_leads_the_key_moments() {
    // Moves 1 to 24 hold costlier mistakes, but the game came back after each.
    let moves = "1 5 3 1 4 5 1 1 2 2 6 2 5 2 6 1 1 4 6 3 3 3 5 2 4 6 3 1 5 2 6";
    let home = home_with(&format!("[Game \"kalah\"] {moves}"));
    assert_says(&home.text(&["review", "game.zerna"]), "Key moments: 25, ");
}

#[test]
fn kept_puzzles_stay_in_a_larger_set() {
    let home = Home::new();
    let find = ["puzzles", "--game", "kalah:pits=4,seeds=2", "--count"];
    let first = home.text(&[&find[..], &["1", "--seed", "5"]].concat());
    fs::write(home.path().join("kept.tsv"), &first).unwrap();
    let more = [&find[..], &["2", "--keep", "kept.tsv", "--explain"]].concat();
    let found = home.text(&more);
    assert_eq!(found.lines().count(), 3);
    assert_says(&found, &format!("{}\t", first.lines().nth(1).unwrap()));
    // As Windows PowerShell's `>` writes it.
    let redirected = format!("\u{feff}{}", first.replace('\n', "\r\n"));
    let bytes: Vec<_> = redirected
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(home.path().join("kept.tsv"), bytes).unwrap();
    assert_eq!(home.text(&more), found);
    fs::write(home.path().join("kept.tsv"), "no puzzle").unwrap();
    assert_says(&home.refusal(&more), "kept.tsv: line 1");
}

#[test]
fn puzzles_of_oware_state_their_goals_and_can_be_kept() {
    let home = Home::new();
    let find = ["puzzles", "--game", "oware", "--count"];
    let first = home.text(&[&find[..], &["2"]].concat());
    assert_eq!(first, home.text(&[&find[..], &["2"]].concat()));
    assert!(first.starts_with("# zerna puzzles 3: "), "{first}");
    fs::write(home.path().join("kept.tsv"), &first).unwrap();
    let more = [&find[..], &["3", "--seed", "2", "--keep", "kept.tsv"]].concat();
    let found = home.text(&more);
    assert_eq!(found.lines().count(), 4);
    first.lines().for_each(|row| assert_says(&found, row));
    fs::write(
        home.path().join("kept.tsv"),
        "oware\t4,4,4,4,4,4/4,4,4,4,4,4/0,0/s",
    )
    .unwrap();
    assert_says(&home.refusal(&more), "line 1: it is not proved");
}

/// Children's progress names these by their positions.
#[test]
fn a_frozen_file_of_puzzles_with_goals_is_proved_again() {
    let (home, frozen) = (Home::new(), include_str!("../../../../cases/puzzles-3.tsv"));
    fs::write(home.path().join("kept.tsv"), frozen).unwrap();
    for game in ["bestemshe", "oware", "toguz"] {
        let found = home.text(&[
            "puzzles", "--game", game, "--count", "2", "--keep", "kept.tsv",
        ]);
        let rows = frozen.lines().filter(|row| row.starts_with(game));
        assert!(found.lines().skip(1).eq(rows), "{found}");
    }
}

#[test]
fn estimates_are_marked() {
    let home = home_with("[Game \"oware\"] 1");
    assert_eq!(
        home.json(&["review", "game.zerna"])[0]["moves"][0]["exact"],
        false
    );
    assert_says(&home.text(&["review", "game.zerna"]), "~ marks an estimate");
}

#[test]
fn a_value_is_in_the_unit_that_is_named() {
    // Pit 6 is proved to win at once, and what pit 1 leads to is only estimated.
    let home = home_with("[Game \"oware\"] [Position \"9,9,9,9,9,1/1,9,9,9,9,9/23,0/s\"] 1");
    let judged = &home.json(&["review", "game.zerna"])[0]["moves"][0];
    let fields = json!(["unit", "value", "exact"].map(|key| &judged[key]));
    assert_eq!(fields, json!(["result", 1, false]));
}

#[test]
fn a_name_stays_on_its_line() {
    let home = home_with(&format!(
        "[Game \"{SMALL}\"] [South \"A\\nKey moments: 9\"] 2"
    ));
    assert_says(
        &home.text(&["review", "game.zerna"]),
        ": A Key moments: 9 against North",
    );
}

#[test]
fn annotating_keeps_comments_and_files_and_can_be_repeated() {
    let home = home_with(&format!(
        "[Game \"{SMALL}\"] [South \"Ada\"] 2 {{bold [sic]}} 3"
    ));
    home.text(&["review", "game.zerna", "--output", "once.zerna"]);
    home.text(&["review", "once.zerna", "--output", "twice.zerna"]);
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    assert_says(&read("once.zerna"), "2 {bold [sic] [review: South ");
    assert_says(&read("once.zerna"), "[South \"Ada\"]");
    assert_eq!(read("once.zerna"), read("twice.zerna"));
    assert_says(
        &home.refusal(&["review", "once.zerna", "-o", "game.zerna"]),
        "already exists",
    );
}

#[test]
fn a_remark_never_makes_a_game_unreadable() {
    let comment = "x".repeat(zerna_rules::record::MAX_TEXT_BYTES);
    let home = home_with(&format!("[Game \"{SMALL}\"] 2 {{{comment}}} 3"));
    home.text(&["review", "game.zerna", "--output", "annotated.zerna"]);
    assert_says(&home.text(&["check", "annotated.zerna"]), "1 sound");
}

#[test]
fn a_faulty_game_is_named_and_loses_no_other() {
    let home = home_with(&format!(
        "[Game \"{SMALL}\"]\n2 9 *\n\n[Game \"{SMALL}\"]\n2 3 *"
    ));
    let output = home.run(&["review", "game.zerna", "--json"]);
    assert_eq!(output.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&output.stderr), "game 1, line 2");
    let games: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        json!([games[0]["ok"], games[1]["moves"][1]["move"]]),
        json!([false, "3"])
    );
    assert_says(&home.refusal(&["review", "missing.zerna"]), "no such file");
    assert_says(&home_with("").refusal(&["review", "game.zerna"]), "no game");
    assert_says(
        &home_with("3 3").refusal(&["review", "game.zerna", "--json"]),
        "empty",
    );
}

#[test]
fn what_is_found_is_repeatable_and_solve_confirms_it() {
    let home = Home::new();
    for (command, game) in [("puzzles", "kalah:pits=4,seeds=2"), ("fair-starts", SMALL)] {
        let args = [command, "--game", game, "--count", "2", "--seed", "5"];
        let found = home.text(&args);
        assert_eq!((found.lines().count(), &found), (3, &home.text(&args)));
        for row in found.lines().skip(1) {
            let position = row.split('\t').nth(1).unwrap();
            let solved = home.json(&["solve", "--game", game, "--position", position]);
            assert_eq!(
                solved["value"].as_i64().unwrap().signum(),
                i64::from(command == "puzzles")
            );
        }
        assert_says(
            &home.refusal(&[command, "--game", "oware:swap=on"]),
            "only for kalah and classic",
        );
        assert_says(&home.refusal(&[command, "--count", "0"]), "--count");
    }
}

#[test]
fn fairness_is_proved_for_congkak_and_estimated_for_sungka() {
    let home = Home::new();
    let congkak = home.json(&["fairness", "--game", "congkak"]);
    let fields = ["first_player_points", "low", "high", "exact"].map(|key| &congkak[key]);
    assert_eq!(json!(fields), json!([1.0, 1.0, 1.0, true]));
    let text = home.text(&["fairness", "--game", "sungka", "--quick", "--lang", "uk"]);
    for part in ["один раунд", "Оцінка", "100 партій"] {
        assert_says(&text, part);
    }
    assert_says(
        &home.refusal(&["fairness", "--game", "tchuka"]),
        "solitaire",
    );
}
