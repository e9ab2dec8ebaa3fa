//! The exact solver as scripts use it: known values, thresholds, limits, resuming and spreading.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, assert_says, cases, words};

fn assert_starts(home: &Home, options: &str, values: &[i32]) {
    for (seeds, value) in (1..).zip(values) {
        let game = format!("kalah:seeds={seeds}{options}");
        let solved = home.json(&["solve", "--game", &game]);
        assert_eq!(solved["value"], *value, "{game}");
    }
}

fn assert_moves(home: &Home, setup: &[&str], expected: &str) {
    let solved = home.json(&[&["solve", "--all-moves"], setup].concat());
    let moves = solved["moves"].as_object().unwrap().iter();
    let moves: Vec<_> = moves.map(|(mv, value)| format!("{mv}:{value}")).collect();
    assert_eq!(moves.join(" "), expected, "{setup:?}");
}

#[test]
fn small_starts_have_their_published_values() {
    let home = Home::new();
    assert_starts(&home, "", &[2, 6, 2]);
    assert_starts(&home, ",capture=empty", &[2, 10, 2]);
    assert_starts(&home, ",capture=empty,pits=2", &[2, -2, -2, -12, 6, 8]);
    assert_starts(&home, ",capture=empty,pits=3", &[0, 4, 2, 2, 6, -10]);
    assert_starts(&home, ",capture=empty,pits=4", &[2, 6, 8, 2, 2, 0]);
    assert_starts(&home, ",capture=empty,pits=5", &[0, 0, 8, 12]);
}

#[test]
fn the_three_main_starts_have_their_values() {
    let home = Home::new();
    for (game, value, best) in [
        ("kalah", 8, "3"),
        ("kalah:capture=empty", 10, "3"),
        ("classic", 20, "5"),
    ] {
        let solved = home.json(&["solve", "--game", game]);
        assert_eq!(solved["value"], value);
        assert_eq!(solved["best"], best);
        let nodes = solved["nodes"].as_u64().unwrap();
        assert!(nodes > 10_000, "{game} was not searched");
    }
}

