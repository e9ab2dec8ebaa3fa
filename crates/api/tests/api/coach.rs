//! The coach's questions, asked as the page asks them.

use std::time::Duration;

use serde_json::{Value, json};
use zerna_api::{
    Api,
    wire::{
        Advice, Analysis, Answer, FairStart, IdeaKind, Mark, Played, Puzzle, Question, Refutation,
        Review, Side, View,
    },
};

use crate::support::{ask, assert_is_worded, refusal};

const THREATENED: &str = "0,3,0,1,0,5/0,0,0,1,0,0/18,20/s";

fn from(start: &str) -> Value {
    json!({"game": "kalah", "start": start, "moves": []})
}

/// The answer when no time is left from the first moment.
fn ask_late(question: Value) -> Answer {
    let question = Question::from_json(question.to_string().as_bytes()).unwrap();
    let mut reply = Api::new(Default::default()).begin(question).unwrap();
    let answers = std::iter::repeat_with(|| reply.advance(Duration::from_secs(1)));
    answers.flatten().next().unwrap()
}

#[test]
fn a_hint_has_an_idea_a_pit_and_a_threat_that_can_be_played() {
    let advice: Advice = ask(json!({"ask": "advise", "line": from(THREATENED)}));
    assert_eq!((advice.hole, advice.reason.kind), (1, IdeaKind::ThreatMet));
    assert_is_worded(&advice.reason.idea);
    assert_eq!(
        advice.reason.text.text,
        "This move stops a capture of 4 seeds."
    );
    let threat = advice.reason.threat.unwrap();
    let played: Played =
        ask(json!({"ask": "play", "line": from(&threat.start), "move": threat.r#move}));
    assert_eq!(played.view.unwrap().score, [24, 24]);

    let tried: Refutation = ask(json!({"ask": "refute", "line": from(THREATENED), "move": "4"}));
    assert_eq!(
        (tried.value.standing, tried.reply.unwrap().line),
        (0, vec![threat.r#move])
    );
    refusal(json!({"ask": "refute", "line": from(THREATENED), "move": "3"}));
}

#[test]
fn a_hint_calls_a_lost_game_lost_and_names_the_move_that_it_beats() {
    let line = from("3,0,4,1,4,0/0,0,0,0,1,1/11,23/s");
    let Advice { reason, value, .. } = ask(json!({"ask": "advise", "line": line}));
    assert!(value.standing < 0 && value.to_last_seed);
    for words in [reason.idea, reason.text] {
        assert_is_worded(&words);
        assert!(words.text.contains("lost"), "{words}");
    }
    let puzzles: Vec<Puzzle> = ask(json!({"ask": "puzzles"}));
    let gains = puzzles.iter().map(|puzzle| &puzzle.solution);
    let gains = Vec::from_iter(gains.filter(|reason| reason.kind == IdeaKind::Gain));
    assert!(!gains.is_empty());
    for reason in gains {
        let named = format!("better than pit {}", reason.contrast[0]);
        assert!(reason.text.text.contains(&named), "{reason:?}");
    }
}

#[test]
fn a_hurried_analysis_is_whole_but_marked() {
    let line = json!({"game": "kalah", "moves": []});
    let Answer::Analysis(hurried) = ask_late(json!({"ask": "analyse", "line": line, "timeMs": 0}))
    else {
        panic!("another kind of answer");
    };
    assert!(!hurried.finished && !hurried.best.value.exact && hurried.moves.len() == 6);
    let whole: Analysis = ask(json!({"ask": "analyse", "line": from(THREATENED)}));
    assert!(whole.finished && whole.moves.iter().all(|each| each.value.exact));
    assert_eq!(
        refusal(json!({"ask": "analyse", "line": line, "timeMs": 60_001})).id,
        "api-too-long"
    );
}

#[test]
fn a_review_streams_backward_and_its_parts_make_the_whole() {
    let line = json!({"game": "kalah:pits=3,seeds=3", "moves": ["2", "3", "3", "1"]});
    let whole: Review = ask(json!({"ask": "review", "line": line}));
    assert_eq!((whole.moves.len(), whole.left), (4, 0));
    assert!(
        whole
            .moves
            .is_sorted_by(|first, next| first.after == next.before)
    );
    for up_to in 1..=4 {
        let mut part = whole.clone();
        (part.moves, part.left) = (vec![whole.moves[up_to - 1].clone()], up_to as u32 - 1);
        assert_eq!(
            ask_late(json!({"ask": "review", "line": line, "upTo": up_to})),
            Answer::Review(part)
        );
    }
}

#[test]
fn every_puzzle_is_worded_and_can_be_played() {
    let puzzles: Vec<Puzzle> = ask(json!({"ask": "allPuzzles"}));
    let to_win: Vec<Puzzle> = ask(json!({"ask": "puzzles"}));
    assert!(puzzles.len() > to_win.len() && puzzles.starts_with(&to_win));
    assert!(to_win.iter().all(|it| it.task.is_none() && it.value.exact));
    for Puzzle {
        game,
        start,
        counts,
        marks,
        task,
        solution,
        ..
    } in puzzles
    {
        assert_is_worded(&solution.idea);
        assert_is_worded(&solution.text);
        task.iter().for_each(assert_is_worded);
        let view: View = ask(
            json!({"ask": "setUp", "game": game, "counts": counts, "marks": marks, "turn": "south"}),
        );
        assert_eq!(view.position, start);
        ask::<View>(
            json!({"ask": "view", "line": {"game": game, "start": start, "moves": solution.line}}),
        );
    }
}

#[test]
fn a_board_is_set_up_with_its_marks_or_refused_with_the_cause() {
    let set_up = |game: &str, counts: &[u32], holes: &[u32]| {
        let marks = holes
            .iter()
            .map(|hole| json!({"hole": hole, "by": "south", "kind": "tuzdyk"}));
        json!({"ask": "setUp", "game": game, "counts": counts, "turn": "north", "marks": Vec::from_iter(marks)})
    };
    let mut counts = [1; 20];
    counts[10] = 0;
    let view: View = ask(set_up("toguz", &counts, &[10]));
    assert_eq!((&view.counts[..], view.marks[0].hole), (&counts[..], 10));
    for (question, id) in [
        (set_up("toguz", &counts, &[11]), "error-position-tuzdyk"),
        (set_up("toguz", &counts, &[18]), "api-wrong-marks"),
        (set_up("toguz", &counts, &[10, 10]), "api-wrong-marks"),
        (set_up("kalah", &counts, &[]), "api-wrong-holes"),
    ] {
        assert_eq!(refusal(question).id, id);
    }
    refusal(set_up("kalah", &[u32::MAX; 14], &[]));
}

#[test]
fn a_review_says_which_moves_were_chosen_blind() {
    for (game, blind) in [
        ("congkak:together=on", json!(true)),
        ("congkak", json!(null)),
    ] {
        for up_to in [1, 2] {
            let line = json!({"game": game, "moves": ["1", "2"]});
            let review: Value = ask(json!({"ask": "review", "line": line, "upTo": up_to}));
            assert_eq!(
                review["moves"].as_array().unwrap().last().unwrap()["blind"],
                blind
            );
        }
    }
}

#[test]
fn lost_pits_and_houses_are_set_up_or_refused_with_the_cause() {
    let set_up = |game: &str, counts: &[u32], marks: &[Mark]| json!({"ask": "setUp", "game": game, "counts": counts, "turn": "south", "marks": marks});
    let losses = |game| ask::<Vec<Vec<Mark>>>(json!({"ask": "lostPits", "game": game}));
    assert!(losses("congkak").is_empty() && losses("sungka:rounds=off").is_empty());
    for (game, pits) in [("sungka", 7), ("selus:rounds=on", 9)] {
        let (start, losses): (View, _) = (ask(json!({"ask": "start", "game": game})), losses(game));
        assert_eq!(losses.len(), 2 * (pits - 1));
        for marks in &losses {
            let mut counts = start.counts.clone();
            marks.iter().for_each(|it| counts[it.hole as usize] = 0);
            assert_eq!(ask::<View>(set_up(game, &counts, marks)).marks, *marks);
        }
        let both = losses[..2].concat();
        assert_eq!(
            refusal(set_up(game, &start.counts, &both)).id,
            "api-wrong-lost-pits"
        );
    }
    let full = set_up("sungka", &[1; 16], &losses("sungka")[0]);
    assert_eq!(refusal(full).id, "api-wrong-lost-pits");

    let mut bao: View = ask(json!({"ask": "start", "game": "bao"}));
    let both: View = ask(set_up("bao", &bao.counts, &bao.marks));
    assert_eq!(both.position, bao.position);
    let one: View = ask(set_up("bao", &bao.counts, &bao.marks[1..]));
    assert_eq!(one.marks, bao.marks[1..]);
    bao.counts[bao.marks[0].hole as usize] = 0;
    assert_eq!(
        refusal(set_up("bao", &bao.counts, &bao.marks)).id,
        "api-wrong-house"
    );
}

#[test]
fn a_fair_start_opens_with_the_chosen_player() {
    let starts: Vec<FairStart> =
        ask(json!({"ask": "fairStarts", "game": "kalah", "first": "north"}));
    let view: View = ask(json!({"ask": "view", "line": from(&starts[0].start)}));
    assert_eq!(
        (view.turn, &view.counts),
        (Some(Side::North), &starts[0].counts)
    );
    assert_eq!(
        ask::<Value>(json!({"ask": "fairStarts", "game": "oware"})),
        json!([])
    );
}
