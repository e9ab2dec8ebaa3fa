//! Refusals, closed pipes and help.

use crate::support::{Home, assert_says};

const OVER: &str = "0,0,0,0,0,0/1,0,0,0,0,0/24,23/s";

#[test]
fn bad_input_exits_2_and_names_its_cause() {
    let home = Home::new();
    let refused: &[(&[&str], &str)] = &[
        (&["show", "--game", "kalha"], "did you mean kalah"),
        (&["show", "--game", "kalah:sedes=3"], "did you mean seeds"),
        (&["show", "--game", "kalah:seeds=99"], "from 1 to 12"),
        (&["show", "--json", "--position", "4,4/4,4/0,0/s"], "2 pits"),
        (
            &["show", "--position", "4,4,4,4,4,4/4,4,4,4,4,4/0,0/-"],
            "not over",
        ),
        (
            &["show", "--moves", "3 3"],
            "move 2 (3) is illegal: pit 3 is empty",
        ),
        (&["show", "--moves", "с"], "Cyrillic"),
        (
            &["show", "--position", OVER, "--moves", "1"],
            "the game is over",
        ),
        (&["play", "--moves", "7"], "from 1 to 6"),
        (
            &["play", "--two-players", "--level", "2"],
            "cannot be used with",
        ),
        (&["play", "--time", "1year"], "time"),
        (
            &["play", "--save", "no/such/folder.zerna"],
            "no/such/folder.zerna",
        ),
        (&["perft"], "--depth"),
        (&["perft", "--depth", "-1"], "--depth"),
        (&["best", "--level", "9"], "perfect"),
        (&["best", "--time", "soon"], "100ms"),
        (&["best", "--position", OVER], "the game is over"),
        (&["solve", "--position", OVER], "the game is over"),
        (&["solve", "--memory", "plenty"], "2G"),
        (&["solve", "--threads", "0"], "--threads"),
        (&["serve", "--port", "70000"], "65535"),
        (&["slove"], "solve"),
    ];
    for (args, cause) in refused {
        assert_says(&home.refusal(args), cause);
    }
}

#[test]
fn no_terminal_escape_is_echoed() {
    let home = Home::new();
    let text = "x\u{1b}[2J\u{9b}\u{7}\r\u{202e}";
    let folder = format!("{text}/game.zerna");
    let mut echoes = vec![
        home.refusal(&[text]),
        home.refusal(&["play", "--save", &folder]),
        home.converse(&["play", "--lang", "uk"], text),
    ];
    for flag in ["--game", "--position", "--moves", "--level", "--time"] {
        echoes.push(home.refusal(&["best", flag, text]));
    }
    for echo in echoes {
        assert!(
            !echo.contains(['\u{1b}', '\u{9b}', '\u{7}', '\r', '\u{202e}']),
            "{echo:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::new();
    let commands: [&[&str]; 7] = [
        &["--help"],
        &["games"],
        &["show", "--json"],
        &["perft", "--depth", "2"],
        &["best", "--level", "1"],
        &["solve", "--game", "kalah:pits=2,seeds=2"],
        &["play"],
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(args).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{args:?}"
        );
    }
}

#[test]
fn every_command_has_examples_in_its_help() {
    let home = Home::new();
    for name in home.command_names() {
        assert_says(&home.text(&[&name, "--help"]), "Examples:\n  zerna ");
    }
}