#[test]
fn every_row_of_the_endgames_is_right() {
    let home = Home::new();
    for [game, position, _, moves] in cases("values.tsv") {
        assert_moves(&home, &["--game", &game, "--position", &position], &moves);
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_middlegame_and_first_move_is_right() {
    let home = Home::new();
    for [game, position, _, moves] in cases("middlegames.tsv") {
        assert_moves(&home, &["--game", &game, "--position", &position], &moves);
    }
    assert_moves(&home, &[], "1:-14 2:-10 3:8 4:-2 5:-8 6:4");
    let empty = ["--game", "kalah:capture=empty"];
    assert_moves(&home, &empty, "1:-14 2:-8 3:10 4:-2 5:-6 6:4");
}

#[test]
#[ignore = "takes minutes and gigabytes"]
fn five_seeds_have_their_published_values() {
    let home = Home::new();
    for (options, value) in [
        ("", 10),
        (",capture=empty", 12),
        (",capture=empty,pits=5", 2),
    ] {
        let game = format!("kalah:seeds=5{options}");
        assert_eq!(home.json(&["solve", "--game", &game])["value"], value);
    }
}

#[test]
fn at_least_answers_on_both_sides_of_the_value() {
    let home = Home::new();
    for game in [
        "kalah:seeds=2",
        "classic:start=3-2-1",
        "kalah:pits=7,seeds=1",
        "tchuka",
    ] {
        let solve = |more: &str| home.json(&words(&format!("solve --game {game} {more}")));
        let value = solve("")["value"].as_i64().unwrap();
        for threshold in [-1000, value - 1, value, value + 1, value + 2, 1000] {
            let answer = solve(&format!("--at-least {threshold}"));
            assert_eq!(answer["holds"], threshold <= value, "{game} {threshold}");
        }
    }
}

#[test]
fn too_little_memory_is_refused() {
    let refusal = Home::new().refusal(&["solve", "--memory", "8M"]);
    assert_says(&refusal, "at least 32M");
}

#[cfg(target_os = "linux")]
#[test]
fn the_least_memory_is_kept_to() {
    let home = Home::new();
    let solve = words("solve --game kalah:start=3-4-3-4-3-4 --memory 64M");
    let mut child = home.command(&solve).spawn().unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.map_or(peak, |line| {
            line.trim_end_matches("kB").trim().parse().unwrap()
        });
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success());
    assert!((16 << 10..=64 << 10).contains(&peak), "{peak} KiB");
}

#[cfg(unix)]
#[test]
fn an_interrupted_solve_saves_its_work() {
    let home = Home::new();
    let solve = ["solve", "--game", "kalah:seeds=6", "--memory", "64M"];
    let child = home.command(&solve).spawn().unwrap();
    while !home.path().join("tables").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let pid = rustix::process::Pid::from_child(&child);
    rustix::process::kill_process(pid, rustix::process::Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_says(&String::from_utf8_lossy(&output.stderr), "is saved");
    let again = home.run(&[&solve[..], &["--time", "1ms"]].concat());
    assert_says(&String::from_utf8_lossy(&again.stderr), "Resuming");
}

#[test]
fn a_checkpoint_outlasts_an_easier_question() {
    let home = Home::new();
    let solve = |more: &str| {
        let output = home.run(&words(&format!("solve --game kalah:seeds=3 {more}")));
        output.status.code()
    };
    let saved = || {
        fs::read_dir(home.path().join("checkpoints"))
            .unwrap()
            .count()
    };
    assert_eq!(solve("--all-moves --time 1ms"), Some(1));
    assert_eq!(solve("--at-least 0"), Some(0));
    assert_eq!((solve(""), saved()), (Some(0), 1));
    assert_eq!((solve("--all-moves"), saved()), (Some(0), 0));
}

#[test]
fn a_damaged_checkpoint_is_set_aside() {
    let home = Home::new();
    let solve = ["solve", "--game", "kalah:seeds=3"];
    let hurried = home.run(&[&solve[..], &["--time", "1ms"]].concat());
    assert_eq!(hurried.status.code(), Some(1));
    let mut files = fs::read_dir(home.path().join("checkpoints")).unwrap();
    let file = files.next().unwrap().unwrap().path();
    fs::write(&file, [fs::read(&file).unwrap(), vec![7; 11]].concat()).unwrap();
    let output = home.run(&solve);
    let warning = String::from_utf8_lossy(&output.stderr);
    assert_says(&warning, "is damaged; starting afresh");
    assert_says(&String::from_utf8_lossy(&output.stdout), "+2");
    assert!(!file.exists());
}

#[test]
fn a_split_proof_merges_to_the_same_answers() {
    let home = Home::new();
    let solve = |line: &str| home.text(&words(&format!("solve {line}")));
    let text = |more: &str| solve(&format!("--game kalah:pits=4,seeds=3 --moves 1 {more}"));
    let parsed = |more: &str| text(&format!("{more} --json")).parse::<Value>().unwrap();
    let answer = |file: &str, questions: &str| {
        let answers: String = questions.lines().map(solve).collect();
        fs::write(home.path().join(file), answers).unwrap();
    };
    let whole = parsed("--all-moves");

    answer("all", &text("--split 2"));
    let merged = parsed("--all-moves --merge all");
    assert_eq!(merged["value"], whole["value"]);
    assert_eq!(merged["moves"], whole["moves"]);
    assert_eq!(text("--split 2 --merge all"), "");

    let value = whole["value"].as_i64().unwrap();
    for threshold in [value, value + 1] {
        let questions = text(&format!("--at-least {threshold} --split 3"));
        answer("first", questions.split_once('\n').unwrap().0);
        let rest = text(&format!("--at-least {threshold} --split 3 --merge first"));
        assert!(rest.lines().count() < questions.lines().count());
        answer("rest", &rest);
        let merged = parsed(&format!("--at-least {threshold} --merge first rest"));
        assert_eq!(merged["holds"], threshold == value);
    }
}

#[test]
fn a_merge_claims_nothing_that_its_answers_do_not_prove() {
    let home = Home::new();
    let merge = words("solve --game kalah:pits=2,seeds=2 --merge answers");
    let refuses = |text: &str, cause| {
        fs::write(home.path().join("answers"), text).unwrap();
        assert_says(&home.refusal(&merge), cause);
    };
    let answer = |game: &str, position: &str, value: i32| {
        json!({ "game": game, "position": position, "low": value, "high": value }).to_string()
    };
    let at = |position, value| answer("kalah:pits=2,seeds=2", position, value);
    let start = "2,2/2,2/0,0/s";
    refuses("{\"game\":", "line 1: this is no answer");
    refuses(&answer("classic", start, 0), "about classic");
    refuses(&at("5,1/1,1/0,0/s", 0), "does not come up");
    let both = format!("{}\n{}", at(start, 0), at(start, 2));
    refuses(&both, "line 2: this answer contradicts");
    refuses(&at(start, 50), "contradicts");
    refuses(&at("2,0/3,2/1,0/n", i32::MIN), "this answer contradicts");
    let vague = json!({ "game": "kalah:pits=2,seeds=2", "position": start, "low": -6, "high": 6 });
    for text in [vague.to_string(), String::new()] {
        fs::write(home.path().join("answers"), text).unwrap();
        assert_eq!(home.run(&merge).status.code(), Some(1));
    }
}

/// A change to the search or a network changes this count. Its commit then says what was gained.
#[test]
fn the_bench_has_its_signature() {
    assert_eq!(Home::new().json(&["bench"])["nodes"], 780_818);
}
