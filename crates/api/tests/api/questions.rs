//! Thinking, records and refusals.

use std::time::Duration;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use zerna_api::{Api, MAX_QUESTION_BYTES, wire::*};

use crate::support::{ask, assert_is_worded, refusal};

fn line(game: &str, moves: &[&str]) -> Value {
    json!({"game": game, "moves": moves})
}

#[test]
fn a_move_is_exact_only_when_proved() {
    let best = |line| ask::<Best>(json!({"ask": "best", "line": line, "level": 8, "seed": 1}));
    assert!(!best(line("oware", &[])).exact);
    let start = "1,1,1,1,0,4/2,2,0,0,0,0/24,12/n";
    let late = best(json!({"game": "kalah:majority=off", "start": start, "moves": []}));
    assert_eq!((late.r#move.as_str(), late.exact), ("1", true));
}

#[test]
fn a_reply_comes_when_its_time_is_up() {
    let question = json!({"ask": "best", "line": line("mangala", &[]), "level": "perfect", "seed": 1, "timeMs": 300});
    let question: Question = serde_json::from_value(question).unwrap();
    assert!(question.thinks());
    let api = Api::new(Default::default());
    let mut reply = api.begin(question.clone()).unwrap();
    assert_eq!(reply.advance(Duration::from_millis(299)), None);
    let answer = reply.advance(Duration::from_millis(300));
    assert!(matches!(
        answer,
        Some(Answer::Best(Best { exact: false, .. }))
    ));
    #[cfg(feature = "native")]
    assert_eq!(api.answer(question, || false), None);
}

#[test]
fn a_solitaire_gets_hints() {
    let hint = |moves| ask::<Hint>(json!({"ask": "hint", "line": line("tchuka", moves)}));
    assert_eq!(
        hint(&[]),
        Hint::Play {
            r#move: "3".into(),
            hole: 2
        }
    );
    assert_eq!(hint(&["1"]), Hint::Undo { moves: 1 });
}

#[test]
fn a_game_with_nothing_to_prepare_is_ready() {
    assert!(ask::<Preparation>(json!({"ask": "prepare", "game": "toguz"})).ready);
}

#[test]
fn a_record_round_trips_in_every_format_and_encoding() {
    let record = json!({
        "line": line("oware", &["3", "6"]),
        "tags": [["South", "Оля \"<b>\""], ["Result", "0-1"], ["Termination", "resignation"]],
        "comments": [{"after": 1, "text": "гарний хід"}],
    });
    let given: GameRecord = serde_json::from_value(record.clone()).unwrap();
    for format in ask::<Catalogue>(json!({"ask": "catalogue"})).formats {
        let written: Written =
            ask(json!({"ask": "write", "records": [record, record], "format": format.name}));
        let utf16 = format!("\u{feff}{}", written.text);
        let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for source in [
            json!({"text": written.text}),
            json!({"base64": BASE64_STANDARD.encode(utf16)}),
        ] {
            let read: Records = ask(json!({"ask": "read", "source": source}));
            assert_eq!((read.records.len(), read.faults), (2, vec![]));
            let back = &read.records[1];
            assert_eq!((&back.line, &back.comments), (&given.line, &given.comments));
            assert!(
                given.tags.iter().all(|tag| back.tags.contains(tag)),
                "{back:?}"
            );
        }
    }
}

#[test]
fn a_record_with_the_most_tags_is_written_back() {
    let tags: String = (0..200).map(|n| format!("[T{n} \"\"]")).collect();
    let read = |text| ask::<Records>(json!({"ask": "read", "source": {"text": text}})).records;
    let records = read(format!("{tags} 3"));
    let written: Written = ask(json!({"ask": "write", "records": records}));
    assert_eq!((records.len(), read(written.text)), (1, records));
}

#[test]
fn a_faulty_game_does_not_lose_the_others() {
    let text = "[South \"A\"]\n3 3 *\n\n[South \"B\"]\n3 6 *\n";
    let read: Records = ask(json!({"ask": "read", "source": {"text": text}}));
    assert_eq!((read.records.len(), read.faults.len()), (1, 1));
    assert_is_worded(&read.faults[0]);
}

#[test]
fn bad_questions_are_refused_with_their_cause() {
    let kalah = line("kalah", &[]);
    let over = json!({"game": "kalah", "start": "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-", "moves": []});
    let write = |line, tags, comments| json!({"ask": "write", "records": [{"line": line, "tags": tags, "comments": comments}]});
    let read = |text: String| json!({"ask": "read", "source": {"text": text}});
    for (question, id) in [
        (json!({"ask": "dance"}), "api-malformed"),
        (
            json!({"ask": "view", "line": kalah, "lien": 1}),
            "api-malformed",
        ),
        (
            json!({"ask": "start", "game": "kalha"}),
            "error-unknown-game",
        ),
        (
            json!({"ask": "start", "game": "tchuka", "first": "north"}),
            "api-one-player",
        ),
        (
            json!({"ask": "start", "game": "kalah", "headStart": {"player": "north", "seeds": 65537}}),
            "error-head-start",
        ),
        (
            json!({"ask": "view", "line": line("kalah", &["3", "3"])}),
            "error-list-illegal",
        ),
        (
            json!({"ask": "view", "line": line("kalah", &["3"; 10_001])}),
            "api-too-many-moves",
        ),
        (
            json!({"ask": "play", "line": over, "move": "1"}),
            "illegal-game-over",
        ),
        (
            json!({"ask": "best", "line": over, "level": 1, "seed": 0}),
            "engine-game-over",
        ),
        (
            json!({"ask": "best", "line": kalah, "level": 9, "seed": 0}),
            "engine-unknown-level",
        ),
        (
            json!({"ask": "best", "line": kalah, "level": 8, "seed": 0, "timeMs": 60_001}),
            "api-too-long",
        ),
        (
            json!({"ask": "hint", "line": kalah}),
            "engine-not-solitaire",
        ),
        (
            json!({"ask": "read", "source": {"base64": "?"}}),
            "api-malformed",
        ),
        (read(" \n".into()), "error-record-empty"),
        (read(" ".repeat((4 << 20) + 1)), "api-record-too-large"),
        (
            read("[South \"A\"]\n*\n\n".repeat(10_001)),
            "api-too-many-records",
        ),
        (
            read(" ".repeat(MAX_QUESTION_BYTES)),
            "api-question-too-large",
        ),
        (
            json!({"ask": "write", "records": [], "format": "pgn"}),
            "api-unknown-format",
        ),
        (
            write(&over, json!([["Result", "1-0"]]), json!([])),
            "api-wrong-result",
        ),
        (
            write(&kalah, json!([]), json!([{"after": 1, "text": ""}])),
            "api-comment-past-end",
        ),
        (
            write(
                &kalah,
                json!([]),
                json!([{"after": 0, "text": "x".repeat(100_001)}]),
            ),
            "error-record-text",
        ),
        (
            write(&kalah, json!(vec![["A", ""]; 201]), json!([])),
            "error-record-tags",
        ),
    ] {
        assert_eq!(refusal(question).id, id);
    }
}

#[test]
fn fairness_tells_of_one_round_and_of_a_game_that_never_ends() {
    let fairness = |game: &str| ask::<serde_json::Value>(json!({"ask": "fairness", "game": game}));
    let congkak = fairness("congkak:rounds=on");
    let facts = ["oneRound", "exact", "decidedByFirstTurn"].map(|key| &congkak[key]);
    assert_eq!(
        (facts, &congkak["ends"]),
        ([&json!(true); 3], &json!("rules"))
    );
    let ends = |end: &str| {
        let file = format!(
            "title = 'Quiet'\nboard = {{ columns = 4, seeds = 2 }}\n\
             capture = {{ take = 'last', counts = [24] }}\nend = {{ when = 'neither-moves', {end} }}"
        );
        let game = zerna_rules::Game::described(&file).unwrap();
        fairness(game.name())["ends"].clone()
    };
    assert_eq!(ends("repetition = 'second'"), "repetition");
    assert_eq!(ends("repetition = 'never', no-move-limit = true"), "never");
    assert_eq!(
        refusal(json!({"ask": "fairness", "game": "tchuka"})).id,
        "engine-solitaire"
    );
}
