//! The checker accepts what follows by the rules, and nothing else.

use std::collections::HashMap;

use zerna_certificate::{Certificate, Claim, Reason};
use zerna_rules::{Move, Player, Position};

/// Format 1, as it was first written.
const SAMPLE: &str = include_str!("samples/1.certificate");

fn sample() -> Certificate {
    SAMPLE.parse().unwrap()
}

fn flaw(certificate: &Certificate) -> String {
    certificate.check().unwrap_err().to_string()
}

/// The sample, changed at each claim that `change` says yes to, one at a time.
fn each_changed(change: impl Fn(&mut Claim) -> bool) -> Vec<Certificate> {
    let changed = (0..sample().claims.len()).filter_map(|index| {
        let mut certificate = sample();
        change(&mut certificate.claims[index]).then_some(certificate)
    });
    let changed = Vec::from_iter(changed);
    assert!(changed.len() > 3);
    changed
}

/// South's final lead under perfect play.
fn minimax(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(value) = known.get(&position) {
        return *value;
    }
    let moves = position.legal_moves().into_iter();
    let values = moves.map(|mv| minimax(position.play(mv).unwrap(), known));
    let value = match position.turn() {
        Some(Player::South) => values.max().unwrap(),
        Some(Player::North) => values.min().unwrap(),
        None => i32::from(position.store(Player::South)) - i32::from(position.store(Player::North)),
    };
    known.insert(position, value);
    value
}

#[test]
fn the_sample_is_true_and_its_leaves_ask_the_right_questions() {
    let (certificate, mut known) = (sample(), HashMap::new());
    assert_eq!(certificate.to_string(), SAMPLE.trim_end());
    let (start, checked) = (certificate.start, certificate.check().unwrap());
    let after_best = start.play(checked.best.unwrap()).unwrap();
    for position in [start, after_best] {
        assert_eq!(minimax(position, &mut known), certificate.value);
    }
    assert!(checked.leaves.len() > 10);
    for leaf in checked.leaves {
        let reached = leaf
            .played
            .iter()
            .fold(start, |at, mv| at.play(*mv).unwrap());
        assert_eq!(reached, leaf.position);
        let sign = if reached.turn() == Some(Player::South) {
            1
        } else {
            -1
        };
        assert_eq!(
            sign * minimax(reached, &mut known) >= leaf.at_least,
            leaf.holds
        );
    }
}

#[test]
fn a_missing_reply_is_rejected() {
    for index in 0..sample().claims.len() {
        let mut certificate = sample();
        let Claim {
            position, prover, ..
        } = certificate.claims.remove(index);
        assert_eq!(
            flaw(&certificate),
            format!("at {position}, a claim for {prover} is missing")
        );
    }
}

#[test]
fn a_wrong_bound_is_rejected() {
    let weaker = each_changed(|claim| {
        claim.lead -= 1;
        true
    });
    let stronger = each_changed(|claim| {
        claim.lead += 50;
        !matches!(claim.reason, Reason::Solved(_))
    });
    let other_values = [-1, 1].map(|more| Certificate {
        value: sample().value + more,
        ..sample()
    });
    for certificate in weaker.iter().chain(&stronger).chain(&other_values) {
        assert!(flaw(certificate).contains("where the proof needs"));
    }
}

#[test]
fn an_illegal_move_is_rejected() {
    let illegal = each_changed(|claim| {
        let is_illegal = |mv: &Move| claim.position.play(*mv).is_err();
        let has_move = matches!(claim.reason, Reason::Move(_));
        claim.reason = Reason::Move((1..).map(Move::new).find(is_illegal).unwrap());
        has_move
    });
    assert!(illegal.iter().all(|it| flaw(it).contains("is illegal")));
}

#[test]
fn a_prover_may_not_choose_the_opponents_move() {
    let chosen = each_changed(|claim| {
        let had_all = claim.reason == Reason::All;
        claim.reason = Reason::Move(claim.position.legal_moves()[0]);
        had_all
    });
    assert!(chosen.iter().all(|it| flaw(it).contains("out of turn")));
}

#[test]
fn no_claim_goes_unchecked() {
    let mut repeated = sample();
    repeated.claims.push(repeated.claims[3]);
    assert!(flaw(&repeated).contains("two claims"));
    let mut cut_off = sample();
    cut_off.claims[0].reason = Reason::Solved(1);
    assert!(flaw(&cut_off).contains("no part of the proof"));
}

#[test]
fn a_text_that_is_no_certificate_is_refused_with_its_line() {
    let last = SAMPLE.lines().count();
    for (text, cause) in [
        (
            String::new(),
            "line 1: a certificate has `# zerna certificate …` here".to_owned(),
        ),
        (
            SAMPLE.replacen(" 1", " 2", 1),
            "line 1: this Zerna reads format 1, not 2".to_owned(),
        ),
        (
            SAMPLE.replacen(",majority=off", "", 1),
            "line 2: a certificate is for".to_owned(),
        ),
        (
            SAMPLE.replacen("value ", "value a", 1),
            "line 4: `a".to_owned(),
        ),
        (
            SAMPLE
                .trim_end()
                .trim_end_matches(|it| it != ' ')
                .to_owned(),
            format!("line {last}: a claim is"),
        ),
    ] {
        let error = text.parse::<Certificate>().unwrap_err().to_string();
        assert!(error.starts_with(&cause), "{error}");
    }
    for end in [" \r\n\r\n", "\r"] {
        assert_eq!(
            SAMPLE.replace('\n', end).parse::<Certificate>().unwrap(),
            sample()
        );
    }
}
