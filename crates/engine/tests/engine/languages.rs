//! The coach speaks the language of Oware, Toguz Kumalak and Bestemshe, and seldom has nothing to say.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    checker::is_true,
    claims::{checked_hint, positions},
    goal_puzzles::goal_puzzles,
    support::{at, game},
};
use zerna_engine::{
    Engine,
    coach::{Idea, Motif, Reason},
};
use zerna_rules::{Explain, History, Move};

const GAMES: [&str; 3] = ["bestemshe", "oware", "toguz"];

/// How many finished hints have no concrete reason. `--nocapture` shows what the others say.
fn unexplained(name: &str, levels: RangeInclusive<u8>, count: usize) -> usize {
    let (engine, mut made, mut unexplained) = (Engine::default(), BTreeMap::new(), 0);
    for history in positions(&engine, game(name), levels.clone(), count) {
        let Reason { idea, motif, .. } = checked_hint(&engine, &history, false).reason;
        unexplained += usize::from(idea == Idea::Deep);
        let told = motif.filter(|_| idea == Idea::Positional);
        let id = told.map_or_else(|| idea.message(), |it| it.message()).id;
        *made.entry(id).or_insert(0) += 1;
    }
    println!("{name}, levels {levels:?}: {unexplained} of {count} unexplained; {made:?}");
    unexplained
}

#[test]
fn three_hints_in_four_have_a_concrete_reason() {
    const EACH: usize = 16;
    let unexplained: usize = GAMES.iter().map(|it| unexplained(it, 1..=6, EACH)).sum();
    assert!(4 * unexplained < EACH * GAMES.len(), "{unexplained}");
}

#[test]
#[ignore = "slow"]
fn reasons_in_200_positions_of_weak_and_of_strong_play() {
    std::thread::scope(|scope| {
        for name in GAMES {
            for levels in [1..=6, 7..=8] {
                scope.spawn(move || assert!(unexplained(name, levels, 200) < 50, "{name}"));
            }
        }
    });
}

/// The puzzles' reasons, each with its whole line.
fn reasons() -> impl Iterator<Item = (History, Reason)> {
    goal_puzzles().map(|puzzle| {
        let mut reason = puzzle.solution.clone();
        reason.line.extend(&puzzle.sequel);
        (History::new(puzzle.start), reason)
    })
}

#[test]
fn every_term_is_used() {
    let motifs = reasons().filter_map(|(_, reason)| reason.motif);
    let ids = Vec::from_iter(motifs.map(|motif| motif.message().id));
    for term in [
        "kroo-sown",
        "kroo-later",
        "kroo-foiled",
        "feeds",
        "starves",
        "grand-slam",
        "atsyrau",
        "even-capture",
        "made-even",
        "made-odd",
        "tempo",
    ] {
        assert!(ids.contains(&format!("motif-{term}").as_str()), "{term}");
    }
}

#[test]
fn the_checker_refuses_a_motif_that_is_out_by_one() {
    let mut refused = 0;
    for (history, mut reason) in reasons() {
        match &mut reason.motif {
            Some(
                Motif::KrooSown { seeds }
                | Motif::KrooFoiled { seeds }
                | Motif::Feeds { seeds }
                | Motif::Starves { seeds }
                | Motif::Atsyrau { seeds }
                | Motif::MadeEven { seeds }
                | Motif::MadeOdd { seeds },
            ) => *seeds += 1,
            Some(Motif::Tempo { own, .. }) => *own += 1,
            Some(Motif::GrandSlam { over } | Motif::KrooKept { over }) => *over = reason.line[0],
            _ => continue,
        }
        assert!(!is_true(&history, &reason), "{reason:?}");
        refused += 1;
    }
    assert!(refused > 100);
}

/// After pit 1, South's lone seeds can walk 4 and 2 pits, and North's 1. Pit 6 would leave South 7
/// moves, but give North 5 and 4 more.
#[test]
fn moves_in_hand_are_counted_as_a_player_counts_them() {
    let (_, mut reason) = reasons().next().unwrap();
    let history = at("oware", "1,0,0,1,0,2/0,0,0,0,1,0/22,21/s");
    let (over, lost) = (Move::new(6), 8);
    (reason.idea, reason.line) = (Idea::Positional, vec![Move::new(1)]);
    (reason.threat, reason.result) = (Vec::new(), None);
    reason.motif = Some(Motif::Tempo {
        own: 6,
        other: 1,
        over,
        lost,
    });
    assert!(is_true(&history, &reason));
}
