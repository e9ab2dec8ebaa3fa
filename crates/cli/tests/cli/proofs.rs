//! A proof in pieces, and its certificate.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, assert_says, words};

const GAME: &str = "--game kalah:pits=4,seeds=3 --moves 1";

/// Solves the pieces round by round, and keeps what `store` makes of each answer and its number.
fn prove(home: &Home, question: &str, store: impl Fn(&str, usize) -> String) -> usize {
    let (mut answers, mut count) = (String::new(), 0);
    loop {
        fs::write(home.path().join("answers"), &answers).unwrap();
        let pieces = home.run(&words(&format!(
            "solve {question} --merge answers --pieces 300"
        )));
        assert!(pieces.status.success());
        if pieces.stdout.is_empty() {
            return count;
        }
        for piece in String::from_utf8(pieces.stdout).unwrap().lines() {
            count += 1;
            answers += &store(&home.text(&words(&format!("solve {piece}"))), count);
        }
    }
}

fn json(home: &Home, line: &str) -> Value {
    home.text(&words(&format!("{line} --json")))
        .parse()
        .unwrap()
}

#[test]
fn lost_repeated_and_damaged_pieces_change_no_result() {
    let home = Home::new();
    let value = json(&home, &format!("solve {GAME}"))["value"].clone();
    let count = prove(&home, GAME, |answer, number| match number % 9 {
        1 => String::new(),
        2 => answer.repeat(2),
        3 => answer[..answer.len() / 2].to_owned(),
        5 => answer.replace("\"low\":-", "\"low\":"),
        _ => answer.to_owned(),
    });
    assert!(count > 9, "{count}");
    assert_says(
        &home.refusal(&words(&format!("solve {GAME} --merge answers"))),
        "no answer",
    );

    let written = home.run(&words(&format!(
        "solve {GAME} --merge answers --certificate"
    )));
    assert_says(&String::from_utf8(written.stderr).unwrap(), "left out");
    // As Notepad saves it, with a reader's note.
    let text = String::from_utf8(written.stdout)
        .unwrap()
        .replace('\n', "\r\n");
    fs::write(home.path().join("proof"), format!("\u{feff}{text}# Read.")).unwrap();
    let checked = json(&home, "certificate proof --all");
    assert_eq!(
        (&checked["value"], &checked["proved"]),
        (&value, &checked["leaves"])
    );

    // The leaves are pieces too, and prove the value again by themselves.
    let leaves = home.text(&words("certificate proof --all --pieces"));
    let answers = leaves
        .lines()
        .map(|leaf| home.text(&words(&format!("solve {leaf}"))));
    fs::write(home.path().join("again"), String::from_iter(answers)).unwrap();
    assert_eq!(
        json(&home, &format!("solve {GAME} --merge again"))["value"],
        value
    );
}

#[test]
fn an_answer_with_a_changed_figure_is_not_believed() {
    let home = Home::new();
    let mut answer = json(&home, &format!("solve {GAME} --checksum"));
    (answer["low"], answer["high"]) = (json!(0), json!(0));
    fs::write(home.path().join("answers"), answer.to_string()).unwrap();
    assert_says(
        &home.refusal(&words(&format!("solve {GAME} --merge answers"))),
        "checksum",
    );
    let written = home.run(&words(&format!(
        "solve {GAME} --merge answers --certificate"
    )));
    assert_eq!((written.status.code(), written.stdout.len()), (Some(1), 0));
}

#[test]
fn a_piece_whose_time_ran_out_is_divided() {
    let home = Home::new();
    let question = "solve --game kalah:seeds=5 --at-least 12";
    let answer = home
        .run(&words(&format!("{question} --time 1ms --json")))
        .stdout;
    fs::write(home.path().join("answers"), answer).unwrap();
    let pieces = |more| {
        home.text(&words(&format!(
            "{question} --pieces 1000G --memory 32M{more}"
        )))
    };
    assert!(!pieces("").contains("--moves"));
    assert!(
        pieces(" --merge answers")
            .lines()
            .all(|line| line.contains("--moves"))
    );
}

#[test]
fn a_false_leaf_fails_its_certificate() {
    let home = Home::new();
    let start = "2,2/2,2/0,0/s";
    let text = format!(
        "# zerna certificate 1\ngame kalah:pits=2,seeds=2,majority=off\nstart {start}\nvalue 8\n\
         {start} south 8 solved 5\n{start} north -8 solved 5\n"
    );
    fs::write(home.path().join("proof"), text).unwrap();
    assert_eq!(json(&home, "certificate proof --sample 0")["proved"], 0);
    let checked = home.run(&words("certificate proof"));
    assert_eq!(checked.status.code(), Some(1));
    assert_says(&String::from_utf8(checked.stderr).unwrap(), "is false");
}

#[test]
fn the_certificates_of_six_seeds_hold() {
    let home = Home::new();
    for (name, game, value) in [
        ("kalah-6", "kalah:seeds=6", 4),
        ("kalah-6-empty", "kalah:seeds=6,capture=empty", 2),
    ] {
        let path = |kind| format!("{}/../../proofs/{name}.{kind}", env!("CARGO_MANIFEST_DIR"));
        let certificate = fs::read_to_string(path("certificate")).unwrap();
        assert!(certificate.len() <= 2_000_000);
        let sample = ["--sample", "20", "--within", "20k", "--json"];
        let checked = home.text(&[&["certificate", &path("certificate")], &sample[..]].concat());
        let checked: Value = checked.parse().unwrap();
        assert_eq!(checked["position"], "6,6,6,6,6,6/6,6,6,6,6,6/0,0/s");
        let found = [&checked["value"], &checked["best"], &checked["proved"]];
        assert_eq!(found, [&json!(value), &json!("1"), &json!(20)]);
        let merge = [
            "solve",
            "--game",
            game,
            "--certificate",
            "--merge",
            &path("answers"),
        ];
        assert_eq!(home.text(&merge), certificate);
    }
}
