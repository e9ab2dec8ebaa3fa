//! `zerna solve --batch`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, assert_says, cases, words};

const ENDING: &str = "1,1,1,1,0,4/2,2,0,0,0,0/24,12/n";

/// The exit code, the answers and the message.
fn solve(home: &Home, flags: &str, file: impl AsRef<[u8]>) -> (i32, Vec<Value>, String) {
    fs::write(home.path().join("positions"), file).unwrap();
    let output = home.run(&words(&format!("solve --batch positions --json {flags}")));
    let lines = output.stdout.lines();
    let answers = lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    let message = String::from_utf8(output.stderr.clone()).unwrap();
    (output.status.code().unwrap(), answers.collect(), message)
}

#[test]
fn the_answers_are_those_of_the_cases_in_their_order() {
    let (home, game) = (Home::new(), "kalah:majority=off");
    let mut rows = cases("values.tsv");
    rows.retain(|[name, _, _, _]| name == game);
    // More than are read ahead.
    let rows = Vec::from_iter(rows.iter().cycle().take(1500));
    let file: String = rows.iter().map(|row| format!("{}\n", row[1])).collect();
    let (code, answers, _) = solve(
        &home,
        &format!("--game {game} --all-moves --threads 3"),
        file,
    );
    assert_eq!((code, answers.len()), (0, rows.len()));
    for (answer, [_, position, value, moves]) in answers.iter().zip(rows) {
        let found = answer["moves"].as_object().unwrap().iter();
        let found = Vec::from_iter(found.map(|(mv, value)| format!("{mv}:{value}")));
        assert_eq!(answer["position"], **position);
        assert_eq!(
            (&answer["value"].to_string(), &found.join(" ")),
            (value, moves)
        );
    }
}

#[test]
fn each_answer_is_what_solve_alone_gives() {
    let home = Home::new();
    for (flags, position) in [
        ("--game kalah", ENDING),
        ("--game kalah --at-least -10", ENDING),
        (
            "--game oware --all-moves",
            "1,0,2,0,1,1/0,2,0,1,1,0/20,19/s",
        ),
        (
            "--game mangala --memory 64M",
            "1,0,2,0,1,1/0,2,0,1,1,0/20,19/s",
        ),
    ] {
        let mut alone = home.json(&words(&format!("solve {flags} --position {position}")));
        let mut batched = solve(&home, flags, position).1.remove(0);
        for answer in [&mut alone, &mut batched] {
            for varying in ["nodes", "line", "low", "high"] {
                answer[varying] = answer[varying].is_null().into();
            }
        }
        assert_eq!(batched, alone);
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_rest_go_on() {
    let (long, over) = ("9".repeat(10_000), "0,0,0,0,0,0/1,0,0,0,0,0/0,0/s");
    let file = format!("{ENDING}\n\n4,4/4,4/0,0/s\n{long}\n{over}\n\u{1b}[2J\n{ENDING}");
    let (code, answers, message) = solve(&Home::new(), "", file);
    assert_eq!((code, answers.len()), (2, 6));
    assert_eq!([&answers[0]["value"], &answers[5]["value"]], [-10, -10]);
    for (answer, (number, cause)) in
        answers[1..]
            .iter()
            .zip((3..).zip(["2 pits", "too long", "over", "cannot read"]))
    {
        assert_eq!(answer["number"], number);
        assert_says(answer["error"].as_str().unwrap(), cause);
    }
    assert_says(&message, "line 3: a row");
    assert_says(&message, "and 3 more");
}

#[test]
fn a_file_is_read_as_windows_and_spreadsheets_save_it() {
    let (home, text) = (
        Home::new(),
        format!("\u{feff}\"{ENDING}\"\r\n {ENDING}\t\r\n\r\n"),
    );
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.into_bytes(), utf16] {
        let (code, answers, _) = solve(&home, "", file);
        let values = Vec::from_iter(answers.iter().map(|it| &it["value"]));
        assert_eq!((code, json!(values)), (0, json!([-10, -10])));
    }
}

#[test]
fn a_position_that_is_not_solved_in_time_keeps_its_bounds() {
    let start = "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9/0,0/s";
    let (code, answers, message) = solve(&Home::new(), "--game toguz --time 1ms", start);
    assert_eq!(
        (code, &answers[0]["low"], &answers[0]["value"]),
        (1, &json!(-1), &Value::Null)
    );
    assert_says(&message, "--time");
}

#[test]
fn a_line_is_answered_before_the_next_is_written() {
    let home = Home::new();
    let mut command = home.command(&words("solve --batch -"));
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(input, "{ENDING}").unwrap();
        assert_says(
            &output.next().unwrap().unwrap(),
            "Value for North: -10; Best move: 1",
        );
    }
    // It leaves when its reader does, though its input is still open.
    drop(output);
    writeln!(input, "{ENDING}").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_is_no_file_of_positions_is_refused() {
    for (line, cause) in [
        ("solve --batch none", "no such file"),
        ("solve --batch .", "folder"),
        ("solve --batch - --moves 3", "cannot be used with"),
    ] {
        assert_says(&Home::new().refusal(&words(line)), cause);
    }
}
